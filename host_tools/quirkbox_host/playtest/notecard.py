"""Reasoning card by card, as a person does with a note card."""

from collections.abc import Sequence
from itertools import pairwise

from quirkbox.rules.suspects import touches_shown
from quirkbox.rules.table import ORDER
from quirkbox_host.playtest.dealer import Held
from quirkbox_host.playtest.reference import Cards, Reference


class Notecard:
    """For each card on the table, the numbers that its touches leave."""

    def __init__(self, reference: Reference) -> None:
        self._reference = reference
        self._left: dict[Held, Cards] = {}

    def could_be(self, held: Held, unseen: Cards) -> Cards:
        """Notes that leave nothing were misread, and count for nothing."""
        return self._left.get(held, unseen) & unseen or unseen

    def note(self, hand: Sequence[Held], left: Sequence[Cards]) -> None:
        self._left.update(zip(hand, left, strict=True))

    def narrowed(
        self, before: Sequence[Cards], clue: str, slots: Sequence[int], awake: Cards
    ) -> list[Cards]:
        """What an answer leaves of each card of a hand. Where it belies the notes, it wins."""
        left = []
        for cards, touch in zip(before, touches_shown(clue, slots, len(before)), strict=True):
            fitting = self._reference.fitting(touch, awake)
            left.append(cards & fitting or fitting or cards)
        if clue == ORDER:
            ranks = self._reference.ranks(awake)
            pairs = list(pairwise(slot - 1 for slot in slots))
            for first, then in pairs:
                lowest = min(map(ranks.__getitem__, left[first]))
                left[then] = frozenset(n for n in left[then] if ranks[n] > lowest) or left[then]
            for first, then in reversed(pairs):
                highest = max(map(ranks.__getitem__, left[then]))
                left[first] = frozenset(n for n in left[first] if ranks[n] < highest) or left[first]
        return left
