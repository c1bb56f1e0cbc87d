"""What hindsight says of a turn: certain or a gamble, named late, a clue for nobody."""

from collections.abc import Iterator
from fractions import Fraction

from quirkbox_host.replay.disciple_detective import Narrator
from quirkbox_host.replay.engine import Step
from quirkbox_host.replay.narrator import listed
from quirkbox_host.review.disciple_detective.deduction import Moment
from quirkbox_host.review.disciple_detective.evidence import Held
from quirkbox_host.review.parts import Mark


class Critic:
    """Is shown the turns in order."""

    def __init__(self, story: Narrator) -> None:
        self._story = story
        self._passed_up: dict[tuple[Held, int], int] = {}  # the first turn it could have been named

    def marks(self, step: Step, before: Moment, after: Moment) -> list[Mark]:
        if not (step.is_turn and before.players):
            return []
        marks = list(self._guess(step, before)) if step.event["do"] in ("right", "wrong") else []
        if "answer" in step.shown and after.players:
            marks += self._clue(step, before, after)
        if step.event["do"] != "right" and not step.undone:
            marks += self._chances(step, before)
        return marks

    def _guess(self, step: Step, before: Moment) -> Iterator[Mark]:
        event, seat = step.event, step.before.turn
        right = event["do"] == "right"
        if not right and "slot" not in event:
            yield Mark("plain", "Not recorded", "The slot was skipped, so there are no odds.")
            return
        held = before.evidence.hands[seat - 1][event.get("slot", 1) - 1]
        face, could_be = before.evidence.faces[held], before.could_be(held)
        named = face if right else event.get("card")
        if named is None:
            best = odds(max(could_be.values()), could_be.total())
            if len(could_be) > 1:
                yield Mark("risk", "Gamble", f"The card named was skipped. At best it was {best}.")
            return
        name, who = self._story.name(named), self._story.who(seat)
        if named == face and not right:
            yield Mark("plain", "Mistyped?", f"As the hand was typed, that card was {name}.")
        elif not could_be[named]:
            yield Mark(
                "miss",
                "Ruled out",
                f"{who} could have known that it was not {name}.",
            )
        elif len(could_be) == 1:
            yield Mark("good", "Certain", f"It could only have been {name}.")
        else:
            yield Mark("risk", "Gamble", f"{name} was {odds(could_be[named], could_be.total())}.")
        if right and (turn := self._passed_up.get((held, face))):
            yield Mark("miss", "Named late", f"{name} could have been named in turn {turn}.")

    def _clue(self, step: Step, before: Moment, after: Moment) -> Iterator[Mark]:
        if step.recorded.get("answer") != step.shown["answer"]:
            return
        giver = self._story.game.giver(step.before)
        pairs = enumerate(zip(before.players, after.players, strict=True), 1)
        if all(was.hands == now.hands for seat, (was, now) in pairs if seat != giver):
            yield Mark("miss", "Told nothing", "This clue told nobody anything new.")

    def _chances(self, step: Step, before: Moment) -> Iterator[Mark]:
        seat, faces = step.before.turn, before.evidence.faces
        hand = before.evidence.hands[seat - 1]
        certain = [held for held in hand if len(before.could_be(held)) == 1]
        for held in certain:
            self._passed_up.setdefault((held, faces[held]), step.turn)
        if certain:
            names = listed([self._story.name(faces[held]) for held in certain], "or")
            who = self._story.who(seat)
            yield Mark(
                "miss",
                "Missed chance",
                f"{who} could have named {names} for certain.",
            )


def odds(hands: int, of: int) -> str:
    chance = Fraction(hands, of)
    if chance.denominator <= 20:
        return f"a {chance.numerator} in {chance.denominator} chance ({percent(hands, of)})"
    return f"a chance of {percent(hands, of)}"


def percent(hands: int, of: int) -> str:
    """Rounding never makes a gamble look certain, or hopeless."""
    rounded = round(100 * hands / of)
    if 0 < hands < of and rounded in (0, 100):
        return ">99%" if rounded else "<1%"
    return f"{rounded}%"
