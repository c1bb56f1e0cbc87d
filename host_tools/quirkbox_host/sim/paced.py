"""A simulated box that keeps pace with the wall clock, for a person to play on the page.

The page sends it commands and draws its views, whether it runs in a server or in the browser.

down KEY [MS], up [MS]   a key of the gadget, and how long ago it moved
tap ID, again ID         a button of the app; `again` within half a second of its last tap
name TEXT                a name from the phone's own keyboard
sticker UID              a card on the reader
view app, view gadget    the layout
shown, hidden            whether this page can be seen
"""

from binascii import b2a_base64

from quirkbox.drivers.absent import Absent
from quirkbox.language import ENGLISH, _
from quirkbox.ui.screen import SHORTCUTS
from quirkbox_host.phone.layout import PhoneLayout
from quirkbox_host.sim.labels import Labels
from quirkbox_host.sim.touches import Touches
from quirkbox_host.sim.virtual_box import VirtualBox

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from quirkbox.ui.page import Layout
    from quirkbox.ui.screen import Ui

# A longer gap means that this computer slept, and the box sleeps through it too.
_LONGEST_GAP_MS = 2000
_LONG_GAP_MS = 200
# The firmware takes a quicker change for a bounce, but a trackpad's tap can be over at once.
_QUICKEST_MS = 30
_RECENT_TONES = 16
_UID_DIGITS = (8, 14, 20)
_HEX = "0123456789abcdefABCDEF"


