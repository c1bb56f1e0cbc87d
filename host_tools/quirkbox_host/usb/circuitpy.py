"""The files of a CircuitPython board, on FAT, through its CIRCUITPY drive.

FAT renames in several writes, and a cut between them can lose the file or leave two names for
its clusters. So nothing here renames: `replace` keeps a journal, which boot.py also reads.
"""

import errno
import os
import platform
import re
import shutil
import sys
from binascii import crc32
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from quirkbox.storage import reserve
from quirkbox_host.errors import UserError
from quirkbox_host.usb.durable import sync_folder, write_through
from quirkbox_host.usb.files import OURS, Advance, FileError, FullError, digest, unwatched

BOOT_REPORT = "boot_out.txt"
MACROPAD = "adafruit_macropad_rp2040"
OLDEST_CIRCUITPYTHON = 9
GET_CIRCUITPYTHON = f"Install it from https://circuitpython.org/board/{MACROPAD}/ and try again."
SETTLE = "Eject the drive, plug the MacroPad in afresh and run the command again."

JOURNAL = "/journal.txt"
_DELAYS_WRITES = re.compile(r"14(\.[0-3](\..*)?)?")  # macOS versions: circuitpython issue 8449
_IF_DAMAGED = "If it happens again, check the drive with this computer's disk tool."


class _UnwritableError(UserError):
    """Nothing at all can be written to the drive."""


