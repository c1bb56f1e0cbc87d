"""Correct tokens, for a table with more of them than there are digits."""

from quirkbox.ui.canvas import CENTRE
from quirkbox.ui.screen import Screen
from quirkbox.ui.text import pips

if False:  # for mypy
    from quirkbox.ui.canvas import Canvas
    from quirkbox.ui.disciple_detective.play import DisciplePlay


class ManyTokens(Screen):
    keys = "12*#"
    quick = "12"

    def __init__(self, play: "DisciplePlay") -> None:
        super().__init__(play.ui)
        self._play = play
        self._most = play.game.table.tokens
        self._tokens = play.match.state.tokens

    def draw(self, canvas: "Canvas") -> None:
        canvas.title(f"Correct tokens: {self._tokens}")
        canvas.write(2, pips(self._tokens, self._most), CENTRE)
        canvas.hint(4, "1 one fewer")
        canvas.hint(4, "2 one more", 70)
        canvas.footer(right="# done")

    def press(self, key: str) -> None:
        if key == "*":
            self.ui.back()
        elif key == "#":
            self._play.correct({"do": "set_tokens", "to": self._tokens})
        else:
            self._tokens = min(self._most, max(0, self._tokens + (1 if key == "2" else -1)))
