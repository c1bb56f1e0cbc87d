"""Reading text files as editors save them, and writing files so that a failure loses nothing."""

import codecs
import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from quirkbox_host.errors import UserError


def read_text(path: Path, max_bytes: int) -> str:
    """UTF-8 or UTF-16, with or without a BOM, and any newline."""
    try:
        with path.open("rb") as file:
            raw = file.read(max_bytes + 1)
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from error
    if len(raw) > max_bytes:
        raise UserError(f"{path} is too large: the limit is {max_bytes // 1024} KiB.")
    encoding = _encoding(raw)
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError as error:
        line = raw[: error.start].decode(encoding, "replace").count("\n") + 1
        raise UserError(f"{path}, line {line}: this is not UTF-8 text. Save it as UTF-8.") from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def write_file(path: Path, contents: str | bytes) -> None:
    """Write all of a file, or leave the earlier one as it was. Text is written as UTF-8."""
    raw = contents.encode() if isinstance(contents, str) else contents
    with writing(path):
        if path.exists() and not path.is_file():  # a pipe or a device must not be replaced
            path.write_bytes(raw)
        else:
            _replace(Path(os.path.realpath(path)), raw)  # a link stays a link


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Blame a failure on the path that the user knows, and not on a draft of it."""
    try:
        yield
    except OSError as error:
        raise UserError(f"Cannot write {path}: {error.strerror}.") from error


def _replace(path: Path, raw: bytes) -> None:
    if path.exists() and not os.access(path, os.W_OK):  # a rename would not ask
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    draft = path.with_name(f".quirkbox-{os.getpid()}.new")
    try:
        with draft.open("wb") as file:
            file.write(raw)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # there may be no earlier file, and FAT has no modes
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _encoding(raw: bytes) -> str:
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # Every file of ours opens with ASCII, so a zero among the first two bytes gives UTF-16 away.
    return {0: "utf-16-be", 1: "utf-16-le"}.get(raw.find(0, 0, 2), "utf-8-sig")
