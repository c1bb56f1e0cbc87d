"""Cards: the deck as it is printed, and a page for each card."""

from quirkbox.rules.clues import is_touched
from quirkbox.rules.table import ORDER, CardTable
from quirkbox.ui.canvas import FOOTER
from quirkbox.ui.disciple_detective.card_entry import CardEntry
from quirkbox.ui.learn import card_name
from quirkbox.ui.text import CAPS, TICKED, UNTICKED, WIDTH

if False:  # for mypy
    from collections.abc import Sequence

    from quirkbox.storage.shelf import StoredTable
    from quirkbox.ui.canvas import Canvas
    from quirkbox.ui.menu import Action
    from quirkbox.ui.screen import Screen, Ui

_COLUMN = 8  # as wide as a tick box
_QUIRK_MARK = "!"


class Sheet(CardEntry):
    """A row for each card and a column for each trait clue, under its key. # turns the page."""

    secret = False
    keys = quick = CardEntry.keys + "#"
    notice_row = FOOTER
    first_row = 1
    title = ""

    def __init__(self, ui: "Ui", table: CardTable, deck: "Sequence[int]", quirks: bool) -> None:
        super().__init__(ui, table, deck)
        self.deck = deck
        self.quirks = quirks
        self.clues = [clue for clue in table.clues if clue != ORDER]
        self.room = WIDTH - _COLUMN * len(self.clues)  # to the left of the columns
        self._first = 0

    def draw(self, canvas: "Canvas") -> None:
        table = self.table
        canvas.write(0, self.title)
        self.draw_marks(canvas, 0, [CAPS[str(table.clues.index(c) + 1)] for c in self.clues])
        for row, number in zip(range(self.first_row, FOOTER), self.deck[self._first :]):
            card = table.cards[number]
            mark = _QUIRK_MARK if card.quirk and self.quirks else ""
            canvas.write(row, card_name(table, number, self.room - 4) + mark)
            has = [is_touched(card, None, clue) for clue in self.clues]
            canvas.write(row, "".join([TICKED if it else UNTICKED for it in has]), self.room)
        more = len(self.deck) > FOOTER - self.first_row
        canvas.footer(right="# more" if more else "")
        canvas.write(FOOTER, f"Card {self.digit or '_'} _", 46)

    def draw_marks(self, canvas: "Canvas", row: int, marks: "Sequence[str]") -> None:
        for at, mark in enumerate(marks):
            canvas.write(row, mark, self.room + at * _COLUMN)

    def confirm(self) -> None:
        self._first += FOOTER - self.first_row
        if self._first >= len(self.deck):
            self._first = 0

    def card_page(self, number: int, title: str, done_hint: str, done: "Action") -> "Screen":
        """For a side trip."""
        from quirkbox.ui.learn.words import card_lines
        from quirkbox.ui.pages import Reader

        page = Reader(self.ui, title, card_lines(self.table, number, self.quirks), done)
        page.done_hint = done_hint
        return page


class LookUp(Sheet):
    title = "Type a card"

    def __init__(self, ui: "Ui", stored: "StoredTable") -> None:
        table = CardTable(stored.read())
        super().__init__(ui, table, table.numbers, True)

    def take(self, number: int) -> None:
        self.ui.side_trip(lambda: self._page(number))

    def _page(self, number: int) -> "Screen":
        following = self.deck[(self.deck.index(number) + 1) % len(self.deck)]
        title = card_name(self.table, number)
        return self.card_page(number, title, "# next", lambda: self._turn_to(following))

    def _turn_to(self, number: int) -> None:
        self.ui.swap(self._page(number))
        self.ui.may_repeat = True
