"""Key scripts, such as "1 # 8 # wait:10 hold:# card:4"."""

from quirkbox.drivers.keypad import ALL_KEYS, LETTERS
from quirkbox_host.errors import UserError

TAP, HOLD, DOUBLE, WAIT, CARD = "tap", "hold", "double", "wait", "card"
DOUBLE_MS = 150  # from the first press to the second

_LONGEST_WAIT = 3600
_HIGHEST_CARD = 99


def parse(script: str, keys: str = ALL_KEYS) -> "list[tuple[str, str, int]]":
    """(kind, key, milliseconds or card) for each word. All are checked before any is played."""
    return [_step(word, at, keys) for at, word in enumerate(script.split(), 1)]


def _step(word: str, at: int, keys: str) -> "tuple[str, str, int]":
    kind, argument = word.lower().split(":", 1) if ":" in word else (TAP, word)
    if (kind in (HOLD, DOUBLE) or ":" not in word) and len(argument) == 1:
        key = argument.upper()
        if key in keys:
            return kind, key, 0
        if key in LETTERS:
            raise UserError(f'Word {at} of the script, "{word}", needs a board with a 4x4 keypad.')
    if kind == CARD:
        if argument.lstrip("0") not in map(str, range(1, _HIGHEST_CARD + 1)):
            raise UserError(
                f'Word {at} of the script, "{word}", needs a card from 1 to {_HIGHEST_CARD}.'
            )
        return CARD, "", int(argument)
    if kind != WAIT:
        raise UserError(
            f'Word {at} of the script, "{word}", is unknown. '
            "Use one key (0-9, * or #), hold:KEY, double:KEY, wait:SECONDS or card:NUMBER, "
            "with spaces between."
        )
    try:
        seconds = float(argument)
    except ValueError:
        seconds = -1
    if not 0 <= seconds <= _LONGEST_WAIT:
        raise UserError(f'Word {at} of the script, "{word}", needs 0 to {_LONGEST_WAIT} seconds.')
    return WAIT, "", round(seconds * 1000)
