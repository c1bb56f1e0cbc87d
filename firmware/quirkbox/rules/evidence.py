"""What the public record of Bad Detectives proves about where the cards are.

A card that was seen to change hands is simply known. For the others the record gives three kinds of
fact: the seats that may hold each, how many of them each seat holds, and that a seat which asked in
a story holds one of that story. Fitting cards to hands under these is a bipartite matching.

One deal that fits, the witness, is kept. A fact that breaks it is mended along an augmenting path,
and when there is no such path, no deal fits: the record cannot be true.

Cards count from 0, story by story. A seat is one bit, and a set of seats is a mask.
"""

from quirkbox.rules.stories import STORY as STORY

if False:  # for mypy
    from collections.abc import Iterator, Sequence

    # The check that failed, with its seat and card. That seat may be honest: see blame.py.
    Fault = tuple[str, int, int]

# Caught at an ask.
ASKS_OWN_CARD = "asks_own_card"
ASKS_OUTSIDE = "asks_outside"
DENIES = "denies"
GIVES = "gives"
# Exposed by a declaration.
ASKED_OWN_CARD = "asked_own_card"
ASKED_OUTSIDE = "asked_outside"
DENIED = "denied"
SHOWS = "shows"

# Marks the place that a hand keeps for a card of a story, because its owner asked in that story.
_KEPT = 0x40


