"""A box's files: where they are, and the little that the commands ask of them."""

from collections.abc import Callable, Sequence
from hashlib import sha256
from typing import Protocol

from quirkbox_host.errors import UserError

TABLES = "/tables"
LOGS = "/logs"
SETTINGS = "/settings.json"

OURS = b"# Quirkbox:"  # how our main.py, code.py and boot.py begin

Advance = Callable[[int], None]  # hears of each further run of bytes that has travelled


class FullError(UserError):
    def __init__(self) -> None:
        super().__init__("The box's flash is full. Make room with `quirkbox pull --clear`.")


class FileError(UserError):
    """One file or folder failed, and the box is still there."""


def digest(contents: bytes) -> str:
    return sha256(contents).hexdigest()


def unwatched(count: int) -> None:
    """The `Advance` of a transfer too short to show."""


class Files(Protocol):
    """Paths start at the box's root. Writing makes missing folders, and may raise FullError."""

    runtime: str  # as boards.toml names it
    usual_board: str  # the board to assume when nothing says otherwise

    def names(self, folder: str) -> list[str]:
        """Every file under a folder, by its path from there."""

    def digest(self, path: str) -> str: ...

    def digests(self, folder: str) -> dict[str, str]:
        """The digest of each of the folder's `names`."""

    def read(self, path: str) -> bytes | None:
        """None if there is no such file."""

    def write(self, path: str, contents: bytes, advance: Advance = unwatched) -> None:
        """A cut may leave any part of the file, so the box must have no use for it yet."""

    def copy(self, source: str, target: str) -> None:
        """As `write`, from a file that the box already has."""

    def replace(self, path: str, contents: bytes) -> None:
        """Whenever it is cut, the box starts with the old file or the whole new one."""

    def remove(self, paths: Sequence[str]) -> None:
        """Files go in the order given, and so does a subfolder that this empties."""

    def free_bytes(self) -> int: ...
