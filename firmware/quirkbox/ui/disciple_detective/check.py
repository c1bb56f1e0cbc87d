"""Check a clue: enter the visible hands, try clues, see the answer and why. It changes no game."""

from quirkbox.rules.clues import answer
from quirkbox.rules.reasons import reasons
from quirkbox.ui.disciple_detective.keys import CardEntry, clue_of, marks
from quirkbox.ui.menu import on_off
from quirkbox.ui.pages import Reader, whole_pages
from quirkbox.ui.text import CAPS, TICKED, UNTICKED, wrap

if False:  # for mypy
    from collections.abc import Sequence

    from quirkbox.rules.table import CardTable
    from quirkbox.ui.canvas import Canvas
    from quirkbox.ui.screen import Ui

_MOST_HANDS = 4
_MOST_CARDS = 5
_NO_GIVER = 0
_FULL = "This hand is full"
_SIGNS = {"#": TICKED, ".": UNTICKED}


class TypeHands(CardEntry):
    quick = CardEntry.quick + "#"

    def __init__(self, ui: "Ui", table: "CardTable", deck: "Sequence[int]", quirks: bool) -> None:
        super().__init__(ui, table, deck)
        self._quirks = quirks
        self._hands: list[list[int]] = [[]]
        self._tapped: list[int] = []  # these are not named
        if ui.parts.reader:
            from quirkbox.ui.reader.tapping import taught_deck

            self._taught = taught_deck(ui, table, deck)
            self.takes_cards = bool(self._taught)

    def draw(self, canvas: "Canvas") -> None:
        canvas.title(f"Hand {len(self._hands)} that the giver sees")
        hand = self._hands[-1]
        for row, number in enumerate(hand, 1):
            canvas.write(row, "(tapped)" if number in self._tapped else self.card_line(number))
        if len(hand) < _MOST_CARDS:
            canvas.write(1 + len(hand), self.prompt())
            if self.takes_cards:
                canvas.write(2 + len(hand), "or tap the card")
        if self.done_ends_card:
            canvas.footer(right="# card " + self.digit)
        elif hand:
            canvas.footer(right="# end of hand")
        else:
            canvas.footer(right="# no more hands" if len(self._hands) > 1 else "")

    def refusal(self, key: str) -> "str | None":
        if key == "#":
            live = self.done_ends_card or (self._hands[0] and not self.digit)
            return None if live else "Type a card's number"
        return _FULL if key != "*" and len(self._hands[-1]) == _MOST_CARDS else None

    def take(self, number: int) -> None:
        if self._is_new(number):
            self._hands[-1].append(number)
        else:
            self.ui.refuse("Already typed")

    def card(self, sticker: str) -> None:
        if len(self._hands[-1]) == _MOST_CARDS:
            self.ui.refuse(_FULL)
        elif self._taught and (number := self._taught.take(sticker, self._is_new)):
            self.digit = ""
            self._tapped.append(number)
            self._hands[-1].append(number)

    def step_back(self) -> None:
        if self._hands[-1]:
            self._hands[-1].pop()
        elif len(self._hands) > 1:
            self._hands.pop()
        else:
            self.ui.back()

    def confirm(self) -> None:
        if self._hands[-1] and len(self._hands) < _MOST_HANDS:
            self._hands.append([])
        else:
            hands = [hand for hand in self._hands if hand]
            self.ui.open(Verdict(self.ui, self.table, hands, self._quirks))

    def _is_new(self, number: int) -> bool:
        return not any(number in hand for hand in self._hands)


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
