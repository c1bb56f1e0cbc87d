"""Public actions, the latest first. Only the page on show is put into words."""

from quirkbox.ui.menu import BODY_ROWS, Paged
from quirkbox.ui.text import fitted

if False:  # for mypy
    from quirkbox.ui.canvas import Canvas
    from quirkbox.ui.menu import Action
    from quirkbox.ui.play import Play

_NOTES_X = 92


class History(Paged):
    def __init__(self, play: "Play", notes: "Action | None" = None) -> None:
        super().__init__(play.ui, "History, latest first", notes)
        self._match = play.match

    def length(self) -> int:
        return len(self._match.events)

    def refusal(self, key: str) -> "str | None":
        return None if key == "#" and self._done else super().refusal(key)

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        if self._done:  # beside the title: a long game's page count fills the footer
            canvas.clear(0, 1, _NOTES_X - 4)
            canvas.hint(0, "# notes", _NOTES_X)
        latest = self.length() - self.page * BODY_ROWS
        for row in range(min(BODY_ROWS, latest)):
            words = self._match.describe(self._match.events[latest - row - 1])
            canvas.write(1 + row, fitted(f"{latest - row}. {words}"))
