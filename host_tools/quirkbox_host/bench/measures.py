"""The measures. Each is a method that gives the same figures alone as in a full run."""

import shutil
from collections import ChainMap
from collections.abc import Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cached_property, partial
from typing import Any

from quirkbox.ui.sounds import TIME_UP
from quirkbox_host.bench import (
    growth,
    losses,
    macropad,
    pace,
    prepared,
    references,
    sample,
    taps,
    tours,
)
from quirkbox_host.bench.asks import ASKS
from quirkbox_host.bench.presses import Press
from quirkbox_host.bench.results import Figure, Result
from quirkbox_host.bench.twin import Twin
from quirkbox_host.emulator.chip import Runtime
from quirkbox_host.emulator.heap import HeapWatch
from quirkbox_host.errors import UserError

_TURN_SECONDS = 2
_LAST_KEY_MS = 150  # before a turn ends; a later key would cut the alarm short


# These use the same two boxes. Each other measure powers on its own.
_TOGETHER = ("limit", "start", "resume", "latency", "click")


def take(
    names: Sequence[str],
    runtime: Runtime,
    config: dict[str, Any],
    circuitpython: Runtime | None = None,
) -> dict[str, Result]:
    """The emulator uses one core, so measures that share nothing run side by side."""
    take_in_turn = partial(_take_in_turn, runtime, config, circuitpython)
    alone = [[name] for name in reversed(names) if name not in _TOGETHER]  # the slowest first
    if len(names) <= 2 or not alone:
        return take_in_turn(names)
    together = [name for name in names if name in _TOGETHER]
    with ProcessPoolExecutor() as pool:
        groups = pool.map(take_in_turn, [together, *alone])
        results = ChainMap(*groups)
    return {name: results[name] for name in names}


def _take_in_turn(
    runtime: Runtime, config: dict[str, Any], circuitpython: Runtime | None, names: Sequence[str]
) -> dict[str, Result]:
    bench = Bench(runtime, config, circuitpython)
    return {name: getattr(bench, name)() for name in names}


