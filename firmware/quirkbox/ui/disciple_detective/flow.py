"""Which screen a game of Disciple Detective rests on: the table, or a look-away."""

from quirkbox.games.disciple_detective import UNKNOWN
from quirkbox.ui.disciple_detective.entry import look_away
from quirkbox.ui.disciple_detective.play import DisciplePlay
from quirkbox.ui.disciple_detective.table_screen import DiscipleTableScreen
from quirkbox.ui.screen import Screen


class GamePlay(DisciplePlay):
    def main_screen(self) -> Screen:
        seat = self.match.state.untyped_seat()
        if not seat:
            return DiscipleTableScreen(self)
        screen = look_away(self, seat, self.match.state.hands[seat - 1], self._typed)
        if self.match.events:
            screen.back = ("* undo", self.undo_repeatably)
        else:
            screen.back = ("* back", self.close)
        return screen

    def _typed(self, cards: "list[int]") -> None:
        state = self.match.state
        seat = state.untyped_seat()
        if self.is_drawing:
            self.record({"do": "draw", "card": cards[state.hands[seat - 1].index(UNKNOWN)]})
            self.paused = False
            self.show()
        else:
            self.record({"do": "deal", "hand": seat, "cards": cards})
            self.restart_paused()  # until everyone has looked at the hands
            self.show()
        self.ui.tell(self.game.who(seat) + " may look again")
