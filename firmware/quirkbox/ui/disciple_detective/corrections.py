"""The game menu of Disciple Detective."""

from quirkbox.games.disciple_detective import UNKNOWN
from quirkbox.language import _
from quirkbox.ui.disciple_detective.entry import look_away
from quirkbox.ui.disciple_detective.look_away import LookAway
from quirkbox.ui.game_menu import GameMenu
from quirkbox.ui.history import History
from quirkbox.ui.menu import bound
from quirkbox.ui.pick import Pick
from quirkbox.ui.question import Question

if False:  # for mypy
    from quirkbox.ui.disciple_detective.play import DisciplePlay
    from quirkbox.ui.menu import Item
    from quirkbox.ui.screen import Screen


def game_menu(play: "DisciplePlay") -> GameMenu:
    """Items keep their numbers in every mode, so one that does not apply gives its reason."""
    tracked = play.match.state.tracked
    no_tokens = _("No tokens in this mode") if play.game.competitive else ""
    history = bound(_history, play)
    items: list[Item] = [
        (
            _("Notes and History") if tracked else _("History"),
            "",
            history if play.match.events else _("Nothing yet"),
        ),
        (_("Set whose turn"), "", bound(_set_turn, play)),
        (_("Correct tokens"), "", no_tokens or bound(_correct_tokens, play)),
        (_("Re-enter a hand"), "", bound(_retype, play) if tracked else _("Quick knows no cards")),
        (
            _("Drop to Quick"),
            "",
            bound(_drop_to_quick, play) if tracked else _("This game is Quick"),
        ),
        (_("Check a clue"), "", bound(_check_a_clue, play)),
    ]
    return GameMenu(play, items)


def _history(play: "DisciplePlay") -> None:
    play.ui.open(History(play, bound(_open_notes, play) if play.match.state.tracked else None))


def _open_notes(play: "DisciplePlay") -> None:
    """Notes are a side trip of their own, from the table, as on a 4x4 keypad."""
    play.ui.back_to_first()
    play.ui.screen.shortcut("C")


def _set_turn(play: "DisciplePlay") -> None:
    seats = range(1, play.game.players + 1)
    play.ui.open(
        Pick(
            play.ui,
            _("Set the turn"),
            _("Whose turn?"),
            seats,
            play.set_turn,
            labels=play.seat_labels(),
        )
    )


def _correct_tokens(play: "DisciplePlay") -> None:
    most = play.game.table.tokens

    def picked(tokens: int) -> None:
        play.correct({"do": "set_tokens", "to": tokens})

    def two_digits() -> "Screen":
        from quirkbox.ui.disciple_detective.many_tokens import ManyTokens

        return ManyTokens(play)

    if most <= 9:
        play.ui.open(Pick(play.ui, _("Correct tokens"), _("How many?"), range(most + 1), picked))
    else:
        play.ui.side_trip(two_digits)


def _retype(play: "DisciplePlay") -> None:
    hands = play.match.state.hands

    def picked(seat: int) -> None:
        def typed(cards: "list[int]") -> None:
            play.correct({"do": "retype", "hand": seat, "cards": cards})

        if play.taps:
            play.ui.open(play.taps.whole_hand(seat, typed))
        else:
            play.ui.open(look_away(play, seat, [UNKNOWN] * len(hands[seat - 1]), typed))

    seats = [seat for seat, hand in enumerate(hands, 1) if hand]
    play.ui.open(
        Pick(
            play.ui,
            _("Re-enter a hand"),
            _("Whose hand?"),
            seats,
            picked,
            labels=play.seat_labels(),
        )
    )


def _drop_to_quick(play: "DisciplePlay") -> None:
    lines = (_("Play on in Quick?"), _("Clues will show the crib."))
    play.ui.open(Question(play.ui, lines, _("yes"), lambda: play.correct({"do": "quick"})))


def _check_a_clue(play: "DisciplePlay") -> None:
    ui, game = play.ui, play.game

    def behind_look_away() -> "Screen":
        from quirkbox.ui.disciple_detective.check import TypeHands

        words = _("All but the clue's giver.")  # no seat: in a dispute the turn has moved on
        return LookAway(
            ui, _("Look away"), words, lambda: TypeHands(ui, game.table, game.deck, game.quirks)
        )

    ui.back()
    ui.side_trip(behind_look_away)
