"""The exact answer to a clue, in Tracked."""

from quirkbox.ui.canvas import Canvas
from quirkbox.ui.disciple_detective.keys import marks
from quirkbox.ui.disciple_detective.play import DisciplePlay
from quirkbox.ui.fonts.big import HEADLINE
from quirkbox.ui.fonts.cards import SHORT_CARDS, TALL_CARDS
from quirkbox.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from quirkbox.typedefs import Event


def show_answer(play: DisciplePlay, event: "Event", title: str) -> None:
    """The answer is the clue, so it is charged as it appears."""
    game, state = play.game, play.match.state
    touched = play.record(event)["answer"]
    others = [(state.turn + step) % game.players + 1 for step in range(game.players - 1)]
    rows = [
        (seat, marks(event["clue"], touched[seat - 1], len(state.hands[seat - 1])))
        for seat in ([state.turn] if game.competitive else others)
    ]
    play.ui.go(Answer(play, title, rows))


class Answer(Screen):
    """One row a hand, clockwise from the giver. No names and no reasons: they would tell."""

    keys = "*#"

    def __init__(self, play: DisciplePlay, title: str, rows: "list[tuple[int, str]]") -> None:
        super().__init__(play.ui)
        self._play = play
        self._title = title
        self._rows = rows

    def draw(self, canvas: Canvas) -> None:
        canvas.title(self._title)
        tall = len(self._rows) <= 3
        row = (4 - len(self._rows)) if tall else 2
        for seat, signs in self._rows:
            if tall:
                canvas.write(row, f"P{seat}", 0, HEADLINE)
            else:
                canvas.write(row, f"P{seat}", 8)
            if signs:
                canvas.write(row, signs, 28, TALL_CARDS if tall else SHORT_CARDS)
            else:
                canvas.write(row, "no cards", 28)
            row += 2 if tall else 1
        canvas.footer("* undo", "", "# done")

    def press(self, key: str) -> None:
        if key == "*":
            self._play.undo()
        else:
            self._play.next_turn()
