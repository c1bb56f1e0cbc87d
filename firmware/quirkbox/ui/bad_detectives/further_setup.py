"""The further set-up page of Bad Detectives."""

from quirkbox.ui.further_setup import FurtherSetup


class FurtherPage(FurtherSetup):
    help = (
        "Scoreboard: press a key only",
        "when a team declares.",
        "Referee: type each ask too.",
        "The box keeps the turn, and",
        "objects to what cannot be",
        "true.",
        "Seats go clockwise from P1.",
        "Partners sit opposite.",
        "Deal, look at your own",
        "cards, then press # to start.",
        "In a game, hold # for help.",
    )
