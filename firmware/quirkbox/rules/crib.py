"""The Quick crib: for one clue, the exceptions to the printed cards, worked out from the table."""

from quirkbox.rules.clues import is_touched, rank
from quirkbox.rules.table import ORDER, CardTable, Quirk

TYPE_CHECKING = False
if TYPE_CHECKING:
    Place = tuple[tuple[int, int, int, int], str | None]  # a rank, and the words that stand there


class Crib:
    """The exceptions that can arise with one deck."""

    def __init__(self, table: CardTable, deck: "list[int]", quirks: bool) -> None:
        self._cards = table.cards
        self._deck = deck
        self._quirks: list[tuple[int, Quirk]] = []
        for number in deck if quirks else ():
            quirk = table.cards[number].quirk
            if quirk and (not quirk.while_visible or quirk.while_visible in deck):
                self._quirks.append((number, quirk))

    def sentences(self, clue: str) -> "list[str]":
        """What the giver has to know, or nothing if the printed cards tell the whole story."""
        if clue == ORDER:
            odd = [(n, q) for n, q in self._quirks if rank(n, q) != rank(n, None)]
        else:
            odd = [
                (n, q)
                for n, q in self._quirks
                if is_touched(self._cards[n], q, clue) != is_touched(self._cards[n], None, clue)
            ]
        if not odd:
            return []
        if clue == ORDER:
            return [self._sequence(odd)] + self._honest_hands(odd, "numbers")
        return self._exceptions(odd, clue) + self._honest_hands(odd, "icons")

    def _exceptions(self, odd: "list[tuple[int, Quirk]]", clue: str) -> "list[str]":
        also, never, conditional = [], [], []
        for number, quirk in odd:
            name = self._cards[number].name
            touch = is_touched(self._cards[number], quirk, clue)
            when = self._when(number, quirk)
            if not when and touch:
                also.append(name)
            elif not when:
                never.append(name)
            elif touch or quirk.while_visible:
                conditional.append(f"{'Also' if touch else 'Not'} {name} {when}.")
            else:
                conditional.append(f"{name} only if {self._cancellers_seen(number)}.")
        lists = [("Also touch", also), ("Do not touch", never)]
        return [f"{verb} {', '.join(names)}." for verb, names in lists if names] + conditional

    def _sequence(self, odd: "list[tuple[int, Quirk]]") -> str:
        """The deck in order. A card whose place depends on what is seen stands in both places."""
        moved = [number for number, _ in odd]
        places: list[Place] = [(rank(n, None), None) for n in self._deck if n not in moved]
        for number, quirk in odd:
            name = self._cards[number].name
            when = self._when(number, quirk)
            places.append((rank(number, quirk), f"{name} ({when})" if when else name))
            places.append((rank(number, None), f"{name} (otherwise)" if when else ""))
        places.sort()
        words: list[str] = []
        run: list[int] = []
        for place, word in places:
            if word is None:
                run.append(place[-1])
            else:  # the gap that a card leaves ends a run too, or "2 to 17" would take it in
                words += self._run(run) + ([word] if word else [])
                run = []
        return ", ".join(words + self._run(run)) + "."

    def _run(self, numbers: "list[int]") -> "list[str]":
        if len(numbers) > 2:
            return [f"{numbers[0]} to {numbers[-1]}"]
        return [self._cards[number].name for number in numbers]

    def _honest_hands(self, odd: "list[tuple[int, Quirk]]", printed: str) -> "list[str]":
        honest = [(n, quirk) for n, quirk in self._quirks if quirk.cancels_hand]
        found = []
        for number, quirk in honest:
            when = self._when(number, quirk)
            where = self._cards[number].name + (f" ({when})" if when else "")
            found.append(f"In a hand with {where} go by the {printed}.")
        targets = [number for number, _ in odd]
        for number, quirk in self._quirks if honest else ():
            if quirk.cancels in targets:
                found.append(f"{self._cards[number].name} there {quirk.does} nobody.")
        return found

    def _when(self, number: int, quirk: Quirk) -> str:
        """The condition under which a quirk acts, or "" for always."""
        needs = f"if {self._cards[quirk.while_visible].name} is seen" if quirk.while_visible else ""
        cancellers = self._cancellers_seen(number)
        return f"{needs} unless {cancellers}".strip() if cancellers else needs

    def _cancellers_seen(self, number: int) -> str:
        ways = []
        for other, quirk in self._quirks:
            if quirk.cancels == number:
                name = self._cards[other].name
                if quirk.while_visible in (0, number):
                    ways.append(f"{name} is seen")
                else:
                    ways.append(f"{name} is seen with {self._cards[quirk.while_visible].name}")
        return " or ".join(ways)
