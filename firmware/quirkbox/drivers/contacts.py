"""Which keys are closed, on a matrix or on single switches. Safe in a hard interrupt."""

if False:  # for mypy
    from collections.abc import Callable, Sequence
    from typing import Any

_RISE_US = 120  # a weak pull-up lifts a column slowly, and the next row would read a false key
# The keys of each row and column, as masks. A fourth column's keys come after all the others.
_ROWS = (
    0b0001_000_000_000_111,
    0b0010_000_000_111_000,
    0b0100_000_111_000_000,
    0b1000_111_000_000_000,
)
_COLUMNS = (0b001_001_001_001, 0b010_010_010_010, 0b100_100_100_100, 0b1111_000_000_000_000)


class Matrix:
    """Open-drain rows and pulled-up columns: two pressed keys never join two driven pins.

    The rows rest low, so a key pulls its column low, and that edge interrupts.
    """

    def __init__(
        self, rows: "Sequence[Any]", columns: "Sequence[Any]", sleep_us: "Callable[[int], None]"
    ) -> None:
        self._rows = list(zip(rows, _ROWS))
        self._columns = list(zip(columns, _COLUMNS))
        self._sleep_us = sleep_us

    def read(self, expected: int) -> int:
        """A scan makes edges of its own, so there is none if the expected keys explain the pins."""
        closed = 0
        for column, keys in self._columns:
            if not column():
                if not expected & keys:
                    return self._scan()
                closed |= expected & keys
        return closed

    def _scan(self) -> int:
        for row, _ in self._rows:
            row(1)
        closed = 0
        for row, in_row in self._rows:
            self._sleep_us(_RISE_US)  # always: a bouncing key can close just after it was read
            row(0)
            for column, in_column in self._columns:
                if not column():
                    closed |= in_row & in_column
            row(1)
        for row, _ in self._rows:
            row(0)
        return closed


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
