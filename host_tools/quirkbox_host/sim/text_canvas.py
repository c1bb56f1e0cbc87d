"""A canvas that also keeps what was written on it, so that a screen can be read as text."""

from quirkbox.ui.fonts.cards import SHORT_CARDS, TALL_CARDS
from quirkbox.ui.oled.canvas import ROWS, Canvas
from quirkbox.ui.text import (
    CAPS,
    NO_BREAK,
    POINTER,
    SPENT_TOKEN,
    TICKED,
    TOKEN,
    UNTICKED,
    WIDTH,
    can_draw,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from quirkbox.ui.oled.canvas import Font

_SIGNS = {TOKEN: "●", SPENT_TOKEN: "○", POINTER: ">", TICKED: "[#]", UNTICKED: "[ ]", NO_BREAK: " "}
_KEYS = {cap: key for key, cap in CAPS.items()}
_SPELT_OUT = set(_SIGNS) | set(_KEYS)


class TextCanvas(Canvas):
    def __init__(self) -> None:
        super().__init__()
        self.spoiled: list[str] = []  # text that ran off the screen or into other text
        self.clear()

    def clear(self) -> None:
        super().clear()
        # By row: each text's first column, the column after its last, the text and its font.
        self._pieces: list[list[tuple[int, int, str, Font]]] = [[] for _ in range(ROWS)]
        self._lines: list[str] = []  # once they have been read

    def write(self, row: int, text: str, x: int, font: "Font") -> None:
        self._text, self._font = text, font
        super().write(row, text, x, font)

    def lines(self) -> "list[str]":
        """Tall letters are read on their top row."""
        if not self._lines:
            for row in self._pieces:
                pieces = sorted(row, key=lambda piece: piece[0])
                self._lines.append("  ".join([_words(*piece[2:]) for piece in pieces if piece[2]]))
        return self._lines[:]

    def _place(self, row: int, columns: bytes, x: int) -> int:
        end = super()._place(row, columns, x)
        start = x if x >= 0 else end - len(columns)
        inked_end = start + len(columns.rstrip(b"\0"))
        pieces = self._pieces[row]
        overlaps = pieces and any(start < other[1] and other[0] < inked_end for other in pieces)
        if overlaps or start < -1 or inked_end > WIDTH or not _is_drawable(self._text):
            self.spoiled.append(self._text or "(a tall letter)")
        pieces.append((start, inked_end, self._text, self._font))
        self._text, self._lines = "", []
        return end


def _is_drawable(text: str) -> bool:
    is_ascii = len(text.encode()) == len(text)
    return is_ascii or all(map(can_draw, [char for char in set(text) if char > "~"]))


def _words(text: str, font: "Font") -> str:
    if font is TALL_CARDS or font is SHORT_CARDS:
        return " ".join([f"[{sign.replace('.', ' ')}]" for sign in text])
    if _SPELT_OUT.isdisjoint(text):
        return text.rstrip()
    words = ""
    for char, following in zip(text, text[1:] + " "):
        # A space parts a key from a word that follows.
        words += (
            _KEYS[char] + " " * (following not in " -") if char in _KEYS else _SIGNS.get(char, char)
        )
    return words.rstrip()
