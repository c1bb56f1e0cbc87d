"""The keys of an honest Referee game, as long as is wanted."""

from itertools import pairwise
from random import Random

ASKS = 300
SET_UP = "2 1 3 #"  # from the start screen of a new box
_SEATS, _STORIES, _CARDS = range(1, 7), range(1, 9), range(1, 7)


def true_asks(count: int) -> list[str]:
    """Seat, story, card and answer for each. No key follows itself, so none needs a pause."""
    random = Random(0)
    cards = [(story, card) for story in _STORIES for card in _CARDS]
    random.shuffle(cards)
    holders = {card: _SEATS[at % len(_SEATS)] for at, card in enumerate(cards)}
    teams, turn = len(_SEATS) // 2, 1
    asks: list[str] = []
    while len(asks) < count:
        asked, (story, card) = random.choice(_SEATS), random.choice(cards)
        holder = holders[story, card]
        keys = [asked, story, card, 9 if holder == asked else 0]
        if (
            (asked - turn) % teams
            and asked in holders.values()
            and holder != turn
            and turn in [holders[story, other] for other in _CARDS]
            and all(key != after for key, after in pairwise(keys))
        ):
            asks.append(" ".join(map(str, keys)))
            if holder == asked:
                holders[story, card] = turn
            else:
                turn = asked
    return asks
