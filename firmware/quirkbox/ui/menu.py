"""The plain screens: a numbered list, pages of text, and a question."""

from quirkbox.ui.canvas import CENTRE, FOOTER, RIGHT
from quirkbox.ui.screen import DIGITS, Screen
from quirkbox.ui.text import WIDTH

if False:  # for mypy
    from collections.abc import Callable, Iterable, Iterator, Sequence

    from quirkbox.ui.canvas import Canvas
    from quirkbox.ui.screen import Ui

    Action = Callable[[], object]
    # A label, a value to show on the right, and what to do or else the reason why not.
    Item = tuple[str, str, Action | str]
    Page = tuple[list[str], bool]  # its lines, and whether another page follows

BODY_ROWS = 6
_BANNER = 40  # the x where it begins, after "* back"


class Paged(Screen):
    """A title over six rows, with 0 to turn the page."""

    back_hint = "* back"
    done_hint = ""
    quick = DIGITS
    page = 0

    def __init__(self, ui: "Ui", title: str, done: "Action | None" = None) -> None:
        super().__init__(ui)
        self.title = title
        self._done = done

    def length(self) -> int:
        """In rows."""
        raise NotImplementedError

    def pages(self) -> int:
        return (self.length() + BODY_ROWS - 1) // BODY_ROWS

    def draw(self, canvas: "Canvas") -> None:
        canvas.title(self.title)
        pages = self.pages()
        more = f"0 page {self.page + 1}/{pages}" if pages > 1 else ""
        canvas.footer(self.back_hint, more, self.done_hint)

    def refusal(self, key: str) -> "str | None":
        live = self.pages() > 1 if key == "0" else key == "*" or (key == "#" and self.done_hint)
        return None if live else ""

    def press(self, key: str) -> None:
        if key == "0":
            self.page = (self.page + 1) % self.pages()
        elif key == "#" and self._done:
            self._done()
        else:
            self.ui.back()


class Reader(Paged):
    """Lines of text. With `done`, # does that."""

    def __init__(
        self, ui: "Ui", title: str, lines: "Sequence[str]", done: "Action | None" = None
    ) -> None:
        super().__init__(ui, title, done)
        self.lines = lines
        self.done_hint = "# done"

    def length(self) -> int:
        return len(self.lines)

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        first = self.page * BODY_ROWS
        for row, line in enumerate(self.lines[first : first + BODY_ROWS], 1):
            canvas.write(row, line)


class Menu(Paged):
    """Up to nine items keep their numbers on every page; a longer list starts again at 1."""

    def __init__(self, ui: "Ui", title: str, items: "Callable[[], Sequence[Item]]") -> None:
        super().__init__(ui, title)
        self._make_items = items
        self._items: Sequence[Item] = ()

    def enter(self) -> None:
        self._items = self._make_items()

    def length(self) -> int:
        return len(self._items)

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        first = self.page * BODY_ROWS
        number = first - self._first_numbered()
        for row, (label, value, _) in enumerate(self._items[first : first + BODY_ROWS], 1):
            canvas.option(row, number + row, label)
            if value:
                canvas.write(row, value, RIGHT)

    def refusal(self, key: str) -> "str | None":
        if key in "*0#":
            return super().refusal(key)
        action = self._action(key)
        return action if isinstance(action, str) else None

    def press(self, key: str) -> None:
        if key in "*0#":
            super().press(key)
            return
        action = self._action(key)
        if not isinstance(action, str):
            action()
        if self.ui.screen is self:
            self.enter()

    def _first_numbered(self) -> int:
        return self.page * BODY_ROWS if len(self._items) > 9 else 0

    def _action(self, key: str) -> "Action | str":
        at = self._first_numbered() + int(key) - 1
        on_show = len(self._items) <= 9 or int(key) <= BODY_ROWS
        return self._items[at][2] if on_show and at < len(self._items) else ""


class Question(Screen):
    keys = "*#"

    def __init__(self, ui: "Ui", lines: "Sequence[str]", yes_hint: str, yes: "Action") -> None:
        super().__init__(ui)
        self._lines = lines
        self._yes_hint = yes_hint
        self._yes = yes

    def draw(self, canvas: "Canvas") -> None:
        for row, line in enumerate(self._lines, 2):
            canvas.write(row, line, CENTRE)
        canvas.footer(right=self._yes_hint)

    def press(self, key: str) -> None:
        self.ui.back()
        if key == "#":
            self._yes()


def draw_more(canvas: "Canvas", hint: str) -> None:
    """Dark on light, in place of "# done": whoever misses a page gives a wrong clue."""
    canvas.hint(FOOTER, hint + " ", RIGHT)
    footer = canvas.pages[FOOTER]
    size = WIDTH - _BANNER
    lit = int.from_bytes(footer[_BANNER:], "big") ^ ((1 << 8 * size) - 1)
    footer[_BANNER:] = lit.to_bytes(size, "big")


def paginate(paragraphs: "Iterable[list[str]]", rows: int = BODY_ROWS) -> "Iterator[Page]":
    """A paragraph is split only if no page could hold it."""
    page: list[str] = []
    for lines in paragraphs:
        if page and len(lines) <= rows < len(page) + len(lines):
            yield page, True
            page = []
        page += lines
        while len(page) > rows:
            yield page[:rows], True
            page = page[rows:]
    yield page, False


def whole_pages(paragraphs: "Iterable[list[str]]") -> "list[str]":
    """Lines for a Reader, with blank ones wherever a page ends early."""
    lines: list[str] = []
    for page, more in paginate(paragraphs):
        lines += page + [""] * (BODY_ROWS - len(page)) * more
    return lines


def bound(action: "Callable[..., object]", *arguments: object) -> "Action":
    """`functools.partial`, which MicroPython lacks."""
    return lambda: action(*arguments)


def on_off(on: bool) -> str:
    return "on" if on else "off"
