"""The game menu of Bad Detectives. It has no history, since remembering is the game."""

from quirkbox.ui.game_menu import GameMenu
from quirkbox.ui.menu import bound
from quirkbox.ui.pick import Pick
from quirkbox.ui.text import first_to_fit

if False:  # for mypy
    from quirkbox.ui.bad_detectives.play import DetectivesPlay
    from quirkbox.ui.menu import Item


def game_menu(play: "DetectivesPlay") -> GameMenu:
    return GameMenu(play, _corrections(play) if play.game.referee else [])


def _corrections(play: "DetectivesPlay") -> "list[Item]":
    ui = play.ui
    holders = [seat for seat, size in enumerate(play.match.state.hands, 1) if size]
    labels = play.seat_labels()
    turn = Pick(ui, "Set the turn", "Whose turn?", holders, play.set_turn, labels=labels)
    note = "The referee starts afresh"
    giver = Pick(
        ui,
        "Correct the hands",
        "One fewer?",
        holders,
        lambda s: _recount(play, s),
        note,
        labels=labels,
    )
    return [
        ("Set whose turn", "", bound(ui.open, turn)),
        ("Correct the hands", "", bound(ui.open, giver)),
    ]


def _recount(play: "DetectivesPlay", fewer: int) -> None:
    def picked(more: int) -> None:
        play.correct({"do": "recount", "giver": fewer, "to": more})

    seats = [seat for seat in play.game.seats_of(play.match.state.teams()) if seat != fewer]
    title = first_to_fit(
        play.game.who(fewer) + " has one card fewer", f"P{fewer} has one card fewer"
    )
    play.ui.open(Pick(play.ui, title, "One more?", seats, picked, labels=play.seat_labels()))
