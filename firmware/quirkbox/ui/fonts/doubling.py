"""Headline glyphs that are not stored, worked out from the small font as they are drawn."""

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
