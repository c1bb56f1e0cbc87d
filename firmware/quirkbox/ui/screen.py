"""What a screen is, and the stack of them that the player moves through."""

from quirkbox.language import N_, _
from quirkbox.storage.settings import LARGE_TYPE, MUTED
from quirkbox.ui import lights, sounds

if False:  # for mypy
    from collections.abc import Callable
    from typing import Protocol

    from quirkbox.drivers import Parts
    from quirkbox.games.base import BaseState
    from quirkbox.games.match import Match
    from quirkbox.storage.shelf import StoredTable
    from quirkbox.storage.store import Store
    from quirkbox.typedefs import Setup
    from quirkbox.ui.page import Keys, Layout, Page
    from quirkbox.ui.sounds import Tune
    from quirkbox.ui.turn_clock import TurnClock

    Destination = str | tuple[StoredTable, Setup]  # one of the two below, or a new game

    class GameOn(Protocol):
        """The game in play, as a simulator sees it."""

        @property
        def match(self) -> Match[BaseState]: ...
        @property
        def clock(self) -> TurnClock: ...
        def key_help(self) -> Keys: ...


HOME = "the start screen"
LAST_GAME = "the last game"

DIGITS = "0123456789"
# The fourth column of a 4x4 keypad.
SHORTCUTS = {"A": N_("Menu"), "B": N_("Pause"), "C": N_("Notes"), "D": N_("Mute")}
NO_BUZZER = N_("This box has no buzzer")

_BEAT_MS = 2500  # for a line of a notice, or a page that turns by itself


class Screen:
    keys = "*"  # the keys that do something
    quick = ""  # the keys that may be pressed twice in quick succession
    turn_key: "str | None" = "0"  # turns the page; "": they turn by themselves; None: they stay
    secret = False  # shows cards, so it closes when the box blanks, and no key is lit
    takes_keys = True  # if not, they wait in the queue for the next screen
    spells = False  # takes numbers or letters of two keys, so a repeated digit may be meant
    takes_cards = False  # the reader's field is on only while it does
    keeps_awake = False
    wake_at: "int | None" = None  # when to call `tick`

    # The page on show, which the layout keeps here.
    page = part = 0
    is_read = False  # every page that must be read has been on show
    last_key = ""

    def __init__(self, ui: "Ui") -> None:
        self.ui = ui

    def draw(self, page: "Page") -> None:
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
            words = _("{name} works at the table") if ui.play else _("{name} works in a game")
            ui.refuse(words.format(name=_(SHORTCUTS[key])))
        elif ui.parts.has_buzzer:
            ui.settings.step(MUTED)
            ui.tell(_("Sound off") if ui.settings[MUTED] else _("Sound on"))
        else:
            ui.refuse(_(NO_BUZZER))

    def hold(self, key: str) -> None:
        """The key that went down on this screen has stayed down."""

    def release(self, key: str) -> None:
        """The key that went down on this screen was only tapped."""

    def card(self, sticker: str) -> None:
        """A card has been tapped on the reader."""

    def typed(self, text: str) -> None:
        """On a phone's own keyboard."""

    def tick(self) -> None:
        """The time in `wake_at` has come."""

    def work(self) -> bool:
        """Take a step of something slow, while no key waits. Returns whether there was any."""
        return False

    def pause(self) -> None:
        """Nobody is watching: stop any clock that runs."""

    def is_between_turns(self) -> bool:
        """Whether news that can wait would now interrupt nobody."""
        return False

    def enter(self) -> None:
        """The screen has come to the front."""

    def leave(self) -> None:
        """The screen has been covered or closed."""


