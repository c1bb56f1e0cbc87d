"""A game of Disciple Detective at the box."""

from quirkbox import load, units
from quirkbox.games import DISCIPLE_DETECTIVE
from quirkbox.games.base import WON
from quirkbox.games.disciple_detective import UNKNOWN, Game
from quirkbox.games.match import Match
from quirkbox.ui.disciple_detective.table import Table
from quirkbox.ui.menu import bound
from quirkbox.ui.play import Play
from quirkbox.ui.screen import Screen, Ui
from quirkbox.ui.text import CAPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from quirkbox.ui.disciple_detective.entry import LookAway
    from quirkbox.ui.menu import Action, Item

_TURNS = ("clue", "right", "wrong", "pass", "timeout")


class GamePlay(Play):
    name = DISCIPLE_DETECTIVE
    menu_units = units.IN_CORRECTIONS

    def __init__(self, ui: Ui, match: Match, elapsed_ms: int) -> None:
        super().__init__(ui, match, elapsed_ms)
        assert isinstance(match.game, Game)
        self.game = match.game
        self.cribs: dict[str, str] = {}  # by clue; the lines are joined to spare the heap
        self.clue_hint = f"1-{CAPS[str(len(self.game.table.clues))]} clue"

    def main_screen(self) -> Screen:
        seat = self.match.state.untyped_seat()
        if not seat:
            return Table(self)
        hand = self.match.state.hands[seat - 1]
        screen: LookAway = load(units.ENTRY).look_away(self, seat, hand, self._typed)
        screen.back = (
            ("* undo", self.undo_repeatably) if self.match.events else ("* back", self.close)
        )
        return screen

    def key_help(self) -> "list[str]":
        clues = [f"{key} {label}" for key, label in enumerate(self.game.table.keys, 1)]
        return (
            clues + ["9 Right, pass", "0 Wrong", "* Undo"] + ["# Pause"] * bool(self.clock.length)
        )

    def menu_items(self) -> "list[Item]":
        items: list[Item] = load(units.CORRECTIONS).menu_items(self)
        return items

    def table_units(self) -> "tuple[str, ...]":
        return units.IN_TRACKED if self.match.state.tracked else units.IN_QUICK

    def idle_work(self) -> "list[Action]":
        if self.match.state.tracked:
            return []
        clues = [clue for clue in self.game.table.clues if clue not in self.cribs]
        return [bound(lambda clue: load(units.ACTIONS).crib(self, clue), clue) for clue in clues]

    def outcome(self) -> "tuple[str, tuple[str, ...]]":
        state = self.match.state
        turns = sum([event["do"] in _TURNS for event in self.match.events])
        if state.result != WON:
            left = self.game.cards_left(state)
            return "You lose", ("No token left to pay.", f"Still to be named: {left}")
        if self.game.competitive:
            return f"P{state.winner} wins!", (f"All named in {turns} moves.",)
        return "You win!", (f"All named in {turns} moves.", f"Tokens to spare: {state.tokens}")

    def lets_sand_run_out(self) -> bool:
        return self.game.strict and self.game.competitive

    def check_a_clue(self) -> None:
        ui, game = self.ui, self.game

        def type_hands() -> Screen:
            screen: Screen = load(units.CHECK).TypeHands(ui, game.table, game.deck, game.quirks)
            return screen

        lines = ("All but the clue's giver.",)  # no seat: in a dispute the turn has moved on
        ui.back()  # the menu's heap is needed
        ui.open(load(units.ENTRY).LookAway(ui, "Look away", lines, type_hands))
        self.set_scene(units.IN_CHECK)

    def _typed(self, cards: "list[int]") -> None:
        state = self.match.state
        seat = state.untyped_seat()
        events = self.match.events
        if events and events[-1]["do"] == "right":
            self.record({"do": "draw", "card": cards[state.hands[seat - 1].index(UNKNOWN)]})
            self.paused = False
            self.show()
        else:
            self.record({"do": "deal", "hand": seat, "cards": cards})
            self.next_turn()
        self.ui.tell(f"P{seat} may look again")
