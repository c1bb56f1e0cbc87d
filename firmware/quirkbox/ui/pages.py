"""Text that runs to several pages."""

from quirkbox.ui.canvas import FOOTER, RIGHT
from quirkbox.ui.menu import BODY_ROWS, Paged
from quirkbox.ui.text import WIDTH

if False:  # for mypy
    from collections.abc import Iterable, Iterator, Sequence

    from quirkbox.ui.canvas import Canvas
    from quirkbox.ui.menu import Action
    from quirkbox.ui.screen import Ui

    Page = tuple[list[str], bool]  # its lines, and whether another page follows

_BANNER = 40  # the x where it begins, after "* back"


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
