"""`quirkbox doctor`. What keeps it from the box is raised on the way, as for any command."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

import typer

from quirkbox_host.image import Image, build_image
from quirkbox_host.terminal import say
from quirkbox_host.usb import crash, finder, installer, logs, shelf
from quirkbox_host.usb.circuitpy import Circuitpy, write_hazard
from quirkbox_host.usb.files import Files
from quirkbox_host.usb.finder import PortOption
from quirkbox_host.usb.link import HOLD_BOOTSEL
from quirkbox_host.usb.pico import Pico

NEARLY_FULL = 64 * 1024

_SSD1309_ON_I2C = " An SSD1309 module must be set to I2C, and its RES pin wired as `reset`."


class Finding(NamedTuple):
    about: Literal["board", "firmware", "starter", "display", "reader", "table", "flash"]
    text: str
    remedy: str | None = None  # None when all is well
    is_note: bool = False  # worth mending, but the box works


def doctor(port: PortOption = None) -> None:
    """Find out what is wrong with the box, and what to do."""
    place = finder.find(port)
    faults = set()
    with finder.connect(place) as files:
        for finding in _examine(files, place):
            if not finding.remedy:
                say(f"ok     {finding.text}")
                continue
            if finding.is_note:
                say(f"note   {finding.text}")
            else:
                faults.add(finding.about)
                say(f"FAULT  {finding.text}", "red")
            say(f"       {finding.remedy}")
        _show_crash(files)
    if faults:
        raise typer.Exit(1)


def _examine(files: Pico | Circuitpy, place: finder.Place) -> Iterator[Finding]:
    yield Finding("board", f"{files.system} on {place}.")
    if isinstance(files, Pico):
        yield from _pico_notes(files)
    elif hazard := write_hazard():
        yield Finding("board", *hazard, is_note=True)
    try:
        config = installer.board_config(files)
    except installer.DamagedConfigError:
        yield Finding(
            "firmware",
            "The board configuration is damaged.",
            "Run `quirkbox install --board NAME`.",
        )
    else:
        if config:
            image = build_image(config)
            yield _firmware(files, image, config["name"])
            yield from _starters(files, image)
            yield _parts(config)
            if isinstance(files, Pico):
                yield from _fit(files, config)
            if isinstance(files, Pico) and "reader" in config:
                yield _reader(files, config["reader"])
            yield from _tables(files)
        else:
            yield Finding("firmware", "Quirkbox is not on this board.", "Run `quirkbox install`.")
    yield _flash(files)


def _pico_notes(pico: Pico) -> Iterator[Finding]:
    if not pico.idles:
        yield Finding(
            "board",
            f"{pico.system} never idles on a Pico 2, so a battery runs down sooner.",
            f"For a newer one, first run `quirkbox pull`. {HOLD_BOOTSEL}",
            is_note=True,
        )
    if installer.foreign_programs(pico, ["boot.py"]):
        yield Finding(
            "starter",
            "Somebody else's boot.py runs before Quirkbox.",
            "If the box starts late or not at all, remove it: `mpremote rm :boot.py`.",
            is_note=True,
        )


def _firmware(files: Files, image: Image, board: str) -> Finding:
    if installer.is_current(files, image):
        return Finding("firmware", f"The firmware for {board} is up to date.")
    return Finding(
        "firmware",
        f"The firmware for {board} is out of date: it differs from this Quirkbox's.",
        "Run `quirkbox install`. Logs, settings and your tables stay.",
    )


def _starters(files: Files, image: Image) -> Iterator[Finding]:
    remedy = "Run `quirkbox install`, which keeps a copy of it."
    for name in installer.foreign_programs(files, image.starters):
        harm = "the box cannot log its games" if name == "boot.py" else "Quirkbox does not start"
        yield Finding("starter", f"The board has somebody else's {name}, so {harm}.", remedy)
    for name in installer.shadows(files, image):
        yield Finding("starter", f"The board runs {name} in place of Quirkbox.", remedy)


def _parts(config: dict[str, Any]) -> Finding:
    """Few of them can be asked, so say what the firmware takes them to be."""
    columns, buzzer = config.get("keys", {}).get("columns"), config.get("buzzer")
    parts = (
        f"{str(config['display'].get('controller')).upper()} display",
        f"{len(columns)}x4 keypad" if columns else "twelve switches",
        f"{'active' if buzzer.get('active') else 'passive'} buzzer" if buzzer else "no buzzer",
        "lights" if "lights" in config else "no lights",
        *(["card reader"] if "reader" in config else []),
    )
    return Finding("board", f"It is set up for: {', '.join(parts)}.")


def _fit(pico: Pico, config: dict[str, Any]) -> Iterator[Finding]:
    """Whether the board is what its configuration says."""
    model = config.get("model")
    if model not in (None, pico.model):
        yield Finding(
            "board",
            f"This MicroPython is not the build for a {model}.",
            "If the box misbehaves, run `quirkbox pull`, plug it in with BOOTSEL held, "
            f"and run `quirkbox install --board {config['name']}`.",
            is_note=True,
        )
    if model != "macropad":  # whose display has no wires
        yield _display(pico, config["display"])


def _display(pico: Pico, display: dict[str, Any]) -> Finding:
    if "sda" not in display:
        return Finding(
            "display",
            "The display is on SPI, where it cannot answer.",
            "If it stays dark, check its wires. Settings has a self-test.",
            is_note=True,
        )
    pins = f"SDA GP{display['sda']}, SCL GP{display['scl']}"
    if pico.display_answers(display["i2c"], display["sda"], display["scl"], display.get("reset")):
        return Finding("display", f"The display answers ({pins}).")
    return Finding(
        "display",
        f"No display answers on the bus ({pins}).",
        "Check its wires. SDA and SCL are easily swapped, and so are GND and VCC."
        + (_SSD1309_ON_I2C if display.get("controller") == "ssd1309" else ""),
    )


def _reader(pico: Pico, reader: dict[str, Any]) -> Finding:
    pins = f"its RXD to GP{reader['tx']}, its TXD to GP{reader['rx']}"
    if pico.reader_answers(reader["uart"], reader["tx"], reader["rx"]):
        return Finding("reader", f"The card reader answers ({pins}).")
    return Finding(
        "reader",
        f"No card reader answers ({pins}).",
        "Check its wires, which are easily swapped. Set its switches to HSU, then plug in again.",
    )


def _tables(files: Files) -> Iterator[Finding]:
    for entry in shelf.shelved(files):
        if entry.fault and entry.owners:
            yield Finding(
                "table",
                f"Your table {entry.name} is unusable: {entry.fault}.",
                "Flash it again, or take it off with `quirkbox rules remove`.",
            )


def _flash(files: Files) -> Finding:
    free = files.free_bytes()
    if free < NEARLY_FULL:
        return Finding(
            "flash",
            f"The flash is nearly full: {free // 1024} KiB free.",
            "Run `quirkbox pull --clear` to move the games to this computer."
            if logs.log_names(files)
            else "The box holds no games. Remove files of your own from it.",
        )
    return Finding("flash", f"The flash has {free // 1024} KiB free.")


def _show_crash(files: Files) -> None:
    """Not a fault: the box recovered, and the file stays however long ago that was."""
    if lines := crash.last_crash(files):
        say("note   The last crash, from which the box restarted. Send this with a bug report:")
        for line in lines:
            say(f"       {line}")
