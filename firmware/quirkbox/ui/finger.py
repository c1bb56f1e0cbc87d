"""Gives each key and card to the screen in front, and tells a double tap from a second press."""

from quirkbox.ui.screen import SHORTCUTS

if False:  # for mypy
    from quirkbox.ui.screen import Screen, Ui

_REPEAT_MS = 500  # from one press of a key to the next
_LIFT_MS = 250  # from its release, after a long hold


class Finger:
    """A key that comes again at once does nothing, unless its first press allowed that."""

    def __init__(self, ui: "Ui") -> None:
        self._ui = ui
        self._key = ""  # the last one pressed
        self._repeats_until = 0
        self.may_repeat = False
        self.is_scripted = False
        self._down_on: Screen | None = None  # the screen that awaits its hold or release

    def is_double_tap(self, key: str, at: int) -> bool:
        return self._repeats(key, at) and not self.may_repeat

    def press(self, key: str, at: int) -> None:
        ui = self._ui
        repeated = self._repeats(key, at)
        self.waste(key, at)
        screen = ui.screen
        if key in SHORTCUTS:
            ui.drop_notice()
            ui.stale = True
            screen.shortcut(key)
            return
        refusal = screen.refusal(key)
        ui.drop_notice()
        if refusal is not None:
            ui.refuse(refusal)
            return
        ui.stale = True
        ui.repeated = repeated
        ui.may_repeat = False
        screen.press(key)
        stayed = ui.screen is screen and not ui.deferred
        if stayed:
            self._down_on = screen
        self.may_repeat = ui.may_repeat or (stayed and key in screen.quick)

    def waste(self, key: str, at: int) -> None:
        """Note a press that does nothing."""
        self.release(self._key, at)  # a key that is still down was a tap
        self._key = key
        self._repeats_until = at + _REPEAT_MS
        self.may_repeat = False

    def hold(self, key: str) -> None:
        if screen := self._awaiting(key):
            screen.hold(key)

    def release(self, key: str, at: int) -> None:
        if key == self._key:
            self._repeats_until = max(self._repeats_until, at + _LIFT_MS)
        if screen := self._awaiting(key):
            screen.release(key)

    def tap_card(self, sticker: str) -> None:
        ui = self._ui
        ui.drop_notice()
        ui.stale = True
        ui.screen.card(sticker)

    def take_next_as_deliberate(self) -> None:
        """For a key script, whose presses follow each other faster than any person's."""
        self.is_scripted = True
        self._repeats_until = 0

    def _repeats(self, key: str, at: int) -> bool:
        return key == self._key and at < self._repeats_until

    def _awaiting(self, key: str) -> "Screen | None":
        if key != self._key:
            return None
        screen, self._down_on = self._down_on, None
        return screen if screen is self._ui.screen else None
