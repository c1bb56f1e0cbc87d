"""Three-player Tracked games on a box with a card reader, as fast as a hand can go."""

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


@dataclass
class Tap:
    card: int
    laid: float
    frame: bytes  # the simulator's answer


def measure(runtime: Runtime, frame_ms: float, count: int = 100) -> Result:
    config = find_board("pico-reader").config()
    table = Table(Twin(runtime, config, prepared.new_box(config)))
    table.play(count)
    twin, taps = table.twin, table.taps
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


class Table:
    """Every guess is right. The simulator's screen says what to do next."""

    def __init__(self, twin: Twin) -> None:
        self.twin = twin
        self.taps: list[Tap] = []
        self._dice = Random(0)

    def play(self, count: int) -> None:
        twin = self.twin
        twin.boot()
        twin.play("1 3 wait:0.5 # wait:0.2")
        interrupted = set()
        while len(self.taps) < count:
            assert twin.shadow.box.supervisor.app
            ui: Any = twin.shadow.box.supervisor.app.ui
            match = ui.play.match
            hand = (ui.store.logs.number, match.state.untyped_seat())
            if match.over:
                twin.play("wait:0.5 # 1 wait:0.5 #")
            elif not ui.screen.takes_cards:
                twin.play("9" if "9 " in twin.screen[6] else "#")
            elif len(getattr(ui.screen, "tapped", ())) == 2 and hand not in interrupted:
                interrupted.add(hand)
                for key in _IN_THE_DEAL[hand[1] - 1].split():
                    twin.play(key, _POLLING if ui.screen.takes_cards else "")
            else:
                self._tap(self._next_card(match, getattr(ui.screen, "tapped", [])))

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
