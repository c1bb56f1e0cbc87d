"""The letters that light patterns are written in. A small letter is the same colour, faint."""

COLOURS = {
    ".": (0, 0, 0),
    "R": (255, 0, 0),
    "A": (255, 110, 0),  # amber
    "Y": (255, 220, 0),
    "G": (0, 255, 0),
    "C": (0, 200, 200),  # cyan
    "B": (0, 0, 255),
    "V": (160, 0, 255),  # violet
    "W": (200, 200, 200),
}

_SHARE_OF_CAP = (0, 0.15, 0.45, 1)
_FAINT = 5  # how many times dimmer


def scaled(letter: str, brightness: int, cap: float) -> "list[int]":
    """Red, green and blue for a letter. No channel passes the board's cap."""
    percent = round(100 * cap * _SHARE_OF_CAP[brightness])
    if letter in COLOURS:
        return [channel * percent // 100 for channel in COLOURS[letter]]
    # Rounded up, so that even the dimmest setting loses no channel.
    return [-(-channel // _FAINT) for channel in scaled(letter.upper(), brightness, cap)]
