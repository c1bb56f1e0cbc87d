"""Giving a clue: the crib in Quick, the exact answer in Tracked."""

from quirkbox.ui.disciple_detective.answer import show_answer
from quirkbox.ui.disciple_detective.play import DisciplePlay
from quirkbox.ui.menu import Reader, bound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from quirkbox.typedefs import Event


def give_clue(play: DisciplePlay, event: "Event") -> None:
    game, state, clue = play.game, play.match.state, event["clue"]
    title = f"P{game.giver(state)} gives {game.table.labels[clue]}"
    if game.competitive:
        title += f" to P{state.turn}"
    if state.tracked:
        show_answer(play, event, title)
    else:  # a crib costs nothing until #
        play.ui.open(Reader(play.ui, title, play.cribs.lines(clue), bound(play.act, event)))
