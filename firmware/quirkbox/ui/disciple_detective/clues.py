"""Giving a clue: the crib in Quick, the exact answer in Tracked."""

from quirkbox.ui.canvas import FOOTER, RIGHT, Canvas
from quirkbox.ui.disciple_detective.answer import show_answer
from quirkbox.ui.disciple_detective.play import DisciplePlay
from quirkbox.ui.pick import Pick
from quirkbox.ui.screen import Screen
from quirkbox.ui.text import WIDTH, first_to_fit, fitted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from quirkbox.typedefs import Event
    from quirkbox.ui.menu import Page

_BANNER = 40  # the x where it begins, after "* back"


def give_clue(play: DisciplePlay, event: "Event") -> None:
    def give_to(seat: int) -> None:
        event["to"] = seat
        _show_clue(play, event)

    seats = play.game.hands_to_choose(play.match.state)
    if len(seats) > 1:
        title = _title(play, event)
        play.ui.open(Pick(play.ui, title, "Whose hand?", seats, give_to, labels=play.seat_labels()))
    elif seats:
        give_to(seats[0])
    else:
        _show_clue(play, event)


def _title(play: DisciplePlay, event: "Event") -> str:
    game, state = play.game, play.match.state
    gives = f"{game.who(game.giver(state))} gives {game.table.labels[event['clue']]}"
    to = state.turn if game.competitive else event.get("to")
    if not to:
        return fitted(gives)
    return first_to_fit(f"{gives} to {game.who(to)}", f"{gives} to P{to}", gives)


def _show_clue(play: DisciplePlay, event: "Event") -> None:
    title = _title(play, event)
    if play.match.state.tracked:
        show_answer(play, event, title)
    else:
        play.ui.open(CribScreen(play, event, title))


class CribScreen(Screen):
    """A crib costs nothing until # is tapped. A hand that holds # is reaching for the menu."""

    quick = "0"

    def __init__(self, play: DisciplePlay, event: "Event", title: str) -> None:
        super().__init__(play.ui)
        self.play = play
        self.title = title
        self._event = event
        self._start_again()
        self.keys = "*0#" if self._more else "*#"

    def pages(self, clue: str) -> "Iterator[Page]":
        return self.play.cribs.pages(clue)

    def draw_lines(self, canvas: Canvas) -> None:
        for row, line in enumerate(self.lines, 1):
            canvas.write(row, line)

    def draw(self, canvas: Canvas) -> None:
        canvas.title(self.title)
        self.draw_lines(canvas)
        if self._more:
            canvas.footer()
            draw_more(canvas)
        else:
            canvas.footer(middle="0 again" if "0" in self.keys else "", right="# done")

    def press(self, key: str) -> None:
        if key == "*":
            self.ui.back()
        elif key == "0" and self._more:
            self.lines, self._more = next(self._pages)
        elif key == "0":
            self._start_again()

    def release(self, key: str) -> None:
        if key == "#":
            self.play.act(self._event)

    def hold(self, key: str) -> None:
        if key == "#":
            self.ui.refuse("Not paid. Tap # when done")

    def _start_again(self) -> None:
        self._pages = self.pages(self._event["clue"])
        self.lines, self._more = next(self._pages)


def draw_more(canvas: Canvas) -> None:
    """Dark on light, in place of "# done": whoever misses a page gives a wrong clue."""
    canvas.hint(FOOTER, "0 MORE TO READ ", RIGHT)
    footer = canvas.pages[FOOTER]
    size = WIDTH - _BANNER
    lit = int.from_bytes(footer[_BANNER:], "big") ^ ((1 << 8 * size) - 1)
    footer[_BANNER:] = lit.to_bytes(size, "big")
