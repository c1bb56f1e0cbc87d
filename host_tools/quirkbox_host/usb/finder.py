"""Finding the one board that is plugged in, and opening its files."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated

import psutil
import typer

from quirkbox_host.errors import UserError
from quirkbox_host.terminal import say
from quirkbox_host.usb import link
from quirkbox_host.usb.bootloader import chip_of
from quirkbox_host.usb.circuitpy import BOOT_REPORT, SETTLE, Circuitpy, holds_unsettled_games
from quirkbox_host.usb.pico import Pico

PortOption = Annotated[
    str | None,
    typer.Option(
        "--port",
        metavar="PORT",
        help="A serial port, a pyserial URL or the board's drive. Found by itself if left out.",
    ),
]

Place = str | Path  # a serial port or a drive

RESTART_SECONDS = 30.0
SETTLE_SECONDS = 1.0  # a new port belongs to root until udev has seen it


def find(port: str | None) -> Place:
    if port:
        if not Path(port).is_dir():
            return port
        if not _is_board(Path(port)):
            raise UserError(f"{port} is neither a CIRCUITPY drive nor a Pico's boot-loader drive.")
        return Path(port)
    ports = link.pico_ports()
    places: list[Place] = [name for name, micropython in ports.items() if micropython]
    for drive in _drives():
        with suppress(OSError):  # an empty card reader, or somebody else's mount
            places += [drive] if _is_board(drive) else []
    if len(places) > 1:
        raise UserError(
            f"Several boards are plugged in: {', '.join(map(str, places))}.",
            "Unplug the others, or choose one with --port.",
        )
    if places:
        return places[0]
    if ports:
        raise UserError(f"The board on {min(ports)} has no MicroPython.", link.HOLD_BOOTSEL)
    raise UserError(
        "No board found. Plug it in with a cable that carries data: many only charge.",
        f"A new Pico: {link.HOLD_BOOTSEL}",
        "If it shows as a drive (RPI-RP2, RP2350 or CIRCUITPY), open the drive to mount it.",
    )


def wait_for_new_port(known: set[str]) -> str:
    deadline = time.monotonic() + RESTART_SECONDS
    while time.monotonic() < deadline:
        for name, micropython in link.pico_ports().items():
            if micropython and name not in known:
                time.sleep(SETTLE_SECONDS)
                return name
        time.sleep(0.1)
    raise UserError(
        "The UF2 was copied, but no MicroPython board appeared.",
        "Unplug the board, plug it in and run `quirkbox install` again.",
    )


@contextmanager
def connect(place: Place) -> Iterator[Pico | Circuitpy]:
    if isinstance(place, str):
        with link.open_link(place) as opened:
            yield Pico(opened)
    elif chip_of(place):
        raise UserError(
            f"The board at {place} is in boot-loader mode.",
            "For a new Pico, run `quirkbox install`. Otherwise plug it in again without BOOTSEL.",
        )
    else:
        drive = Circuitpy(place)
        if holds_unsettled_games(place):
            say(
                f"What was played since the box's last power-on does not show yet. {SETTLE}",
                "yellow",
            )
        yield drive
        if drive.changed:
            say(
                "Eject the drive, then press the MacroPad's reset button. Until then it cannot log."
            )


def _drives() -> list[Path]:
    partitions = psutil.disk_partitions()
    # macOS 13 mounts FAT from a URL, which psutil lists only among network and virtual mounts.
    partitions += [p for p in psutil.disk_partitions(all=True) if p.device.startswith("msdos://")]
    return sorted({Path(partition.mountpoint) for partition in partitions})


def _is_board(drive: Path) -> bool:
    return bool(chip_of(drive)) or drive.name == "CIRCUITPY" or (drive / BOOT_REPORT).is_file()
