"""Taps on a card reader, as fast as a hand can go: a whole game, and then Teach the deck."""

from dataclasses import dataclass
from itertools import pairwise
from random import Random
from typing import Any

from quirkbox.drivers.keypad import CLICK_HERTZ
from quirkbox_host.bench import prepared, sample
from quirkbox_host.bench.losses import differences
from quirkbox_host.bench.presses import Press
from quirkbox_host.bench.results import Figure, Result
from quirkbox_host.bench.shadow import logged
from quirkbox_host.bench.twin import Twin
from quirkbox_host.boards import find_board
from quirkbox_host.emulator.chip import Runtime
from quirkbox_host.sim.pn532 import sticker_on

_LONGEST_MS = 300  # a card is lifted once it is answered, and by then at the latest
_RESTS_EVERY = 10  # such a card stays for the whole of that time
_BETWEEN_MS = (20, 60)
_WRITTEN_MS = 400
_POLLING = "polling"
# Pressed before the third card of each hand: take back a card, or go to the look-away and back.
_IN_THE_DEAL = ("*", "# *", "# *")
_TO_THE_DECK = "wait:0.3 # 4 8 wait:0.2"  # from the end of a game


@dataclass
class Tap:
    card: int
    laid: float
    frame: bytes  # the simulator's answer


def measure(runtime: Runtime, frame_ms: float, count: int = 100) -> Result:
    config = find_board("pico-reader").config()
    twin = Twin(runtime, config, prepared.new_box(config))
    twin.boot()
    taps = play(twin, count)
    twin.wait(_WRITTEN_MS)
    presses = twin.finish()
    keys = [press for press in presses if press.kind == _POLLING]
    answers = [_answer_ms(twin, tap) for tap in taps]
    plain = sample.known(press.last_pixel_ms for press in keys if not press.in_erase)
    wrong_lines = differences(logged(twin.shadow.files()), logged(twin.rig.files()))
    wrong = sum(clicks != 1 for clicks in _clicks(twin, taps, presses)) + answers.count(None)
    figures = [
        Figure(
            "Reader's reply to last pixel, worst", sample.worst(sample.known(answers)), "ms", 150
        ),
        Figure(f"Taps lost or doubled, of {len(taps)}", max(wrong, wrong_lines), "", 0),
        Figure(
            f"Polling: key to last pixel, worst of {len(plain)}",
            sample.worst(plain),
            "ms",
            2 * frame_ms,
        ),
        *sample.click(keys),
        sample.unshown(presses),
    ]
    return Result(figures, {"answers_ms": answers, "presses": [key.as_json() for key in keys]})


def play(twin: Twin, count: int) -> list[Tap]:
    table = Table(twin, count)
    table.play_a_game()
    table.teach()
    return table.taps


class Table:
    """The simulator's screen says what to do next."""

    def __init__(self, twin: Twin, count: int) -> None:
        self.twin = twin
        self.taps: list[Tap] = []
        self._count = count
        self._dice = Random(0)

    def play_a_game(self) -> None:
        """Three players, and every guess is right."""
        twin, ui = self.twin, self._ui()
        twin.play("1 3 wait:0.8 # wait:0.3")
        match = ui.play.match
        interruptions = dict(enumerate(_IN_THE_DEAL, 1))
        while len(self.taps) < self._count and not match.over:
            tapped = getattr(ui.screen, "tapped", [])
            if not ui.screen.takes_cards:
                twin.play("9" if "9 " in twin.screen[6] else "#")
            elif len(tapped) == 2 and match.state.untyped_seat() in interruptions:
                self._press(interruptions.pop(match.state.untyped_seat()))
            else:
                self._tap(self._next_card(match, tapped))

    def teach(self) -> None:
        """Again and again, skipping the first card. Every tap is written to the flash."""
        way_in, cards = _TO_THE_DECK, iter(range(20, 256))
        while len(self.taps) < self._count:
            if self._ui().screen.takes_cards:
                self._tap(next(cards))
            else:
                self.twin.play(way_in)
                self._press("4 # 1 #")
                way_in = ""

    def _ui(self) -> Any:
        assert self.twin.shadow.box.supervisor.app
        return self.twin.shadow.box.supervisor.app.ui

    def _press(self, keys: str) -> None:
        for key in keys.split():
            self.twin.play(key, _POLLING if self._ui().screen.takes_cards else "")

    def _next_card(self, match: Any, tapped: list[int]) -> int:
        """Never the last again, which would have to be lifted for longer."""
        state = match.state
        unseen = set(match.game.deck).difference(*state.hands, state.revealed, tapped)
        cards = unseen if state.untyped_seat() else set(state.hands[state.turn - 1])
        return int(self._dice.choice(sorted(cards - {tap.card for tap in self.taps[-1:]})))

    def _tap(self, card: int) -> None:
        twin = self.twin
        rig, box = twin.rig, twin.shadow.box
        laid, rests = rig.now, len(self.taps) % _RESTS_EVERY == _RESTS_EVERY - 1

        def is_answered() -> bool:
            clicked = any(hertz == CLICK_HERTZ for _, hertz, _ in box.wiring.tones)
            return clicked and rig.frame == box.frame

        box.wiring.tones.clear()
        self._lay([sticker_on(card)])
        while rig.now < laid + _LONGEST_MS and (rests or not is_answered()):
            twin.wait(5)
        self.taps.append(Tap(card, laid, box.frame))
        self._lay([])
        twin.wait(self._dice.uniform(*_BETWEEN_MS))

    def _lay(self, stickers: list[bytes]) -> None:
        emulated, simulated = self.twin.rig.reader, self.twin.shadow.box.wiring.reader
        assert emulated
        assert simulated
        emulated.model.stickers = simulated.stickers = stickers


def _answer_ms(twin: Twin, tap: Tap) -> float | None:
    assert twin.rig.reader
    uid = sticker_on(tap.card)
    reply = next((at for at, sent in twin.rig.reader.replies if at > tap.laid and uid in sent), 0)
    shown = twin.rig.shown_at(tap.frame, reply) if reply else None
    return None if shown is None else shown - reply


def _clicks(twin: Twin, taps: list[Tap], presses: list[Press]) -> list[int]:
    """How often the box clicked for each tap, up to the next tap or key."""
    moments = sorted([*(tap.laid for tap in taps), *(key.down for key in presses), twin.rig.now])
    ends = dict(pairwise(moments))
    clicks = [tone.start for tone in twin.rig.buzzer.tones if tone.is_near(CLICK_HERTZ)]
    return [sum(tap.laid <= at < ends[tap.laid] for at in clicks) for tap in taps]
