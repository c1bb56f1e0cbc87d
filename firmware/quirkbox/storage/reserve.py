"""Writing on CircuitPython's drive without touching its FAT or its folders.

CircuitPython erases and rewrites 4 KiB in place, so a power cut while a file is made or grows can
empty the drive. During play, each write therefore goes into the reserve: a journal inside one file
of fixed size. At power-on boot.py calls `settle`, which moves the journal into the ordinary files.

The journal is kept twice, since a cut destroys the block that is being written. Each copy is a
sector with a random salt, then a record a sector. A new salt empties it.
"""

import os
import struct
from binascii import crc32

from quirkbox.storage.folder import Folder, exists, make_folder

if False:  # for mypy
    from collections.abc import Callable, Iterable, Iterator
    from io import BufferedIOBase

    Record = tuple[str, int, memoryview, int]  # a path, an offset, bytes, whether the write ends

FILE = "/reserve.bin"

_SECTOR = 512
_MARGIN = 8  # sectors at each end of a copy, so that it shares no erase block with a neighbour
_LARGEST_WRITE = 80  # in records: more than any file that the box writes at once
_BATCH = 4  # records held in memory; writing fewer at a time takes more erases
_LARGEST_CHUNK = 256  # a long game is read back into a heap that is in fragments
_SIZES = (2048 * 1024, 512 * 1024, 128 * 1024)
# A checksum of the rest, the offset, the lengths of path and bytes, and whether the write ends.
_HEAD = "<IiHHB"
_BODY_AT = 13
_REMOVED = -1  # as an offset
_ENOENT = 2
_EIO = 5
_ENOSPC = 28


