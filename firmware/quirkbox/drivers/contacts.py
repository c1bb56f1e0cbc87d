"""Which keys are closed, on a matrix or on single switches. Safe in a hard interrupt."""

if False:  # for mypy
    from collections.abc import Callable, Sequence
    from typing import Any

_RISE_US = 120  # a weak pull-up lifts a column slowly, and the next row would read a false key
_FIRST_COLUMN = 0b001_001_001_001
_LETTERS_AT = 12  # a fourth column's keys come after all the others


class Matrix:
    """Open-drain rows and pulled-up columns: two pressed keys never join two driven pins.

    The rows rest low, so a key pulls its column low, and that edge interrupts.
    """

    def __init__(
        self, rows: "Sequence[Any]", columns: "Sequence[Any]", sleep_us: "Callable[[int], None]"
    ) -> None:
        self._rows = rows
        self._columns = columns[:3]
        self._fourth = columns[3] if len(columns) > 3 else None
        self._sleep_us = sleep_us

    def read(self, expected: int) -> int:
        """A scan makes edges of its own, so there is none if the expected keys explain the pins."""
        low = self._low_columns()
        keys = expected & ((low & 7) * _FIRST_COLUMN | (low >> 3) * 15 << _LETTERS_AT)
        if (keys | keys >> 3 | keys >> 6 | keys >> 9) & 7 | (keys >> _LETTERS_AT and 8) == low:
            return keys
        for row in self._rows:
            row(1)
        keys = number = 0
        for row in self._rows:
            self._sleep_us(_RISE_US)  # always: a bouncing key can close just after it was read
            row(0)
            low = self._low_columns()
            row(1)
            keys |= (low & 7) << 3 * number | (low >> 3) << _LETTERS_AT + number
            number += 1  # noqa: SIM113  # `enumerate` would allocate
        for row in self._rows:
            row(0)
        return keys

    def _low_columns(self) -> int:
        left, middle, right = self._columns
        high: int = left() | middle() << 1 | right() << 2
        return high ^ 7 | (8 if self._fourth and not self._fourth() else 0)


class Switches:
    """Twelve single switches, each from a pulled-up pin to ground."""

    def __init__(self, pins: "Sequence[Any]") -> None:
        self._pins = pins

    def read(self, expected: int) -> int:
        closed = 0
        bit = 1
        for pin in self._pins:
            if not pin():
                closed |= bit
            bit <<= 1
        return closed
