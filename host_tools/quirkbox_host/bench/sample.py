"""Takes the tours, and sums up the presses."""

from collections.abc import Iterable, Sequence
from statistics import median

from quirkbox.drivers.keypad import CLICK_MS, SETTLE_MS
from quirkbox_host.bench.presses import HELD, Press
from quirkbox_host.bench.results import Figure
from quirkbox_host.bench.tours import AT_A_TICK, IN_AN_ERASE, OWN_PATH, Leg
from quirkbox_host.bench.twin import Twin
from quirkbox_host.errors import UserError

_INTO_TICK_MS = 3
_INTO_ERASE_MS = 5
_ERASE_COMES_IN_MS = 1500


def take_tour(twin: Twin, tour: Sequence[Leg]) -> list[Press]:
    for leg in tour:
        take_leg(twin, leg)
    return twin.finish()


def take_leg(twin: Twin, leg: Leg) -> None:
    if leg.kind in (AT_A_TICK, IN_AN_ERASE):
        _aim(twin, leg)
    else:
        twin.play(leg.keys, leg.kind)
    if leg.ends_on not in "\n".join(twin.screen):
        raise UserError(f'The keys "{leg.keys}" should have led to "{leg.ends_on}".')


def _aim(twin: Twin, leg: Leg) -> None:
    """The first key starts a turn and is written to the log. The second meets a bad moment."""
    rig = twin.rig
    first, second = leg.keys.split()
    press = twin.play(first, "table", hurry=True)[-1]
    began = press.down + (SETTLE_MS + 1 if press.key == HELD else 0)  # a crib pays on release

    def erasing() -> bool:
        return any(e.start + _INTO_ERASE_MS < rig.now < e.end for e in rig.flash.erases)

    if leg.kind == AT_A_TICK:
        twin.wait(began + 1000 + _INTO_TICK_MS - rig.now)
    else:
        rig.run_until(erasing, _ERASE_COMES_IN_MS, step_ms=1)
    twin.play(second, leg.kind)


def latency(presses: Sequence[Press], frame_ms: float, baseline: Sequence[float]) -> list[Figure]:
    plain = [press for press in presses if not press.in_erase]
    own = known(press.last_pixel_ms for press in plain if press.kind in OWN_PATH)
    other = known(press.last_pixel_ms for press in plain if press.kind not in OWN_PATH)
    erasing = known(press.last_pixel_ms for press in presses if press.in_erase)
    middle = median(own) if own else None
    return [
        Figure("Baseline: key to last pixel, median", median(baseline), "ms"),
        Figure("Baseline: key to last pixel, worst", max(baseline), "ms"),
        Figure(f"Own path: key to last pixel, median of {len(own)}", middle, "ms", 1.3 * frame_ms),
        Figure("The same, against the baseline's", middle, "ms", median(baseline)),
        Figure("Own path: key to last pixel, worst", worst(own), "ms", 2 * frame_ms),
        Figure(f"Anything else: the same, worst of {len(other)}", worst(other), "ms", 150),
        Figure(f"The same in an erase, worst of {len(erasing)}", worst(erasing), "ms"),
        unshown(presses),
    ]


def unshown(presses: Sequence[Press]) -> Figure:
    count = sum(press.changes_screen and press.last_pixel_ms is None for press in presses)
    return Figure("Screens that were not the simulator's", count, "", 0)


def click(presses: Sequence[Press]) -> list[Figure]:
    keys = [press for press in presses if press.key != HELD]
    plain = known(press.click_ms for press in keys if not press.in_erase)
    erasing = known(press.click_ms for press in keys if press.in_erase)
    return [
        Figure(f"Key to click, median of {len(plain)}", median(plain) if plain else None, "ms"),
        Figure("Key to click, worst", worst(plain), "ms", 5),
        Figure(f"The same in an erase, worst of {len(erasing)}", worst(erasing), "ms"),
        Figure("Keys that made no sound", len(keys) - len(plain) - len(erasing), "", 0),
        click_length(keys),
    ]


def click_length(presses: Sequence[Press]) -> Figure:
    lengths = known(press.click_length_ms for press in presses)
    errors = [abs(length - CLICK_MS) for length in lengths]
    return Figure(f"Error of a click's length, worst of {len(errors)}", worst(errors), "ms", 10)


def known(times: Iterable[float | None]) -> list[float]:
    return [ms for ms in times if ms is not None]


def worst(times: Sequence[float]) -> float | None:
    return max(times, default=None)
