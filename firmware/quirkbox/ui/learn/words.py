"""Laying Learn's sentences out on pages."""

from quirkbox.rules.telling import quirk_sentences
from quirkbox.ui.menu import whole_pages
from quirkbox.ui.text import WIDTH, fitted, wrap

if False:  # for mypy
    from collections.abc import Sequence

    from quirkbox.rules.table import CardTable


def card_name(table: "CardTable", number: int, room: int = WIDTH) -> str:
    return fitted(f"{number:02d} {table.cards[number].name}", room)


def quirk_words(table: "CardTable", number: int) -> "list[str]":
    """The quirk's verb, and then what it means. [] for a card with no quirk."""
    card = table.cards[number]
    return [f"{card.name} {card.quirk.does}!"] + quirk_sentences(table, card) if card.quirk else []


def paged(paragraphs: "Sequence[str]") -> "list[str]":
    """Lines for a Reader. A paragraph that fits on one page is never split across two."""
    return whole_pages(map(wrap, paragraphs))
