"""Cards that answer every trait clue alike, so that players can part them only by other means."""

from collections import defaultdict

from quirkbox.rules.clues import is_touched
from quirkbox.rules.table import ORDER, Card, CardTable, Quirk


def usual_quirk(card: Card) -> Quirk | None:
    """The quirk that acts when no other card has a say."""
    quirk = card.quirk
    return quirk if quirk and not (quirk.while_visible or quirk.while_in_hand_with) else None


def is_changeable(table: CardTable, card: Card) -> bool:
    """Whether a card that its quirk names, or that names it, switches the quirk on or off."""
    quirk = card.quirk
    if quirk and (quirk.while_visible or quirk.while_hidden or quirk.while_in_hand_with):
        return True
    return any(other.quirk and other.quirk.cancels == card.number for other in table.cards.values())


def lookalikes(table: CardTable) -> list[str]:
    with_quirks = _groups(table, quirks=True)
    warnings = []
    for group in with_quirks:
        depends = any(is_changeable(table, card) for card in group)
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
        if quirk and quirk.copies:
            continue  # it has no answers of its own
        answers = tuple(is_touched(card, quirk, clue) for clue in table.clues if clue != ORDER)
        alike[answers].append(card)
    return [group for group in alike.values() if len(group) > 1]


def _names(cards: list[Card]) -> str:
    return f"{', '.join(card.name for card in cards[:-1])} and {cards[-1].name}"