class Reserve:
    def __init__(self, file: "BufferedIOBase") -> None:
        self._file = file
        # Made once, since in a game the heap may have no block as large as a sector.
        self._batch = memoryview(bytearray(_BATCH * _SECTOR))
        self._last_read = memoryview(bytearray(_SECTOR))
        half = file.seek(0, 2) // _SECTOR // 2
        self._capacity = half - 2 * _MARGIN - 1
        # The copy with more records comes first, and is the one that is read.
        copies = sorted([self._survey(start) for start in (_MARGIN, half + _MARGIN)], reverse=True)
        self._starts = [start for _, start, _ in copies]
        self.used, _, self._salt = copies[0]
        self._in_step = self._salt == copies[1][2]
        # By path: its first record that still counts, how much of the drive's file does, its size.
        self.files: dict[str, list[int]] = {}
        self._index(0)

    def put(self, path: str, offset: int, chunks: "Iterable[bytes]") -> None:
        """All or nothing. Offset 0 begins the file anew."""
        spare = min(_LARGEST_WRITE, self._capacity // 4)
        if self._capacity - self.used < spare or not self._in_step:
            self.settle()
        name = path.encode()
        room = _SECTOR - _BODY_AT - len(name)
        end = self.used
        held = size = 0  # whole records in the batch, and bytes of the next
        for chunk in chunks:
            rest = memoryview(chunk)
            while len(rest):
                if size == room:  # only now is it known not to be the last
                    self._seal(held, name, offset, size, False)
                    offset, held, size = offset + size, held + 1, 0
                if held == _BATCH:
                    end, held = self._write(end, held), 0
                fits = min(room - size, len(rest))
                at = (held + 1) * _SECTOR - room + size
                self._batch[at : at + fits] = rest[:fits]
                size, rest = size + fits, rest[fits:]
        self._seal(held, name, offset, size, True)
        first, self.used = self.used, self._write(end, held + 1)
        self._index(first)

    def pieces(self, path: str) -> "Iterator[bytes]":
        """What follows the part of a file that is on the drive."""
        for number in range(self.files[path][0], self.used):
            named, _, piece, _ = self._record(number)
            if named == path:
                yield bytes(piece)

    def settle(self) -> None:
        """Bring the ordinary files up to date, and empty the journal. Safe to repeat."""
        if self._in_step and not self.used:
            return
        for path, (_, kept, _) in self.files.items():  # removals first, to make room
            if kept == _REMOVED and exists(path):
                os.remove(path)
        for path, (_, kept, _) in self.files.items():
            if kept == 0 or (kept > 0 and exists(path)):
                make_folder(path.rsplit("/", 1)[0])
                with open(path, "r+b" if kept else "wb") as file:
                    file.seek(kept)
                    size = 0
                    for piece in self.pieces(path):
                        if size + len(piece) > len(self._batch):
                            file.write(self._batch[:size])
                            size = 0
                        self._batch[size : size + len(piece)] = piece
                        size += len(piece)
                    file.write(self._batch[:size])
        self.empty()

    def empty(self) -> None:
        salt = os.urandom(4)
        for start in reversed(self._starts):  # a cut must not leave the shorter copy to be read
            self._overwrite(start, memoryview(salt + bytes(_SECTOR - len(salt))))
        self._salt, self._in_step = crc32(salt), True
        self.used = 0
        self.files = {}

    def _survey(self, start: int) -> "tuple[int, int, int]":
        """A copy's count of records, up to the end of its last whole write; its start; its salt."""
        self._file.seek(start * _SECTOR)
        salt = crc32(self._file.read(4))
        used = 0
        for number in range(self._capacity):
            record = self._read(start + 1 + number, salt)
            if not record:
                break
            if record[3]:
                used = number + 1
        return used, start, salt

    def _index(self, first: int) -> None:
        for number in range(first, self.used):
            path, offset, piece, _ = self._record(number)
            if offset <= 0 or path not in self.files:
                self.files[path] = [number, offset, 0]
            self.files[path][2] = offset + len(piece)

    def _record(self, number: int) -> "Record":
        record = self._read(self._starts[0] + 1 + number, self._salt)
        if not record:
            raise OSError(_EIO, "reserve")
        return record

    def _read(self, place: int, salt: int) -> "Record | None":
        """The record's bytes are good only until the next read."""
        sector = self._last_read
        self._file.seek(place * _SECTOR)
        self._file.readinto(sector)
        checksum, offset, path_size, size, ends = struct.unpack_from(_HEAD, sector)
        if checksum != crc32(sector[4:], salt):
            return None
        at = _BODY_AT + path_size
        return bytes(sector[_BODY_AT:at]).decode(), offset, sector[at : at + size], ends

    def _seal(self, held: int, name: bytes, offset: int, size: int, ends: bool) -> None:
        """Put the head before the bytes of a record in the batch. What follows them is junk."""
        sector = self._batch[held * _SECTOR : (held + 1) * _SECTOR]
        struct.pack_into(_HEAD, sector, 0, 0, offset, len(name), size, ends)
        sector[_BODY_AT : _BODY_AT + len(name)] = name
        struct.pack_into("<I", sector, 0, crc32(sector[4:], self._salt))

    def _write(self, number: int, count: int) -> int:
        """Write out the batch's first records. Returns the number of the next."""
        if number + count > self._capacity:
            raise OSError(_ENOSPC, "reserve")
        for start in self._starts:
            self._overwrite(start + 1 + number, self._batch[: count * _SECTOR])
        return number + count

    def _overwrite(self, place: int, sectors: memoryview) -> None:
        self._file.seek(place * _SECTOR)
        for at in range(0, len(sectors), _SECTOR):
            self._file.write(sectors[at : at + _SECTOR])
        # `flush` or `close` would rewrite the file's entry in the root folder. A read makes
        # CircuitPython write out its cache too, and touches nothing else.
        self._file.seek(0)
        self._file.readinto(self._last_read)


class ReservedFolder(Folder):
    """A folder as it will be once the reserve is settled."""

    erases_twice = True

    def __init__(self, path: str, reserve: Reserve) -> None:
        super().__init__(path)
        self._reserve = reserve

    def names(self, ending: str) -> "Iterator[str]":
        names = set(super().names(ending))
        for path in self._reserve.files:
            folder, name = path.rsplit("/", 1)
            if folder + "/" == self._path and name.endswith(ending):
                names.add(name)
        return (name for name in names if not self._is_removed(name))

    def has(self, name: str) -> bool:
        if self._path + name in self._reserve.files:
            return not self._is_removed(name)
        return super().has(name)

    def read(self, name: str, limit: int, start: int = 0) -> bytes:
        if self._path + name not in self._reserve.files:
            return super().read(name, limit, start)
        return b"".join(self.chunks(name, start))[: max(0, limit - start)]

    def tail(self, name: str, size: int) -> bytes:
        return b"".join(self.chunks(name, max(0, self._size(name) - size)))

    def chunks(self, name: str, start: int = 0, size: int = 256) -> "Iterator[bytes]":
        path = self._path + name
        size = min(size, _LARGEST_CHUNK)
        if path not in self._reserve.files:
            yield from super().chunks(name, start, size)
            return
        if self._is_removed(name):
            raise OSError(_ENOENT, name)
        kept = self._reserve.files[path][1]
        if start < kept:
            for chunk in super().chunks(name, start, size):
                yield chunk[: max(0, kept - start)]  # a `settle` that failed may have added more
                start += len(chunk)
            start = kept
        skip = start - kept
        for piece in self._reserve.pieces(path):
            if skip < len(piece):
                yield piece[max(0, skip) :]
            skip -= len(piece)

    def write(self, name: str, text: str, more: "Iterable[bytes]" = ()) -> None:
        chunks = (chunk for part in ((text.encode(),), more) for chunk in part)
        self._reserve.put(self._path + name, 0, chunks)

    def append(self, name: str, text: str) -> None:
        size = self._size(name) if self.has(name) else 0
        self._reserve.put(self._path + name, size, (text.encode(),))

    def rename(self, old: str, new: str) -> None:
        """Only a damaged file is renamed, at power-on."""
        self._reserve.settle()
        super().rename(old, new)

    def remove(self, name: str) -> None:
        self._reserve.put(self._path + name, _REMOVED, ())

    def has_room(self, size: int) -> bool:
        return super().has_room(size + self._reserve.used * _SECTOR)

    def _is_removed(self, name: str) -> bool:
        return self._reserve.files.get(self._path + name, (0, 0))[1] == _REMOVED

    def _size(self, name: str) -> int:
        path = self._path + name
        return self._reserve.files[path][2] if path in self._reserve.files else os.stat(path)[6]


def settle(root: str) -> None:
    """For boot.py. The first time, this sets the space aside: a third of what is free, at most."""
    if _is_set_aside(root):
        with open(root + FILE, "r+b") as file:
            Reserve(file).settle()
        return
    for size in _SIZES:
        if Folder(root).has_room(3 * size):
            with open(root + FILE, "w+b") as file:
                file.seek(size - 1)  # FAT claims the space, and leaves in it whatever was there
                file.write(b"\0")
                Reserve(file).empty()
            return


def folders(root: str) -> "Callable[[str], Folder]":
    """What the box opens its folders with. With no reserve to write in, that is the plain kind."""
    try:
        if _is_set_aside(root):
            reserve = Reserve(open(root + FILE, "r+b"))  # noqa: SIM115  # see `_overwrite`
            return lambda path: ReservedFolder(path, reserve)
    except OSError:  # the computer has the drive
        pass
    return Folder


def _is_set_aside(root: str) -> bool:
    return exists(root + FILE) and os.stat(root + FILE)[6] in _SIZES
