"""What a screen is, and the stack of them that the player moves through."""

from quirkbox import load
from quirkbox.ui import lights, sounds
from quirkbox.ui.canvas import ROWS, Canvas
from quirkbox.ui.text import POINTER, WIDTH, wrap
from quirkbox.units import HOME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from quirkbox.storage.store import Store
    from quirkbox.ui.play import Play
    from quirkbox.ui.sounds import Tune

DIGITS = "0123456789"

_NOTICE_MS = 2500  # a line
_NOTICE_LINES = 3
_POINTER_WIDTH = 8


class Screen:
    keys = "*"  # those that do something
    quick = ""  # those that may be pressed twice in quick succession
    notice_row = 0
    secret = False  # shows cards: nothing may outlast the look-away, and no key is lit
    keeps_awake = False
    wake_at: "int | None" = None  # when to call `tick`

    def __init__(self, ui: "Ui") -> None:
        self.ui = ui

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def lights(self) -> str:
        return lights.OFF

    def refusal(self, key: str) -> "str | None":
        """None if the key does something. Otherwise the reason, which may be empty."""
        return None if key in self.keys else ""

    def press(self, key: str) -> None:
        """Called only for a key that is not refused."""
        self.ui.back()

    def hold(self, key: str) -> None:
        """The key that went down on this screen has stayed down."""

    def release(self, key: str) -> None:
        """The key that went down on this screen was only tapped."""

    def tick(self, canvas: Canvas) -> None:
        """The time in `wake_at` has come. Touch the frame up, or set `ui.stale` for a new one."""

    def pause(self) -> None:
        """Nobody is watching: stop any clock that runs."""

    def enter(self) -> None:
        """The screen has come to the front."""

    def leave(self) -> None:
        """The screen has been covered or closed."""


class Ui:
    """What the screens share: the stack, the notice, the next tune and work left for idle time."""

    def __init__(self, store: "Store", how_to_save_logs: str) -> None:
        self.how_to_save_logs = how_to_save_logs
        self.store = store
        self.settings = store.settings
        self.now = 0
        self.stale = True  # the frame has to be drawn again
        self.repeated = False  # the key being pressed was also pressed a moment ago
        self.may_repeat = False  # set by a press that the next screen may take again at once
        self.tune: Tune = ()
        self.chores: list[Callable[[], object]] = []
        self.play: Play | None = None
        self.screen = Screen(self)
        self._beneath: list[Screen] = []
        self._notices: list[list[str]] = []  # the first is showing
        self._notice_until = 0

    def go(self, screen: Screen) -> None:
        """Show a screen with nothing behind it."""
        self._beneath = []
        self.swap(screen)

    def go_home(self) -> None:
        self.play = None
        self.go(load(HOME).Home(self))

    def open(self, screen: Screen) -> None:
        self._beneath.append(self.screen)
        self.swap(screen)

    def back(self) -> None:
        self.swap(self._beneath.pop())

    def swap(self, screen: Screen) -> None:
        self.screen.leave()
        self.screen = screen
        self.stale = True
        screen.enter()

    def hide_secrets(self) -> None:
        while self.screen.secret:
            self.back()

    def finish_writing(self) -> None:
        """Before a log is read or begun. Only a very quick player leaves anything to do here."""
        while self.store.logs.behind:
            if trouble := self.store.write():
                self.tell(trouble)

    def tell(self, words: str) -> None:
        """Show a notice for a moment, after any that are waiting. It never uses up a key."""
        self._notices.append(wrap(words, WIDTH - _POINTER_WIDTH)[:_NOTICE_LINES])
        if len(self._notices) == 1:
            self._time_notice()

    def refuse(self, reason: str) -> None:
        self.tune = sounds.REFUSED
        if reason:
            self.tell(reason)

    def drop_notice(self) -> None:
        if self._notices:
            self._notices.pop(0)
            self._time_notice()

    def tick(self, canvas: Canvas) -> bool:
        """Meet any deadline. Returns whether the screen had one."""
        if self._notices and self.now >= self._notice_until:
            self.drop_notice()
        wake_at = self.screen.wake_at
        if wake_at is None or self.now < wake_at:
            return False
        self.screen.tick(canvas)
        return True

    def draw(self, canvas: Canvas) -> None:
        self.stale = False
        canvas.clear()
        self.screen.draw(canvas)
        if self._notices:
            lines = self._notices[0]
            top = min(self.screen.notice_row, ROWS - len(lines))
            canvas.clear(top, len(lines))
            canvas.write(top, POINTER)
            for row, line in enumerate(lines, top):
                canvas.write(row, line, _POINTER_WIDTH)

    def _time_notice(self) -> None:
        self.stale = True
        if self._notices:
            self._notice_until = self.now + _NOTICE_MS * len(self._notices[0])
