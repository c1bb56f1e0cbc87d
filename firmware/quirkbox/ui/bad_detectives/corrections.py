"""The game menu of Bad Detectives. It has no history, since remembering is the game."""

from quirkbox.ui.bad_detectives.play import DetectivesPlay
from quirkbox.ui.game_menu import GameMenu
from quirkbox.ui.menu import bound
from quirkbox.ui.pick import Pick

TYPE_CHECKING = False
if TYPE_CHECKING:
    from quirkbox.ui.menu import Item


def game_menu(play: DetectivesPlay) -> GameMenu:
    return GameMenu(play, _corrections(play) if play.game.referee else [])


def _corrections(play: DetectivesPlay) -> "list[Item]":
    ui = play.ui
    holders = [seat for seat, size in enumerate(play.match.state.hands, 1) if size]
    turn = Pick(ui, "Set the turn", "Whose turn?", holders, play.set_turn)
    note = "The referee starts afresh"
    giver = Pick(ui, "Correct the hands", "One fewer?", holders, lambda s: _recount(play, s), note)
    return [
        ("Set whose turn", "", bound(ui.open, turn)),
        ("Correct the hands", "", bound(ui.open, giver)),
    ]


def _recount(play: DetectivesPlay, fewer: int) -> None:
    def picked(more: int) -> None:
        play.correct({"do": "recount", "giver": fewer, "to": more})

    seats = [seat for seat in play.game.seats_of(play.match.state.teams()) if seat != fewer]
    play.ui.open(Pick(play.ui, f"P{fewer} has one card fewer", "One more?", seats, picked))
