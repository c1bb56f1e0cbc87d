"""The one loop: key, card or deadline -> event -> state -> outputs. Nothing in it waits."""

from quirkbox import heap
from quirkbox.drivers.keypad import HOLD, KEYS, PRESS
from quirkbox.loading import with_room
from quirkbox.storage.settings import BRIGHTNESS, MUTED, VOLUME
from quirkbox.ui import sounds
from quirkbox.ui.finger import Finger
from quirkbox.ui.screen import Ui
from quirkbox.ui.text import fitted

if False:  # for mypy
    from collections.abc import Iterator

    from quirkbox.drivers import CardReader, Parts
    from quirkbox.drivers.keypad import Input
    from quirkbox.storage.store import Store
    from quirkbox.ui.canvas import Canvas
    from quirkbox.ui.screen import Screen

_TEND_MS = 5  # the keys are read at every pass; deadlines can wait this long
# This long after a key, a quick player's next is likeliest. A flash erase could hide it, and a
# collection would delay it, so neither starts then.
_QUICK_KEY_MS = (60, 250)
_PUT_OFF_MS = 1000  # the longest that a write waits for a pause in the keys
_JOB_MS = 50  # an erase, or a step of a chore: none starts this close to a deadline
_DIM_MS = 60_000
_BLANK_MS = 300_000

# Garbage is estimated, since `gc.mem_free` takes 7 ms. A new frame makes this much, and a tick 1.
_MUCH_GARBAGE = 8
_GARBAGE_A_CHORE_STEP = 8 if heap.IS_SMALL else 4

_PROBLEM_WIDTH = 300  # the three lines of a notice

_AWAKE = 0
_DIM = 1
_BLANK = 2


