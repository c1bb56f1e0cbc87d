"""Measuring and shaping text in the small font."""

from quirkbox.ui.fonts.small import SMALL

WIDTH = 128

TOKEN = "\x01"
SPENT_TOKEN = "\x02"
POINTER = "\x03"
TICKED = "\x04"
UNTICKED = "\x05"
FIRST_CAP = 0x10
CAPS = {key: chr(FIRST_CAP + at) for at, key in enumerate("0123456789*#")}

SPACE = 3
NAME_WIDTH = 40  # of a player's name: as a headline, it then fits beside the seconds
_WIDEST = 6  # letter, with its gap
_AS_WIDE = b"??ilcam"  # by width, a letter of ASCII to measure in place of any other
_glyph = SMALL[0].__getitem__
_letters = b""  # the tables' own glyphs, in one piece: a dict would take four times the heap


def add_letters(glyphs: str) -> None:
    """Take in a table's glyphs. Each is a letter and its columns in hex, with spaces between."""
    global _letters
    for glyph in glyphs.split():
        if not can_draw(glyph[0]):
            _letters += glyph.encode() + b" "


def letter(char: str) -> bytes:
    """The columns of any one character: those of "?" if no table has brought its glyph."""
    code = char.encode()
    if len(code) == 1:
        return _glyph(code[0])
    at = _letters.find(code)
    if at < 0:
        return letter("?")
    return bytes.fromhex(_letters[at + len(code) : _letters.find(b" ", at)].decode())


def strip(text: str) -> bytes:
    """The columns of a line, a blank one after each letter. For ASCII, C does all the looping."""
    try:
        return b"".join(map(_glyph, text.encode()))
    except KeyError:  # a byte beyond ASCII
        return b"".join(map(letter, text))


def width(text: str) -> int:
    return max(0, len(strip(text)) - 1)


def can_draw(char: str) -> bool:
    return " " <= char <= "~" or (char > "~" and char.encode() in _letters)


def fitted(text: str, room: int = WIDTH) -> str:
    """Make text that the host never checked, such as a file's name, safe to draw."""
    codes = text.encode()
    if codes and not 32 <= min(codes) <= max(codes) < 127:
        text = "".join([char if can_draw(char) else "?" for char in text])
    text = text[:60]
    if width(text) <= room:
        return text
    while width(text + "..") > room:
        text = text[:-1]
    return text + ".."


def first_to_fit(*texts: str, room: int = WIDTH) -> str:
    """Of several ways to say a thing, the fullest first. The last is cut short if need be."""
    for text in texts:
        if width(text) <= room:
            return text
    return fitted(texts[-1], room)


def as_name(stored: object) -> str:
    """A player's name from a file, or "" unless every font that shows names can draw it."""
    if not isinstance(stored, str):
        return ""
    letters = all("a" <= char <= "z" or "A" <= char <= "Z" or char in " -'" for char in stored)
    return stored if letters and width(stored[:NAME_WIDTH]) <= NAME_WIDTH else ""


def wrap(text: str, room: int = WIDTH) -> "list[str]":
    size = len(text)
    # Short text is sure to fit, and very long text would cost too much heap to measure whole.
    if size * _WIDEST <= room or (size < room // 3 and width(text) <= room):
        return [text]
    # Words are measured as bytes, which are cheap to make, and only whole lines become str.
    codes = text.encode()
    if len(codes) != size:
        codes = bytes([ord(c) if c <= "~" else _AS_WIDE[len(letter(c))] for c in text])
    lines = []
    first = start = used = 0
    while start < size:
        end = codes.find(b" ", start) + 1 or size + 1
        needs = len(b"".join(map(_glyph, codes[start : end - 1]))) + SPACE
        if used and used + needs > room + SPACE + 1:
            lines.append(text[first : start - 1])
            first, used = start, 0
        used += needs
        start = end
    return lines + [text[first:]]


def pips(tokens: int, most: int) -> str:
    return TOKEN * tokens + SPENT_TOKEN * (most - tokens)


def ranges(numbers: "list[int]") -> str:
    """Rising numbers in short: "1-13, 15"."""
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][1] == number - 1:
            runs[-1][1] = number
        else:
            runs.append([number, number])
    return ", ".join([str(low) if low == high else f"{low}-{high}" for low, high in runs])
