"""Why an answer differs from the printed cards. Never shown during a Tracked answer."""

from quirkbox.rules.clues import is_touched, quirks_in_force, rank, touches, visible_hands
from quirkbox.rules.table import ORDER, CardTable, Quirk

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from quirkbox.rules.clues import Hands


def reasons(
    table: CardTable, hands: "Hands", giver: int, clue: str
) -> "list[tuple[int, int, str]]":
    """(seat, slot, words) for each quirk that changed this answer, or was kept from doing so."""
    visible = visible_hands(hands, giver)
    acting = quirks_in_force(table, visible)
    seen = [number for hand in visible for number in hand]
    found = []
    for seat, hand in enumerate(visible, 1):
        for slot, number in enumerate(hand, 1):
            card = table.cards[number]
            quirk = card.quirk
            if quirk is None or not _matters(table, hand, number, quirk, clue, acting[seat]):
                continue
            if number in acting[seat]:
                found.append((seat, slot, f"{card.name}: {quirk.does}"))
            elif not quirk.while_visible or quirk.while_visible in seen:
                found.append(
                    (seat, slot, f"{card.name}: {_undone_by(table, acting, seat, number)}")
                )
    return found


def _matters(
    table: CardTable,
    hand: "Sequence[int]",
    number: int,
    quirk: Quirk,
    clue: str,
    acting: "dict[int, Quirk]",
) -> bool:
    if clue != ORDER:
        card = table.cards[number]
        return is_touched(card, quirk, clue) != is_touched(card, None, clue)
    if rank(number, quirk) == rank(number, None):
        return False
    # Two quirks can hide each other's work, so try this one alone and among the rest.
    others = {n: other for n, other in acting.items() if n != number}
    for without in ({}, others):
        with_it = dict(without)
        with_it[number] = quirk
        if touches(table, hand, clue, with_it) != touches(table, hand, clue, without):
            return True
    return False


def _undone_by(
    table: CardTable, acting: "dict[int, dict[int, Quirk]]", seat: int, number: int
) -> str:
    beside = [n for n, quirk in acting[seat].items() if quirk.cancels_hand]
    if beside:
        return f"no quirk beside {table.cards[min(beside)].name}"
    cancellers = {
        n: quirk for hand in acting.values() for n, quirk in hand.items() if quirk.cancels == number
    }
    first = min(cancellers)
    return f"{table.cards[first].name} {cancellers[first].does}"
