"""A simulated box that keeps pace with the wall clock, for a person to play."""

from base64 import b64encode
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import Any

from quirkbox.rules.table import CardTable
from quirkbox.storage.formats import MALFORMED
from quirkbox.ui.screen import SHORTCUTS, Ui
from quirkbox_host.errors import UserError
from quirkbox_host.sim.box import Box

# A longer gap means that this computer slept, and the box sleeps through it too.
_LONGEST_GAP_MS = 2000
# The firmware takes a quicker change for a bounce, but a trackpad's tap can be over at once.
_QUICKEST_MS = 30
_RECENT_TONES = 16

_FIRST_TABLE = "disciple-detective.json"
_FIXED_LABELS = {"9": "Right", "0": "Wrong", "*": "Undo", "#": "Done"}


class LiveBox:
    def __init__(self, box: Box, wall_clock: Callable[[], float] = monotonic) -> None:
        self._wall_clock = wall_clock
        self._problem = ""
        self._power_ons = 0
        self._adopt(box)

    def _adopt(self, box: Box) -> None:
        self.box = box
        self.on = True
        self._power_ons += 1
        self._finger: object = None
        self._changed_at = -_QUICKEST_MS
        self._seen_at = self._wall_ms()
        self._overlay = _FIXED_LABELS
        if (ui := self._ui()) and (first := ui.store.tables.get(_FIRST_TABLE)):
            with suppress(OSError, *MALFORMED):  # the box itself says so when it is chosen
                self._label_from(CardTable(first.read()))

    def keep_up(self) -> None:
        now = self._wall_ms()
        gap, self._seen_at = now - self._seen_at, now
        if self.on:
            self.box.wait(min(gap, _LONGEST_GAP_MS))

    def press(self, key: str, finger: object) -> None:
        """One key at a time, as the matrix ignores three: a quick typist has that many down."""
        self.release(self._finger)
        if self.on and key in self.box.wiring.keys:
            self._finger = finger
            self._set_keys({key})

    def release(self, finger: object) -> None:
        if self.on and self.box.wiring.down and finger is self._finger:
            self._set_keys(set())

    def switch(self, on: bool) -> None:
        if self.on and not on:
            self.box.switch_off()
            self.on = False
        elif on and not self.on:
            old = self.box
            try:
                # The table on trial is read again, so that an edit shows after a power cycle.
                self._adopt(
                    Box(old.data, old.wiring.board, old.rules, recovers=True, seed=old.seed)
                )
                self._problem = ""
            except (UserError, OSError) as error:
                self._problem = str(error)

    def view(self) -> dict[str, Any]:
        """Everything that the page draws and plays."""
        box, wiring = self.box, self.box.wiring
        lights = wiring.board.get("lights", {})
        status = box.status()
        ui = self._ui()
        return {
            "board": wiring.board["title"],
            "underKeys": lights.get("under_keys", False),
            "brightest": 255 * lights.get("brightness_cap", 0),
            "on": self.on,
            "powerOns": self._power_ons,
            "playing": bool(ui and ui.play and not ui.play.match.over),
            "problem": self._problem,
            "letters": SHORTCUTS if "A" in wiring.keys else {},
            "labels": self._labels(),
            "frame": b64encode(box.frame).decode() if self.on else "",
            "contrast": wiring.panel.contrast,
            "screen": status["screen"] if self.on else [],
            "seconds": status["seconds_left"],
            "pixels": wiring.pixels,
            "tones": wiring.tones[-_RECENT_TONES:] if self.on else [],
        }

    def milestone(self) -> tuple[int, bool, bool] | None:
        """Changes whenever a game may have been finished, taken back or erased on the flash."""
        if not (ui := self._ui()):
            return None
        return ui.store.logs.number, bool(ui.play and ui.play.match.over), ui.store.logs.unwritten

    def _set_keys(self, down: set[str]) -> None:
        self.keep_up()
        wiring = self.box.wiring
        self.box.wait(self._changed_at + _QUICKEST_MS - wiring.now)
        wiring.down = down
        self._changed_at = wiring.now
        self.box.wait(1)

    def _labels(self) -> dict[str, str]:
        """Like a paper overlay, the labels stay until another table is opened."""
        ui = self._ui()
        if ui and ui.play:
            if not self._label_from(ui.play.match.game.table):
                self._overlay = _FIXED_LABELS | {hint[0]: hint[2:] for hint in ui.play.key_help()}
        elif ui:
            self._label_from(getattr(ui.screen, "table", None))
        return self._overlay

    def _label_from(self, table: object) -> bool:
        if isinstance(table, CardTable):
            clues = {str(key): table.labels[clue] for key, clue in enumerate(table.clues, 1)}
            self._overlay = clues | _FIXED_LABELS
        return isinstance(table, CardTable)

    def _ui(self) -> Ui | None:
        app = self.box.supervisor.app
        return app.ui if app else None

    def _wall_ms(self) -> int:
        return round(1000 * self._wall_clock())
