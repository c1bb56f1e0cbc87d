"""Check a clue, once the hands are in: each clue's answer, and why."""

from quirkbox.rules.clues import answer
from quirkbox.rules.reasons import reasons
from quirkbox.ui.disciple_detective.keys import clue_of, marks
from quirkbox.ui.menu import on_off
from quirkbox.ui.pages import Reader, whole_pages
from quirkbox.ui.text import CAPS, TICKED, UNTICKED, wrap

if False:  # for mypy
    from quirkbox.rules.table import CardTable
    from quirkbox.ui.canvas import Canvas
    from quirkbox.ui.screen import Ui

_NO_GIVER = 0
_SIGNS = {"#": TICKED, ".": UNTICKED}


class Verdict(Reader):
    secret = True

    def __init__(
        self, ui: "Ui", table: "CardTable", hands: "list[list[int]]", quirks: bool
    ) -> None:
        super().__init__(ui, "Tap a clue key", (), ui.back_to_first)
        self._table = table
        self._hands = hands
        self._quirks = quirks
        self._clue = ""

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        if not self._clue:
            canvas.grid(["9 Quirks " + on_off(self._quirks)], self._table.keys)

    def refusal(self, key: str) -> "str | None":
        return None if key == "9" or clue_of(self._table, key) else super().refusal(key)

    def press(self, key: str) -> None:
        if key in "*0#":
            super().press(key)
            return
        if key == "9":
            self._quirks = not self._quirks
        else:
            self._clue = clue_of(self._table, key)
        if self._clue:
            self._explain()

    def _explain(self) -> None:
        table, hands, clue = self._table, self._hands, self._clue
        self.title = table.labels[clue] + ("" if self._quirks else ", quirks off")
        self.page = 0
        lines = []
        for hand, slots in zip(hands, answer(table, hands, _NO_GIVER, clue, self._quirks)):
            signs = marks(clue, slots, len(hand))
            cards = [f"{_SIGNS.get(s) or CAPS[s]}{number:02d}" for s, number in zip(signs, hand)]
            lines.append("  ".join(cards))
        why = [words for _, _, words in reasons(table, hands, _NO_GIVER, clue) if self._quirks]
        self.lines = whole_pages([lines] + [wrap(w) for w in why or ["No quirk changed this."]])
