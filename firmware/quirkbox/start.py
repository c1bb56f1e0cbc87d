"""Power-on, and what happens when the application fails."""

import io
import json
import sys

from quirkbox.app import App
from quirkbox.drivers.keypad import ALL_KEYS, PRESS
from quirkbox.language import _
from quirkbox.loading import Imports
from quirkbox.storage.folder import Folder
from quirkbox.storage.languages import Languages
from quirkbox.storage.settings import Settings
from quirkbox.storage.store import Store
from quirkbox.ui.fonts.small import SMALL
from quirkbox.ui.lights import OFF
from quirkbox.ui.oled.canvas import CENTRE, ROWS, Canvas
from quirkbox.ui.text import add_letters, find_glyphs_with, wrap

if False:  # for mypy
    from quirkbox.drivers import Parts

CRASH_FILE = "crash.txt"


class Supervisor:
    """Runs the application, and starts it again after a fault.

    A first fault resumes the game from its log. If the fault comes straight back with no key
    pressed, the game is set aside; if even that does not help, the box stops and says so.
    """

    def __init__(
        self, parts: "Parts", canvas: Canvas, root: str, tables: "list[str]", languages: Languages
    ) -> None:
        find_glyphs_with(languages.glyph)
        self._languages = languages
        self._parts = parts
        self._canvas = canvas
        self._root = root
        self._tables = tables
        self._faults = 0
        self._was_used = False  # since power-on
        self._imports = Imports()
        self.app: App | None = None
        self.halted = False

    def step(self) -> bool:
        """One pass of the loop. Returns whether there is more to do at once."""
        if self.halted:
            return False
        try:
            if self.app is None:
                self.app = self._start()
            return self.app.step()
        except Exception as error:  # KeyboardInterrupt gets out: that is how the host gets in
            self._recover(error)
            return True

    def stop(self) -> None:
        self._silence()
        self._parts.lights.show(OFF, 0, "")
        if self.app:
            self.app.write_everything()

    def _silence(self) -> None:
        self._parts.buzzer.click_volume = 0
        self._parts.buzzer.quiet()
        if self._parts.reader:
            self._parts.reader.stop()

    def _start(self) -> App:
        store = Store(self._root, self._tables, self._languages)
        add_letters(self._languages.glyphs)
        if self._faults > 1:
            store.logs.pass_over_last()
            store.solo.keep(None)
            store.problems.append(_("A fault again. The game is kept in its log"))
        elif self._faults:
            store.problems.append(_("Sorry, a fault. Check the last move"))
        return App(self._parts, store, self._canvas)

    def _recover(self, error: Exception) -> None:
        self._silence()
        if self.app and self.app.finger.was_used:
            self._faults, self._was_used = 0, True
        self._faults += 1
        self.app = None  # with it goes any unwritten action, which may be the cause
        self._imports.forget()  # in case the fault was a full heap
        while self._parts.keypad.has_input():
            self._parts.keypad.take()  # these were meant for screens that are gone
        try:
            Folder(self._root).write(CRASH_FILE, _traceback(error))
        except (OSError, MemoryError):
            pass
        if self._faults > 1 and self._was_used and isinstance(error, MemoryError):
            # The heap is in fragments, which a power-on mends. So the game is not set aside.
            self._halt(_("Switch it off and on. The game is safe."))
        elif self._faults > 2:
            self._halt(_('Plug it into a computer and run "quirkbox doctor".'))

    def _halt(self, advice: str) -> None:
        self.halted = True
        self.stop()
        _say(self._parts, self._canvas, _("Quirkbox has stopped."), advice)


def _say(parts: "Parts", canvas: Canvas, *sentences: str) -> None:
    """Without the application or its layout, which may be what is at fault."""
    lines = [line for sentence in sentences for line in wrap(sentence)]
    canvas.clear()
    for row, line in enumerate(lines, (ROWS - len(lines)) // 2):
        canvas.write(row, line, CENTRE, SMALL)
    parts.display.show(canvas.pages, 2)
    while parts.display.work(parts.clock.now()):
        pass


def _wait_for_another_key(parts: "Parts", canvas: Canvas, root: str, languages: Languages) -> None:
    """A key held at power-on keeps the application from starting, so a computer can always get in.

    The key may only be stuck, and then the others must still play.
    """
    keypad = parts.keypad
    held = [key for number, key in enumerate(ALL_KEYS) if keypad.closed >> number & 1]
    if not held:
        return
    parts.lights.show(OFF, 0, "")
    settings = Settings(Folder(root))
    settings.read()
    languages.speak(settings.language)
    cause = _("Key {key} is held or stuck.").format(key=held[0])
    _say(parts, canvas, cause, _("Waiting for a computer."), "", _("To play, press another key."))
    while True:
        while not keypad.has_input():
            parts.scanner.doze()
        given = keypad.take()
        if given.kind == PRESS and given.value not in held:
            return


def _traceback(error: Exception) -> str:
    if not hasattr(sys, "print_exception"):  # the simulator
        return "".join(__import__("traceback").format_exception(error))
    text = io.StringIO()
    sys.print_exception(error, text)
    return str(text.getvalue())


def main(home: str, root: str) -> None:
    """Run the firmware that is in the folder `home`, with the owner's data in `root`."""
    from quirkbox.drivers.pico import assemble

    parts = assemble(json.loads(Folder(home).read("board.json", 1024)))
    canvas = Canvas()
    languages = Languages(Folder(home + "/languages"))
    supervisor = Supervisor(parts, canvas, root, [home + "/tables", root + "/tables"], languages)
    try:
        _wait_for_another_key(parts, canvas, root, languages)
        while not supervisor.halted:
            if not supervisor.step():
                parts.scanner.doze()
    finally:
        parts.scanner.stop()
        supervisor.stop()
