"""The types that the layers share. A board has no `typing`, so import them under TYPE_CHECKING."""

from typing import Any, Literal, Required, TypedDict

Json = dict[str, Any]

Action = Literal[
    # Every game.
    "undo", "end", "timeout", "set_turn",
    # Disciple Detective.
    "clue", "right", "wrong", "pass", "deal", "draw", "retype", "set_tokens", "quick",
    # Bad Detectives.
    "ask", "held", "failed", "recount",
]  # fmt: skip


class Event(TypedDict, total=False):
    """A line of a log, without its time. docs/logs.md says which keys go with which action."""

    do: Required[Action]
    seat: int
    to: int
    card: int
    # Disciple Detective.
    clue: str
    slot: int
    hand: int
    cards: list[int]
    # Bad Detectives.
    of: int
    story: int
    given: bool
    team: int
    holders: list[int]
    point: int
    giver: int
