"""A simulated box that keeps pace with the wall clock, for a person to play on the page.

The page sends it commands and draws its views, whether it runs in a server or in the browser.
"""

from binascii import b2a_base64

from quirkbox.ui.screen import SHORTCUTS
from quirkbox_host.sim.labels import Labels
from quirkbox_host.sim.virtual_box import VirtualBox

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from quirkbox.ui.screen import Ui

# A longer gap means that this computer slept, and the box sleeps through it too.
_LONGEST_GAP_MS = 2000
# The firmware takes a quicker change for a bounce, but a trackpad's tap can be over at once.
_QUICKEST_MS = 30
_STEP_MS = 10
_RECENT_TONES = 16
_UID_DIGITS = (8, 14, 20)
_HEX = "0123456789abcdefABCDEF"


class PacedBox:
    def __init__(self, box: VirtualBox, wall_clock: "Callable[[], float]") -> None:
        """`wall_clock` counts seconds."""
        self._wall_clock = wall_clock
        self._power_ons = 0
        self._watchers: set[object] = set()
        self._deserted = False
        self._adopt(box)

    def _adopt(self, box: VirtualBox) -> None:
        self.box = box
        self.on = True
        self._power_ons += 1
        self._finger: object = None
        self._changed_at = -_QUICKEST_MS
        self._seen_at = self._wall_ms()
        self._labels = Labels(self._ui())

    def obey(self, command: str, page: object) -> None:
        """A command is a word, and for some a value. One that makes no sense is passed over."""
        word, _, value = command.partition(" ")
        if word == "down" and len(value) == 1:
            self.obey("shown", page)  # a key can come before word that the help has closed
            self.press(value, page)
        elif word == "sticker" and len(value) in _UID_DIGITS and not value.strip(_HEX):
            self.tap_sticker(bytes.fromhex(value))
        elif command == "up":
            self.release(page)
        elif command == "shown":
            self._watchers.add(page)
            self._deserted = False
        elif command == "hidden":
            self.release(page)
            self._watchers.discard(page)
            self._deserted = not self._watchers
            self.keep_up()

    def keep_up(self) -> None:
        now = self._wall_ms()
        gap, self._seen_at = min(now - self._seen_at, _LONGEST_GAP_MS), now
        if self.on:
            if self._deserted and self.box.clock_runs:
                self.box.pause()  # or a strict game would be lost unseen
            # A few steps for any gap, or a slow phone that fell behind would fall further.
            self.box.wait(gap, max(_STEP_MS, gap // 4))

    def press(self, key: str, finger: object) -> None:
        """One key at a time, as the matrix ignores three: a quick typist has that many down."""
        if self.on and key in self.box.wiring.keys:
            self.release(self._finger)
            self._finger = finger
            self._set_keys({key})

    def release(self, finger: object) -> None:
        if self.on and self.box.wiring.down and finger is self._finger:
            self._set_keys(set())

    def tap_sticker(self, uid: bytes) -> None:
        """A tap skips the box's time ahead, so one that nothing would read is left out."""
        if self._wants_card():
            self.keep_up()
            self.box.tap_stickers(uid)

    def view(self) -> "dict[str, Any]":
        """Everything that the page draws and plays."""
        box, wiring, ui = self.box, self.box.wiring, self._ui()
        lights = wiring.board.get("lights", {})
        status = box.status()
        view = {
            "board": wiring.board["title"],
            "flipped": wiring.board["display"]["flipped"],
            "underKeys": lights.get("under_keys", False),
            "brightest": 255 * lights.get("brightness_cap", 0),
            "on": self.on,
            "powerOns": self._power_ons,
            "playing": self._is_playing(),
            "clockRuns": self.on and box.clock_runs,
            "letters": SHORTCUTS if "A" in wiring.keys else {},
            "labels": self._labels.showing(ui),
            "screen": status["screen"] if self.on else [],
            "seconds": status["seconds_left"],
            "pixels": wiring.pixels,
        }
        view.update(self.urgent_view())
        return view

    def urgent_view(self) -> "dict[str, Any]":
        """The part of the view that cannot wait for the next tick."""
        wiring = self.box.wiring
        return {
            "frame": b2a_base64(self.box.frame, newline=False).decode() if self.on else "",
            "lit": self.on and wiring.panel.lit,
            "contrast": wiring.panel.contrast,
            "wantsCard": self._wants_card(),  # a browser allows NFC only as the finger lifts
            "tones": wiring.tones[-_RECENT_TONES:] if self.on else [],
        }

    def _set_keys(self, down: "set[str]") -> None:
        self.keep_up()
        wiring = self.box.wiring
        self.box.wait(self._changed_at + _QUICKEST_MS - wiring.now)
        wiring.down = down
        self._changed_at = wiring.now
        self.box.wait(1)

    def _is_playing(self) -> bool:
        ui = self._ui()
        return bool(ui and ui.play and not ui.play.match.over)

    def _wants_card(self) -> bool:
        ui = self._ui()
        return bool(self.on and ui and ui.screen.takes_cards)

    def _ui(self) -> "Ui | None":
        app = self.box.supervisor.app
        return app.ui if app else None

    def _wall_ms(self) -> int:
        return round(1000 * self._wall_clock())
