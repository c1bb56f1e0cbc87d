"""Reads the live heap out of the chip's RAM, so that measuring changes nothing on the board.

This follows pointers as MicroPython's collector does (py/gc.c), but from all static data and not
only from its roots, so it can count a little too much and never too little.
"""

from collections.abc import Sequence
from typing import NamedTuple

from rp2040py.memory_map import RAM_START_ADDRESS

from quirkbox_host.emulator.chip import Chip
from quirkbox_host.errors import UserError

_STARTED_MS = 10.0  # MicroPython has made its heap by then
_EVERY_MS = 2.0
_BLOCK = 16
_HEAD, _TAIL = 1, 2
_BLOCKS_OF_BYTE = [bytes(byte >> shift & 3 for shift in (0, 2, 4, 6)) for byte in range(256)]


class Room(NamedTuple):
    """In bytes, as a collection would leave the heap."""

    free: int
    largest_block: int


class HeapWatch:
    """Looks at the heap after every two milliseconds of the CPU's work."""

    def __init__(self, chip: Chip) -> None:
        self._chip = chip
        self._heap: Heap | None = None
        self._due = _STARTED_MS
        self._seen: list[Room] = []
        self._look()

    def take_least(self) -> Room:
        """The least of each figure since this was last asked."""
        seen, self._seen = self._seen, self._seen[-1:]
        return Room(min(room.free for room in seen), min(room.largest_block for room in seen))

    def _look(self) -> None:
        chip = self._chip
        if chip.busy_ms >= self._due:
            self._due = chip.busy_ms + _EVERY_MS
            self._heap = self._heap or Heap(chip)
            self._seen.append(self._heap.room())
        chip.after(_EVERY_MS, self._look)


class Heap:
    """Make one only after MicroPython has started."""

    def __init__(self, chip: Chip) -> None:
        self._core = chip.rp2040.core
        self._ram = memoryview(chip.rp2040.sram)
        self._words = self._ram.cast("I")
        self._table, self._start, self._end = _find_heap(self._words)

    def room(self) -> Room:
        table = self._ram[self._table - RAM_START_ADDRESS :][: (self._end - self._start) // 64]
        kinds = bytearray().join([_BLOCKS_OF_BYTE[byte] for byte in table]) + b"\0"
        pointers = [
            *self._core.registers,
            *self._between(RAM_START_ADDRESS, self._table),
            *self._between(self._core.sp, RAM_START_ADDRESS + len(self._ram)),
        ]
        start, end = self._start, self._end
        live = bytearray(len(kinds) - 1)
        while pointers:
            address = pointers.pop()
            if not start <= address < end or address % _BLOCK:
                continue
            first = (address - start) // _BLOCK
            if kinds[first] & _HEAD:  # marked too, if a collection is under way
                kinds[first] = 0
                after = first + 1
                while kinds[after] == _TAIL:
                    after += 1
                live[first:after] = b"\1" * (after - first)
                pointers += self._between(address, start + after * _BLOCK)
        return Room(live.count(0) * _BLOCK, max(map(len, live.split(b"\1"))) * _BLOCK)

    def _between(self, start: int, end: int) -> Sequence[int]:
        return self._words[(start - RAM_START_ADDRESS) // 4 : (end - RAM_START_ADDRESS) // 4]


def _find_heap(words: Sequence[int]) -> tuple[int, int, int]:
    """The collector's record: its table and the table's length, then soon the pool's bounds."""
    for at in range(len(words) // 4):
        table, length = words[at], words[at + 1]
        for start, end in zip(words[at + 2 : at + 5], words[at + 3 : at + 6], strict=True):
            if length > 1000 and end - start == length * 64 and RAM_START_ADDRESS < table < start:
                return table, start, end
    raise UserError("The heap of this MicroPython build could not be found.")
