"""A page of the headline font in one piece: slower than a dict of glyphs, in a third of the heap.

Only the common letters are stored. Most games need no other, and never import `doubling`.
"""

from quirkbox.ui.text import letter

_FIRST_CODE = 32


class PackedPage:
    def __init__(self, page: int, edges: "tuple[int, ...]", columns: bytes) -> None:
        self._page = page
        self._edges = edges
        self._columns = columns

    def __getitem__(self, code: int) -> bytes:
        """Raises IndexError for a byte beyond ASCII."""
        at = code - _FIRST_CODE
        stored = at >= 0 and self._columns[self._edges[at] : self._edges[at + 1]]
        return stored or self._doubled(chr(code))

    def letter(self, char: str) -> bytes:
        return self[ord(char)] if char <= "~" else self._doubled(char)

    def _doubled(self, char: str) -> bytes:
        from quirkbox.ui.fonts.doubling import doubled

        return doubled(letter(char), self._page)
