"""Which cards a player could be holding: every hand that fits the evidence, by enumeration."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from math import perm
from typing import NamedTuple

from quirkbox.games.disciple_detective import Game
from quirkbox.rules.clues import quirks_in_force, touches
from quirkbox.rules.table import Quirk
from quirkbox_host.replay.engine import Step
from quirkbox_host.review.disciple_detective.evidence import (
    Answer,
    Claims,
    Evidence,
    Held,
    Miss,
    claims,
    gather,
)

Hand = tuple[int, ...]

MOST_HANDS = 400_000  # the shipped table needs 17,160 at most


class Knowledge(NamedTuple):
    """What one player can tell. Every possible hand is as likely as any other."""

    hands: int
    cards: dict[Held, Counter[int]]  # in how many of those hands it is each card


class Moment(NamedTuple):
    evidence: Evidence
    players: tuple[Knowledge, ...]  # empty where nothing can be worked out

    def could_be(self, held: Held) -> Counter[int]:
        return self.players[held.seat - 1].cards.get(held, Counter()) if self.players else Counter()


def is_feasible(game: Game) -> bool:
    unseen = len(game.deck) - game.deal.hand * (game.players - 1)
    return perm(max(unseen, 0), game.deal.hand) <= MOST_HANDS


def deduce(game: Game, steps: Iterable[Step]) -> Iterator[tuple[Step, Moment]]:
    """What each player can tell after each step."""
    detectives = [Detective(game, seat) for seat in range(1, game.players + 1)]
    feasible = is_feasible(game)
    for step, evidence in gather(game, steps):
        dealt = all(Held(seat, 0) in evidence.faces for seat in range(1, game.players + 1))
        begun = dealt or bool(step.after.revealed)
        able = feasible and step.after.tracked and begun and evidence.is_sound
        yield step, Moment(evidence, tuple(d.consider(evidence) for d in detectives if able))


class _Notes(NamedTuple):
    """A player's note card: the evidence taken in so far, and the hands that it leaves."""

    own: tuple[Held, ...]
    seen: dict[Held, int]
    misses: set[Miss]
    answers: set[Answer]
    hands: list[Hand]  # each has a card for each of `own`
    knowledge: Knowledge


class Detective:
    """One player, with a perfect memory. It never reads the face of a card in its own hand."""

    def __init__(self, game: Game, seat: int) -> None:
        self._game = game
        self._seat = seat
        self._notes = [_Notes((), {}, set(), set(), [()], Knowledge(1, {}))]

    def consider(self, evidence: Evidence) -> Knowledge:
        own = [held for held in evidence.hands[self._seat - 1] if held in evidence.faces]
        seen = {held: number for held, number in evidence.faces.items() if held not in own}
        misses = {miss for miss in evidence.misses if miss.held in own}
        answers = {answer for answer in evidence.answers if answer.giver != self._seat}

        def still_holds(notes: _Notes) -> bool:
            return (
                notes.seen.items() <= seen.items()
                and notes.misses <= evidence.misses
                and notes.answers <= answers
                and all(held in evidence.faces for held in notes.own)
            )

        # Evidence mostly grows, so sift what the last notes left. An undo goes back to older ones.
        while not still_holds(self._notes[-1]):
            self._notes.pop()
        last = self._notes[-1]
        order, hands = self._look(last, own, seen)
        for miss in misses - last.misses:
            at = order.index(miss.held)
            hands = [hand for hand in hands if hand[at] != miss.named]
        for answer in answers - last.answers:
            hands = list(filter(self._test(answer, order, seen), hands))
        if hands is not last.hands:
            columns = map(Counter, zip(*hands, strict=True))
            knowledge = Knowledge(len(hands), dict(zip(order, columns, strict=True)))
            self._notes.append(_Notes(order, seen, misses | last.misses, answers, hands, knowledge))
        return self._notes[-1].knowledge

    def _look(
        self, last: _Notes, own: list[Held], seen: dict[Held, int]
    ) -> tuple[tuple[Held, ...], list[Hand]]:
        """Take in the cards that were drawn or turned over since the last notes."""
        order, hands = list(last.own), last.hands
        for held, number in seen.items() - last.seen.items():
            if held in order:
                at = order.index(held)
                del order[at]
                hands = [hand[:at] + hand[at + 1 :] for hand in hands if hand[at] == number]
            else:
                hands = [hand for hand in hands if number not in hand]
        unseen = set(self._game.deck) - set(seen.values())
        for held in own:
            if held not in order:
                order.append(held)
                hands = [(*hand, n) for hand in hands for n in unseen if n not in hand]
        return tuple(order), hands

    def _test(
        self, heard: Answer, order: tuple[Held, ...], seen: dict[Held, int]
    ) -> Callable[[Hand], bool]:
        """Whether a hand would have got this answer: `clues.answer`, taken in its two steps."""
        game, seat = self._game, self._seat
        visible = [[seen.get(held, 0) for held in hand] for hand in heard.hands]
        then = visible[seat - 1]  # cards guessed since are known; `fits` fills in the rest
        gaps = [
            (slot, order.index(held))
            for slot, held in enumerate(heard.hands[seat - 1])
            if held in order
        ]
        others = dict(heard.said)
        mine = others.pop(seat, None)

        def would_say(hand: list[int], acting: dict[int, Quirk]) -> Claims:
            return claims(tuple(touches(game.table, hand, heard.clue, acting)), len(hand))

        @cache  # quirks go by which cards are in a hand, not by their order
        def quirks_if_others_fit(_cards: frozenset[int]) -> dict[int, Quirk] | None:
            acting = quirks_in_force(game.table, visible) if game.quirks else {}
            for at, said in others.items():
                if not said <= would_say(visible[at - 1], acting.get(at, {})):
                    return None
            return acting.get(seat, {})

        def fits(hand: Hand) -> bool:
            for slot, at in gaps:
                then[slot] = hand[at]
            acting = quirks_if_others_fit(frozenset(then))
            if acting is None:
                return False
            return not mine or mine <= would_say(then, acting)

        return fits
