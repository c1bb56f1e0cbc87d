"""A light under each key, for either runtime: colour shows the pattern, strength the live keys.

Where the pattern is lit, a live key is bright and any other faint. Where it is dark, a live key is
a faint white and any other off.
"""

from quirkbox.drivers.colours import COLOURS
from quirkbox.drivers.keypad import KEYS

if False:  # for mypy
    from collections.abc import Callable

    from quirkbox.drivers import Lights
    from quirkbox.typedefs import Json


class KeyLights:
    under_keys = True

    def __init__(self, strip: "Callable[[Json, str], Lights]", lights: "Json") -> None:
        """`strip` is the runtime's driver, which is told what letters to expect."""
        letters = "".join(COLOURS)
        self._strip = strip(lights, letters + letters.lower())

    def show(self, pattern: str, brightness: int, live_keys: str) -> None:
        if live_keys:
            live, dead = pattern.replace(".", "w"), pattern.lower()
            pattern = "".join(
                [live[at] if key in live_keys else dead[at] for at, key in enumerate(KEYS)]
            )
        self._strip.show(pattern, brightness, "")
