"""Reads the heap out of the chip's RAM, so that measuring changes nothing on the board.

This follows pointers as the runtime's collector does (py/gc.c), but from all other data and not
only from its roots, so it can find a little too little free and never too much.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rp2040py.memory_map import RAM_START_ADDRESS

from quirkbox_host.emulator.chip import Chip
from quirkbox_host.errors import UserError

_EVERY_MS = 2.0
_SEARCH_EVERY_MS = 50.0
_BLOCK = 16
_HEAD, _TAIL = 1, 2
_BLOCKS_OF_BYTE = [bytes(byte >> shift & 3 for shift in (0, 2, 4, 6)) for byte in range(256)]
_BYTES_OF_BYTE = 4 * _BLOCK  # of the pool, for each byte of its table
_POOL_SHARE = _BYTES_OF_BYTE / (_BYTES_OF_BYTE + 1.5)  # of a new area; the rest is its two tables


class Room(NamedTuple):
    """In bytes, as a collection would leave the heap."""

    free: int
    largest_block: int


class HeapWatch:
    """Looks at the heap after every two milliseconds of the CPU's work."""

    def __init__(self, chip: Chip) -> None:
        self._chip = chip
        self._heap = Heap(chip)
        self._due = 0.0
        self._seen: list[Room] = []
        self._look()

    def take_least(self) -> Room:
        """The least of each figure since this was last asked."""
        if not self._seen:
            raise UserError("The heap of this runtime could not be found.")
        seen, self._seen = self._seen, self._seen[-1:]
        return Room(min(room.free for room in seen), min(room.largest_block for room in seen))

    def _look(self) -> None:
        chip = self._chip
        if chip.busy_ms >= self._due:
            room = self._heap.room()
            self._due = chip.busy_ms + (_EVERY_MS if room or self._seen else _SEARCH_EVERY_MS)
            if room:
                self._seen.append(room)
        chip.after(_EVERY_MS, self._look)


class _Area(NamedTuple):
    table: int
    start: int
    end: int


class _Chunk(NamedTuple):
    start: int
    end: int
    free: bool


class Heap:
    """MicroPython's is one area. CircuitPython adds areas as it needs them, from an outer heap."""

    def __init__(self, chip: Chip) -> None:
        self._core = chip.rp2040.core
        self._grows = chip.runtime.is_circuitpython
        self._ram = memoryview(chip.rp2040.sram)
        self._words = self._ram.cast("I")
        self._top = RAM_START_ADDRESS + len(self._ram)
        self._record = 0

    def room(self) -> Room | None:
        """None while there is no heap."""
        areas = list(self._areas())
        if not areas:
            return None
        roots = [
            *self._core.registers,
            *self._between(RAM_START_ADDRESS, areas[0].table),
            *self._between(self._core.sp, self._top),
        ]
        gaps = []
        for chunk in self._outer_chunks(areas[0].table) if self._grows else ():
            holds_area = any(chunk.start <= area.table < chunk.end for area in areas)
            if chunk.free and holds_area:
                return None  # between boot.py and code.py
            if chunk.free:
                gaps.append(int((chunk.end - chunk.start) * _POOL_SHARE))
            elif not holds_area:
                roots += self._between(chunk.start, chunk.end)
        for live in self._mark(areas, roots):
            gaps += [len(gap) * _BLOCK for gap in live.split(b"\1") if gap]
        return Room(sum(gaps), max(gaps, default=0))

    def _mark(self, areas: Sequence[_Area], pointers: list[int]) -> list[bytearray]:
        """For each area, a byte a block: 1 if a collection would keep it."""
        maps = []
        for table, start, end in areas:
            packed = self._ram[table - RAM_START_ADDRESS :][: (end - start) // _BYTES_OF_BYTE]
            kinds = bytearray().join([_BLOCKS_OF_BYTE[byte] for byte in packed]) + b"\0"
            maps.append((start, end, kinds, bytearray(len(kinds) - 1)))
        while pointers:
            address = pointers.pop()
            if address < RAM_START_ADDRESS or address % 4:
                continue
            for start, end, kinds, live in maps:
                if not start <= address < end:
                    continue
                first, within = divmod(address - start, _BLOCK)
                if not within and kinds[first] & _HEAD:  # marked too, during a collection
                    kinds[first] = 0
                    after = first + 1
                    while kinds[after] == _TAIL:
                        after += 1
                    live[first:after] = b"\1" * (after - first)
                    pointers += self._between(address, start + after * _BLOCK)
        return [live for *_, live in maps]

    def _areas(self) -> Iterator[_Area]:
        """The first record is in static data. In CircuitPython, a link to the next precedes it."""
        static_data = range(RAM_START_ADDRESS + 4, RAM_START_ADDRESS + len(self._ram) // 2, 4)
        record = self._record = self._record or next(filter(self._area_at, static_data), 0)
        while area := self._area_at(record):
            yield area
            record = self._word(record - 4) + 4 if self._grows else 0

    def _area_at(self, record: int) -> _Area | None:
        """The collector's record: its table, the table's length, another table, and the pool."""
        if not RAM_START_ADDRESS < record < self._top - 20:
            return None
        table, length, finalisers, start, end = self._between(record, record + 20)
        is_record = length and finalisers >= table + length > RAM_START_ADDRESS
        if is_record and finalisers < start == end - length * _BYTES_OF_BYTE and end <= self._top:
            return _Area(table, start, end)
        return None

    def _outer_chunks(self, start: int) -> Iterator[_Chunk]:
        """The allocator (TLSF) puts a chunk's size before it, with bit 0 set if it is free."""
        while start < self._top and (size := (header := self._word(start - 4)) & ~3):
            if start + size > self._top:
                return
            yield _Chunk(start, start + size, bool(header & 1))
            start += size + 4

    def _word(self, address: int) -> int:
        return self._words[(address - RAM_START_ADDRESS) // 4]

    def _between(self, start: int, end: int) -> Sequence[int]:
        return self._words[(start - RAM_START_ADDRESS) // 4 : (end - RAM_START_ADDRESS) // 4]
