"""The self-test's last page, on a board with a reader."""

from quirkbox.drivers.keypad import SEVERAL
from quirkbox.ui.canvas import CENTRE
from quirkbox.ui.reader.tapping import ONE_AT_A_TIME, TAPPED, unless_missing
from quirkbox.ui.screen import Screen

if False:  # for mypy
    from quirkbox.ui.canvas import Canvas


class ReaderTest(Screen):
    takes_cards = True
    keys = "*#"
    _seen = ""

    def draw(self, canvas: "Canvas") -> None:
        canvas.title("Card reader")
        canvas.write(2, unless_missing(self.ui, "It answers. Tap a sticker."), CENTRE)
        canvas.write(3, self._seen, CENTRE)
        canvas.write(5, "That was the last test.", CENTRE)
        canvas.footer(right="# done")

    def card(self, sticker: str) -> None:
        self._seen = ONE_AT_A_TIME if sticker == SEVERAL else sticker
        self.ui.tune = TAPPED
