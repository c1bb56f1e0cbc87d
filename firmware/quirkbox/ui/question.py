"""Asking before something that cannot easily be taken back."""

from quirkbox.ui.canvas import CENTRE
from quirkbox.ui.screen import Screen

if False:  # for mypy
    from collections.abc import Sequence

    from quirkbox.ui.canvas import Canvas
    from quirkbox.ui.menu import Action
    from quirkbox.ui.screen import Ui


class Question(Screen):
    keys = "*#"

    def __init__(self, ui: "Ui", lines: "Sequence[str]", yes_hint: str, yes: "Action") -> None:
        super().__init__(ui)
        self._lines = lines
        self._yes_hint = yes_hint
        self._yes = yes

    def draw(self, canvas: "Canvas") -> None:
        for row, line in enumerate(self._lines, 2):
            canvas.write(row, line, CENTRE)
        canvas.footer(right=self._yes_hint)

    def press(self, key: str) -> None:
        self.ui.back()
        if key == "#":
            self._yes()
