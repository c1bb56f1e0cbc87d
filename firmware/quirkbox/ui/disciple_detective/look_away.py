"""The screen that stands before every screen that shows cards. Undo and power-on land here."""

from quirkbox.ui.canvas import CENTRE, Canvas
from quirkbox.ui.fonts.big import HEADLINE
from quirkbox.ui.screen import Screen, Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from quirkbox.ui.menu import Action


class LookAway(Screen):
    keys = "*#"

    def __init__(
        self,
        ui: Ui,
        headline: str,
        lines: "Sequence[str]",
        secret: "Callable[[], Screen]",
    ) -> None:
        super().__init__(ui)
        self._headline = headline
        self._lines = lines
        self._secret = secret
        self.back: tuple[str, Action] = ("* back", ui.back)

    def draw(self, canvas: Canvas) -> None:
        canvas.write(2, self._headline, CENTRE, HEADLINE)
        for row, line in enumerate(self._lines, 5):
            canvas.write(row, line, CENTRE)
        canvas.footer(self.back[0], "", "# ready")

    def press(self, key: str) -> None:
        if key == "#":
            self.ui.open(self._secret())
        else:
            self.back[1]()
