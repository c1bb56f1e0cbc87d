"""What a screen is, and the stack of them that the player moves through."""

from quirkbox.loading import Scope, with_room
from quirkbox.storage.settings import MUTED
from quirkbox.ui import lights, sounds
from quirkbox.ui.canvas import ROWS
from quirkbox.ui.text import POINTER, WIDTH, wrap

if False:  # for mypy
    from collections.abc import Callable, Iterator, Sequence
    from typing import Protocol

    from quirkbox.drivers import Parts
    from quirkbox.games.base import BaseState
    from quirkbox.games.match import Match
    from quirkbox.storage.store import Store
    from quirkbox.ui.canvas import Canvas
    from quirkbox.ui.sounds import Tune
    from quirkbox.ui.turn_clock import TurnClock

    class GameOn(Protocol):
        """The game in play, as a simulator sees it."""

        @property
        def match(self) -> Match[BaseState]: ...
        @property
        def clock(self) -> TurnClock: ...
        def key_help(self) -> Sequence[str]: ...


DIGITS = "0123456789"
SHORTCUTS = {"A": "Menu", "B": "Pause", "C": "Notes", "D": "Mute"}  # on a 4x4 keypad
NO_BUZZER = "This box has no buzzer"
NO_MEMORY = "Too little memory. Unplug the box to free some"

_NOTICE_MS = 2500  # a line
_NOTICE_LINES = 3
_POINTER_WIDTH = 8
_ROOM_TO_WORK = (256,) * 6  # blocks that a side trip must leave free, to draw and to write


class Screen:
    keys = "*"  # the keys that do something
    quick = ""  # the keys that may be pressed twice in quick succession
    notice_row = 0
    secret = False  # shows cards, so it closes when the box blanks, and no key is lit
    takes_keys = True  # if not, they wait in the queue for the next screen
    takes_cards = False  # the reader's field is on only while it does
    keeps_awake = False
    wake_at: "int | None" = None  # when to call `tick`

    def __init__(self, ui: "Ui") -> None:
        self.ui = ui

    def draw(self, canvas: "Canvas") -> None:
        raise NotImplementedError

    def lights(self) -> str:
        return lights.OFF

    def refusal(self, key: str) -> "str | None":
        """None if the key does something. Otherwise the reason, which may be empty."""
        return None if key in self.keys else ""

    def press(self, key: str) -> None:
        """Called only for a key that is not refused."""
        self.ui.back()

    def shortcut(self, key: str) -> None:
        """A key of a 4x4 keypad's fourth column."""
        ui = self.ui
        if key != "D":
            ui.refuse(SHORTCUTS[key] + (" works at the table" if ui.play else " works in a game"))
        elif ui.parts.has_buzzer:
            ui.settings.step(MUTED)
            ui.tell("Sound " + ui.settings.words(MUTED))
        else:
            ui.refuse(NO_BUZZER)

    def hold(self, key: str) -> None:
        """The key that went down on this screen has stayed down."""

    def release(self, key: str) -> None:
        """The key that went down on this screen was only tapped."""

    def card(self, sticker: str) -> None:
        """A card has been tapped on the reader."""

    def tick(self, canvas: "Canvas") -> None:
        """The time in `wake_at` has come. Touch the frame up, or set `ui.stale` for a new one."""

    def pause(self) -> None:
        """Nobody is watching: stop any clock that runs."""

    def enter(self) -> None:
        """The screen has come to the front."""

    def leave(self) -> None:
        """The screen has been covered or closed."""


class Ui:
    """What the screens share: the stack, the notice, the next tune and the chore."""

    def __init__(self, store: "Store", home: "Callable[[Ui], Screen]", parts: "Parts") -> None:
        self.parts = parts  # to ask what the box has; only the loop works them
        self.new_seed = parts.new_seed
        self.store = store
        self.settings = store.settings
        self.now = 0
        self.stale = True  # the frame has to be drawn again
        self.repeated = False  # the key being pressed was also pressed a moment ago
        self.may_repeat = False  # set by a press that the next screen may take again at once
        self.tune: Tune = ()
        self.chore: Iterator[None] | None = None  # slow work, done a step at a time between keys
        # Called once the key has been handled. An import from deep in a key's handler would leave
        # too little of a Pico's 8 KiB stack for the next key's interrupt.
        self.deferred: Callable[[], None] | None = None
        self.play: GameOn | None = None
        self.screen = Screen(self)
        self._home = home
        self._since_home = Scope()
        self._beneath: list[tuple[Screen, Scope | None]] = []  # with any side trip that left it
        self._notices: list[list[str]] = []  # the first is showing
        self._notice_until = 0

    @property
    def is_at_start(self) -> bool:
        return not (self.play or self._beneath)

    def open(self, screen: Screen) -> None:
        self._beneath.append((self.screen, None))
        self.swap(screen)

    def side_trip(self, first_screen: "Callable[[], Screen | None]") -> None:
        """Open a screen that is imported as it is made, and forgotten when it is closed.

        If none is made, or the heap has no room for it, stay here.
        """
        self.deferred = lambda: self._set_off(first_screen)

    def back(self) -> None:
        self.swap(self._uncover())

    def give_up_side_trips(self) -> bool:
        """The heap is full. Returns whether there were any to close.

        All of them go, since the chore that failed may belong to any.
        """
        if not any(trip for _, trip in self._beneath):
            return False
        self.back_to_first()
        self.refuse(NO_MEMORY)
        return True

    def back_to_first(self) -> None:
        """To the table screen in a game, and otherwise to the start screen."""
        self.go(self._beneath[0][0])

    def go(self, screen: Screen) -> None:
        """Show a screen with nothing behind it."""
        while self._beneath:
            self._uncover()
        self.swap(screen)

    def begin(self, play: "GameOn") -> None:
        """What the set-up page imported now stays, until `go_home`."""
        self.play = play
        self.chore = None
        self._beneath = []

    def go_home(self) -> None:
        self.play = None
        self._beneath = []
        self.swap(Screen(self))  # or the last screen would keep its game's code in memory
        self._since_home.close()
        self.swap(self._home(self))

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
        if reason or not self.parts.has_buzzer:
            self.tell(reason or "That key does nothing")

    def drop_notice(self) -> None:
        if self._notices:
            self._notices.pop(0)
            self._time_notice()

    def tick(self, canvas: "Canvas") -> bool:
        """Meet any deadline. Returns whether the screen had one."""
        if self._notices and self.now >= self._notice_until:
            self.drop_notice()
        wake_at = self.screen.wake_at
        if wake_at is None or self.now < wake_at:
            return False
        self.screen.tick(canvas)
        return True

    def draw(self, canvas: "Canvas") -> None:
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

    def _set_off(self, first_screen: "Callable[[], Screen | None]") -> None:
        trip, chore = Scope(), self.chore
        try:
            screen = with_room(first_screen)
            with_room(lambda: list(map(bytearray, _ROOM_TO_WORK)))
        except MemoryError:
            screen = None
            self.refuse(NO_MEMORY)
        if screen:
            self._beneath.append((self.screen, trip))
            self.swap(screen)
        else:
            self.chore = chore
            trip.close()

    def _uncover(self) -> Screen:
        screen, trip = self._beneath.pop()
        if trip:
            self.chore = None  # it may be importing for the trip
            trip.close()
        return screen

    def _time_notice(self) -> None:
        self.stale = True
        if self._notices:
            self._notice_until = self.now + _NOTICE_MS * len(self._notices[0])
