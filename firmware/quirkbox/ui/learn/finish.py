"""The end of a round of the quiz or of Solo."""

from quirkbox.games.base import LOST, WON
from quirkbox.ui import sounds
from quirkbox.ui.canvas import FOOTER
from quirkbox.ui.ending import Ending

if False:  # for mypy
    from collections.abc import Sequence

    from quirkbox.ui.canvas import Canvas
    from quirkbox.ui.menu import Action
    from quirkbox.ui.screen import Ui


class Finish(Ending):
    def __init__(
        self, ui: "Ui", won: bool, words: "tuple[str, Sequence[str]]", again: "Action"
    ) -> None:
        super().__init__(ui, WON if won else LOST, words, ui.back, again)
        ui.tune = sounds.WON if won else sounds.LOST

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        canvas.clear(FOOTER, 1)
        canvas.footer(right="# play again")