class Ui:
    """What the screens share: the stack, the notice and the next tune."""

    def __init__(self, store: "Store", parts: "Parts", layout: "Layout") -> None:
        self.layout = layout
        self.parts = parts  # to ask what the box has; only the loop drives them
        self.new_seed = parts.new_seed
        self.store = store
        self.settings = store.settings
        self.now = parts.clock.now()
        self.stale = True  # the frame has to be drawn again
        self.repeated = False  # the key being pressed was also pressed a moment ago
        self.may_repeat = False  # set by a press that the next screen may take again at once
        self.hasty_until = 0  # an action key before then was meant for the turn that has just ended
        self.tune: Tune = ()
        self.play: GameOn | None = None
        self.screen = Screen(self)
        # For the loop, which imports what these need: see loading.py.
        self.destination: Destination | None = None
        self.next_side_trip: Callable[[], Screen | None] | None = None
        self.side_trips = 0  # how many are open
        self._beneath: list[tuple[Screen, bool]] = []  # each with whether a side trip left it
        self._notices: list[str] = []  # the first is showing
        self._notice_beat = 0
        self.beat_at = 0

    def open(self, screen: Screen, is_side_trip: bool = False) -> None:
        self._beneath.append((self.screen, is_side_trip))
        self.side_trips += is_side_trip
        self.swap(screen)

    def side_trip(self, first_screen: "Callable[[], Screen | None]") -> None:
        """Open a screen whose module `first_screen` imports. If it makes none, stay here."""
        self.next_side_trip = first_screen

    def back(self) -> None:
        screen, was_side_trip = self._beneath.pop()
        self.side_trips -= was_side_trip
        self.swap(screen)

    def back_to_first(self) -> None:
        """To the table screen in a game, and otherwise to the start screen."""
        self.go(self._beneath[0][0])

    def go(self, screen: Screen) -> None:
        """Show a screen with nothing behind it."""
        self._beneath = []
        self.side_trips = 0
        self.swap(screen)

    def go_home(self) -> None:
        self._leave_for(HOME)

    def go_to_last_game(self) -> None:
        self._leave_for(LAST_GAME)

    def go_to_new_game(self, stored: "StoredTable", setup: "Setup") -> None:
        self._leave_for((stored, setup))

    def swap(self, screen: Screen) -> None:
        self.screen.leave()
        self.screen = screen
        self.restart_beat()
        screen.enter()

    def hide_secrets(self) -> None:
        while self.screen.secret:
            self.back()

    def tell(self, words: str) -> None:
        """Show a notice for a moment, after any that are waiting. It never uses up a key."""
        self._notices.append(words)
        if len(self._notices) == 1:
            self.restart_beat()

    def tell_at_once(self, words: str) -> None:
        """As part of any notice that is showing. Queued, it could come up on a later screen."""
        self._notices[:1] = [". ".join([words] + self._notices[:1])]
        self._notice_beat = 0
        self.restart_beat()

    def refuse(self, reason: str) -> None:
        self.tune = sounds.REFUSED
        if reason or not self.parts.has_buzzer:
            self.tell(reason or _("That key does nothing"))

    def drop_notice(self) -> None:
        if self._notices:
            self._notices.pop(0)
            self._notice_beat = 0
            self.restart_beat()

    def restart_beat(self) -> None:
        self.stale = True
        self.beat_at = self.now + _BEAT_MS

    def refusal(self, key: str) -> "str | None":
        """As `Screen.refusal`, with the pages taken into account."""
        if self.turns_page(key):
            return None
        if key == "#" and self._laid_out().is_unread:
            return _("There is more to read: press 0")
        return self.screen.refusal(key)

    def turns_page(self, key: str) -> bool:
        return key == self.screen.turn_key and self._laid_out().pages * self.layout.parts > 1

    def turn_page(self) -> None:
        screen, layout = self.screen, self.layout
        screen.page = (screen.page + 1) % layout.pages
        if not screen.page:
            screen.part = (screen.part + 1) % layout.parts
        self.stale = True

    def meet_deadlines(self) -> "Tune":
        """Returns the sound that a deadline makes, which must not wait for anything."""
        if self.now >= self.beat_at:
            self._beat()
        wake_at = self.screen.wake_at
        if wake_at is None or self.now < wake_at:
            return ()
        waiting, self.tune = self.tune, ()
        self.stale = True
        self.screen.tick()
        alarm = self.tune
        self.tune = () if alarm else waiting
        return alarm

    def draw(self) -> None:
        self._laid_out().show(self._notices[0] if self._notices else "", self._notice_beat)
        self.stale = False

    def _laid_out(self) -> "Layout":
        """Keys that come quickly are taken before the screens between them are drawn."""
        if self.stale:
            self.layout.lay_out(self.screen, bool(self.settings[LARGE_TYPE]))
        return self.layout

    def _beat(self) -> None:
        self.beat_at = self.now + _BEAT_MS
        if self._notices:
            self._notice_beat += 1
            self.stale = True
            if self._notice_beat >= self.layout.notice_beats:
                self.drop_notice()
        elif self.screen.turn_key == "" and self.layout.pages > 1:
            self.turn_page()

    def _leave_for(self, destination: "Destination") -> None:
        self.play = None
        self.go(Screen(self))
        self.destination = destination
