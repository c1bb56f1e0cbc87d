"""What every player may know of a deck before the deal: its reference sheet, in effect."""

from functools import cache, lru_cache
from typing import TYPE_CHECKING

from quirkbox.games.disciple_detective import Game
from quirkbox.rules.clues import quirks_in_force, rank, touches
from quirkbox.rules.suspects import suspects
from quirkbox.rules.table import Quirk

if TYPE_CHECKING:
    from quirkbox.rules.suspects import Touch

Cards = frozenset[int]
Hand = tuple[int, ...]
Rank = tuple[int, ...]

_KEPT = 20_000  # results of each kind


class Reference:
    """The firmware's rules, with their results kept. It holds nothing about any one deal."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.table = game.table
        self.deck = frozenset(game.deck)
        cards = game.table.cards
        self.quirks = {n: quirk for n in game.deck if (quirk := cards[n].quirk)}
        self.suspects = cache(self._suspects)
        self.fitting = lru_cache(_KEPT)(self._fitting)
        self.awake = lru_cache(_KEPT)(self._awake)
        self._answers = lru_cache(_KEPT)(self._work_out_answers)
        self.ranks = cache(self._ranks)
        either_way = [*self.ranks(frozenset()).items(), *self.ranks(self.deck).items()]
        self.may_precede = {(a, b) for a, low in either_way for b, high in either_way if low < high}

    def answers(self, visible: tuple[Hand, ...], seat: int) -> list[Hand]:
        """The slots that each clue would touch in one hand."""
        acting = quirks_in_force(self.table, visible)[seat]
        return self._answers(visible[seat - 1], tuple(acting.items()))

    def _work_out_answers(self, hand: Hand, acting: tuple[tuple[int, Quirk], ...]) -> list[Hand]:
        return [tuple(touches(self.table, hand, clue, dict(acting))) for clue in self.table.clues]

    def _awake(self, seen: tuple[Hand, ...]) -> Cards:
        """The cards whose quirks act where they are seen, or would act alone in one more hand."""
        found = {n for acting in quirks_in_force(self.table, seen).values() for n in acting}
        for number in self.quirks.keys() - {n for hand in seen for n in hand}:
            found.update(quirks_in_force(self.table, [[number], *seen])[1])
        return frozenset(found)

    def _suspects(self, touch: "Touch") -> tuple[set[int], set[int]]:
        return suspects(self.table, self.game.deck, True, touch)

    def _fitting(self, touch: "Touch", awake: Cards) -> Cards:
        """The cards that fit a touch if just these quirks act."""
        acting, printed = self.suspects(touch)
        return frozenset((acting & awake) | (printed - awake))

    def _ranks(self, awake: Cards) -> dict[int, Rank]:
        return {n: rank(n, self.quirks.get(n) if n in awake else None) for n in self.deck}
