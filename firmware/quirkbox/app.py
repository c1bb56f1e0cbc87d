"""The one loop: key, card or deadline -> event -> state -> outputs."""

from quirkbox.drivers.keypad import KEYS
from quirkbox.loading import Loader, collect_garbage
from quirkbox.storage.settings import BRIGHTNESS, MUTED, VOLUME
from quirkbox.ui.finger import Finger
from quirkbox.ui.oled.layout import OledLayout
from quirkbox.ui.rest import Rest
from quirkbox.ui.screen import Ui
from quirkbox.ui.sounds import Speaker

if False:  # for mypy
    from quirkbox.drivers import Parts
    from quirkbox.storage.store import Store
    from quirkbox.ui.battery.watch import BatteryWatch
    from quirkbox.ui.oled.canvas import Canvas

_ERASE_MS = 50  # a write stops the processor for about this long
_PUT_OFF_MS = 500  # the longest that a write waits for a good moment


class App:
    def __init__(self, parts: "Parts", store: "Store", canvas: "Canvas") -> None:
        self._parts = parts
        self._store = store
        self._canvas = canvas
        ui = self.ui = Ui(store, parts, OledLayout(canvas))
        self._rest = Rest(ui)
        self.speaker = Speaker(parts.buzzer, parts.has_one_note)
        self.finger = Finger(ui, self._rest, self.speaker)
        self._battery = _battery_watch(ui, self._rest)
        self._loader = Loader(ui)
        self._write_by = ui.now
        self._has_garbage = False  # drawing makes most of it
        self._tell_problems()
        if store.logs.has_last and not store.logs.last_is_over():
            ui.go_to_last_game()
        else:
            ui.go_home()

    def step(self) -> bool:
        """One pass of the loop. Returns whether there is more to do at once."""
        ui, keypad, clock = self.ui, self._parts.keypad, self._parts.clock
        self._loader.follow()
        while keypad.has_input() and ui.screen.takes_keys:
            given = keypad.take()
            # A key that had to wait counts from its press, for the turn clock and for its write.
            pressed_at = min(given.at, clock.now())
            ui.now = max(ui.now, pressed_at)
            if not self._store.unwritten:
                self._write_by = pressed_at + _PUT_OFF_MS
            self.finger.take(given)
            self._loader.follow()
            if clock.now() >= self._write_by:
                self._store.write_actions()
        ui.now = clock.now()
        if not self._store.unwritten:
            self._write_by = ui.now + _PUT_OFF_MS
        self._tell_problems()  # after the keys, which would put a notice away unseen
        if self._parts.reader and self.finger.poll_reader(self._parts.reader):
            self._parts.buzzer.click()
        self.speaker.work(ui.now)
        if alarm := ui.meet_deadlines():
            self.speaker.play(alarm, self._volume(), ui.now)
        self._rest.follow()
        self._show()
        return self._use_spare_time()

    def write_everything(self) -> None:
        """Before a planned stop."""
        while self._store.unwritten:
            self._store.write()

    def _tell_problems(self) -> None:
        while self._store.problems:
            self.ui.tell(self._store.problems.pop(0))

    def _show(self) -> None:
        """Send a new frame whole, and then the lights. Keys that come meanwhile are queued."""
        ui, display, lights = self.ui, self._parts.display, self._parts.lights
        changed = ui.stale
        if changed:
            self._parts.buzzer.click_volume = 0 if self._rest.is_blank else self._volume()
            ui.draw()
            self._has_garbage = True
            display.show(self._canvas.pages, self._rest.level(ui.settings[BRIGHTNESS] + 1))
        while display.work(ui.now):
            pass
        if changed:
            screen, live = ui.screen, ""
            if lights.under_keys and not screen.secret:
                live = "".join([key for key in KEYS if ui.refusal(key) is None])
            level = self._rest.level(ui.settings[BRIGHTNESS])
            lights.show(
                screen.lights(), self._battery.limit(level) if self._battery else level, live
            )
        lights.work(ui.now)

    def _use_spare_time(self) -> bool:
        """Do one slow job. The write goes first, so that no fanfare plays for an unsaved win."""
        ui = self.ui
        if self._store.unwritten:
            if ui.now < self._write_by and (self._is_a_bad_moment() or self._awaits_release()):
                return False
            self._store.write()
            return True
        if self._is_a_bad_moment():
            return False
        if self._battery and self._battery.work():
            return True
        if ui.tune:
            self.speaker.play(ui.tune, self._volume(), ui.now)
            ui.tune = ()
        elif self._has_garbage and not self._parts.keypad.has_input():
            self._has_garbage = False
            collect_garbage()
        else:
            return ui.screen.work()
        return True

    def _is_a_bad_moment(self) -> bool:
        """Whether a slow job would stretch a note, or run past a deadline."""
        wake_at = self.ui.screen.wake_at
        is_sounding = self.speaker.playing or self._parts.buzzer.clicking
        return is_sounding or (wake_at is not None and wake_at - self.ui.now < _ERASE_MS)

    def _awaits_release(self) -> bool:
        """If an erase hid the gap between two taps of one key, they would read as one."""
        keypad = self._parts.keypad
        return bool(keypad.closed) and (self.finger.may_repeat or keypad.has_input())

    def _volume(self) -> int:
        return 0 if self.ui.settings[MUTED] else self.ui.settings[VOLUME]


def _battery_watch(ui: Ui, rest: Rest) -> "BatteryWatch | None":
    if not ui.parts.battery:
        return None
    from quirkbox.ui.battery.watch import BatteryWatch  # only a board with a battery has it

    return BatteryWatch(ui, rest, ui.parts.battery)
