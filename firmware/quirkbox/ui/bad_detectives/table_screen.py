"""The table screen: the score and the stories left, and for the referee the turn and the hands."""

from quirkbox.games import SEATS
from quirkbox.ui import lights
from quirkbox.ui.bad_detectives import entry
from quirkbox.ui.canvas import CENTRE, RIGHT
from quirkbox.ui.fonts.big import HEADLINE, LARGE
from quirkbox.ui.table_screen import STATUS_ROW, TableScreen
from quirkbox.ui.text import CAPS, SPACE, WIDTH, first_to_fit, fitted

if False:  # for mypy
    from quirkbox.ui.bad_detectives.play import DetectivesPlay
    from quirkbox.ui.canvas import Canvas
    from quirkbox.ui.screen import Screen

_COLOURS = "BAV"  # by team
_CAP_WIDTH = 9


class DetectivesTableScreen(TableScreen):
    play: "DetectivesPlay"

    def __init__(self, play: "DetectivesPlay") -> None:
        super().__init__(play)
        self._game = play.game
        self._state = play.match.state

    def draw_game(self, canvas: "Canvas") -> None:
        if self._game.referee:
            self._draw_referee(canvas)
        else:
            self._draw_scoreboard(canvas)

    def _draw_scoreboard(self, canvas: "Canvas") -> None:
        state = self._state
        if self._game.seconds:
            canvas.write(0, "Score")
            canvas.write(1, "-".join(map(str, state.scores)), 0, HEADLINE)
        else:
            column = WIDTH // len(state.scores)
            for at, score in enumerate(state.scores):
                x = at * column + column // 2 - 18
                canvas.write(0, f"T{at + 1}", x)
                canvas.write(0, str(score), x + 14, LARGE)
        left = len(state.stories)
        words = f"{left} stories left" if left > 1 else "Last story"
        canvas.write(5, "Tie-break: one point wins" if state.tie_break else words, CENTRE)

    def _draw_referee(self, canvas: "Canvas") -> None:
        state = self._state
        canvas.write(5, "Hands " + ", ".join(map(str, state.hands)))
        left = "Tie" if state.tie_break else f"{len(state.stories)} left"
        if self.draw_name(canvas, state.turn):
            scores = "-".join(map(str, state.scores))
            canvas.write(2, first_to_fit("Score " + scores, scores, room=self.seconds_x - 31), 30)
            canvas.write(3, left, 30)
            return
        # With the timer on, the right half belongs to the seconds.
        font, x, words = (
            (HEADLINE, 30, "T{}: {}") if self._game.seconds else (LARGE, 72, "Team {}: {}")
        )
        canvas.write(0, SEATS[state.turn], 0, font)
        for at, score in enumerate(state.scores):
            canvas.write(at, words.format(at + 1, score), x)
        canvas.write(3, left, x)

    def remark(self) -> str:
        """Which key asks whom, where players go by name."""
        seats = self._askable() if self._game.referee and self._game.names else []
        room = (WIDTH + SPACE) // max(1, len(seats)) - SPACE - _CAP_WIDTH
        return " ".join([CAPS[str(seat)] + fitted(self._game.who(seat), room) for seat in seats])

    def _askable(self) -> "list[int]":
        seats = range(1, self._game.players + 1)
        return [seat for seat in seats if not self._game.why_not_ask(self._state, seat)]

    def draw_action_hints(self, canvas: "Canvas") -> None:
        game = self._game
        if game.referee:
            caps = [CAPS[str(seat)] for seat in self._askable()]
            keys = "".join(caps) if len(caps) < 3 else f"{CAPS['1']}-{CAPS[str(game.players)]}"
            canvas.write(6, keys + " ask" if caps else "Declare:")
        elif game.seconds:
            canvas.hint(6, "1 next")
        else:
            canvas.write(6, "Declared:")
        canvas.hint(6, "9 held", 50)
        canvas.hint(6, "0 failed", RIGHT)

    def draw_time_up_hints(self, canvas: "Canvas") -> None:
        canvas.hint(STATUS_ROW, "# next turn", RIGHT)
        self.draw_action_hints(canvas)

    def done_at_zero(self) -> None:
        self.play.time_out()

    def untimed_lights(self) -> str:
        runs = [colour * score for colour, score in zip(_COLOURS, self._state.scores) if score]
        return (".".join(runs) + lights.OFF)[: lights.COUNT]

    def refusal(self, key: str) -> "str | None":
        return None if key in "90" else super().refusal(key)  # anyone may declare at any time

    def action_refusal(self, key: str) -> "str | None":
        if self._game.referee:
            return self._game.why_not_ask(self._state, int(key))
        return None if self._game.seconds else "9 or 0, then the team"

    def action(self, key: str) -> None:
        if key in "90":
            entry.declare(self.play, "held" if key == "9" else "failed")
        elif self._game.referee:
            entry.ask(self.play, int(key))
        else:
            self.play.restart_clock()

    def game_menu(self) -> "Screen":
        from quirkbox.ui.bad_detectives.corrections import game_menu

        return game_menu(self.play)
