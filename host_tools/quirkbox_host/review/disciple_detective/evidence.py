"""What has been seen and heard at the table, step by step, through undos and corrections."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import combinations
from typing import NamedTuple, cast

from quirkbox.games.disciple_detective import UNKNOWN, Game, State
from quirkbox.rules.clues import answer
from quirkbox.typedefs import Event
from quirkbox_host.replay.engine import Step


class Held(NamedTuple):
    """One piece of cardboard, whichever slot it is in: the nth that a seat picked up."""

    seat: int
    nth: int


Claims = frozenset[tuple[str, int, int]]


class Answer(NamedTuple):
    hands: tuple[tuple[Held, ...], ...]  # as they were then; the giver's is empty
    giver: int
    clue: str
    said: tuple[tuple[int, Claims], ...]  # for each seat answered


class Miss(NamedTuple):
    """A wrong guess."""

    held: Held
    named: int


class Evidence(NamedTuple):
    hands: tuple[tuple[Held, ...], ...]
    faces: Mapping[Held, int]  # every card typed so far, guessed ones too
    misses: frozenset[Miss] = frozenset()
    answers: frozenset[Answer] = frozenset()
    picked_up: tuple[int, ...] = ()  # by each seat

    @property
    def is_sound(self) -> bool:
        """No real deal has a card in two hands."""
        return len(set(self.faces.values())) == len(self.faces)


@cache
def claims(touched: tuple[int, ...], size: int) -> Claims:
    """The touches on one hand, as separate statements: a correction may leave some of them true."""
    slots = [("touched" if n in touched else "untouched", n, n) for n in range(1, size + 1)]
    return frozenset(slots + [("before", *pair) for pair in combinations(touched, 2)])


def gather(game: Game, steps: Iterable[Step]) -> Iterator[tuple[Step, Evidence]]:
    """The evidence after each step.

    An undo takes back a guess or a typed card, as a slip of the finger. It cannot take back an
    answer, of which every claim counts that is true of the cards as they then stand typed.
    """

    @cache
    def true_part(heard: Answer, typed: tuple[tuple[int, ...], ...]) -> Answer:
        known = [() if UNKNOWN in hand else hand for hand in typed]
        touched = answer(game.table, known, heard.giver, heard.clue, game.quirks)
        said = [
            (seat, stated & claims(tuple(touched[seat - 1]), len(known[seat - 1])))
            for seat, stated in heard.said
        ]
        hands = [hand if faces else () for hand, faces in zip(heard.hands, known, strict=True)]
        return heard._replace(hands=tuple(hands), said=tuple(said))

    def as_typed(heard: Answer, faces: Mapping[Held, int]) -> tuple[tuple[int, ...], ...]:
        return tuple(tuple(faces.get(held, UNKNOWN) for held in hand) for hand in heard.hands)

    size, seats = game.deal.hand, range(1, game.players + 1)
    hands = tuple(tuple(Held(seat, nth) for nth in range(size)) for seat in seats)
    table = Evidence(hands, {}, picked_up=(size,) * game.players)
    before: dict[Step, Evidence] = {}
    heard: set[Answer] = set()
    for step in steps:
        before[step] = table
        if "answer" in step.shown and len(step.recorded.get("answer", ())) == game.players:
            heard.add(_answer(game, step, table))
        table = before[step.undoes[0]] if step.undoes else _after(step, table)
        faces = table.faces
        misses = frozenset(m for m in table.misses if faces.get(m.held, m.named) != m.named)
        answers = frozenset(true_part(one, as_typed(one, faces)) for one in heard)
        yield step, table._replace(misses=misses, answers=answers)


def _answer(game: Game, step: Step, table: Evidence) -> Answer:
    giver = game.giver(step.before)
    seats = game.answered(step.before, cast(Event, step.event))
    touched = step.recorded["answer"]
    return Answer(
        tuple(() if seat == giver else hand for seat, hand in enumerate(table.hands, 1)),
        giver,
        step.event["clue"],
        tuple((at, claims(tuple(touched[at - 1]), len(table.hands[at - 1]))) for at in seats),
    )


def _after(step: Step, table: Evidence) -> Evidence:
    event, seat = step.event, step.before.turn
    if event["do"] == "right":
        table = _reveal(table, seat, event.get("slot", 1), step.after)
    elif event["do"] == "retype":
        table = _follow(table, event["hand"], event["cards"])
    elif event["do"] == "wrong" and "slot" in event and "card" in event:
        miss = Miss(table.hands[seat - 1][event["slot"] - 1], event["card"])
        table = table._replace(misses=table.misses | {miss})
    in_hands = {
        held: number
        for hand, numbers in zip(table.hands, step.after.hands, strict=True)
        for held, number in zip(hand, numbers, strict=True)
    }
    # A "guessed" card that turns up elsewhere was mistyped: what was guessed is not known.
    guessed = {
        held: number
        for held, number in table.faces.items()
        if held not in in_hands and number not in in_hands.values()
    }
    typed = {held: number for held, number in in_hands.items() if number != UNKNOWN}
    return table._replace(faces=guessed | typed)


def _follow(table: Evidence, seat: int, cards: list[int]) -> Evidence:
    """Find a re-entered hand's cards in their new slots. A new number corrects a mistyped card.

    A card that the seat had guessed may come back: the guess's slot was a slip, and the card that
    now leaves the hand is the one that was guessed.
    """
    old = table.hands[seat - 1]
    own = [held for held in table.faces if held.seat == seat and held not in old] + list(old)
    by_face = {table.faces.get(held): held for held in own}
    found = {slot: by_face[number] for slot, number in enumerate(cards) if number in by_face}
    spare = [held for held in old if held not in found.values()]
    for slot, held in enumerate(old):  # a corrected card keeps its slot if it can
        if slot not in found and held in spare:
            found[slot] = held
            spare.remove(held)
    hand = tuple(found.get(slot) or spare.pop(0) for slot in range(len(old)))
    return table._replace(hands=(*table.hands[: seat - 1], hand, *table.hands[seat:]))


def _reveal(table: Evidence, seat: int, slot: int, after: State) -> Evidence:
    hands, picked_up = list(table.hands), list(table.picked_up)
    hand = hands[seat - 1]
    draws = len(after.hands[seat - 1]) == len(hand)
    drawn = (Held(seat, picked_up[seat - 1]),) if draws else ()
    hands[seat - 1] = hand[: slot - 1] + drawn + hand[slot:]
    picked_up[seat - 1] += draws
    return table._replace(hands=tuple(hands), picked_up=tuple(picked_up))
