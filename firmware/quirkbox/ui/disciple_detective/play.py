"""A game of Disciple Detective at the box: what all of its screens share."""

from quirkbox.games.base import MOVES, WON
from quirkbox.games.disciple_detective import Game
from quirkbox.language import _, ngettext
from quirkbox.ui.disciple_detective.keys import clue_keys
from quirkbox.ui.play import Play

if False:  # for mypy
    from collections.abc import Callable, Sequence
    from typing import Protocol

    from quirkbox.games.disciple_detective import State
    from quirkbox.games.match import Match
    from quirkbox.rules.crib import Crib
    from quirkbox.typedefs import Event
    from quirkbox.ui.menu import Action
    from quirkbox.ui.page import Keys
    from quirkbox.ui.screen import Screen, Ui

    Entered = Callable[[list[int]], object]

    class Taps(Protocol):
        """See ui/reader/dealing.py."""

        kept: Sequence[int]

        def next_card(self, seat: int, entered: Entered, back: tuple[str, Action]) -> Screen: ...
        def whole_hand(self, seat: int, entered: Entered) -> Screen: ...
        def guessed_card(self, picked: Callable[[int], object]) -> Screen: ...


_TRACKED_LATE_MS = 2500


class DisciplePlay(Play):
    match: "Match[State]"
    taps: "Taps | None" = None  # for Tracked, with a reader and a taught deck

    def __init__(self, ui: "Ui", match: "Match[State]", elapsed_ms: int) -> None:
        super().__init__(ui, match, elapsed_ms)
        assert isinstance(match.game, Game)
        self.game = match.game
        self._crib: Crib | None = None
        if not match.state.tracked:
            self.crib()

    def crib(self) -> "Crib":
        """Tracked needs none unless it drops to Quick."""
        if not self._crib:
            from quirkbox.rules import crib

            self._crib = crib.Crib(self.game.table, self.game.deck, self.game.quirks)
        return self._crib

    @property
    def is_drawing(self) -> bool:
        """Whether Tracked is waiting for the card that follows a right guess."""
        events = self.match.events
        return bool(self.match.state.untyped_seat() and events and events[-1]["do"] == "right")

    def key_help(self) -> "Keys":
        keys = [("9", _("Right, pass")), ("0", _("Wrong")), ("*", _("Undo"))]
        return (
            list(clue_keys(self.game.table)) + keys + [("#", _("Pause"))] * bool(self.clock.length)
        )

    def further_help(self) -> "Sequence[str]":
        notes = _("Missed a touch? Notes are in the game menu: press 2, then #.")
        return (notes,) if self.match.state.tracked and self.ui.layout.has_keypad else ()

    def outcome(self) -> "tuple[str, tuple[str, ...]]":
        state = self.match.state
        if state.result != WON:
            left = _("Still to be named: {count}").format(count=self.game.cards_left(state))
            return _("You lose"), (_("No token left to pay."), left)
        seats = [event["seat"] for event in self.match.events if event["do"] in MOVES]
        count = seats.count(state.winner) if state.winner else len(seats)
        words = ngettext("All named in {count} move.", "All named in {count} moves.", count)
        moves = words.format(count=count)
        if state.winner:
            return _("{who} wins!").format(who=self.game.who(state.winner)), (moves,)
        return _("You win!"), (moves, _("Tokens to spare: {count}").format(count=state.tokens))

    def advice_after(self, event: "Event") -> str:
        state = self.match.state
        if event["do"] == "deal" and self.game.seconds:
            return _("Look at the hands")
        if event["do"] != "right":
            return ""
        held = len(state.hands[event["seat"] - 1])
        if held == self.game.deal.hand:  # a hand only shrinks once there is nothing to draw
            return "" if state.tracked else _("Draw a card")  # Tracked says so on the look-away
        return _("Close the cards up") if held and state.tracked else ""

    def late_ms(self) -> int:
        """A guess in Tracked is several keys, and a stray one would show the wrong giver a hand."""
        return _TRACKED_LATE_MS if self.match.state.tracked else super().late_ms()

    def lets_sand_run_out(self) -> bool:
        return self.game.strict and self.game.competitive
