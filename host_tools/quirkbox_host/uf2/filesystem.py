"""A littlefs filesystem for MicroPython, as the few sectors that matter."""

from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import Any

from littlefs import LittleFS, LittleFSError, UserContext

from quirkbox_host.errors import UserError
from quirkbox_host.uf2.blocks import ERASED, SECTOR


class _WatchedFlash(UserContext):
    def __init__(self, count: int) -> None:
        super().__init__(buffer=bytearray(ERASED * count))
        self.read_from: set[int] = set()

    def read(self, cfg: Any, block: int, off: int, size: int) -> bytearray:
        self.read_from.add(block)
        return super().read(cfg, block, off, size)


def sectors_of(files: Mapping[str, bytes], count: int) -> dict[int, bytes]:
    """By number, out of `count`. It does not matter what the board has in the others.

    These are all that littlefs read, which includes what it wrote, as it verifies every write.
    Blank ones count: a folder is a pair of sectors, and the one with the higher revision wins,
    so an earlier project's folder must not be left in the other.
    """
    flash = _WatchedFlash(count)
    # MicroPython's own sizes, so that small files lie where the board would put them.
    sizes: dict[str, Any] = {"read_size": 32, "prog_size": 256, "cache_size": 1024}
    try:
        disk = LittleFS(flash, mount=False, block_size=SECTOR, block_count=count, **sizes)
        disk.format()
        disk.mount()
        for path, contents in sorted(files.items()):
            if folder := "/".join(PurePosixPath(path).parts[:-1]):
                disk.makedirs(folder, exist_ok=True)
            with disk.open(path, "wb") as file:
                file.write(contents)
        disk.unmount()
    except LittleFSError as error:
        room = f"this MicroPython's {count * SECTOR // 1024} KiB"
        raise UserError(f"The files cannot be stored in {room}: {error.name}.") from None
    return {n: bytes(flash.buffer[n * SECTOR : (n + 1) * SECTOR]) for n in flash.read_from}
