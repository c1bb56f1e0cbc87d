"""The three skills. They are models: nothing here was measured on people."""

from collections import Counter
from math import log2, perm
from random import Random
from typing import NamedTuple

from quirkbox.games.disciple_detective import Game
from quirkbox_host.playtest.dealer import Heard, Held, Move, View
from quirkbox_host.playtest.deduction import Deduction
from quirkbox_host.playtest.notecard import Notecard
from quirkbox_host.playtest.reference import Cards, Hand, Reference

MOST_EXACT = 20_000  # hands; the shipped table has 17,160 at most
SAMPLE = 100  # hands, in a deal with more

_WORTH_A_GUESS = 0.5
_WORTH_A_TOKEN = 0.5  # bits
_IMAGINED = 16  # hands, to judge which clue to ask for


class Skill(NamedTuple):
    exact: bool = False
    forgets: float = 0  # the chance of losing an answer about its own hand
    overlooks: float = 0  # the chance of reading one as if no card had a quirk


SKILLS = {
    "perfect": Skill(exact=True),
    "casual": Skill(forgets=0.2),
    "beginner": Skill(forgets=0.2, overlooks=0.5),
}


def needs_sampling(game: Game) -> bool:
    unseen = len(game.deck) - game.deal.hand * (game.players - 1)
    return perm(unseen, game.deal.hand) > MOST_EXACT


class Bot:
    """One seat. Its moves depend on its dice and on the views that it is given, and no more."""

    def __init__(self, reference: Reference, skill: Skill, dice: Random, most_hands: int) -> None:
        self._reference = reference
        self._game = reference.game
        self._skill = skill
        self._dice = dice
        self._notes = Notecard(reference)  # on its own cards, and what others know of theirs
        self._read = 0  # answers
        self._remembered: set[tuple[str, tuple[Held, ...]]] = set()  # clues, and its hand then
        self._deduction = Deduction(reference, most_hands, dice)

    def move(self, view: View) -> Move:
        for heard in view.heard[self._read :]:
            self._take_notes(view, heard)
        self._read = len(view.heard)
        if not view.own:
            clue = self._clue_to_give(view) if view.tokens > 1 else Move()
            return clue if clue.bits >= _WORTH_A_TOKEN else Move()
        hands = self._deduction.hands(view) if self._skill.exact and view.heard else []
        chance, guess = self._best_guess(view, hands)
        if self._game.competitive:
            clue = self._clue_to_ask(view, hands) if chance < _WORTH_A_GUESS else Move()
        elif chance < _WORTH_A_GUESS and view.tokens:
            clue = self._clue_to_give(view)
        else:
            clue = Move()
        if clue.bits >= _WORTH_A_TOKEN:
            return clue
        # With no room for another token, take the free clue, if anybody has a card to touch.
        if view.tokens == self._game.table.tokens and any(view.in_sight(view.hands)):
            return self._clue_to_give(view)._replace(slot=guess.slot, card=guess.card)
        return guess

    def _take_notes(self, view: View, heard: Heard) -> None:
        if self._game.competitive and view.seat not in heard.touched:
            return  # what a rival knows is no help
        awake = self._reference.awake(view.in_sight(heard.hands))
        for seat, slots in heard.touched.items():
            reckoned = awake
            if seat == view.seat:
                if self._dice.random() < self._skill.forgets:
                    continue
                self._remembered.add((heard.clue, heard.hands[seat - 1]))
                if self._dice.random() < self._skill.overlooks:
                    reckoned = frozenset()
            if hand := heard.hands[seat - 1]:
                before = self._could_be(view, seat, hand)
                self._notes.note(hand, self._notes.narrowed(before, heard.clue, slots, reckoned))

    def _could_be(self, view: View, seat: int, hand: tuple[Held, ...]) -> list[Cards]:
        """What a seat's cards could be to their owner, as far as this seat can tell."""
        hidden = view.hands[seat - 1]
        unseen = self._reference.deck.difference(
            [number for held, number in view.faces.items() if held not in hidden]
        )
        return [
            self._notes.could_be(held, unseen - {n for at, n in view.misses if at == held})
            if held in hidden
            else frozenset([view.faces[held]])
            for held in hand
        ]

    def _best_guess(self, view: View, hands: list[Hand]) -> tuple[float, Move]:
        """The likeliest card of any slot, with its chance. The dice settle a tie."""
        if hands:
            columns = list(map(Counter, zip(*hands, strict=True)))
        else:
            columns = list(map(Counter, self._could_be(view, view.seat, view.own)))
        guesses = [
            (count / total, slot, card)
            for slot, column in enumerate(columns, 1)
            for total in [column.total()]
            for card, count in column.items()
        ]
        chance = max(guesses)[0]
        _, slot, card = self._dice.choice(sorted(one for one in guesses if one[0] == chance))
        return chance, Move(slot, card)

    def _clue_to_give(self, view: View) -> Move:
        """The clue that would cross most off the others' note cards."""
        reference = self._reference
        seen = view.in_sight(view.hands)
        awake = reference.awake(seen)
        bits = dict.fromkeys(reference.table.clues, 0.0)
        for seat in [seat for seat, hand in enumerate(seen, 1) if hand]:
            before = self._could_be(view, seat, view.hands[seat - 1])
            doubt = _doubt(before)
            for clue, slots in zip(bits, reference.answers(seen, seat), strict=True):
                bits[clue] += doubt - _doubt(self._notes.narrowed(before, clue, slots, awake))
        return self._best_clue(bits)

    def _clue_to_ask(self, view: View, hands: list[Hand]) -> Move:
        """The clue whose answer is hardest to foresee."""
        reference, dice = self._reference, self._dice
        if hands:
            imagined = dice.sample(hands, min(len(hands), _IMAGINED))
        else:
            options = [sorted(cards) for cards in self._could_be(view, view.seat, view.own)]
            imagined = [tuple(map(dice.choice, options)) for _ in range(_IMAGINED)]
        visible = list(view.in_sight(view.hands))
        visible[self._game.left_of(view.seat) - 1] = ()
        answers = []
        for hand in imagined:
            visible[view.seat - 1] = hand
            answers.append(reference.answers(tuple(visible), view.seat))
        bits = {}
        for clue, column in zip(reference.table.clues, zip(*answers, strict=True), strict=True):
            # Notes made card by card cannot hold all of an Order, and would ask for it for ever.
            bits[clue] = 0 if (clue, view.own) in self._remembered else _entropy(Counter(column))
        return self._best_clue(bits)

    def _best_clue(self, bits: dict[str, float]) -> Move:
        most = max(bits.values())
        clue = self._dice.choice([clue for clue in bits if bits[clue] > most - 1e-9])
        return Move(clue=clue, bits=most)


def _doubt(hand: list[Cards]) -> float:
    return sum(map(log2, map(len, hand)))


def _entropy(counts: Counter[Hand]) -> float:
    total = counts.total()
    return sum(count / total * log2(total / count) for count in counts.values())
