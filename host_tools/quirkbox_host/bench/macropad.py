"""The MacroPad under CircuitPython.

It loads its code slowly. So here the finger waits for the box to come to rest after anything off a
game's own path, and the longest such wait is a figure.
"""

from collections.abc import Mapping, Sequence
from statistics import median
from typing import Any

from quirkbox_host.bench import prepared, sample, tours
from quirkbox_host.bench.results import Figure, Result
from quirkbox_host.bench.twin import FirmwareError, Twin
from quirkbox_host.boards import find_board
from quirkbox_host.emulator.chip import Runtime
from quirkbox_host.emulator.drive import FAT_BLOCK
from quirkbox_host.emulator.heap import HeapWatch

_ASKS = 150  # 200 leave no room to write


def whole_games(runtime: Runtime) -> Result:
    run = _Run(runtime, {}, tours.EVENING)
    presses = run.twin.shadow.presses
    own = [press for press in presses if press.kind in tours.OWN_PATH]
    first = sample.known(press.first_pixel_ms for press in own if not press.in_erase)
    erasing = sample.known(press.first_pixel_ms for press in own if press.in_erase)
    erased = [erase.block for erase in run.twin.rig.flash.erases if erase.start > run.twin.booted]
    figures = [
        Figure("MacroPad: power-on to the start screen", run.twin.booted or None, "ms"),
        Figure("Own path: key to first pixel, median", median(first) if first else None, "ms"),
        Figure(f"The same, worst of {len(first)}", sample.worst(first), "ms", 100),
        Figure(f"The same in an erase, worst of {len(erasing)}", sample.worst(erasing), "ms"),
        Figure("Longest wait off a game's own path", sample.worst(run.waits), "ms"),
        sample.click_length(presses),
        Figure("Erases of the block that holds the FAT", erased.count(FAT_BLOCK), ""),
    ]
    return run.result(
        "Learn and three games", figures, presses=[press.as_json() for press in presses]
    )


def heap(runtime: Runtime) -> Result:
    """Each case is a box that has just been plugged in."""
    cases = {
        "side trips": ({}, tours.SIDE_TRIPS),
        f"{prepared.ACTIONS} actions": (prepared.long_game(), tours.TO_THE_END),
        f"{_ASKS} asks": (prepared.long_referee_game(_ASKS), tours.after_asks(_ASKS)),
    }
    results = {case: _Run(runtime, *setting).result(case, []) for case, setting in cases.items()}
    figures = [figure for result in results.values() for figure in result.figures]
    faults = {case: result.detail["fault"] for case, result in results.items()}
    return Result([*figures, _largest_table(runtime)], {"faults": faults})


def _largest_table(runtime: Runtime) -> Figure:
    twin = Twin(runtime, find_board("macropad").config(), prepared.largest_table())
    twin.boot()
    twin.play("5 wait:3")
    twin.finish()
    opened = twin.rig.frame == twin.shadow.box.frame
    return Figure("The largest table can be set up (1 is yes)", int(opened), "")


class _Run:
    """A tour under the eye of the heap watch. A fault ends it, and is counted."""

    def __init__(self, runtime: Runtime, data: Mapping[str, bytes], tour: Sequence[tours.Leg]):
        twin = self.twin = Twin(runtime, find_board("macropad").config(), data)
        self.waits: list[float] = []
        self._fault: list[str] = []
        self._watch = HeapWatch(twin.rig.chip)
        try:
            twin.boot()
            twin.finish()
            for leg in tour:
                sample.take_leg(twin, leg)
                if leg.kind not in tours.OWN_PATH:
                    last = twin.finish()[-1]
                    self.waits.append(twin.rig.now - last.down)
            twin.finish()
        except FirmwareError as error:
            self._fault = str(error).splitlines()

    def result(self, case: str, figures: Sequence[Figure], **detail: Any) -> Result:
        room = self._watch.take_least()
        always = [
            Figure(f"Least free heap, {case}", room.free / 1024, "KiB"),
            Figure("Its largest free block, at worst", room.largest_block / 1024, "KiB"),
            sample.unshown(self.twin.shadow.presses),
            Figure("Faults", int(bool(self._fault)), "", 0),
        ]
        return Result([*figures, *always], {"fault": self._fault, **detail})
