"""One UF2 that holds stock MicroPython and a ready filesystem. Internal."""

from collections.abc import Mapping

from quirkbox_host.errors import UserError
from quirkbox_host.uf2.binary_info import Runtime, read_runtime
from quirkbox_host.uf2.blocks import SECTOR, decode, encode
from quirkbox_host.uf2.filesystem import sectors_of
from quirkbox_host.usb.pico import OLDEST_MICROPYTHON


def join(micropython: bytes, source: str, files: Mapping[str, bytes]) -> tuple[bytes, Runtime]:
    """`files` are by path from the board's root. `source` names the runtime's UF2 in errors."""
    uf2 = decode(micropython, source)
    runtime = read_runtime(uf2.sectors, source)
    if runtime.version < OLDEST_MICROPYTHON:
        oldest = ".".join(map(str, OLDEST_MICROPYTHON))
        raise UserError(f"{source} is {runtime}, which is too old: Quirkbox needs {oldest}.")
    if max(uf2.sectors) >= runtime.disk_start:
        raise UserError(f"{source} already holds files. Name a UF2 of MicroPython alone.")
    disk = sectors_of(files, runtime.disk_size // SECTOR)
    placed = {runtime.disk_start + number * SECTOR: sector for number, sector in disk.items()}
    return encode(uf2._replace(sectors=uf2.sectors | placed)), runtime
