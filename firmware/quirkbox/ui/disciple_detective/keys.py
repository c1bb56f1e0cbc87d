"""The clue on a key, and the signs of its answer, in a game, Check a clue and Solo alike."""

from quirkbox.rules.table import ORDER

if False:  # for mypy
    from collections.abc import Sequence

    from quirkbox.rules.table import CardTable


def clue_of(table: "CardTable", key: str) -> str:
    """The clue on a key, or ""."""
    return table.clues[int(key) - 1] if "1" <= key <= str(len(table.clues)) else ""


def marks(clue: str, slots: "Sequence[int]", size: int) -> str:
    """A sign a card: "#" to touch it, "." not to, or its place in Order."""
    if clue == ORDER:
        return "".join([str(slots.index(slot) + 1) for slot in range(1, size + 1)])
    return "".join(["#" if slot in slots else "." for slot in range(1, size + 1)])
