"""Asking a table for the answer to a clue, with cards and clues as people write them."""

from collections.abc import Sequence
from typing import NamedTuple

from quirkbox.rules.clues import answer
from quirkbox.rules.reasons import reasons
from quirkbox.rules.table import CardTable
from quirkbox_host.errors import UserError
from quirkbox_host.spelling import did_you_mean
from quirkbox_host.tables.disciple_detective.sections import MAX_HAND, MAX_PLAYERS, CardIndex
from quirkbox_host.tables.disciple_detective.source import Source


class Question(NamedTuple):
    hands: list[list[int]]
    giver: int
    clue: str
    quirks: bool


class Referee:
    def __init__(self, source: Source) -> None:
        self.table = CardTable(source.compiled())
        self._index = CardIndex(source.cards)
        self._clues = source.labelled_clues()

    def question(
        self, hands: Sequence[Sequence[int | str]], giver: int, clue: str, quirks: bool
    ) -> Question:
        if not 2 <= len(hands) <= MAX_PLAYERS:
            raise UserError(f"A game has 2 to {MAX_PLAYERS} hands, not {len(hands)}.")
        if not 1 <= giver <= len(hands):
            raise UserError(f"The giver must be a seat from 1 to {len(hands)}, not {giver}.")
        if not (asked := self._clues.find(clue)):
            hint = did_you_mean(clue, self.table.full_labels.values())
            raise UserError(f'There is no clue "{clue}". {hint}')
        for seat, hand in enumerate(hands, 1):
            if len(hand) > MAX_HAND:
                raise UserError(f"P{seat} has {len(hand)} cards; a hand holds {MAX_HAND} at most.")
        numbers = [[self._number(str(card)) for card in hand] for hand in hands]
        dealt = [number for hand in numbers for number in hand]
        for number in dealt:
            if dealt.count(number) > 1:
                raise UserError(f"Card {number}, {self.table.cards[number].name}, is dealt twice.")
        return Question(numbers, giver, asked.id, quirks)

    def answer(self, question: Question) -> list[list[int]]:
        return answer(self.table, *question)

    def reasons(self, question: Question) -> list[tuple[int, int, str]]:
        hands, giver, clue, quirks = question
        return reasons(self.table, hands, giver, clue) if quirks else []

    def _number(self, words: str) -> int:
        if card := self._index.find(words):
            return card.number
        words = words.strip()
        commas = "Put commas between cards, and / between hands." if len(words.split()) > 1 else ""
        hint = did_you_mean(words, self._index.names, otherwise=commas)
        raise UserError(f'{self.table.name} has no card "{words}". {hint}'.rstrip())
