"""A whole Disciple Detective table, and how it compiles."""

from typing import TYPE_CHECKING, Annotated, Any

from pydantic import Field

from quirkbox.games import DISCIPLE_DETECTIVE
from quirkbox.rules.table import COMPETITIVE, COOPERATIVE, CardTable
from quirkbox_host.tables.disciple_detective.checks import Checker
from quirkbox_host.tables.disciple_detective.lookalikes import lookalikes
from quirkbox_host.tables.disciple_detective.sections import (
    Card,
    CardIndex,
    CompetitiveDeal,
    CooperativeDeal,
    Deal,
    Quirk,
    in_use,
)
from quirkbox_host.tables.schema import TableSource, WordList
from quirkbox_host.toml_files.problems import Problems
from quirkbox_host.toml_files.values import between

if TYPE_CHECKING:
    from rich.console import RenderableType


class Source(TableSource):
    tokens: Annotated[int, between(1, 12)]
    seconds: Annotated[int, between(5, 600)]
    clues: WordList
    cooperative: list[CooperativeDeal] = Field(default_factory=list)
    competitive: list[CompetitiveDeal] = Field(default_factory=list)
    cards: list[Card]

    def check(self, problems: Problems) -> None:
        super().check(problems)
        Checker(self.clues, self.cards, problems).check(self.cooperative, self.competitive)

    def compiled(self) -> dict[str, Any]:
        index = CardIndex(self.cards)
        cards = sorted(self.cards, key=lambda card: card.number)
        return {
            "game": DISCIPLE_DETECTIVE,
            "name": self.name,
            "tokens": self.tokens,
            "seconds": self.seconds,
            "clues": list(self.clues),
            "cards": [_card(card, index) for card in cards],
            "deals": [
                _deal(mode, deal, cards[-1].number)
                for mode, deals in (
                    (COOPERATIVE, self.cooperative),
                    (COMPETITIVE, self.competitive),
                )
                for deal in sorted(deals, key=lambda deal: deal.players)
            ],
        }

    def summary(self) -> str:
        quirks = sum(card.quirk is not None for card in self.cards)
        counts = {"card": len(self.cards), "quirk": quirks, "clue": len(self.clues)}
        return ", ".join(f"{count} {what}{'s' * (count != 1)}" for what, count in counts.items())

    def warnings(self) -> list[str]:
        return lookalikes(CardTable(self.compiled()))

    def sheet(self) -> "list[RenderableType]":
        # Only `rules show` should wait for Rich's tables to load.
        from quirkbox_host.tables.disciple_detective.sheet import sheet

        return sheet(self.compiled())


def _card(card: Card, index: CardIndex) -> dict[str, Any]:
    compiled = {"number": card.number, "name": card.name, "traits": _clues(card.traits)}
    return compiled | {"quirk": _quirk(card.quirk, index)} if card.quirk else compiled


def _quirk(quirk: Quirk, index: CardIndex) -> dict[str, Any]:
    compiled: dict[str, Any] = {"name": quirk.name, "does": quirk.does}
    for key, value, meaning in in_use(quirk):
        if meaning.names == "a card":
            card = index.find(value)
            compiled[key] = card and card.number
        elif meaning.names == "traits":
            compiled[key] = _clues(value)
        else:
            compiled[key] = value.lower() if meaning.choices else value
    return compiled


def _clues(labels: list[str]) -> list[str]:
    return [label.lower() for label in labels]


def _deal(mode: str, deal: Deal, top: int) -> dict[str, Any]:
    return {"mode": mode} | dict(deal) | {"highest": min(deal.highest or top, top)}
