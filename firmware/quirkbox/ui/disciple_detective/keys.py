"""What the keys mean, in a game and in Check a clue alike: clues, and cards by number."""

from quirkbox.rules.table import ORDER, CardTable
from quirkbox.ui.screen import DIGITS, Screen, Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


def clue_of(table: CardTable, key: str) -> str:
    """The clue on a key, or ""."""
    return table.clues[int(key) - 1] if "1" <= key <= str(len(table.clues)) else ""


def marks(clue: str, slots: "Sequence[int]", size: int) -> str:
    """A sign a card: "#" to touch it, "." not to, or its place in Order."""
    if clue == ORDER:
        return "".join([str(slots.index(slot) + 1) for slot in range(1, size + 1)])
    return "".join(["#" if slot in slots else "." for slot in range(1, size + 1)])


class CardEntry(Screen):
    """Takes cards by printed number, always two digits."""

    secret = True
    keys = quick = DIGITS + "*"

    def __init__(self, ui: Ui, table: CardTable, deck: "Sequence[int]") -> None:
        super().__init__(ui)
        self.table = table
        self.digit = ""  # the first of the two
        self._deck = deck

    def take(self, number: int) -> None:
        """A card of this game's deck has been typed."""
        raise NotImplementedError

    def step_back(self) -> None:
        self.ui.back()

    def confirm(self) -> None:
        raise NotImplementedError

    def press(self, key: str) -> None:
        digit, self.digit = self.digit, ""
        if key == "#":
            self.confirm()
        elif key == "*":
            if not digit:
                self.step_back()
        elif not digit:
            self.digit = key
        elif int(digit + key) in self._deck:
            self.take(int(digit + key))
        else:
            self.ui.refuse(f"No card {digit}{key} in this game")

    def card_line(self, number: int) -> str:
        return f"{number:02d} {self.table.cards[number].name}"

    def prompt(self) -> str:
        return self.digit + "_" if self.digit else "_ _  two digits, as 04"