class Circuitpy:
    runtime = "circuitpython"
    usual_board = "macropad"

    def __init__(self, drive: Path) -> None:
        self._drive = drive
        self._resolved = drive.resolve()
        report = boot_report(drive)
        version = re.search(r"CircuitPython (\d+)\S*", report)
        if not version or not (MACROPAD in report or re.search(r"Board ID:.*\n", report)):
            raise UserError(
                f"{drive / BOOT_REPORT} is {'damaged' if report.strip() else 'empty or missing'}, "
                "so it does not say which board this is.",
                "CircuitPython writes it afresh at power-on: eject the drive, press the board's "
                "reset button and run the command again.",
            )
        if MACROPAD not in report:
            raise UserError(
                f"{drive} is no MacroPad, the one board that Quirkbox runs on with CircuitPython.",
                "For a Pico: hold BOOTSEL while you plug it in, then run `quirkbox install`.",
            )
        self.system = version[0]
        if int(version[1]) < OLDEST_CIRCUITPYTHON:
            raise UserError(
                f"{self.system} is too old: Quirkbox needs {OLDEST_CIRCUITPYTHON} or later.",
                GET_CIRCUITPYTHON,
            )
        self.changed = False
        with suppress(_UnwritableError):  # the logs can still be copied
            self._finish_replacing()

    def names(self, folder: str) -> list[str]:
        self._check_plugged_in()
        with self._reading(folder):
            top = self._at(folder)
            return list(walk(top, "")) if top.exists() else []

    def digest(self, path: str) -> str:
        with self._reading(path):
            return digest(self._at(path).read_bytes())

    def digests(self, folder: str) -> dict[str, str]:
        return {name: self.digest(f"{folder}/{name}") for name in self.names(folder)}

    def read(self, path: str) -> bytes | None:
        with self._reading(path):
            try:
                return self._at(path).read_bytes()
            except FileNotFoundError:
                self._check_plugged_in()
                return None

    def write(self, path: str, contents: bytes, advance: Advance = unwatched) -> None:
        target = self._at(path)
        with self._writing():
            target.parent.mkdir(parents=True, exist_ok=True)
            write_through(target, "wb", contents)  # only the order of writes keeps a cut harmless
            target.with_name("._" + target.name).unlink(missing_ok=True)  # macOS's shadow file
        self._sync_folders(target)
        advance(len(contents))

    def copy(self, source: str, target: str) -> None:
        with self._reading(source):
            contents = self._at(source).read_bytes()
        self.write(target, contents)

    def replace(self, path: str, contents: bytes) -> None:
        if self.free_bytes() < 2 * len(contents) + 8192:  # the journal, the file and their slack
            raise FullError
        with self._writing():
            self._at(path).parent.mkdir(exist_ok=True)  # boot.py makes no folders
        entry = path.encode() + b"\n" + contents
        self.write(JOURNAL, b"%d\n" % crc32(entry) + entry)
        if not self._finish_replacing():
            raise UserError(f"{path} was damaged on its way. Run the command again.")

    def remove(self, paths: Sequence[str]) -> None:
        for path in paths:
            with self._writing():
                target = self._at(path)
                target.unlink(missing_ok=True)
            with suppress(OSError):  # the folder is not empty
                for folder in target.relative_to(self._drive).parents[:-2]:
                    (self._drive / folder).rmdir()
            self._sync_folders(target)

    def free_bytes(self) -> int:
        return shutil.disk_usage(self._drive).free

    def _finish_replacing(self) -> bool:
        """Carry out a whole journal and drop a torn one, as boot.py does."""
        journal = self.read(JOURNAL)
        if journal is None:
            return False
        checksum, _, entry = journal.partition(b"\n")
        path, _, contents = entry.partition(b"\n")
        whole = bool(path) and checksum == b"%d" % crc32(entry)
        if whole:
            self.write(path.decode(errors="replace"), contents)
        self.remove([JOURNAL])
        return whole

    def _at(self, path: str) -> Path:
        target = self._drive / path.lstrip("/")
        if not target.resolve().is_relative_to(self._resolved):
            raise UserError(f"{path} is not on the drive {self._drive}.")
        return target

    def _sync_folders(self, target: Path) -> None:
        for folder in target.relative_to(self._drive).parents:
            sync_folder(self._drive / folder)

    def _check_plugged_in(self) -> None:
        if not (self._drive / BOOT_REPORT).exists():
            raise UserError(f"Lost {self._drive}. Check the cable, then run the command again.")

    @contextmanager
    def _reading(self, path: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self._check_plugged_in()
            raise FileError(f"Cannot read {self._drive}{path}: {error.strerror}.") from error

    @contextmanager
    def _writing(self) -> Iterator[None]:
        self._check_plugged_in()  # or the files would land in the empty mount point
        if hazard := write_hazard():
            raise _UnwritableError(*hazard)
        try:
            yield
        except OSError as error:
            raise self._why_unwritten(error) from error
        self.changed = True

    def _why_unwritten(self, error: OSError) -> UserError:
        denied = error.errno in (errno.EACCES, errno.EPERM)
        if error.errno == errno.ENOSPC:
            return FullError()
        # Windows says "denied" of a write-protected drive.
        if error.errno == errno.EROFS or (denied and sys.platform == "win32"):
            return _UnwritableError(f"{self._drive} is read-only.", *self._how_to_unlock())
        if denied:
            return _UnwritableError(
                f"You have no permission to write to {self._drive}. Mount it as your own user."
            )
        return UserError(
            f"Cannot write to {self._drive}: {error.strerror}. "
            "Check the cable, then run the command again.",
            _IF_DAMAGED,
        )

    def _how_to_unlock(self) -> list[str]:
        boot = self.read("/boot.py") or b""
        if b"remount" in boot and not boot.startswith(OURS):
            return [
                "Somebody else's boot.py keeps it for the board. Start in safe mode, which skips "
                "that file: press reset, and again while the lights blink yellow."
            ]
        return [
            "Quirkbox keeps the drive for its logs. Unplug the MacroPad, and hold any key while "
            "you plug it in, until the drive appears. Then run the command again.",
            _IF_DAMAGED,
        ]


def write_hazard() -> tuple[str, str] | None:
    """Why this computer must not write to a CIRCUITPY drive, and what to do."""
    version = platform.mac_ver()[0]
    if not _DELAYS_WRITES.fullmatch(version):
        return None
    return (
        f"macOS {version} delays writes to a drive this small, which can damage it. "
        "Quirkbox only reads the drive here.",
        "Update to macOS 14.4 or later, or use another computer.",
    )


def holds_unsettled_games(drive: Path) -> bool:
    """Whether the box has written since its power-on, in the reserve that no command reads."""
    with suppress(OSError), (drive / reserve.FILE[1:]).open("rb") as file:
        return reserve.Reserve(file).used > 0
    return False


def boot_report(drive: Path) -> str:
    try:
        return (drive / BOOT_REPORT).read_text(encoding="utf-8", errors="replace")
    except FileNotFoundError:
        return ""


def walk(folder: Path, prefix: str, skipping: Sequence[str] = ()) -> Iterator[str]:
    """Unlike `rglob`, this does not take a folder that it cannot read for an empty one."""
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.startswith(".") or entry.name in skipping:  # macOS leaves dot files
                continue
            if entry.is_dir(follow_symlinks=False):
                yield from walk(folder / entry.name, f"{prefix}{entry.name}/")
            else:
                yield prefix + entry.name
