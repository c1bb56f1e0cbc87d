"""The frame being drawn: eight pages of 128 columns, as the panel stores them."""

from quirkbox.ui.fonts.small import SMALL
from quirkbox.ui.text import CAPS, FIRST_CAP, SPACE, WIDTH, letter, strip

if False:  # for mypy
    from collections.abc import Sequence

    from quirkbox.ui.fonts.packed import PackedPage

    Font = tuple[dict[int, bytes] | PackedPage, ...]

ROWS = 8
FOOTER = 7
SECOND_COLUMN = 67

# In place of an x.
CENTRE = -1
RIGHT = -2

_BLANK = memoryview(bytes(WIDTH))
_RULE = memoryview(b"\x08" * WIDTH)
_KEPT_HINTS = 24


class Canvas:
    def __init__(self) -> None:
        self.pages = [bytearray(WIDTH) for _ in range(ROWS)]
        self._hints: dict[str, bytes] = {}  # a cache of drawn hints: most screens share a few

    def clear(self, first_row: int = 0, rows: int = ROWS, x: int = 0) -> None:
        blank = _BLANK[x:]
        for page in self.pages[first_row : first_row + rows]:
            page[x:] = blank

    def write(self, row: int, text: str, x: int = 0, font: "Font" = SMALL) -> int:
        """Draw a line with its top on a row. Returns the x where it ends."""
        codes = text.encode()
        end = x
        for glyphs in font if codes else ():
            try:
                columns = b"".join(map(glyphs.__getitem__, codes))
            except LookupError:  # a byte beyond ASCII
                columns = b"".join(map(letter if isinstance(glyphs, dict) else glyphs.letter, text))
            end = self.place(row, columns, x)
            row += 1
        return end

    def place(self, row: int, columns: bytes, x: int) -> int:
        size = len(columns)
        if x < 0:
            spare = WIDTH + 1 - size  # the last column is blank
            x = 0 if spare < 0 else spare // 2 if x == CENTRE else spare
        end = x + size
        if end > WIDTH:
            self.pages[row][x:] = memoryview(columns)[: WIDTH - x]
            return WIDTH
        self.pages[row][x:end] = columns
        return end

    def title(self, text: str) -> None:
        end = self.write(0, text) + 2
        self.pages[0][end:] = _RULE[end:]

    def hint(self, row: int, hint: str, x: int = 0) -> int:
        """A key and what it does, written as "# start"."""
        columns = self._hints.get(hint)
        if not columns:
            if len(self._hints) == _KEPT_HINTS:
                self._hints = {}
            columns = self._hints[hint] = strip(CAPS[hint[0]] + hint[1:])
        return self.place(row, columns, x)

    def option(self, row: int, number: int, label: str, x: int = 0) -> int:
        return self.place(
            row, strip(label), self.place(row, SMALL[0][FIRST_CAP + number], x) + SPACE
        )

    def grid(self, hints: "Sequence[str]", options: "Sequence[str]" = ()) -> None:
        """Two to a row under the title: any options, numbered from 1, and then the hints."""
        for at, label in enumerate(options):
            self.option(1 + at // 2, at + 1, label, at % 2 * SECOND_COLUMN)
        for at, hint in enumerate(hints, len(options)):
            self.hint(1 + at // 2, hint, at % 2 * SECOND_COLUMN)

    def footer(self, left: str = "* back", middle: str = "", right: str = "") -> None:
        if left:
            self.hint(FOOTER, left)
        if middle:
            self.hint(FOOTER, middle, CENTRE)
        if right:
            self.hint(FOOTER, right, RIGHT)

    def invert(self, rows: int, x: int) -> None:
        """The top right corner."""
        for page in self.pages[:rows]:
            page[x:] = bytes([column ^ 0xFF for column in page[x:]])

    def border(self) -> None:
        for page in self.pages:
            page[0] = page[-1] = 0xFF
        for x in range(WIDTH):
            self.pages[0][x] |= 0x01
            self.pages[-1][x] |= 0x80
