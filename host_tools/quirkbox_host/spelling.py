"""Comparing words as people type them. Internal."""

import re
import unicodedata
from collections.abc import Collection
from difflib import SequenceMatcher

_MOST_LISTED = 16
_LONG_WORD = 8  # letters, from which a word may have two slips
_SHORTEST_START = 3


def tidied(words: str) -> str:
    """Without stray spaces, and with each letter and its accent as one character."""
    return unicodedata.normalize("NFC", " ".join(words.split()))


def folded(words: str) -> str:
    """Words as they are compared: letter case and stray spaces do not count."""
    return tidied(words).lower()


def did_you_mean(word: str, choices: Collection[str], otherwise: str = "") -> str:
    """The choice that is close to `word`, or else `otherwise`, or else the choices if few."""
    if meant := _close_to(word, choices):
        return f'Did you mean "{meant}"?'
    few = 0 < len(choices) <= _MOST_LISTED
    return otherwise or (f"Choose from: {', '.join(choices)}." if few else "")


def _close_to(word: str, choices: Collection[str]) -> str:
    """The choice that `word` is a mistyping of, or the only one that it is the start of."""
    typed = _letters(word)
    # Two letters more can make the opposite word: "visible", "invisible".
    as_long = [choice for choice in choices if abs(len(_letters(choice)) - len(typed)) <= 1]
    slips = {choice: _slips(typed, _letters(choice)) for choice in as_long}
    allowed = 2 if len(typed) >= _LONG_WORD else 1 if len(typed) > 2 else 0
    if slips and min(slips.values()) <= allowed:
        return min(slips, key=slips.__getitem__)
    begun = [choice for choice in choices if _letters(choice).startswith(typed)]
    return begun[0] if len(begun) == 1 and len(typed) >= _SHORTEST_START else ""


def _letters(words: str) -> str:
    return re.sub("[ _-]", "", folded(words))


def _slips(typed: str, meant: str) -> int:
    """A letter that is wrong, missing, extra or swapped with its neighbour counts as one."""
    shared = sum(block.size for block in SequenceMatcher(None, typed, meant).get_matching_blocks())
    return max(len(typed), len(meant)) - shared
