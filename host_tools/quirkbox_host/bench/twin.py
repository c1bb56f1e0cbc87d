"""The emulated box, with a finger on its keys and the simulator beside it."""

from collections.abc import Iterable, Mapping
from typing import Any

from quirkbox.start import CRASH_FILE
from quirkbox_host.bench.pace import Finger
from quirkbox_host.bench.presses import Press, match_clicks, match_frames
from quirkbox_host.bench.shadow import Shadow
from quirkbox_host.bench.tours import NEW_GAME, Leg
from quirkbox_host.emulator.chip import Runtime
from quirkbox_host.emulator.rig import Rig
from quirkbox_host.errors import UserError
from quirkbox_host.image import build_image

_PATIENCE_MS = 8000
_ECHO_MS = 30


class FirmwareError(UserError):
    """The firmware failed on the emulated box."""


class Twin:
    def __init__(
        self, runtime: Runtime, config: dict[str, Any], data: Mapping[str, bytes] | None = None
    ) -> None:
        """`data` is the owner's part of the flash: settings, tables and logs."""
        data = data or {}
        self.rig = Rig.holding(runtime, config, {**build_image(config).files(), **data})
        self.shadow = Shadow(config, data)
        self._config = config
        self._finger = Finger()

    def boot(self, since: float = 0) -> float:
        """Run to the screen that the simulator rests on, while its time stands. Gives when."""
        rig, frame = self.rig, self.shadow.box.frame
        rig.run_until(lambda: rig.shown_at(frame, since) or rig.complaint, _PATIENCE_MS)
        if (shown := rig.shown_at(frame, since)) is None:
            raise self._astray()
        self.check_for_fault()
        self.shadow.start_at(shown)
        return shown

    def run_on(self, cells: float | None) -> None:
        """Cells of this voltage, or with None, USB."""
        self.rig.run_on(cells)
        self.shadow.box.wiring.run_on(cells)

    def cut_power(self, cells: float | None = None) -> None:
        """And bring it back, on USB unless there are cells."""
        self.rig = Rig(self.rig.chip.runtime, self._config, self.rig.flash.disk)
        self.shadow.power_on()
        if cells:
            self.rig.run_on(cells)
            self.shadow.box.play(f"battery:{cells}")
        self.boot()

    def play(self, keys: str, scene: str = "") -> list[Press]:
        """The finger does not wait for the box."""
        presses = []
        for stroke in self._finger.strokes(keys):
            if stroke.key:
                presses.append(Press(scene, stroke.key, self.rig.now))
                self.rig.keypad.press(stroke.key, stroke.down_ms)
                self.shadow.follow(presses[-1], stroke.down_ms)
            self.wait(stroke.next_in_ms)
        return presses

    def take_tour(self, tour: Iterable[Leg]) -> list[Press]:
        """Each leg must end on the simulator's screen. Gives the presses, with their times."""
        presses = []
        for leg in tour:
            presses += self.play(leg.keys, leg.scene)
            if leg.scene == NEW_GAME:  # the first turn's clock starts once the game has loaded
                self.boot(since=presses[-1].down)
            self.catch_up()
        self.check_for_fault()
        match_frames(presses, self.rig.oled.transfers)
        match_clicks(presses, self.rig.buzzer.tones, self.rig.flash.erases)
        return presses

    def wait(self, ms: float) -> None:
        self.rig.run(ms)
        self.shadow.run_to(self.rig.now)

    def catch_up(self) -> None:
        """Run until both show the same."""
        deadline = self.rig.now + _PATIENCE_MS
        while self.rig.frame != self.shadow.box.frame:
            if self.rig.now > deadline:
                raise self._astray()
            self.wait(2)

    def check_for_fault(self) -> None:
        """The firmware recovers from one so well that a figure could hide it."""
        if said := self.rig.files().get(CRASH_FILE, b"") + self.rig.complaint:
            lines = said.decode(errors="replace").splitlines()
            raise FirmwareError("The firmware failed on the emulated box:", *lines)

    def _astray(self) -> FirmwareError:
        if not self.rig.oled.transfers:
            self.rig.usb.send(b"\r")  # what was printed before USB was up comes out with the echo
            self.rig.run(_ECHO_MS)
        self.check_for_fault()
        screen = filter(None, self.shadow.box.screen)
        return FirmwareError("The emulated box never showed the simulator's screen:", *screen)
