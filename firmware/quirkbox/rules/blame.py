"""Whom an objection may name.

The action that makes the record impossible is often an honest one: the untruth may be earlier, and
another player's. So a player is named only when their own words cannot be true, whatever anyone
else said. Cards that were handed over or laid down are taken as typed.
"""

from quirkbox.rules import evidence
from quirkbox.rules.evidence import STORY, Evidence

if False:  # for mypy
    from quirkbox.rules.evidence import Fault
    from quirkbox.typedefs import Event

_SEATS = (1, 2, 3, 4, 5, 6)
_FACE_UP = (evidence.ASKED_OWN_CARD, evidence.ASKED_OUTSIDE, evidence.DENIED)
_IF_SEEN = (evidence.ASKS_OWN_CARD, evidence.DENIES)


def blame(before: Evidence, event: "Event", fault: "Fault") -> "tuple[list[int], bool]":
    """The seats that are proved wrong, from 1, and whether the fault's kind says exactly how."""
    if not _fits(before, event, 0):
        return [], False  # the cards themselves disagree, which only a wrong key can do
    kind, seat, card = fault
    if kind in _FACE_UP or (kind in _IF_SEEN and before.was_seen(card)):
        return [at for at in _SEATS if seat == 1 << at - 1], True
    return [at for at in _SEATS if not _fits(before, event, 1 << at - 1)], False


def _fits(before: Evidence, event: "Event", seat: int) -> bool:
    """Whether some deal fits the cards that were seen and the words of this one seat."""
    own = before.trusting(seat)
    first = (event["story"] - 1) * STORY
    if event["do"] != "ask":
        return not own.after_declaration(first, [1 << at - 1 for at in event["holders"]])[1]
    asker, asked = 1 << event["seat"] - 1, 1 << event["of"] - 1
    given = event["given"]
    return own.allows(
        first + event["card"] - 1, asker & seat, asked if given else asked & seat, given
    )
