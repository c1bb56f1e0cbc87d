"""Solo's menu: the levels with their best scores, and how to play."""

from quirkbox.learning.dice import Dice
from quirkbox.learning.solo import LEVELS, Solo
from quirkbox.rules.table import CardTable
from quirkbox.storage import formats
from quirkbox.storage.results import result
from quirkbox.ui.menu import Menu, bound
from quirkbox.ui.pages import Reader

if False:  # for mypy
    from quirkbox.learning.solo import Level
    from quirkbox.storage.shelf import StoredTable
    from quirkbox.ui.canvas import Canvas
    from quirkbox.ui.menu import Item
    from quirkbox.ui.screen import Screen, Ui

_HOW_TO_PLAY = (
    "I hide some cards. Press a clue's key, and I fill in the cards that it touches.",
    "A clue costs a token. So does a wrong guess.",
    "Press 9 to name a card. Find the row that is like your clues, and type its number.",
    "A card with ! has a quirk, so its row may fool you.",
    "If no clue can tell two cards apart, both are right.",
    "Name them all to win. Your score is the tokens left. Guess wrong with none, and you lose.",
)


class Levels(Menu):
    def __init__(self, ui: "Ui", stored: "StoredTable") -> None:
        super().__init__(ui, "Solo: find my cards", self._list)
        self._stored = stored
        self._dice = Dice(ui.new_seed())
        self._bests = {
            row["mode"]: row["best"]["score"]
            for row in ui.store.record().rows()
            if row["table"] == self._stored.name and row["best"]
        }

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        canvas.write(6, "Easy has no quirks.")

    def _count(self, solo: Solo) -> "int | None":
        mode = _mode(solo.level)
        best: int | None = self._bests.get(mode)
        if solo.won:
            self._bests[mode] = max(solo.tokens, best or 0)
        self.ui.store.count_unlogged(result(self._stored.name, mode, solo.won, solo.tokens))
        return best

    def _list(self) -> "list[Item]":
        items: list[Item] = []
        for level in LEVELS:
            best = self._bests.get(_mode(level))
            label = f"{level.name}, {level.hand} cards"
            play = bound(self.ui.side_trip, bound(self._board, level))
            items.append((label, "" if best is None else f"best {best}", play))
        return items + [("How to play", "", bound(self.ui.side_trip, self._help))]

    def _board(self, level: "Level") -> "Screen | None":
        from quirkbox.ui.learn.solo import Board

        try:
            table = CardTable(self._stored.read())
        except (OSError,) + formats.MALFORMED as error:
            self.ui.refuse(f"Table {formats.verdict(error)}")
            return None
        return Board(self.ui, lambda: Solo(table, level, self._dice), self._count)

    def _help(self) -> "Screen":
        from quirkbox.ui.learn.words import paged

        return Reader(self.ui, "How to play Solo", paged(_HOW_TO_PLAY))


def _mode(level: "Level") -> str:
    return "solo " + level.name.lower()
