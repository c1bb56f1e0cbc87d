"""Solo: the box hides a hand, and one player names its cards. Slots count from 1."""

from quirkbox.rules.clues import answer

if False:  # for mypy
    from collections.abc import Iterator, Sequence

    from quirkbox.learning.dice import Dice
    from quirkbox.rules.table import CardTable

_NO_GIVER = 0


class Level:
    def __init__(self, name: str, hand: int, quirks: bool, whole_deck: bool, spare: int) -> None:
        self.name = name
        self.hand = hand
        self.quirks = quirks
        self.whole_deck = whole_deck  # or else that of the smallest deal
        self.spare = spare  # tokens, beyond one for every clue


LEVELS = (
    Level("Easy", hand=2, quirks=False, whole_deck=False, spare=3),
    Level("Medium", hand=3, quirks=True, whole_deck=False, spare=2),
    Level("Hard", hand=4, quirks=True, whole_deck=True, spare=1),
)


class Solo:
    """A named card stays in its slot, with its quirk, so an answer holds for the whole game."""

    def __init__(self, table: "CardTable", level: Level, dice: "Dice") -> None:
        self.table = table
        self.level = level
        highest = min([deal.highest for deal in table.deals])
        self.deck = [n for n in table.numbers if level.whole_deck or n <= highest]
        self.hand = dice.shuffled(self.deck)[: level.hand]
        self.tokens = len(table.clues) + level.spare
        self.answers: dict[str, list[int]] = {}  # those that have been paid for
        self.named: list[int] = []  # slots
        self.wrong: list[tuple[int, int]] = []  # (slot, card)
        self.lost = False

    @property
    def won(self) -> bool:
        return len(self.named) == len(self.hand)

    def ask(self, clue: str) -> None:
        """Needs a token, unless the clue has been asked before."""
        if clue not in self.answers:
            self.tokens -= 1
            self.answers[clue] = self._answer(self.hand, clue)

    def guess(self, slot: int, card: int) -> "Iterator[None]":
        """Judge a guess, in short steps.

        If no clue could tell the hidden hand from one with this card in the slot, that one becomes
        the hidden hand. So nobody has to guess between cards that answer alike.
        """
        truth = [(clue, self._answer(self.hand, clue)) for clue in self.table.clues]
        for hands in self._rivals(slot, card):
            for hand in hands:
                if all(self._answer(hand, clue) == slots for clue, slots in truth):
                    self.hand = hand
                    self.named.append(slot)
                    return
            yield
        self.wrong.append((slot, card))
        if self.tokens:
            self.tokens -= 1
        else:
            self.lost = True

    def _rivals(self, slot: int, card: int) -> "Iterator[list[list[int]]]":
        """In batches: the hands with this card in the slot, and one other change at most."""
        hand = list(self.hand)
        hand[slot - 1] = card
        yield self._dealable([hand])
        for other in range(1, len(hand) + 1):
            if other != slot and other not in self.named:
                yield self._dealable([hand[: other - 1] + [n] + hand[other:] for n in self.deck])

    def _dealable(self, hands: "list[list[int]]") -> "list[list[int]]":
        """A guess that was called wrong has to stay wrong."""
        return [
            hand
            for hand in hands
            if len(set(hand)) == len(hand) and all(hand[s - 1] != n for s, n in self.wrong)
        ]

    def _answer(self, hand: "Sequence[int]", clue: str) -> "list[int]":
        return answer(self.table, (hand,), _NO_GIVER, clue, self.level.quirks)[0]
