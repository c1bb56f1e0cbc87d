"""The screen that stands before every screen that shows cards. Undo and power-on land here."""

from quirkbox.ui.canvas import CENTRE
from quirkbox.ui.fonts.big import HEADLINE
from quirkbox.ui.screen import Screen
from quirkbox.ui.text import WIDTH, width

if False:  # for mypy
    from collections.abc import Callable, Sequence

    from quirkbox.ui.canvas import Canvas
    from quirkbox.ui.menu import Action
    from quirkbox.ui.screen import Ui


class LookAway(Screen):
    keys = "*#"

    def __init__(
        self,
        ui: "Ui",
        headline: str,
        lines: "Sequence[str]",
        secret: "Callable[[], Screen]",
    ) -> None:
        super().__init__(ui)
        self._headline = [headline]
        if 2 * width(headline) >= WIDTH:  # "NAME, look away"
            self._headline = headline.replace(", ", ",\n").split("\n")
            self.notice_row = 6  # at the top, a long notice would hide who is to look away
        self._lines = lines
        self._secret = secret
        self.back: tuple[str, Action] = ("* back", ui.back)

    def draw(self, canvas: "Canvas") -> None:
        for at, line in enumerate(self._headline):
            canvas.write(3 - len(self._headline) + 2 * at, line, CENTRE, HEADLINE)
        for row, line in enumerate(self._lines, 5):
            canvas.write(row, line, CENTRE)
        canvas.footer(self.back[0], "", "# ready")

    def press(self, key: str) -> None:
        if key == "#":
            self.ui.open(self._secret())
        else:
            self.back[1]()
