"""A canvas that also remembers its words, so that a screen can be read as text."""

from quirkbox.ui.canvas import ROWS, Canvas
from quirkbox.ui.fonts.small import SMALL
from quirkbox.ui.text import (
    CAPS,
    POINTER,
    SPENT_TOKEN,
    TICKED,
    TOKEN,
    UNTICKED,
    WIDTH,
    can_draw,
    letter,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from quirkbox.ui.canvas import Font

_SIGNS = {TOKEN: "●", SPENT_TOKEN: "○", POINTER: ">", TICKED: "[#]", UNTICKED: "[ ]"}
_KEYS = {cap: key for key, cap in CAPS.items()}
_NOT_LETTERS = {ord(char) for char in list(_SIGNS) + list(_KEYS)}


class TextCanvas(Canvas):
    def __init__(self) -> None:
        super().__init__()
        # By row: the first and last columns of each text, the text, and whether it is of cards.
        self._pieces: list[list[tuple[int, int, str, bool]]] = [[] for _ in range(ROWS)]
        self.spoiled: list[str] = []  # text that ran off the screen or into other text

    def clear(self, first_row: int = 0, rows: int = ROWS, x: int = 0) -> None:
        super().clear(first_row, rows, x)
        for row in self._pieces[first_row : first_row + rows]:
            row[:] = [piece for piece in row if piece[1] <= x] if x else []

    def write(self, row: int, text: str, x: int = 0, font: "Font" = SMALL) -> int:
        return self._note(row, text, x, super().write(row, text, x, font), font)

    def hint(self, row: int, hint: str, x: int = 0) -> int:
        return self._note(row, CAPS[hint[0]] + hint[1:], x, super().hint(row, hint, x), SMALL)

    def option(self, row: int, number: int, label: str, x: int = 0) -> int:
        end = super().option(row, number, label, x)
        return self._note(row, f"{CAPS[str(number)]} {label}", x, end, SMALL)

    def _note(self, row: int, text: str, x: int, end: int, font: "Font") -> int:
        if not text:
            return end
        widths = _widths(text, font)
        start = x if x >= 0 else end - sum(widths)
        inked_end = start + sum(widths) - 1
        spoiled = 0 in widths or start < -1 or inked_end > WIDTH
        # Told by its glyphs, since a board loads this font anew whenever it is needed.
        cards = isinstance(font[0], dict) and ord("A") not in font[0] and ord("#") in font[0]
        said = text
        for pieces in self._pieces[row : row + len(font)]:
            for first, last, _, _ in pieces:
                spoiled |= start <= last and first <= inked_end
            pieces.append((start, inked_end, said, cards))
            said = ""  # tall letters are read on their top row
        if spoiled and text not in self.spoiled:
            self.spoiled.append(text)
        return end

    def lines(self) -> "list[str]":
        return [
            "  ".join([_words(text, cards) for _, _, text, cards in sorted(row) if text])
            for row in self._pieces
        ]


def _widths(text: str, font: "Font") -> "list[int]":
    """For ASCII, C does the looping: a phone interprets this for every line of every frame."""
    codes = text.encode()
    if len(codes) == len(text):
        return list(map(len, map(font[0].__getitem__, codes)))
    return [_width(char, font) for char in text]


def _width(char: str, font: "Font") -> int:
    """0 for a letter that the font lacks."""
    if char <= "~":
        return len(font[0][ord(char)])
    return len(letter(char)) * len(font) if can_draw(char) else 0


def _words(text: str, cards: bool) -> str:
    if cards:
        return " ".join([f"[{sign.replace('.', ' ')}]" for sign in text])
    words = text + " "
    for char in map(chr, _NOT_LETTERS.intersection(text.encode())):
        if key := _KEYS.get(char):  # a space parts it from a word that follows
            words = words.replace(char + " ", key + " ").replace(char + "-", key + "-")
            words = words.replace(char, key + " ")
        else:
            words = words.replace(char, _SIGNS[char])
    return words[:-1]
