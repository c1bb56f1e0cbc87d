"""Cards that answer every trait clue alike, so that players can part them only by other means."""

from collections import defaultdict

from quirkbox.rules.clues import is_touched
from quirkbox.rules.table import ORDER, Card, CardTable, Quirk


def usual_quirk(card: Card) -> Quirk | None:
    """The quirk that acts when no other card has a say."""
    return card.quirk if card.quirk and not card.quirk.while_visible else None


def lookalikes(table: CardTable) -> list[str]:
    cancelled = {card.quirk.cancels for card in table.cards.values() if card.quirk}
    with_quirks = _groups(table, quirks=True)
    warnings = []
    for group in with_quirks:
        depends = any(c.number in cancelled or c.quirk != usual_quirk(c) for c in group)
        unless = ", unless another card switches a quirk on or off" if depends else ""
        warnings.append(f"No trait clue tells {_names(group)} apart{unless}.")
    warnings += [
        f"With quirks off, no trait clue tells {_names(group)} apart."
        for group in _groups(table, quirks=False)
        if group not in with_quirks
    ]
    return warnings


def _groups(table: CardTable, quirks: bool) -> list[list[Card]]:
    alike = defaultdict(list)
    for card in table.cards.values():
        quirk = usual_quirk(card) if quirks else None
        answers = tuple(is_touched(card, quirk, clue) for clue in table.clues if clue != ORDER)
        alike[answers].append(card)
    return [group for group in alike.values() if len(group) > 1]


def _names(cards: list[Card]) -> str:
    return f"{', '.join(card.name for card in cards[:-1])} and {cards[-1].name}"
