"""A page of the headline font in one piece: slower than a dict of glyphs, in a third of the heap.

Only the common letters are stored. Any other is worked out from the small font as it is drawn.
"""

from quirkbox.ui.fonts.small import SMALL
from quirkbox.ui.text import letter

_FIRST_CODE = 32
# Each of four bits, moved to twice its place.
_SPREAD = b"\x00\x01\x04\x05\x10\x11\x14\x15\x40\x41\x44\x45\x50\x51\x54\x55"


def doubled(columns: bytes, page: int) -> bytes:
    """The upper or lower page of a glyph at twice the size, its diagonals' steps filled in."""
    shift = 4 * page
    padded = b"\0" + columns + b"\0"
    halves = []
    for at, column in enumerate(columns):
        for beside in (padded[at], padded[at + 2]):
            step = column & ~beside
            upper = (column | beside & step << 1) >> shift & 15
            lower = (column | beside & step >> 1) >> shift & 15
            halves.append(_SPREAD[upper] | _SPREAD[lower] << 1)
    return bytes(halves)


class PackedPage:
    def __init__(self, page: int, edges: "tuple[int, ...]", columns: bytes) -> None:
        self._page = page
        self._edges = edges
        self._columns = columns

    def __getitem__(self, code: int) -> bytes:
        at = code - _FIRST_CODE
        if 0 <= at < len(self._edges) - 1:
            stored = self._columns[self._edges[at] : self._edges[at + 1]]
            if stored:
                return stored
        return doubled(SMALL[0][code], self._page)

    def strip(self, text: str) -> bytes:
        """A line with letters beyond ASCII in it."""
        return b"".join(
            [self[ord(c)] if c <= "~" else doubled(letter(c), self._page) for c in text]
        )
