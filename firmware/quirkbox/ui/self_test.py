"""The self-test: the screen, each key, the lights, the buzzer and any reader, in turn."""

from quirkbox.drivers.keypad import ALL_KEYS, KEYS, LETTERS
from quirkbox.storage.settings import MUTED
from quirkbox.ui import lights, sounds
from quirkbox.ui.canvas import CENTRE, FOOTER
from quirkbox.ui.screen import NO_BUZZER, SHORTCUTS, Screen
from quirkbox.ui.text import CAPS, UNTICKED

if False:  # for mypy
    from quirkbox.ui.canvas import Canvas
    from quirkbox.ui.screen import Ui

_COLOURS = (("Red", "R"), ("Green", "G"), ("Blue", "B"))


class BorderTest(Screen):
    keys = "*#"

    def draw(self, canvas: "Canvas") -> None:
        canvas.write(1, "TOP", CENTRE)
        canvas.write(3, "A border should run", CENTRE)
        canvas.write(4, "round all four edges.", CENTRE)
        canvas.hint(6, "* back", 4)
        canvas.hint(6, "# next", 92)
        canvas.border()

    def press(self, key: str) -> None:
        if key == "#":
            self.ui.swap(KeyTest(self.ui))
        else:
            self.ui.back()


class KeyTest(Screen):
    keys = quick = KEYS

    def __init__(self, ui: "Ui") -> None:
        super().__init__(ui)
        self._pressed = ""
        self._count = len(ALL_KEYS if ui.parts.has_letters else KEYS)

    def draw(self, canvas: "Canvas") -> None:
        canvas.title("Press every key")
        for at, key in enumerate(KEYS):
            sign = CAPS[key] if key in self._pressed else UNTICKED
            canvas.write(2 + at // 3, sign, 4 + at % 3 * 12 + (key not in "*#" or sign == UNTICKED))
        for row, key in enumerate(LETTERS if self.ui.parts.has_letters else "", 2):
            canvas.write(row, key if key in self._pressed else UNTICKED, 41)
        if self._pressed:
            canvas.write(3, f"That was {self._pressed[-1]}", 56)
            canvas.write(4, SHORTCUTS.get(self._pressed[-1], ""), 56)
        canvas.write(FOOTER, f"Twice: {CAPS['*']} back  {CAPS['#']} skip")

    def press(self, key: str) -> None:
        twice = self._pressed.endswith(key)
        self._pressed = self._pressed.replace(key, "") + key
        if twice and key == "*":
            self.ui.back()
        elif (twice and key == "#") or len(self._pressed) == self._count:
            self.ui.swap((LightTest if self.ui.parts.has_lights else SoundTest)(self.ui))

    def shortcut(self, key: str) -> None:
        self.press(key)


class LightTest(Screen):
    keys = "*#"
    _step = 0

    def draw(self, canvas: "Canvas") -> None:
        canvas.title("Every light should be")
        canvas.write(3, _COLOURS[self._step][0], CENTRE)
        canvas.footer(right="# next")

    def lights(self) -> str:
        return _COLOURS[self._step][1] * lights.COUNT

    def press(self, key: str) -> None:
        if key == "*":
            self.ui.back()
        elif self._step + 1 < len(_COLOURS):
            self._step += 1
        else:
            self.ui.swap(SoundTest(self.ui))


class SoundTest(Screen):
    keys = "1*#"

    def enter(self) -> None:
        self.ui.tune = sounds.SCALE

    def draw(self, canvas: "Canvas") -> None:
        canvas.title("Buzzer")
        canvas.write(2, self._what_to_hear(), CENTRE)
        parts = self.ui.parts
        canvas.write(4, "" if parts.reader else "That was the last test.", CENTRE)
        again = "1 again" if parts.has_buzzer else ""
        canvas.footer(middle=again, right="# next" if parts.reader else "# done")

    def _what_to_hear(self) -> str:
        if not self.ui.parts.has_buzzer:
            return NO_BUZZER + "."
        if self.ui.settings[MUTED]:
            return "Muted: see Volume."
        return "You should hear " + ("8 beeps." if self.ui.parts.has_one_note else "a scale.")

    def press(self, key: str) -> None:
        if key == "1":
            self.enter()
        elif key == "#" and self.ui.parts.reader:
            from quirkbox.ui.reader.self_test import ReaderTest

            self.ui.swap(ReaderTest(self.ui))
        else:
            self.ui.back()
