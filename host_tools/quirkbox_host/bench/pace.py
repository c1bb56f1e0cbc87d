"""When the keys of a script go down, and for how long: as people press them."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from quirkbox.drivers.keypad import KEYS
from quirkbox_host.sim import script

LONG_HOLD_MS = 700
PERIOD_MS = (110, 140)  # eight a second
_DOWN_MS = (25, 80)
_DELIBERATE_MS = 520  # the box takes the same key again within half a second for a slip


class Stroke(NamedTuple):
    key: str  # "" for a wait
    hold_ms: float
    next_in_ms: float  # from its first contact


class Finger:
    """Reads the simulator's script words, and also runs of keys, such as 0110.

    A word that repeats the last key is a deliberate press, so a pause comes before it. Within a
    run there is none.
    """

    def __init__(self, seed: int = 0) -> None:
        self._random = Random(seed)
        self._last = ""

    def strokes(self, keys: str) -> Iterator[Stroke]:
        for word in keys.split():
            if set(word) <= set(KEYS):
                kind, run, milliseconds = script.TAP, word, 0
            else:
                ((kind, run, milliseconds),) = script.parse(word)
            if kind == script.WAIT:
                yield Stroke("", 0, milliseconds)
                continue
            if run[0] == self._last:
                yield Stroke("", 0, _DELIBERATE_MS)
            self._last = run[-1]
            if kind == script.DOUBLE:
                yield self._tap(run)._replace(next_in_ms=script.DOUBLE_MS)
            for key in run:
                tap = self._tap(key)
                longer = LONG_HOLD_MS - tap.hold_ms if kind == script.HOLD else 0
                yield Stroke(key, tap.hold_ms + longer, tap.next_in_ms + longer)

    def _tap(self, key: str) -> Stroke:
        return Stroke(key, self._random.uniform(*_DOWN_MS), self._random.uniform(*PERIOD_MS))