class Evidence:
    """Never changed once it has been handed out."""

    _counted = False  # whether the last failure rests on more than one story's own facts

    def __init__(self, dealt_in: int, maybe: bytearray, place: bytearray, asked: bytes) -> None:
        self._dealt_in = dealt_in
        self.maybe = maybe  # for each card, the seats not ruled out; none once it is declared
        self._place = place  # its seat in the witness; none once it has been seen
        self._asked = asked  # the seats that asked for it unseen

    def after_ask(
        self, asker: int, asked: int, card: int, given: bool
    ) -> "tuple[Evidence, Fault | None]":
        after = self._copy()
        fault = None
        if not after._rule_out(card, asker):
            fault = ASKS_OWN_CARD, asker, card
        elif not after._require(card - card % STORY, asker):
            fault = ASKS_OUTSIDE, asker, card
        elif not (after._show(card, asked) if given else after._rule_out(card, asked)):
            fault = GIVES if given else DENIES, asked, card
        if fault:
            after = self._excused(range(card, card + 1), (asked,) if given else (), after._counted)
        elif after._place[card] and not self._asked[card] & asker:
            marks = bytearray(self._asked)
            marks[card] |= asker
            after._asked = bytes(marks)
        if given:
            after.maybe[card] = asker
        return after, fault

    def after_declaration(
        self, first: int, holders: "Sequence[int]"
    ) -> "tuple[Evidence, Fault | None]":
        """`first` is the story's first card, and `holders` has the seat that laid down each."""
        after = self._copy()
        cards = range(first, first + STORY)
        fault = self._exposed(cards, holders)
        for card, seat in zip(cards, holders):
            if not (fault or after._show(card, seat)):
                fault = SHOWS, seat, card
        if fault:
            after = self._excused(cards, holders, after._counted)
        after.maybe[first : first + STORY] = bytes(STORY)
        return after, fault

    def after_recount(self, fewer: int, more: int) -> "Evidence":
        """A card changed hands off the record. It could be any, so nothing is known any more."""
        after = self._forgetting(range(len(self.maybe)))
        after._place[after._find(fewer)] = more
        return after

    def narrowed(self, card: int, seats: int) -> "Evidence | None":
        """With the card in one of these hands, or None if it cannot be. For the review."""
        after = self._copy()
        return after if after._rule_out(card, self._dealt_in & ~seats) else None

    def trusting(self, seats: int) -> "Evidence":
        """With the cards that were seen and these seats' words, and nobody else's."""
        after = self._copy()
        for card, place in enumerate(self._place):
            if place:
                after.maybe[card] |= self._dealt_in & ~seats
                if not place & seats:
                    after._place[card] = place & ~_KEPT
        return after

    def allows(self, card: int, asker: int, asked: int, given: bool) -> bool:
        """Whether some deal fits an ask. In place of a seat, 0 leaves its words out."""
        after = self._copy()
        if asker and not (
            after._rule_out(card, asker) and after._require(card - card % STORY, asker)
        ):
            return False
        return after._show(card, asked) if given else after._rule_out(card, asked)

    def was_seen(self, card: int) -> bool:
        return not self._place[card]

    def _exposed(self, cards: range, holders: "Sequence[int]") -> "Fault | None":
        """What a story's cards, face up, show without any counting."""
        dealt_some = 0
        for card, seat in zip(cards, holders):
            if not self.maybe[card] & seat:
                earlier = ASKED_OWN_CARD if self._asked[card] & seat else DENIED
                return earlier if self._place[card] else SHOWS, seat, card
            if self._place[card]:
                dealt_some |= seat
        for card in cards:
            if self._place[card] & _KEPT and not self._place[card] & dealt_some:
                return ASKED_OUTSIDE, self._place[card] ^ _KEPT, cards[0]
        return None

    def _excused(self, cards: range, holders: "Sequence[int]", counted: bool) -> "Evidence":
        """Believe who showed these cards, and forget all that the contradiction rested on.

        Nobody can tell which fact was the untrue one, and any that stayed could accuse again.
        """
        first = cards[0] - cards[0] % STORY
        after = self._forgetting(range(first, first + STORY))
        if counted or not all(map(after._show, cards, holders)):
            after = self._forgetting(range(len(self.maybe)))
            for card, seat in zip(cards, holders):
                after._show(card, seat)
        return after

    def _forgetting(self, cards: range) -> "Evidence":
        after = self._copy()
        asked = bytearray(self._asked)
        for card in cards:
            if self.maybe[card]:
                after._place[card] = self._place[card] & ~_KEPT or self.maybe[card]
                after.maybe[card] = self._dealt_in
                asked[card] = 0
        after._asked = bytes(asked)
        return after

    def _copy(self) -> "Evidence":
        return Evidence(self._dealt_in, self.maybe[:], self._place[:], self._asked)

    # Each method below changes a fresh copy. False means that no deal fits: discard the copy.

    def _rule_out(self, card: int, seats: int) -> bool:
        self.maybe[card] &= ~seats
        if not self.maybe[card]:
            return False
        vacancy = self._place[card]
        return not vacancy & seats or self._rehouse(card, vacancy, card - card % STORY)

    def _require(self, first: int, seat: int) -> bool:
        """The seat holds a card of this story."""
        maybe, place = self.maybe, self._place
        kept = seat | _KEPT
        possible = 0
        for card in range(first, first + STORY):
            if place[card] == kept or (maybe[card] == seat and not place[card]):
                return True
            possible |= maybe[card]
        if not possible & seat:
            return False
        card = self._find(seat, first)
        return self._rehouse(card if card >= 0 else self._find(seat), kept, first)

    def _show(self, card: int, seat: int) -> bool:
        """The card comes out of this seat's hand, and takes one of that hand's places with it."""
        if not self.maybe[card] & seat:
            return False
        vacancy = self._place[card]
        if not vacancy:
            return True
        first = card - card % STORY
        other = self._find(seat | _KEPT, first)
        if other < 0:
            other = card if vacancy == seat else self._find(seat)
        self._place[card] = 0
        return other == card or self._rehouse(other, vacancy, first)

    def _find(self, place: int, first: int = -1) -> int:
        """A card in such a place, from one story or from any; or -1."""
        if first < 0:
            return self._place.find(bytes((place,)))
        return self._place.find(bytes((place,)), first, first + STORY)

    def _rehouse(self, card: int, vacancy: int, first: int) -> bool:
        """Move a card that has lost its place, and others in turn, until the vacancy is filled."""
        maybe, place = self.maybe, self._place
        low, high = (first, first + STORY) if vacancy & _KEPT else (0, len(place))
        ousted_by = {card: card}
        for mover in self._movers(card, ousted_by) if card >= 0 else ():
            if maybe[mover] & vacancy and low <= mover < high:
                while mover != card:
                    place[mover], vacancy = vacancy, place[mover]
                    mover = ousted_by[mover]
                place[card] = vacancy
                return True
        self._counted = True
        return False

    def _movers(self, card: int, ousted_by: "dict[int, int]") -> "Iterator[int]":
        """The card, the cards whose places it could take, theirs in turn: breadth first."""
        yield card
        place = self._place
        queue = [card]
        searched = 0  # hands whose open places are all in the queue
        for mover in queue:
            seats = self.maybe[mover]
            first = mover - mover % STORY
            for other in range(first, first + STORY):
                if place[other] & seats and other not in ousted_by:
                    ousted_by[other] = mover
                    yield other
                    queue.append(other)
            seats &= ~searched
            searched |= seats
            for other in range(len(place) if seats else 0):
                if place[other] & seats and place[other] < _KEPT and other not in ousted_by:
                    ousted_by[other] = mover
                    yield other
                    queue.append(other)


def dealt(hands: "Sequence[int]") -> Evidence:
    """Nothing is known but the size of each hand."""
    seats = [1 << at for at, size in enumerate(hands) if size]
    cards = sum(hands)
    # Dealt round like the real cards, so that the first hands are the larger.
    place = bytearray((bytes(seats) * cards)[:cards])
    return Evidence(sum(seats), bytearray(bytes((sum(seats),)) * cards), place, bytes(cards))
