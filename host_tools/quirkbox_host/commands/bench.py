"""`quirkbox bench`."""

from enum import StrEnum, auto
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from quirkbox_host.boards import find_board
from quirkbox_host.errors import MissingExtraError, UserError
from quirkbox_host.terminal import console, say, say_json


class Measure(StrEnum):
    """Each is a method of `Bench`."""

    START = auto()
    RESUME = auto()
    LATENCY = auto()
    CLICK = auto()
    COUNTDOWN = auto()
    TURN = auto()
    LIGHTS = auto()
    PRESSES = auto()
    HEAP = auto()
    ASKS = auto()
    GROWTH = auto()
    READER = auto()
    MACROPAD = auto()
    MACROPAD_HEAP = auto()


_ON_CIRCUITPYTHON = (Measure.MACROPAD, Measure.MACROPAD_HEAP)


def bench(
    uf2: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="MicroPython for the Pico, to save the download."),
    ] = None,
    only: Annotated[
        list[Measure] | None,
        typer.Option(metavar="MEASURE", help=f"One of {', '.join(Measure)}. May be repeated."),
    ] = None,
    json: Annotated[bool, typer.Option("--json", help="Print JSON, with every press.")] = False,
    circuitpython_uf2: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="CircuitPython for the MacroPad, to measure that too."),
    ] = None,
) -> None:
    """Time the firmware on an emulated Pico. Takes some minutes, and exits 1 on a missed target."""
    if not all(map(find_spec, ("rp2040py", "littlefs", "fatfs"))):
        raise MissingExtraError("The benchmark needs the rp2040py emulator", "emulator")
    from quirkbox_host.bench.measures import take
    from quirkbox_host.emulator.chip import Runtime

    circuitpython = Runtime(circuitpython_uf2, "CircuitPython") if circuitpython_uf2 else None
    offered = [measure for measure in Measure if circuitpython or measure not in _ON_CIRCUITPYTHON]
    if not set(only or ()) <= set(offered):
        raise UserError("The MacroPad's measures need --circuitpython-uf2 FILE.")
    runtime = Runtime(uf2) if uf2 else Runtime.download()
    if not json:
        say(f"MicroPython {runtime.version} on an emulated RP2040. Times are emulated.")
        if circuitpython:
            say(f"The MacroPad runs CircuitPython {circuitpython.version}.")
    names = ["limit", *(measure for measure in offered if not only or measure in only)]
    with console(stderr=True).status("Measuring"):
        results = take(names, runtime, find_board("pico").config(), circuitpython)
    for result in () if json else results.values():
        result.show()
    missed = [name for name, result in results.items() if result.missed]
    if json:
        found = {name: result.as_json() for name, result in results.items()}
        versions = {"micropython": runtime.version}
        if circuitpython:
            versions["circuitpython"] = circuitpython.version
        say_json({**versions, "missed": missed, "measures": found})
    if missed:
        raise typer.Exit(1)
