"""The emulated box, with a finger that never waits for it, and the simulator beside it."""

from collections.abc import Mapping
from typing import Any

from quirkbox.start import CRASH_FILE
from quirkbox.storage import reserve
from quirkbox_host.bench import presses
from quirkbox_host.bench.pace import Finger, Stroke
from quirkbox_host.bench.presses import Press
from quirkbox_host.bench.shadow import Shadow
from quirkbox_host.emulator.chip import Runtime
from quirkbox_host.emulator.rig import Rig
from quirkbox_host.errors import UserError
from quirkbox_host.image import build_image

_BOOT_PATIENCE_MS = 30_000
_PATIENCE_MS = 3000
_COMPILING_PATIENCE_MS = 15_000
_ECHO_MS = 30
_LIFT_MS = 20
_QUIET_MS = 15
_PAST_AN_ERASE_MS = 10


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
        self.booted = 0.0  # the last pixel of the screen that waits for the first key
        # A tour cannot go on without a key that an erase hid, so its finger stays down longer.
        self.outlasts_erases = True
        self._finger = Finger()
        self._config = config
        self._patience_ms = _COMPILING_PATIENCE_MS if runtime.is_circuitpython else _PATIENCE_MS

    @property
    def screen(self) -> list[str]:
        return self.shadow.box.screen

    def first_screen(self) -> float:
        """When the glass first came to rest with something on it."""
        rig = self.rig

        def shown() -> float | None:
            transfers = rig.oled.transfers
            starts = [*(transfer.start for transfer in transfers[1:]), rig.now]
            pairs = zip(transfers, starts, strict=False)
            rests = (t for t, after in pairs if after - t.end > _QUIET_MS and any(t.frame))
            return next((rig.shown_at(transfer.frame) for transfer in rests), None)

        rig.run_until(shown, _BOOT_PATIENCE_MS)
        return self._reached(shown())

    def boot(self, since: float = 0) -> None:
        """Run to the screen that the simulator rests on after power-on."""
        rig, frame = self.rig, self.shadow.box.frame
        rig.run_until(lambda: rig.shown_at(frame, since) or rig.complaint, _BOOT_PATIENCE_MS)
        self.booted = self._reached(rig.shown_at(frame, since))
        self.shadow.start_at(self.booted)

    def cut_power(self) -> None:
        """And bring it back."""
        self.rig = Rig(self.rig.chip.runtime, self._config, self.rig.flash.disk)
        self.shadow.power_on()
        self.boot()

    def play(self, keys: str, kind: str = "", hurry: bool = False) -> list[Press]:
        """`finish` fills in the records. With `hurry`, a key is followed as soon as it is up."""
        first = len(self.shadow.presses)
        for stroke in self._finger.strokes(keys):
            next_at = self.rig.now + stroke.next_in_ms
            if stroke.key:
                self.shadow.follow(self._press(stroke, kind))
            self.wait(_LIFT_MS if hurry else max(0, next_at - self.rig.now))
        return self.shadow.presses[first:]

    def wait(self, ms: float) -> None:
        self.rig.run(ms)
        self.shadow.run_to(self.rig.now)

    def finish(self) -> list[Press]:
        """Let the box catch up and fall silent. Gives every press since power-on."""
        rig, pressed = self.rig, self.shadow.presses
        deadline = rig.now + self._patience_ms
        while rig.now < deadline and not (self._resting() and rig.frame == self.shadow.box.frame):
            self.wait(0.7)  # out of step with the firmware's millisecond
        self._check_for_fault()
        presses.match_frames(pressed, rig.oled.transfers)
        presses.match_tones(pressed, rig.buzzer.tones)
        presses.match_erases(pressed, rig.flash.erases)
        return pressed

    def _press(self, stroke: Stroke, kind: str) -> Press:
        rig = self.rig
        press = Press(kind, stroke.key, rig.now, stroke.hold_ms)
        rig.keypad.move(press.key, down=True)
        rig.run(press.hold_ms)
        while self.outlasts_erases and self._is_hidden(press):
            rig.run(1)
            press.hold_ms += 1
        rig.keypad.move(press.key, down=False)
        return press

    def _is_hidden(self, press: Press) -> bool:
        erasing = presses.erasing_ms(self.rig.flash.erases, press.down, press.hold_ms)
        return press.hold_ms - erasing < _PAST_AN_ERASE_MS

    def _reached(self, shown: float | None) -> float:
        if shown is None:
            self.rig.usb.send(b"\r")  # what was printed before USB was up comes out with the echo
            self.rig.run(_ECHO_MS)
        self._check_for_fault()
        if shown is None:
            raise FirmwareError("The emulated box did not reach the simulator's first screen.")
        return shown

    def _check_for_fault(self) -> None:
        """The firmware recovers from one so well that a figure could hide it."""
        files = self.rig.files()
        # On CircuitPython a new file stays in the reserve until the next power-on.
        _, _, reserved = files.get(reserve.FILE[1:], b"").partition(CRASH_FILE.encode())
        if said := self.rig.complaint or files.get(CRASH_FILE) or reserved[:490].strip(b"\0"):
            lines = said.decode(errors="replace").splitlines()
            raise FirmwareError("The firmware failed on the emulated box:", *lines)

    def _resting(self) -> bool:
        tones = self.rig.buzzer.tones
        return self.rig.chip.asleep and not (tones and self.rig.now - tones[-1].end < _QUIET_MS)
