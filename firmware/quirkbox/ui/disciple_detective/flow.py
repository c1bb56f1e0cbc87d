"""Which screen a game of Disciple Detective rests on: the table, or the way to enter a card."""

from quirkbox.games.disciple_detective import UNKNOWN
from quirkbox.ui.disciple_detective.play import DisciplePlay
from quirkbox.ui.disciple_detective.table_screen import DiscipleTableScreen

if False:  # for mypy
    from quirkbox.games.disciple_detective import State
    from quirkbox.games.match import Match
    from quirkbox.typedefs import Event
    from quirkbox.ui.play import Load
    from quirkbox.ui.screen import Screen, Ui


class GamePlay(DisciplePlay):
    def __init__(self, ui: "Ui", match: "Match[State]", elapsed_ms: int, load: "Load") -> None:
        super().__init__(ui, match, elapsed_ms, load)
        self._is_tracked: bool = self.game.setup["tracked"]  # the mode whose path is loaded
        self._set_up_taps()

    def main_screen(self) -> "Screen":
        seat = self.match.state.untyped_seat()
        if not seat:
            return DiscipleTableScreen(self)
        back = ("* undo", self.undo_repeatably) if self.match.events else ("* back", self.close)
        if self.taps:
            return self.taps.next_card(seat, self._entered, back)
        from quirkbox.ui.disciple_detective.entry import look_away

        screen = look_away(self, seat, self.match.state.hands[seat - 1], self._entered)
        screen.back = back
        return screen

    def show(self) -> None:
        super().show()
        if self.match.state.tracked != self._is_tracked:  # Drop to Quick, or its undo
            self.ui.deferred = self._change_mode

    def resume(self) -> None:
        if self.match.state.tracked != self._is_tracked:
            self._change_mode()
        super().resume()
        if self.ui.screen.takes_cards and not self.is_drawing:  # only whole hands are logged
            self.ui.tell("Tap this hand from slot 1")

    def undo(self) -> None:
        event = self.last_action()
        if self.taps and event["do"] == "deal":
            self.taps.kept = event["cards"][:-1]
        super().undo()

    def undone(self, event: "Event") -> str:
        return (
            "Undid: the last card" if self.taps and event["do"] == "deal" else super().undone(event)
        )

    def _change_mode(self) -> None:
        self._is_tracked = self.match.state.tracked
        self._cribs = self.taps = None
        for _ in self.load_path({"tracked": self._is_tracked}):
            pass
        self._set_up_taps()
        self.ui.chore = None if self._is_tracked else self.cribs().work_out_all()

    def _set_up_taps(self) -> None:
        if self.ui.parts.reader and self._is_tracked:
            from quirkbox.ui.reader.dealing import taps_for

            self.taps = taps_for(self)

    def _entered(self, cards: "list[int]") -> None:
        state = self.match.state
        seat = state.untyped_seat()
        looked_away = self.ui.screen.secret
        if self.is_drawing:
            self.record({"do": "draw", "card": cards[state.hands[seat - 1].index(UNKNOWN)]})
            self.paused = False
            self.show()
        else:
            self.record({"do": "deal", "hand": seat, "cards": cards})
            self.restart_paused()  # until everyone has looked at the hands
            self.show()
        if looked_away:
            self.ui.tell(self.game.who(seat) + " may look again")
