"""Typing in cards. Every card takes the same presses, sounds and lights."""

from quirkbox.games.disciple_detective import UNKNOWN
from quirkbox.ui.canvas import RIGHT
from quirkbox.ui.disciple_detective.card_entry import CardEntry
from quirkbox.ui.disciple_detective.look_away import LookAway
from quirkbox.ui.text import first_to_fit

if False:  # for mypy
    from collections.abc import Callable, Sequence

    from quirkbox.ui.canvas import Canvas
    from quirkbox.ui.disciple_detective.play import DisciplePlay


class TypeHand(CardEntry):
    """Fills the unknown slots of a hand: all of them, or the one just drawn."""

    def __init__(
        self,
        play: "DisciplePlay",
        seat: int,
        hand: "Sequence[int]",
        typed: "Callable[[list[int]], object]",
    ) -> None:
        super().__init__(play.ui, play.game.table, play.game.deck)
        self._owner = play.game.who(seat)
        self._hand = list(hand)
        self._gaps = [at for at, number in enumerate(hand) if number == UNKNOWN]
        self._revealed = play.match.state.revealed
        self._typed = typed

    def draw(self, canvas: "Canvas") -> None:
        canvas.title(
            first_to_fit(self._owner + "'s cards, left to right", self._owner + ", left to right")
        )
        next_gap = self._hand.index(UNKNOWN) if UNKNOWN in self._hand else -1
        doubtful = False
        for at, number in enumerate(self._hand):
            canvas.write(1 + at, f"{at + 1}:")
            if at == next_gap:
                canvas.write(1 + at, self.prompt(), 11)
            elif at not in self._gaps:  # its owner may be looking after all
                canvas.write(1 + at, "(as it was)", 11)
            elif number != UNKNOWN:
                canvas.write(1 + at, self.card_line(number), 11)
                if number in self._revealed:
                    canvas.write(1 + at, "?", RIGHT)
                    doubtful = True
        if doubtful:  # silent, and overridden by the # that every hand needs anyway
            canvas.write(6, "? was already revealed", RIGHT)
        if self.done_ends_card:
            canvas.footer(right="# card " + self.digit)
        else:
            canvas.footer(right="# that's right" if next_gap < 0 else "")

    def refusal(self, key: str) -> "str | None":
        if UNKNOWN in self._hand:
            return "Type the card's number" if key == "#" and not self.done_ends_card else None
        return None if key in "*#" else ""

    def press(self, key: str) -> None:
        # A second # right after "4 #" may be a double tap, so it must not end the hand. Nor may it
        # get the usual low tone, which would tell the card's owner that it has one digit.
        self.ui.may_repeat = key == "#" and self.done_ends_card
        if not (key == "#" and self.ui.repeated):
            super().press(key)

    def take(self, number: int) -> None:
        # Only this hand is checked: "another hand has it" would tell the typist their own card.
        if number in self._hand:
            self.ui.refuse("Already in this hand")
        else:
            self._hand[self._hand.index(UNKNOWN)] = number

    def step_back(self) -> None:
        filled = [at for at in self._gaps if self._hand[at] != UNKNOWN]
        if filled:
            self._hand[filled[-1]] = UNKNOWN
        else:
            self.ui.back()

    def confirm(self) -> None:
        self._typed(self._hand)


def look_away(
    play: "DisciplePlay",
    seat: int,
    hand: "Sequence[int]",
    typed: "Callable[[list[int]], object]",
) -> LookAway:
    who = play.game.who
    typist = who(play.game.left_of(seat))
    if play.is_drawing:
        lines = ("Draw, and put it in the gap.", typist + " types it in.")
    else:
        lines = (typist + ", on their left,", "types the hand.")
    return LookAway(
        play.ui, who(seat) + ", look away", lines, lambda: TypeHand(play, seat, hand, typed)
    )
