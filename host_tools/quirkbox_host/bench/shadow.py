"""The simulator, given the keys that the emulated box got, at the same times.

The simulator takes no time, so it says what each key should do. The emulator says when.
"""

import json
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from quirkbox_host.bench.pace import LONG_HOLD_MS
from quirkbox_host.bench.prepared import read_files, write_files
from quirkbox_host.bench.presses import HELD, Press
from quirkbox_host.sim.box import Box

_TAKEN_MS = 10  # the simulator has answered a key by then
_RELEASED_MS = 19  # and its release
_IDLE_STEP_MS = 5


class Shadow:
    def __init__(self, config: dict[str, Any], data: Mapping[str, bytes]) -> None:
        self._config = config
        self._folder = TemporaryDirectory(prefix="quirkbox-")
        write_files(Path(self._folder.name), data)
        self.power_on()

    def power_on(self) -> None:
        self.box = Box(Path(self._folder.name), self._config)
        self.presses: list[Press] = []
        self._offset = 0.0

    def start_at(self, now: float) -> None:
        """The emulated box has just got as far as the simulator is."""
        self._offset = now - self.box.wiring.now

    def files(self) -> dict[str, bytes]:
        return read_files(self.box.data)

    def follow(self, press: Press) -> None:
        """Play a press to its release, and note in it what it led to."""
        box = self.box
        self.run_to(press.down)
        before = box.frame
        box.wiring.down.add(press.key)
        box.wiring.sense()
        box.supervisor.step()
        first = box.frame  # a screen may show that it is working something out
        box.wait(_TAKEN_MS, 1)
        self._note(press, box.frame != before)
        press.frames |= {first} - {before}
        release = press.down + press.hold_ms
        if press.hold_ms >= LONG_HOLD_MS:
            self._hold(press, release)
        self.run_to(release)
        box.wiring.down.remove(press.key)
        if not press.changes_screen and press.hold_ms < LONG_HOLD_MS:
            self._let_go(press, release)

    def run_to(self, now: float) -> None:
        box = self.box
        while (behind := round(now - self._offset) - box.wiring.now) > 0:
            box.wait(min(behind, _IDLE_STEP_MS), 1)
            if self.presses:
                self.presses[-1].frames.add(box.frame)

    def _hold(self, press: Press, release: float) -> None:
        """What a hold opens is timed from the moment at which the simulator opens it."""
        box = self.box
        changes = []
        while (now := self._offset + box.wiring.now) < release - 1:
            before = box.frame
            press.frames.add(before)
            box.wait(1)
            if box.frame != before:
                changes.append(now)
        if changes:
            press.frames.discard(box.frame)
            self._note(Press(press.kind, HELD, changes[-1], 0), True)

    def _let_go(self, press: Press, release: float) -> None:
        """A key that acts only once it is no hold is timed from its release."""
        before = self.box.frame
        self.box.wait(_RELEASED_MS, 1)
        if self.box.frame != before:
            self._note(Press(press.kind, HELD, release, 0), True)

    def _note(self, press: Press, changes_screen: bool) -> None:
        press.screen, press.frames = self.box.screen, {self.box.frame}
        press.changes_screen = changes_screen
        self.presses.append(press)


def logged(files: Mapping[str, bytes]) -> list[str]:
    """Every line of every log, without its time."""
    logs = (files[name] for name in sorted(files) if name.startswith("logs/"))
    lines = (json.loads(line) for log in logs for line in log.splitlines() if line.strip())
    return [json.dumps(line | {"ms": 0}, sort_keys=True) for line in lines]
