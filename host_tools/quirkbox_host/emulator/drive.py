"""CircuitPython's drive: FAT12, made and read by FatFs, which CircuitPython itself uses."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import PurePosixPath
from typing import Any

from fatfs import RamDisk, create_extended_partition

DRIVE_START = 1 << 20
_SIZE = 1 << 20  # the emulated flash chip says that it has 2 MiB; a MacroPad's has 8
_BLOCK = 4096
FAT_BLOCK = 0  # the erase block that holds the boot sector and the FAT


def make_drive(files: Mapping[str, bytes]) -> bytes:
    """A drive that holds these files, each named by its path from the root."""
    drive = bytearray(b"\xff" * _SIZE)
    with _mounted(drive, formatted=False) as volume:
        for path, content in sorted(files.items()):
            volume.makedirs("/".join(PurePosixPath(path).parts[:-1]))
            volume.write_file(f"/{path}", content)
    return bytes(drive)


def read_drive(drive: bytes) -> dict[str, bytes]:
    with _mounted(bytearray(drive)) as volume:
        paths = [PurePosixPath(top, name) for top, _, names in volume.walk() for name in names]
        return {str(path).lstrip("/"): bytes(volume.read_file(str(path))) for path in paths}


def blocks_within(drive: bytes, path: str) -> set[int]:
    """The erase blocks that hold nothing but this file's contents."""
    marked, mark = bytearray(drive), b"\xa5"
    with _mounted(marked) as volume:
        size = len(volume.read_file(path))
        with volume.open(path, "r+") as file:
            file.write(mark * size)
    starts = range(0, len(marked), _BLOCK)
    return {at // _BLOCK for at in starts if marked[at : at + _BLOCK] == mark * _BLOCK}


@contextmanager
def _mounted(drive: bytearray, formatted: bool = True) -> Iterator[Any]:
    volume = create_extended_partition(RamDisk(drive))
    if not formatted:
        volume.mkfs()
    volume.mount()
    try:
        yield volume
    finally:
        volume.unmount()
