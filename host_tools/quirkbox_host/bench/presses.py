"""The record of a press, and how the glass and the buzzer are matched to the keys."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from quirkbox.drivers.keypad import CLICK_HERTZ
from quirkbox.ui.sounds import REFUSED
from quirkbox_host.emulator.buzzer import Tone
from quirkbox_host.emulator.flash import Write
from quirkbox_host.emulator.oled import Transfer

HELD = "held"  # in place of a key: the moment at which a press proves to be a hold, or none


@dataclass
class Press:
    kind: str
    key: str
    down: float
    hold_ms: float

    # What the simulator did.
    screen: list[str] = field(default_factory=list)
    changes_screen: bool = False
    frames: set[bytes] = field(default_factory=set, repr=False)  # all, up to the next key

    # What the emulated box did. Times run from `down`, and are None for what never came.
    click_ms: float | None = None
    click_length_ms: float | None = None
    first_pixel_ms: float | None = None
    last_pixel_ms: float | None = None
    superseded: bool = False  # a later key's frame came in place of its own
    bus_bytes: int = 0
    in_erase: bool = False  # one was under way between its first contact and its click
    erase_ms: float = 0  # how much of the wait for its last pixel went on erasing

    def as_json(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "frames"}


def match_frames(presses: Sequence[Press], transfers: Sequence[Transfer]) -> None:
    """A press is answered when the glass shows one of its frames, or one of a later press.

    Presses are answered in order, so a box that runs behind gets no credit for an old frame that
    happens to look like a new one.
    """
    waiting = [press for press in presses if press.changes_screen]
    glass = None
    sent: list[Transfer] = []  # since the last answer
    changed: list[float] = []
    for transfer in transfers:
        sent.append(transfer)
        if transfer.frame == glass:
            continue
        glass, now = transfer.frame, transfer.end
        changed.append(now)
        answered = next((p for p in waiting if p.down < now and glass in p.frames), None)
        if answered is None:
            continue
        while waiting and waiting[0].down <= answered.down:
            press = waiting.pop(0)
            press.superseded = press is not answered
            press.first_pixel_ms = next(at for at in changed if at > press.down) - press.down
            press.last_pixel_ms = now - press.down
            press.bus_bytes = sum(each.size for each in sent if each.end > press.down)
        sent, changed = [], []


def match_tones(presses: Sequence[Press], tones: Sequence[Tone]) -> None:
    """A key's sound is the first click, or low tone, that begins before the next key goes down."""
    keys = [press for press in presses if press.key != HELD]
    sounds = [tone for tone in tones if tone.is_near(CLICK_HERTZ) or tone.is_near(REFUSED[0][0])]
    ends = [*(press.down for press in keys[1:]), float("inf")]
    for press, end in zip(keys, ends, strict=False):
        if tone := next((tone for tone in sounds if press.down <= tone.start < end), None):
            press.click_ms = tone.start - press.down
            if tone.is_near(CLICK_HERTZ):
                press.click_length_ms = tone.end - tone.start


def match_erases(presses: Sequence[Press], erases: Sequence[Write]) -> None:
    for press in presses:
        press.in_erase = erasing_ms(erases, press.down, (press.click_ms or 0) + 1e-3) > 0
        press.erase_ms = erasing_ms(erases, press.down, press.last_pixel_ms or 0)


def erasing_ms(erases: Iterable[Write], start: float, ms: float) -> float:
    return sum(max(0, min(erase.end, start + ms) - max(erase.start, start)) for erase in erases)


def is_inside_an_erase(press: Press, erases: Iterable[Write]) -> bool:
    """Interrupts are off from before such a key goes down until after it is let go."""
    return any(e.start <= press.down and press.down + press.hold_ms <= e.end for e in erases)