class Bench:
    def __init__(
        self, runtime: Runtime, config: dict[str, Any], circuitpython: Runtime | None = None
    ) -> None:
        self._runtime = runtime
        self._circuitpython = circuitpython
        self._config = config
        self.frame = references.bare_frame(runtime, config)
        self._frame_ms = self.frame.end - self.frame.start

    def limit(self) -> Result:
        figure = Figure("Limit: one bare frame", self._frame_ms, "ms")
        return Result([figure], {"bytes": self.frame.size})

    def start(self) -> Result:
        new, long = self._new_box.booted, self._long_box.first_screen()
        return Result(
            [
                Figure("Power-on to the start screen", new, "ms", 350),
                Figure("Power-on to the first screen of a long game", long, "ms", 350),
            ]
        )

    def resume(self) -> Result:
        what = f"Power-on to a resumed {prepared.ACTIONS}-action game"
        return Result([Figure(what, self._resumed_box.booted, "ms", 1200)])

    def latency(self) -> Result:
        baseline = references.baseline_ms(self._runtime, self._config)
        return Result(sample.latency(self._sample, self._frame_ms, baseline), self._each_press)

    def click(self) -> Result:
        return Result(sample.click(self._sample), self._each_press)

    def countdown(self) -> Result:
        """From 30 to 29, where both digits change, and on to 28."""
        twin = self._booted({})
        began = twin.play("1 wait:0.9 # wait:2.4")[-1].down
        twin.finish()
        seconds = [
            sum(t.size for t in twin.rig.oled.transfers if start <= t.end - began < start + 1000)
            for start in (500, 1500)
        ]
        what = "Bus bytes for a second of countdown, worst"
        return Result([Figure(what, max(seconds), "B", self.frame.size / 3)], {"seconds": seconds})

    def turn(self) -> Result:
        """Keys that are refused leave the clock running. A crib and a pause each stop it."""
        twin = self._booted(prepared.short_turn(_TURN_SECONDS))
        keys = twin.play("1 wait:0.9 # 8 * # #")
        _, start, crib, back, pause, go = (press.down for press in keys)
        due = start + _TURN_SECONDS * 1000 + (back - crib) + (go - pause)
        twin.play("*" * int((due - _LAST_KEY_MS - twin.rig.now) / pace.PERIOD_MS[1] + 1))

        def alarms() -> list[float]:
            return [tone.start for tone in twin.rig.buzzer.tones if tone.is_near(TIME_UP[0][0])]

        if not twin.rig.run_until(alarms, 2000):
            raise UserError("The emulated box never sounded the end of the turn.")
        late = alarms()[0] - due
        return Result([Figure("Error of a turn's length", abs(late), "ms", 20)], {"late_ms": late})

    def lights(self) -> Result:
        twin = self._booted({})
        twin.play("1 #")
        twin.finish()
        ring = twin.rig.ring
        what = f"Ring pulses off the data sheet, of {ring.pulses}"
        figure = Figure(what, len(ring.faults) if ring.pulses else None, "", 0)
        return Result([figure], {"faults": sorted(set(ring.faults))})

    def presses(self) -> Result:
        twin = self._booted({})
        twin.outlasts_erases = False
        sample.take_tour(twin, tours.TWO_HUNDRED)
        return losses.judge(twin, self._config)

    def heap(self) -> Result:
        return self._room("largest table", prepared.long_game_of_largest_table(), tours.HEAVIEST)

    def asks(self) -> Result:
        return self._room(f"{ASKS} asks", prepared.long_referee_game(), tours.after_asks(ASKS))

    def growth(self) -> Result:
        what = f"Heap growth in {growth.COUNTED_GAMES} games, Unix MicroPython"
        if not (micropython := shutil.which("micropython")):
            return Result([Figure(what, None, "B", 0)])
        rounds = growth.live_heap_by_round(micropython, self._config)
        return Result([Figure(what, rounds[-1] - rounds[0], "B", 0)], {"live_bytes": rounds})

    def reader(self) -> Result:
        return taps.measure(self._runtime, self._frame_ms)

    def macropad(self) -> Result:
        assert self._circuitpython
        return macropad.whole_games(self._circuitpython)

    def macropad_heap(self) -> Result:
        assert self._circuitpython
        return macropad.heap(self._circuitpython)

    @cached_property
    def _new_box(self) -> Twin:
        return self._booted({})

    @cached_property
    def _long_box(self) -> Twin:
        return Twin(self._runtime, self._config, prepared.long_game())

    @cached_property
    def _resumed_box(self) -> Twin:
        self._long_box.boot()
        return self._long_box

    @cached_property
    def _sample(self) -> list[Press]:
        first = sample.take_tour(self._new_box, tours.FIRST_EVENING)
        learning = sample.take_tour(self._booted({}), tours.LEARNING)
        return first + learning + sample.take_tour(self._resumed_box, tours.LATE_IN_A_GAME)

    @property
    def _each_press(self) -> dict[str, Any]:
        return {"presses": [press.as_json() for press in self._sample]}

    def _booted(self, data: Mapping[str, bytes]) -> Twin:
        twin = Twin(self._runtime, self._config, data)
        twin.boot()
        return twin

    def _room(self, case: str, data: Mapping[str, bytes], tour: Sequence[tours.Leg]) -> Result:
        twin = Twin(self._runtime, self._config, data)
        watch = HeapWatch(twin.rig.chip)
        twin.boot()
        rooms = {"power-on": watch.take_least()}
        for leg in tour:
            presses = sample.take_tour(twin, [leg])
            rooms[leg.kind] = watch.take_least()
        free, block = (min(sizes) / 1024 for sizes in zip(*rooms.values(), strict=True))
        figures = [
            Figure(f"Least free heap, {case}", free, "KiB", 40, at_least=True),
            Figure("Its largest free block, at worst", block, "KiB", 8, at_least=True),
            sample.unshown(presses),  # a box that went astray may have missed the worst point
        ]
        return Result(figures, {"bytes": {kind: room._asdict() for kind, room in rooms.items()}})