class PacedBox:
    def __init__(self, box: VirtualBox, wall_clock: "Callable[[], float]") -> None:
        """`wall_clock` counts seconds."""
        self._wall_clock = wall_clock
        self._power_ons = 0
        self._watchers: set[object] = set()
        self._deserted = self._is_app = False
        self._adopt(box)

    def _adopt(self, box: VirtualBox) -> None:
        self.box = box
        self.on = True
        self._power_ons += 1
        self._finger: object = None
        self._changed_at = -_QUICKEST_MS
        self._seen_at = self._wall_ms()
        self._labels: Labels | None = None  # made for the gadget alone: it reads a table
        self._touches = Touches(box.parts.keypad)
        box.parts.keypad = self._touches  # type: ignore[assignment]  # it has all that the loop uses
        self._lights = box.parts.lights
        self._oled: Layout | None = None  # set aside while the app is on show
        self._follow_view()

    def obey(self, command: str, page: object) -> None:
        """A command is a word, and for some a value. One that makes no sense is passed over."""
        with self.box.speaking:
            self._obey(command, page)

    def _obey(self, command: str, page: object) -> None:
        word, _space, value = command.partition(" ")
        # A touch can come before word that the help has closed.
        if word in ("shown", "down", "tap", "again", "name"):
            self._watchers.add(page)
            self._deserted = False
        if word == "down":
            key, _space, delay = value.partition(" ")
            self.press(key, page, _milliseconds(delay))
        elif word == "up":
            self.release(page, _milliseconds(value))
        elif word in ("tap", "again"):
            self._tap(value, word == "again")
        elif word == "name":
            self._name(value)
        elif word == "view" and value in ("app", "gadget"):
            self.release(self._finger)
            self._is_app = value == "app"
            self._follow_view()
        elif word == "sticker" and len(value) in _UID_DIGITS and not value.strip(_HEX):
            self.tap_sticker(bytes.fromhex(value))
        elif command == "hidden":
            self.release(page)
            self._watchers.discard(page)
            self._deserted = not self._watchers
            self.keep_up()

    def keep_up(self) -> None:
        now = self._wall_ms()
        gap, self._seen_at = min(now - self._seen_at, _LONGEST_GAP_MS), now
        if self.on:
            if self._deserted:
                self._put_away()
            # A few steps for a long gap, or a slow phone that fell behind would fall further.
            self.box.wait(gap, gap // 4 if gap > _LONG_GAP_MS else None)
            self._follow_view()  # a fault starts the firmware afresh, with the OLED's layout

    def press(self, key: str, finger: object, delay: int = 0) -> None:
        """One key at a time, as the matrix ignores three: a quick typist has that many down."""
        if self.on and len(key) == 1 and key in self.box.wiring.keys:
            self.release(self._finger, delay)
            self._finger = finger
            self._set_keys({key}, delay)

    def release(self, finger: object, delay: int = 0) -> None:
        if self.on and self.box.wiring.down and finger is self._finger:
            self._set_keys(set(), delay)

    def tap_sticker(self, uid: bytes) -> None:
        """A tap skips the box's time ahead, so one that nothing would read is left out."""
        if self._wants_card():
            self.keep_up()
            self.box.tap_stickers(uid)

    def finish_writes(self) -> None:
        ui = self._ui()
        while ui and ui.store.unwritten:
            with self.box.speaking:
                ui.store.write()

    def view(self) -> "dict[str, Any]":
        """Everything that the page draws and plays."""
        with self.box.speaking:
            return self._view()

    def _view(self) -> "dict[str, Any]":
        box, wiring, ui = self.box, self.box.wiring, self._ui()
        lights = wiring.board.get("lights", {})
        view = {
            "board": wiring.board["title"],
            "flipped": wiring.board["display"]["flipped"],
            "underKeys": lights.get("under_keys", False),
            "brightest": 255 * lights.get("brightness_cap", 0),
            "language": ui.store.languages.code if ui else ENGLISH,
            "on": self.on,
            "powerOns": self._power_ons,
            "playing": self._is_playing(),
            "sounding": bool(box.supervisor.app and box.supervisor.app.speaker.playing),
            "letters": {key: _(SHORTCUTS[key]) for key in wiring.keys if key in SHORTCUTS},
            "labels": {},
            "screen": [],
            "seconds": None,
            "pixels": wiring.pixels,
        }
        if not self.app_layout():
            self._labels = self._labels or Labels(ui)
            status = box.status()
            view["labels"] = self._labels.showing(ui)
            view["screen"] = status["screen"] if self.on else []
            view["seconds"] = status["seconds_left"]
        view.update(self.urgent_view())
        return view

    def urgent_view(self) -> "dict[str, Any]":
        """The part of the view that cannot wait for the next tick."""
        wiring, layout = self.box.wiring, self.app_layout()
        has_frame = self.on and not layout
        return {
            "app": layout.view if layout else None,
            "frame": b2a_base64(self.box.frame, newline=False).decode() if has_frame else "",
            "lit": self.on and wiring.panel.lit,
            "contrast": wiring.panel.contrast,
            "wantsCard": self._wants_card(),  # a browser allows NFC only as the finger lifts
            "tones": wiring.tones[-_RECENT_TONES:] if self.on else [],
        }

    def app_layout(self) -> "PhoneLayout | None":
        """None while the gadget is on show, as it also is for a box that is off or has stopped."""
        ui = self._ui()
        return ui.layout if self.on and ui and isinstance(ui.layout, PhoneLayout) else None

    def _follow_view(self) -> None:
        ui = self._ui()
        if not (self.on and ui) or self._is_app == bool(self.app_layout()):
            return
        if self._is_app:
            if getattr(ui.screen, "digit", ""):  # half a card's number, which no tap could finish
                self._touches.tap(ui, "*")
            self._oled = ui.layout
            ui.layout, ui.parts.lights = PhoneLayout(ui), Absent()  # the lights' model is slow
        elif self._oled:
            ui.layout, ui.parts.lights = self._oled, self._lights
        ui.screen.page = ui.screen.part = 0
        with self.box.speaking:
            ui.swap(ui.screen)  # a menu's items depend on the layout
        self.box.wait(1)

    def _tap(self, button: str, is_repeat: bool) -> None:
        """A button that has gone since the page drew it does nothing."""
        self.keep_up()
        layout, ui = self.app_layout(), self._ui()
        if not (ui and layout and button in layout.actions):
            return
        part, keys, is_held = layout.actions[button]
        if is_repeat and len(keys) > 1:
            return
        if not self.box.wiring.panel.lit:  # a resting box spends a key on waking up
            self._touches.tap(ui, "*")
            self.box.wait(1)
        ui.screen.part = part
        self._touches.tap(ui, keys, is_held, is_repeat)
        self.box.supervisor.step()  # just one, so that the page paints before any slow work

    def _name(self, text: str) -> None:
        ui = self._ui()
        if ui and self.app_layout():
            ui.drop_notice()
            ui.screen.typed(text)
            self.box.wait(1)

    def _put_away(self) -> None:
        """Unseen, a strict game would be lost. And anyone may be the next to look at the page."""
        ui = self._ui()
        if ui and (self.box.clock_runs or ui.screen.secret):
            with self.box.speaking:
                ui.hide_secrets()
            self.box.pause()

    def _set_keys(self, down: "set[str]", delay: int) -> None:
        self.keep_up()
        wiring = self.box.wiring
        self.box.wait(self._changed_at + _QUICKEST_MS - wiring.now)
        wiring.down, self._touches.delay = down, delay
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


def _milliseconds(text: str) -> int:
    return int(text) if text and not text.strip("0123456789") else 0
