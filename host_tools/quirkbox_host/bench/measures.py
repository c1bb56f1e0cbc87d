"""The measures and their targets. Each run powers on its own boxes, so runs go side by side."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from quirkbox.language import ENGLISH
from quirkbox.ui.sounds import TIME_UP
from quirkbox_host.bench import prepared, saving, tours
from quirkbox_host.bench.asks import ASKS
from quirkbox_host.bench.presses import Press, match_clicks
from quirkbox_host.bench.results import Figure, Result
from quirkbox_host.bench.shadow import logged
from quirkbox_host.bench.twin import FirmwareError, Twin
from quirkbox_host.boards import find_board
from quirkbox_host.emulator.chip import Runtime
from quirkbox_host.emulator.heap import HeapWatch, Room
from quirkbox_host.languages import settings_with

Results = dict[str, Result]  # by measure

_MEDIAN_MS = {"pico": 40, "pico-ssd1309": 20}  # on I2C and on SPI
_TURN_SECONDS = 2
_AT_REST_MS = 15  # longer than any gap between the transfers of one frame
_HEAP_MADE_MS = 40  # after power-on
_LEAST_FREE_KIB = 40
_SLOWEST = 6  # log lines that are named
_TRANSLATED_SLOWER = 1.2
_TRANSLATED_LEAST_FREE_KIB = 25


class Subject(NamedTuple):
    runtime: Runtime
    language: str = ENGLISH


def take(names: Sequence[str], subject: Subject) -> Results:
    runs = [run for run, gives in RUNS.items() if set(gives) & set(names)]
    results: Results = {}
    with ProcessPoolExecutor() as pool:
        for found in pool.map(partial(_attempt, subject), runs):
            results |= found
    ease = _eased if subject.language != ENGLISH else lambda result: result
    return {name: ease(results[name]) for name in names}


def _eased(result: Result) -> Result:
    """With the targets for a translation."""
    figures = []
    for figure in result.figures:
        limit = figure.limit
        if limit and figure.unit == "ms":
            limit = round(limit * _TRANSLATED_SLOWER)
        elif limit and figure.unit == "KiB":
            limit = _TRANSLATED_LEAST_FREE_KIB
        figures.append(replace(figure, limit=limit))
    return replace(result, figures=figures)


def _attempt(subject: Subject, run: Callable[[Subject], Results]) -> Results:
    """A fault is a miss of this run's measures, so the other runs' figures are not lost."""
    try:
        return run(subject)
    except FirmwareError as error:
        said = str(error).splitlines()
        return {name: Result([Figure(f"Faults in {name}", 1, "", 0)], said) for name in RUNS[run]}


def _power_on(subject: Subject) -> Results:
    new = _twin(subject).boot()
    twin = _twin(subject, prepared.long_game())
    resumed = twin.boot()
    pairs = pairwise(twin.rig.oled.transfers)
    rests = (t.end for t, after in pairs if any(t.frame) and after.start - t.end > _AT_REST_MS)
    start = [
        Figure("Power-on to the start screen", new, "ms", 500),
        Figure("Power-on to the first screen of a resume", next(rests, resumed), "ms", 500),
    ]
    resume = Figure(f"Power-on to a resumed {prepared.ACTIONS}-action game", resumed, "ms", 1500)
    return {"start": Result(start), "resume": Result([resume])}


def _keys(subject: Subject) -> Results:
    presses: dict[str, list[Press]] = {board: [] for board in _MEDIAN_MS}
    for data, tour in (({}, tours.EVENING), (prepared.long_game(), tours.LATE_IN_A_GAME)):
        for board in presses:
            twin = _twin(subject, data, board)
            twin.boot()
            presses[board] += twin.take_tour(tour)
    return {"latency": latency(presses), "click": click(presses)}


def latency(presses: Mapping[str, Sequence[Press]]) -> Result:
    figures, notes = [], []
    for board, pressed in presses.items():
        timed = [(p.scene, p.last_pixel_ms) for p in pressed if p.last_pixel_ms is not None]
        game = [ms for scene, ms in timed if scene in tours.IN_A_GAME]
        other = [ms for scene, ms in timed if scene not in tours.IN_A_GAME]
        unshown = sum(press.acts_at is not None for press in pressed) - len(timed)
        what = f"{board}: key to last pixel"
        figures += [
            Figure(f"{what}, median of {len(game)}", median(game), "ms", _MEDIAN_MS[board]),
            Figure(f"{what}, worst", max(game), "ms", 100),
            Figure(f"{board}: any other screen, worst of {len(other)}", max(other), "ms", 250),
            Figure(f"{board}: screens never shown", unshown, "", 0),
        ]
        for scene in dict(timed):
            times = [ms for each, ms in timed if each == scene]
            notes.append(f"{board}, {scene}: median {median(times):.0f}, worst {max(times):.0f} ms")
    detail = {board: [press.as_json() for press in pressed] for board, pressed in presses.items()}
    return Result(figures, notes, {"presses": detail})


def click(presses: Mapping[str, Sequence[Press]]) -> Result:
    """Interrupts are off in an erase, so a key that meets one stands apart."""
    keys = [press for pressed in presses.values() for press in pressed]
    plain = [key.click_ms for key in keys if key.click_ms is not None and not key.in_erase]
    erasing = [key.click_ms for key in keys if key.click_ms is not None and key.in_erase]
    return Result(
        [
            Figure(f"Key to click, worst of {len(plain)}", max(plain, default=0), "ms", 10),
            Figure(f"The same in an erase, worst of {len(erasing)}", max(erasing, default=0), "ms"),
            Figure("Keys that did not click", len(keys) - len(plain) - len(erasing), "", 0),
        ]
    )


def _turn(subject: Subject) -> Results:
    """A wrong guess begins the turn. A crib and a pause each stop its clock."""
    twin = _twin(subject, prepared.short_turn(_TURN_SECONDS))
    twin.boot()
    twin.take_tour([tours.Leg(tours.NEW_GAME, "1 #")])
    start, crib, back, pause, go = (press.down for press in twin.play("0 wait:0.5 8 * # #"))
    due = start + _TURN_SECONDS * 1000 + (back - crib) + (go - pause)
    twin.wait(_TURN_SECONDS * 1000)
    twin.check_for_fault()
    alarms = [tone.start for tone in twin.rig.buzzer.tones if tone.is_near(TIME_UP[0][0])]
    if not alarms:
        raise FirmwareError("The emulated box never sounded the end of the turn.")
    late = alarms[0] - due
    figure = Figure("Error of a turn's length", abs(late), "ms", 20)
    return {"turn": Result([figure], detail={"late_ms": late})}


def _presses(subject: Subject) -> Results:
    twin = _twin(subject)
    twin.boot()
    rig, watch = twin.rig, saving.LogWatch(twin.rig)
    presses = twin.play(tours.TWO_HUNDRED_KEYS)
    twin.wait(2 * saving.SAVED_MS)
    twin.check_for_fault()
    match_clicks(presses, rig.buzzer.tones, rig.flash.erases)
    wrong = saving.differences(logged(twin.shadow.files()), logged(rig.files()))
    wrong = wrong or int(rig.frame != twin.shadow.box.frame)
    figures = [Figure(f"Presses lost or doubled, of {len(presses)}", wrong, "", 0)]
    met = sum(press.in_erase for press in presses)
    notes = [f"{len(rig.flash.erases)} erases, and {met} keys that met one"]
    waits = []
    if not wrong:  # else no line can be laid to its key
        causes = saving.keys_of_lines(twin.shadow.box.wiring.board, tours.TWO_HUNDRED_KEYS)
        waits = [at - presses[key].down for key, at in zip(causes, watch.saved_at, strict=True)]
        what = f"Key to flash, worst of {len(waits)} log lines"
        figures.append(Figure(what, max(waits), "ms", saving.SAVED_MS))
        slowest = sorted(zip(waits, logged(rig.files()), strict=True), reverse=True)[:_SLOWEST]
        notes += [f"{ms:.0f} ms: {line[:60]}" for ms, line in slowest]
    detail = {"presses": [press.as_json() for press in presses], "to_flash_ms": waits}
    return {"presses": Result(figures, notes, detail)}


def _heap(subject: Subject) -> Results:
    shipped = _rooms(subject, "evening", {}, tours.EVENING)
    shipped |= _rooms(subject, "long game", prepared.long_game(), tours.LATE_IN_A_GAME)
    largest_game = prepared.long_game_of_largest_table()
    largest = _rooms(subject, "largest table", largest_game, tours.LARGEST_TABLE)
    figures = [
        _least_free("the shipped tables", shipped),
        _least_free("the largest table, with Notes", largest, limit=None),  # it need only play
    ]
    return {"heap": Result(figures, _scenes(shipped | largest))}


def _asks(subject: Subject) -> Results:
    rooms = _rooms(subject, f"{ASKS} asks", prepared.long_referee_game(), tours.AFTER_MANY_ASKS)
    return {"asks": Result([_least_free(f"a Referee game of {ASKS} asks", rooms)], _scenes(rooms))}


def _rooms(
    subject: Subject, case: str, data: Mapping[str, bytes], tour: Sequence[tours.Leg]
) -> dict[str, Room]:
    """The least room in each scene."""
    twin = _twin(subject, data)
    twin.rig.run(_HEAP_MADE_MS)
    watch = HeapWatch(twin.rig.chip)
    twin.boot()
    rooms = {f"{case}, power-on": watch.take_least()}
    for leg in tour:
        twin.take_tour([leg])
        scene, room = f"{case}, {leg.scene}", watch.take_least()
        rooms[scene] = Room(*map(min, room, rooms.get(scene, room)))
    return rooms


def _least_free(
    case: str, rooms: Mapping[str, Room], limit: int | None = _LEAST_FREE_KIB
) -> Figure:
    free = min(room.free for room in rooms.values()) / 1024
    return Figure(f"Least free heap, {case}", free, "KiB", limit, at_least=True)


def _scenes(rooms: Mapping[str, Room]) -> list[str]:
    return [
        f"{scene}: {room.free / 1024:.1f} KiB free, largest block {room.largest_block / 1024:.1f}"
        for scene, room in rooms.items()
    ]


def _twin(subject: Subject, data: Mapping[str, bytes] | None = None, board: str = "pico") -> Twin:
    data = dict(data or {})
    if subject.language != ENGLISH:
        stored = data.get("settings.json", b"")
        data["settings.json"] = settings_with(subject.language, stored).encode()
    return Twin(subject.runtime, find_board(board).config(), data)


# With the measures that each gives. The slowest come first.
RUNS: dict[Callable[[Subject], Results], tuple[str, ...]] = {
    _keys: ("latency", "click"),
    _heap: ("heap",),
    _presses: ("presses",),
    _asks: ("asks",),
    _turn: ("turn",),
    _power_on: ("start", "resume"),
}
