"""Who an objection was owed to, once declarations have shown where the cards were.

A declared story is followed back through the cards that were handed over, which gives its six
holders at every ask. Each ask is then simply true or not.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from quirkbox.rules import evidence
from quirkbox_host.replay.engine import Step


class Untruth(NamedTuple):
    ask: Step
    seat: int
    kind: str  # DENIED, ASKED_OWN_CARD or ASKED_OUTSIDE


class Bared(NamedTuple):
    """A story that was laid down, and what was said of it since the deal or the last recount."""

    declaration: Step
    since: int  # the line of that deal or recount
    asks: list[Step]
    untruths: list[Untruth] | None  # None if the cards do not add up, so that a key was wrong

    @property
    def story(self) -> int:
        return int(self.declaration.event["story"])


class Finding(NamedTuple):
    """What one story's declaration says of an objection."""

    bared: Bared
    untruths: list[Untruth]
    cleared: list[int]  # seats that had spoken of the story, and only truly


def bare(steps: Sequence[Step]) -> list[Bared]:
    """`steps` are those of a refereed game that stand."""
    found = []
    since = 0
    asks: list[Step] = []
    for step in steps:
        do = step.event["do"]
        if do == "ask":
            asks.append(step)
        elif do in ("held", "failed"):
            its = [ask for ask in asks if ask.event["story"] == step.event["story"]]
            found.append(Bared(step, since, its, _untruths(its, step.event["holders"])))
        if do == "recount" or (do in ("held", "failed") and len(step.before.stories) == 1):
            since, asks = step.line, []
    return found


def findings(objection: Step, stories: Sequence[Bared]) -> list[Finding]:
    """First for the objection's own story. If that is all true, the hand sizes made the proof,
    and the stories follow in which something untrue had been said."""
    found = [
        _finding(objection, bared)
        for bared in stories
        if bared.since < objection.line <= bared.declaration.line
    ]
    own = [finding for finding in found if finding.bared.story == objection.event["story"]]
    if not own or own[0].untruths:
        return own
    if objection.undone:
        return []  # the action that was taken back may itself have been the slip
    if own[0].bared.untruths is None:
        return own
    return own + [finding for finding in found if finding.untruths]


def _finding(objection: Step, bared: Bared) -> Finding:
    if bared.untruths is None:
        return Finding(bared, [], [])
    asks = [ask for ask in bared.asks if ask.line <= objection.line]
    told = [untruth for untruth in bared.untruths if untruth.ask.line <= objection.line]
    speakers = {seat for ask in asks for seat in (ask.before.turn, ask.event["of"])}
    # Playing on made the referee forget the story, so nothing before that is the cause.
    forgot = max((a.line for a in asks if a.after.fault and a is not objection), default=0)
    return Finding(
        bared,
        [untruth for untruth in told if untruth.ask.line > forgot],
        sorted(speakers - {untruth.seat for untruth in told}),
    )


def _untruths(asks: Sequence[Step], laid_down: Sequence[int]) -> list[Untruth] | None:
    holders = list(laid_down)
    found: list[Untruth] = []
    for ask in reversed(asks):
        if ask.event["given"]:
            card = ask.event["card"] - 1
            if holders[card] != ask.before.turn:
                return None
            holders[card] = ask.event["of"]
        found[:0] = _untrue(ask, holders)
    return found


def _untrue(ask: Step, holders: Sequence[int]) -> Iterator[Untruth]:
    asker, asked, holder = ask.before.turn, ask.event["of"], holders[ask.event["card"] - 1]
    if holder == asker:
        yield Untruth(ask, asker, evidence.ASKED_OWN_CARD)
    elif asker not in holders:
        yield Untruth(ask, asker, evidence.ASKED_OUTSIDE)
    if holder == asked and not ask.event["given"]:
        yield Untruth(ask, asked, evidence.DENIED)
