"""A game of Solo: asking clues, and naming a card from the sheet."""

from quirkbox.rules.table import ORDER
from quirkbox.ui import lights, sounds
from quirkbox.ui.canvas import CENTRE, RIGHT
from quirkbox.ui.disciple_detective.keys import clue_of, marks
from quirkbox.ui.fonts.cards import SHORT_CARDS
from quirkbox.ui.learn.cards import Sheet, card_lines
from quirkbox.ui.learn.finish import Finish
from quirkbox.ui.learn.words import card_name
from quirkbox.ui.menu import Question, Reader, bound
from quirkbox.ui.pick import Pick
from quirkbox.ui.screen import Screen
from quirkbox.ui.text import TICKED, TOKEN, UNTICKED, WIDTH, fitted, width

if False:  # for mypy
    from collections.abc import Callable, Iterator

    from quirkbox.learning.solo import Solo
    from quirkbox.ui.canvas import Canvas
    from quirkbox.ui.screen import Ui

_NAME_KEY = "9"
_CARD_WIDTH = 17
_PLACES = ("1st", "2nd", "3rd", "4th")


class Board(Screen):
    """The hand as the last clue touched it, over the clue keys."""

    notice_row = 7

    def __init__(
        self, ui: "Ui", deal: "Callable[[], Solo]", count: "Callable[[Solo], int | None]"
    ) -> None:
        """`count` puts a finished game in the record, and returns the best score before it."""
        super().__init__(ui)
        self._deal = deal
        self._count = count
        self.solo = deal()
        self._clue = ""

    def draw(self, canvas: "Canvas") -> None:
        solo, table, clue = self.solo, self.solo.table, self._clue
        canvas.write(0, fitted(table.labels[clue], 64) if clue else "Ask a clue")
        if clue and clue != ORDER:
            canvas.write(0, TICKED + " = yes", 67)
        canvas.write(0, f"{TOKEN} {solo.tokens}", RIGHT)
        size = len(solo.hand)
        room = WIDTH // size
        for at, sign in enumerate(marks(clue, solo.answers.get(clue, ()), size)):
            name = "?"
            if at + 1 in solo.named:
                name = fitted(table.cards[solo.hand[at]].name, room - 2)
            canvas.write(1, sign, at * room + (room - _CARD_WIDTH) // 2, SHORT_CARDS)
            canvas.write(2, name, at * room + (room - width(name)) // 2)
        for at, label in enumerate(table.keys):
            row, x = 3 + at // 2, at % 2 * 67
            if table.clues[at] in solo.answers:
                canvas.write(row, f"{at + 1}  {label}", x)
            else:
                canvas.option(row, at + 1, label, x)
        canvas.footer(right=_NAME_KEY + " name a card")

    def lights(self) -> str:
        return lights.counted(self.solo.tokens, "Y")

    def refusal(self, key: str) -> "str | None":
        if clue := clue_of(self.solo.table, key):
            return None if self.solo.tokens or clue in self.solo.answers else "No token for a clue"
        return None if key in "*" + _NAME_KEY else ""

    def press(self, key: str) -> None:
        ui, solo = self.ui, self.solo
        if key == _NAME_KEY:
            self._pick_slot()
        elif key != "*":
            self._clue = clue_of(solo.table, key)
            solo.ask(self._clue)
        elif solo.answers or solo.named or solo.wrong:
            ui.open(Question(ui, ("Give up,", "and see the cards?"), "# give up", self._finish))
        else:
            ui.back()

    def guess(self, slot: int, card: int) -> None:
        """From the card's page, which lies on the sheet."""
        self.ui.back()
        self.ui.swap(Judging(self.ui))
        self.ui.chore = self._judge(slot, card)

    def _pick_slot(self) -> None:
        ui, solo = self.ui, self.solo
        slots = [slot for slot in range(1, len(solo.hand) + 1) if slot not in solo.named]
        if len(slots) == 1:
            ui.open(Naming(self, slots[0]))
            return
        note = "Slot 1 is on the left."
        ui.open(
            Pick(ui, "Name a card", "Which slot?", slots, lambda s: ui.swap(Naming(self, s)), note)
        )

    def _judge(self, slot: int, card: int) -> "Iterator[None]":
        ui, solo = self.ui, self.solo
        yield from solo.guess(slot, card)
        ui.back()
        if solo.won or solo.lost:
            self._finish()
            return
        right = slot in solo.named
        ui.tune = sounds.RIGHT if right else sounds.WRONG
        name = solo.table.cards[card].name
        ui.tell(f"Yes, {name}!" if right else f"No, not {name}")

    def _finish(self) -> None:
        solo = self.solo
        best = self._count(solo)
        if solo.won:
            is_best = best is None or solo.tokens > best
            lines = [
                f"Tokens to spare: {solo.tokens}",
                "A new best!" if is_best else f"Best: {best}",
            ]
        else:
            names = [card_name(solo.table, number, WIDTH // 2 - 4) for number in solo.hand]
            lines = [", ".join(names[at : at + 2]) for at in range(0, len(names), 2)]
        words = ("You win!" if solo.won else "They were:", lines)
        self.ui.swap(Finish(self.ui, solo.won, words, self._again))

    def _again(self) -> None:
        self.ui.swap(Board(self.ui, self._deal, self._count))


class Naming(Sheet):
    """The sheet, under a row of what the clues have said of one slot."""

    first_row = 2

    def __init__(self, board: Board, slot: int) -> None:
        solo: Solo = board.solo
        super().__init__(board.ui, solo.table, solo.deck, solo.level.quirks)
        self.title = f"Name slot {slot}"
        self._board = board
        self._slot = slot

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        answers, slot = self._board.solo.answers, self._slot
        place = f", {_PLACES[answers[ORDER].index(slot)]}" if ORDER in answers else ""
        canvas.write(1, "Your clues" + place, 1)
        known = [answers.get(clue) for clue in self.clues]
        signs = ["?" if a is None else TICKED if slot in a else UNTICKED for a in known]
        self.draw_marks(canvas, 1, signs)
        for x in range(self.room - 1):  # the label dark on light, so that the row stands out
            canvas.pages[1][x] ^= 0xFF

    def take(self, number: int) -> None:
        ui, solo = self.ui, self._board.solo
        if any(solo.hand[slot - 1] == number for slot in solo.named):
            ui.refuse("You have found that one")
        elif (self._slot, number) in solo.wrong:
            ui.refuse("You have tried that one")
        else:
            title = card_name(self.table, number, 116) + "?"
            lines = card_lines(self.table, number, self.quirks)
            page = Reader(ui, title, lines, bound(self._board.guess, self._slot, number))
            page.done_hint = "# guess"
            ui.open(page)


class Judging(Screen):
    takes_keys = False

    def draw(self, canvas: "Canvas") -> None:
        canvas.write(3, "Let me see...", CENTRE)
