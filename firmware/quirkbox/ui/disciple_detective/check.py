"""Check a clue: entering the hands that the giver sees. It changes no game."""

from quirkbox.ui.disciple_detective.card_entry import CardEntry

if False:  # for mypy
    from collections.abc import Sequence

    from quirkbox.rules.table import CardTable
    from quirkbox.ui.canvas import Canvas
    from quirkbox.ui.screen import Screen, Ui

_MOST_HANDS = 4
_MOST_CARDS = 5
_FULL = "This hand is full"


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
            self.ui.side_trip(self._verdict)

    def _verdict(self) -> "Screen":
        from quirkbox.ui.disciple_detective.verdict import Verdict

        return Verdict(self.ui, self.table, [hand for hand in self._hands if hand], self._quirks)

    def _is_new(self, number: int) -> bool:
        return not any(number in hand for hand in self._hands)
