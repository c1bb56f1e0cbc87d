"""An answer in large type: a hand a page."""

from quirkbox.ui.disciple_detective.answer import Answer
from quirkbox.ui.fonts.big import HEADLINE
from quirkbox.ui.fonts.cards import TALL_CARDS
from quirkbox.ui.pages import draw_more

if False:  # for mypy
    from quirkbox.ui.canvas import Canvas


class LargeAnswer(Answer):
    """The answer is paid for and cannot be opened again, so # waits until every hand has shown."""

    _turns = 0  # of the page

    def draw(self, canvas: "Canvas") -> None:
        canvas.title(self._title)
        count = len(self._rows)
        seat, signs = self._rows[self._turns % count]
        canvas.write(1, self._play.game.who(seat), 0, HEADLINE)
        canvas.write(3, signs or "no cards", 0, TALL_CARDS if signs else HEADLINE)
        self.draw_legend(canvas)
        if self._has_more():
            canvas.footer("* undo")
            draw_more(canvas, "0 NEXT HAND")
        else:
            canvas.footer("* undo", "0 next" if count > 1 else "", "# done")

    def refusal(self, key: str) -> "str | None":
        if key == "#" and self._has_more():
            return "Press 0 for the next hand"
        return None if key == "0" and len(self._rows) > 1 else super().refusal(key)

    def press(self, key: str) -> None:
        if key == "0":
            self._turns += 1
        else:
            super().press(key)

    def _has_more(self) -> bool:
        return self._turns < len(self._rows) - 1
