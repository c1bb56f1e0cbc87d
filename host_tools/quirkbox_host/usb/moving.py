"""Moving a MacroPad from CircuitPython to MicroPython, which formats its flash.

The drive's files are first copied to this computer, under the board's serial number, and no copy
is ever deleted. An empty file marks a whole copy as waiting, until it has been put back.
"""

import re
from itertools import count
from pathlib import Path

import typer

from quirkbox.storage import reserve
from quirkbox_host.errors import UserError
from quirkbox_host.image import FOLDERS
from quirkbox_host.terminal import say
from quirkbox_host.usb import circuitpy
from quirkbox_host.usb.durable import sync_folder, write_through
from quirkbox_host.usb.files import LOGS, TABLES
from quirkbox_host.usb.pico import Pico
from quirkbox_host.usb.progress import progress

BOARD = "macropad-micropython"

_WAITING = ".waiting"
_NOT_SAVED = (*FOLDERS, reserve.FILE[1:], "System Volume Information")
_ROOM_FOR_FIRMWARE = 512 * 1024


def copies() -> Path:
    return Path(typer.get_app_dir("quirkbox"), "macropads")


def waiting() -> bool:
    return any(copies().glob(f"*/*{_WAITING}"))


def save(drive: Path) -> Path:
    """Copy all but the firmware, the owner's other programs too. Returns where to."""
    report = circuitpy.boot_report(drive)
    if circuitpy.MACROPAD not in report:
        raise UserError(f"{drive / circuitpy.BOOT_REPORT} names no MacroPad.", circuitpy.SETTLE)
    if circuitpy.holds_unsettled_games(drive):
        raise UserError("The box has been played since its last power-on.", circuitpy.SETTLE)
    serial = re.search(r"UID:([0-9A-F]+)", report)  # any CircuitPython that ran Quirkbox gives it
    home = copies() / (serial[1] if serial else "unknown")
    copy = next(path for number in count(1) if not (path := home / str(number)).exists())
    try:
        copy.mkdir(parents=True)
        for name in circuitpy.walk(drive, "", skipping=_NOT_SAVED):
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            write_through(copy / name, "wb", (drive / name).read_bytes())
        for folder in (*copy.glob("**/"), home):
            sync_folder(folder)
        write_through(copy.with_suffix(_WAITING), "wb", b"")
        for folder in (home, *home.parents[:3]):
            sync_folder(folder)
    except OSError as error:
        raise UserError(
            f"Cannot copy {error.filename or drive} to {copy}: {error.strerror}.",
            "The MacroPad is unchanged. Run the command again.",
        ) from error
    return copy


def put_back(pico: Pico) -> None:
    """The settings, record, tables and logs that were saved from this very board, if any."""
    if not waiting():
        return
    found = (copies() / pico.serial_number()).glob(f"[0-9]*{_WAITING}")
    markers = sorted(found, key=_by_number)
    if not markers:
        return
    copy = markers[-1].with_suffix("")
    logs = sorted(copy.glob(f"{LOGS[1:]}/*.jsonl"), key=_by_number)
    # The newest logs first, in case the flash is smaller than the drive was.
    saved = [*copy.glob("*.json"), *copy.glob(f"{TABLES[1:]}/*.json"), *reversed(logs)]
    left = 0
    with progress("Putting games back", len(saved)) as advance:
        for file in saved:
            path, contents = f"/{file.relative_to(copy).as_posix()}", file.read_bytes()
            present = pico.read(path)
            if present is None and pico.free_bytes() > _ROOM_FOR_FIRMWARE + len(contents):
                pico.replace(path, contents)
            elif present != contents:
                left += 1
            advance(1)
    for marker in markers:
        marker.unlink()
    say(f"Files put back on the MacroPad: {len(saved) - left}. The copy stays in {copy}.")
    if left:
        say(f"Only there: {left}. The box has no room, or newer files of those names.", "yellow")


def _by_number(path: Path) -> tuple[int, str]:
    return len(path.name), path.name
