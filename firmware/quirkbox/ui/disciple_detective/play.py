"""A game of Disciple Detective at the box: what all of its screens share."""

from quirkbox.games.base import WON
from quirkbox.games.disciple_detective import Game, State
from quirkbox.games.match import Match
from quirkbox.ui.disciple_detective.cribs import Cribs
from quirkbox.ui.play import Play
from quirkbox.ui.screen import Ui

_TURNS = ("clue", "right", "wrong", "pass", "timeout")


class DisciplePlay(Play):
    match: "Match[State]"

    def __init__(self, ui: Ui, match: "Match[State]", elapsed_ms: int) -> None:
        super().__init__(ui, match, elapsed_ms)
        assert isinstance(match.game, Game)
        self.game = match.game
        self.cribs = Cribs(self.game)
        if not match.state.tracked:
            ui.chore = self.cribs.work_out_all()

    def key_help(self) -> "list[str]":
        clues = [f"{key} {label}" for key, label in enumerate(self.game.table.keys, 1)]
        pause = ["# Pause"] if self.clock.length else []
        return clues + ["9 Right, pass", "0 Wrong", "* Undo"] + pause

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
