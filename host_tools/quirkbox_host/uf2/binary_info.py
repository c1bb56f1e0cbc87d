"""What a MicroPython build says of itself, in the Pico SDK's binary information."""

import re
import struct
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from quirkbox_host.errors import UserError
from quirkbox_host.uf2.blocks import ERASED, FLASH, SECTOR

# Between two markers: where the list of entries starts and ends, and a table that we do not need.
_HEADER = re.compile(rb"\xf2\xeb\x88\x71(.{8}).{4}\x90\xa3\x1a\xe7", re.DOTALL)
# An entry opens with its type and its owner's tag.
_NAMED_STRING = (6, b"RP")
_BLOCK_DEVICE = (7, b"MP")
_VERSION, _BOARD = 0x11A9BC3A, 0xB63CFFBB


class Runtime(NamedTuple):
    version: tuple[int, ...]
    board: str  # as the SDK names it
    disk_start: int
    disk_size: int

    def __str__(self) -> str:
        return f"MicroPython {'.'.join(map(str, self.version))} for {self.board}"


def read_runtime(sectors: Mapping[int, bytes], source: str) -> Runtime:
    flash = b"".join(sectors.get(at, ERASED) for at in range(FLASH, max(sectors) + 1, SECTOR))
    strings, disks = {}, []
    try:
        for kind, entry in _entries(flash):
            if kind == _NAMED_STRING:
                name, text = _read(flash, entry, "<2I")
                strings[name] = text
            elif kind == _BLOCK_DEVICE:
                disks.append(_read(flash, entry, "<4x2I"))
        ((start, size),) = disks
        version = re.findall(r"\d+", _text(flash, strings[_VERSION]))[:3]
        board = _text(flash, strings[_BOARD])
    except (struct.error, ValueError, KeyError):
        raise UserError(f"{source} is not MicroPython: it names no place for its files.") from None
    return Runtime(tuple(map(int, version)), board, start, size)


def _entries(flash: bytes) -> Iterator[tuple[tuple[int, bytes], int]]:
    """Each entry's kind, and the address of its fields."""
    if header := _HEADER.search(flash, 0, SECTOR):
        first, end = struct.unpack("<2I", header[1])
        for pointer in range(first, end, 4):
            (entry,) = _read(flash, pointer, "<I")
            if FLASH <= entry < FLASH + len(flash):  # an entry in RAM is one that can be changed
                yield struct.unpack_from("<H2s", flash, entry - FLASH), entry + 4


def _read(flash: bytes, address: int, fields: str) -> tuple[int, ...]:
    return struct.unpack_from(fields, flash, address - FLASH)


def _text(flash: bytes, address: int) -> str:
    return flash[address - FLASH : flash.index(0, address - FLASH)].decode()
