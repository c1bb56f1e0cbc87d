"""The UF2 format, as the boot ROMs of the RP2040 and the RP2350 take it.

Flash is handled in whole sectors. The RP2040's ROM works out when to erase from a block's number
and not from its address, so after a partly filled sector it erases the wrong ones (RP2040-E14).
"""

import struct
from typing import NamedTuple

from quirkbox_host.errors import UserError

FLASH = 0x1000_0000
SECTOR = 4096
ERASED = b"\xff" * SECTOR

_FLASH_END = FLASH + 16 * 1024 * 1024
_PAGE = 256
_BLOCK = struct.Struct("<8I476sI")
_MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
_HAS_FAMILY = 0x2000
_ABSOLUTE = 0xE48BFF57  # the family of the block that opens a UF2 for the RP2350


class Uf2(NamedTuple):
    lead: bytes  # that opening block, which is the cure for RP2350-E10 and must stay as it is
    family: int
    sectors: dict[int, bytes]  # by address


def decode(contents: bytes, source: str) -> Uf2:
    lead, families, sectors = b"", set[int](), dict[int, bytearray]()
    for at in range(0, len(contents) - _BLOCK.size + 1, _BLOCK.size):
        _, _, _, address, size, _, _, family, data, _ = _BLOCK.unpack_from(contents, at)
        if family == _ABSOLUTE and not sectors:
            lead += contents[at : at + _BLOCK.size]
            continue
        families.add(family)
        if size != _PAGE or address % _PAGE or not FLASH <= address < _FLASH_END:
            raise UserError(f"{source} is not MicroPython: it is no program for the flash.")
        start = address % SECTOR
        sectors.setdefault(address - start, bytearray(ERASED))[start : start + size] = data[:size]
    if len(families) != 1:
        raise UserError(f"{source} does not hold one program for one chip.")
    return Uf2(lead, families.pop(), {address: bytes(data) for address, data in sectors.items()})


def encode(uf2: Uf2) -> bytes:
    """Numbered as one run, since the ROM restarts the board when it has had a run's last block."""
    pages = [
        (address + start, sector[start : start + _PAGE])
        for address, sector in sorted(uf2.sectors.items())
        for start in range(0, SECTOR, _PAGE)
    ]
    first, second, last = _MAGIC
    return uf2.lead + b"".join(
        _BLOCK.pack(first, second, _HAS_FAMILY, at, _PAGE, n, len(pages), uf2.family, data, last)
        for n, (at, data) in enumerate(pages)
    )
