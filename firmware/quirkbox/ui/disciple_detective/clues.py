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
    else:
        play.ui.open(CribScreen(play.ui, title, play.cribs.lines(clue), bound(play.act, event)))


class CribScreen(Reader):
    """A crib costs nothing until # is tapped. A hand that holds # is reaching for the menu."""

    def press(self, key: str) -> None:
        if key != "#":
            super().press(key)

    def release(self, key: str) -> None:
        if key == "#":
            super().press(key)

    def hold(self, key: str) -> None:
        if key == "#":
            self.ui.refuse("Not paid. Tap # when done")