class App:
    def __init__(self, parts: "Parts", store: "Store", canvas: "Canvas") -> None:
        self._parts = parts
        self._store = store
        self._canvas = canvas
        self._speaker = sounds.Speaker(parts.buzzer, parts.has_one_note)
        self.ui = Ui(store, _start_screen, parts)
        self.finger = Finger(self.ui)
        self.was_used = False
        self.ui.now = self._active_at = self._tend_at = parts.clock.now()
        self._pressed_at = -_QUICK_KEY_MS[1]
        self._write_by: int | None = None  # while a long write is being put off
        self._busy = True
        self._rest = _AWAKE
        self._lights_stale = True
        self._garbage = 0
        for problem in store.problems:
            self.ui.tell(fitted(problem, _PROBLEM_WIDTH))
        if store.logs.has_last and not store.logs.last_is_over():
            from quirkbox.ui.resuming import Resuming

            self.ui.go(Resuming(self.ui))
        else:
            self.ui.go_home()
        parts.keypad.on_touch = self._start_click

    def step(self) -> bool:
        """One pass of the loop. Returns whether there is more to do at once."""
        ui = self.ui
        parts = self._parts
        now = ui.now = parts.clock.now()
        answering = self._take_inputs()
        if parts.reader and not answering:
            answering = self._take_card(parts.reader)
        if ui.stale or now >= self._tend_at:
            self._tend(now)
        elif not self._busy:
            return False
        while answering and parts.display.work(now):
            pass  # a key's frame goes out whole, and a key that comes meanwhile is queued
        self._busy = answering or parts.display.work(now) or self._catch_up()
        return self._busy

    def write_everything(self) -> None:
        """Before a planned stop."""
        while self._store.unwritten:
            self._store.write()

    def _take_inputs(self) -> bool:
        """Take all that wait, so that only the last is drawn. Returns whether any was taken."""
        ui, keypad = self.ui, self._parts.keypad
        taken = False
        while keypad.has_input() and ui.screen.takes_keys:
            self._take(keypad.take())
            if deferred := ui.deferred:
                ui.deferred = None
                deferred()
            if ui.is_at_start:
                heap.hold_nursery()  # a set-up page or a side trip may have released it
            taken = True
        return taken

    def _take(self, given: "Input") -> None:
        ui, finger = self.ui, self.finger
        if given.kind == PRESS:
            self.was_used = True
            self._pressed_at = given.at
            self._active_at = self._tend_at = ui.now
            if self._rest == _BLANK:
                finger.waste(given.value, given.at)  # nobody could see what the key would do
            elif not finger.is_double_tap(given.value, given.at):
                self._sound(())
                finger.press(given.value, given.at)
            else:
                finger.waste(given.value, given.at)
                if not (self._speaker.playing or ui.tune):  # the first tap's tune plays on
                    ui.tune = sounds.REFUSED
        elif given.kind == HOLD:
            finger.hold(given.value)
        else:
            finger.release(given.value, given.at)

    def _take_card(self, reader: "CardReader") -> bool:
        """Returns whether one was tapped."""
        ui, was_missing = self.ui, reader.missing
        wanted = ui.screen.takes_cards and self._rest != _BLANK
        tapped = reader.poll(ui.now, wanted)
        if wanted and reader.missing != was_missing:
            ui.stale = True
        if not tapped:
            return False
        self.was_used = True
        self._active_at = ui.now
        self._sound(())
        self._start_click()
        self.finger.tap_card(tapped.value)
        return True

    def _start_click(self) -> None:
        """For a key, this runs in its interrupt."""
        settings = self.ui.settings
        if self._rest != _BLANK and not settings[MUTED]:
            self._parts.buzzer.click(settings[VOLUME])

    def _tend(self, now: int) -> None:
        """Meet the deadlines, and draw whatever has changed."""
        ui = self.ui
        self._tend_at = now + _TEND_MS
        if self._speaker.playing:
            self._speaker.work(now)
        waiting = ui.tune
        ticked = ui.tick(self._canvas)
        if ui.tune is not waiting:
            self._sound(ui.tune)  # a deadline's sound is on time, whatever else is waiting
        self._rest_when_idle(now)
        if ui.stale:
            self._draw()
            self._garbage = _MUCH_GARBAGE
        elif ticked:
            self._garbage += 1
        else:
            return
        level = (ui.settings[BRIGHTNESS] + 1, 1, 0)[self._rest]
        self._parts.display.show(self._canvas.pages, level)
        self._lights_stale = True

    def _draw(self) -> None:
        try:
            self.ui.draw(self._canvas)
        except MemoryError:
            if not (heap.release() or self.ui.give_up_side_trips()):
                raise
            self._draw()

    def _rest_when_idle(self, now: int) -> None:
        if self.ui.screen.keeps_awake:
            self._active_at = now
        idle = now - self._active_at
        rest = _AWAKE if idle < _DIM_MS else _DIM if idle < _BLANK_MS else _BLANK
        if rest != self._rest:
            self._rest = rest
            self.ui.stale = True
            if rest == _BLANK:
                self.ui.hide_secrets()  # anyone might be the one to wake the box

    def _catch_up(self) -> bool:
        """With the frame on the glass, do one thing that had to wait for it."""
        ui = self.ui
        if self._lights_stale:
            self._show_lights()
        elif self._speaker.playing or self._parts.buzzer.clicking:
            return False  # anything slow would stretch a note
        elif self._is_a_bad_moment():
            return False
        elif self._store.unwritten and not self._puts_off_write():
            self._write_by = None
            if trouble := self._store.write():
                ui.tell(trouble)
        elif ui.tune and not self._tune_waits():
            self._sound(ui.tune)
        elif self._garbage >= _MUCH_GARBAGE:
            self._garbage = 0
            heap.collect()
        elif ui.chore and not self._store.unwritten:
            self._step_chore(ui.chore)
        else:
            return False
        return True

    def _is_a_bad_moment(self) -> bool:
        """Whether a key is likely, or a deadline due, before a slow job would end."""
        now, wake_at = self.ui.now, self.ui.screen.wake_at
        if wake_at is not None and wake_at - now < _JOB_MS:
            return True
        return _QUICK_KEY_MS[0] < now - self._pressed_at < _QUICK_KEY_MS[1]

    def _puts_off_write(self) -> bool:
        """Just after a key, the next write may have to wait, since its erases could hide one."""
        now = self.ui.now
        if now - self._pressed_at >= _QUICK_KEY_MS[1]:
            return False
        if self.finger.may_repeat and self._parts.keypad.down:
            return True  # with its release hidden, the same key again would pass for a bounce
        if not self._store.next_write_is_long or self.finger.is_scripted:  # a script never pauses
            return False
        self._write_by = self._write_by or now + _PUT_OFF_MS
        return now < self._write_by

    def _tune_waits(self) -> bool:
        """A tune follows its write, unless that is put off. No fanfare plays for an unsaved win."""
        return self._store.unwritten and (self._write_by is None or self.ui.tune is sounds.WON)

    def _step_chore(self, chore: "Iterator[None]") -> None:
        try:
            for _ in chore:
                self._garbage += _GARBAGE_A_CHORE_STEP
                return
        except MemoryError:
            if not self.ui.give_up_side_trips():
                raise
        self._garbage = _MUCH_GARBAGE
        if self.ui.chore is chore:  # its last step may have set another
            self.ui.chore = None

    def _show_lights(self) -> None:
        self._lights_stale = False
        screen = self.ui.screen
        lights = self._parts.lights
        live = ""
        if lights.under_keys and not screen.secret:
            live = "".join([key for key in KEYS if screen.refusal(key) is None])
        lights.show(screen.lights(), (self.ui.settings[BRIGHTNESS], 1, 0)[self._rest], live)

    def _sound(self, tune: "sounds.Tune") -> None:
        settings = self.ui.settings
        self._speaker.play(tune, 0 if settings[MUTED] else settings[VOLUME], self.ui.now)
        self.ui.tune = ()


def _start_screen(ui: Ui) -> "Screen":
    def home() -> "Screen":
        from quirkbox.ui.home import Home

        return Home(ui)

    heap.hold_nursery()
    return with_room(home)
