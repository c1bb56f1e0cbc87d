"""A key matrix whose contacts bounce."""

from collections.abc import Sequence
from functools import partial
from random import Random

from rp2040py.gpio_pin import GPIOPinState

from quirkbox_host.emulator.chip import Chip

KEYS = "123456789*0#"
BOUNCE_MS = 5.0
_REBOUNDS = 4


class Keypad:
    def __init__(self, chip: Chip, rows: Sequence[int], columns: Sequence[int], seed: int) -> None:
        self._chip = chip
        self._rows = [chip.rp2040.gpio[pin] for pin in rows]
        self._columns = [chip.rp2040.gpio[pin] for pin in columns]
        self._random = Random(seed)
        self._closed: set[tuple[int, int]] = set()
        self._low: set[int] = set()
        for row in self._rows:
            row.add_listener(lambda *_: self._conduct())

    def press(self, key: str, hold_ms: float) -> None:
        """The contact first closes now and first opens `hold_ms` later."""
        self.move(key, down=True)
        self._chip.after(hold_ms, partial(self.move, key, down=False))

    def move(self, key: str, down: bool) -> None:
        """The contact changes now, and bounces before it stays so."""
        place = divmod(KEYS.index(key), len(self._columns))
        between = [self._random.uniform(0, BOUNCE_MS) for _ in range(2 * _REBOUNDS - 1)]
        for count, ms in enumerate([0, *sorted(between), BOUNCE_MS]):
            self._chip.after(ms, partial(self._set, place, down == (count % 2 == 0)))

    def _set(self, place: tuple[int, int], closed: bool) -> None:
        (self._closed.add if closed else self._closed.discard)(place)
        self._conduct()

    def _conduct(self) -> None:
        low = {column for row, column in self._closed if self._rows[row].value == GPIOPinState.LOW}
        for column in low - self._low:
            self._columns[column].set_input_value(False)
        for column in self._low - low:
            self._columns[column].release_input()  # back to whatever pull the firmware chose
        self._low = low
