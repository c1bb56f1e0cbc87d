"""A numbered list, and the paging that other screens share with it."""

from quirkbox.ui.canvas import RIGHT
from quirkbox.ui.screen import DIGITS, Screen

if False:  # for mypy
    from collections.abc import Callable, Sequence

    from quirkbox.ui.canvas import Canvas
    from quirkbox.ui.screen import Ui

    Action = Callable[[], object]
    # A label, a value to show on the right, and what to do or else the reason why not.
    Item = tuple[str, str, Action | str]

BODY_ROWS = 6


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


def bound(action: "Callable[..., object]", *arguments: object) -> "Action":
    """`functools.partial`, which MicroPython lacks."""
    return lambda: action(*arguments)


def on_off(on: bool) -> str:
    return "on" if on else "off"
