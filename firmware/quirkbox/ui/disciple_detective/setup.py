"""The set-up page."""

from quirkbox.rules.table import COMPETITIVE, COOPERATIVE, CardTable, Deal
from quirkbox.ui.menu import Menu, bound
from quirkbox.ui.screen import Ui
from quirkbox.ui.setup import BaseSetup, following
from quirkbox.ui.text import TICKED, UNTICKED, WIDTH, ranges, width

TYPE_CHECKING = False
if TYPE_CHECKING:
    from quirkbox.storage.shelf import StoredTable
    from quirkbox.typedefs import Json
    from quirkbox.ui.menu import Item

_MODE = "1"
_PLAYERS = "2"
_TIMER = "5"
_FIRST = "6"
_ADDED = "7"
_SWITCHES = {"3": "tracked", "4": "quirks", _TIMER: "timer"}


class Setup(BaseSetup):
    options = 7
    steps = (
        "games.disciple_detective",
        "ui.disciple_detective.play",
        "ui.disciple_detective.clues",
        "ui.disciple_detective.guesses",
        "ui.disciple_detective.entry",
    )
    table: CardTable

    def __init__(self, ui: Ui, stored: "StoredTable") -> None:
        defaults = {
            "mode": COOPERATIVE,
            "players": 3,
            "tracked": False,
            "quirks": True,
            "timer": True,
            "first": 1,
            "added": [],
        }
        self.table = CardTable(stored.read())
        super().__init__(ui, stored, defaults)

    def settle(self) -> None:
        choices = self.choices
        if not self._player_counts(choices["mode"]):
            choices["mode"] = self.table.deals[0].mode
        counts = self._player_counts(choices["mode"])
        if choices["players"] not in counts:
            choices["players"] = counts[0]
        if not 1 <= choices["first"] <= choices["players"]:
            choices["first"] = 1
        self._deal: Deal = self.table.deal(choices["mode"], choices["players"])
        self._spare = [number for number in self.table.numbers if number > self._deal.highest]
        # A card stays chosen even where the deal has it anyway, for when the players change again.
        choices["added"] = [number for number in self.table.numbers if number in choices["added"]]
        self._added = [number for number in self._spare if number in choices["added"]]

    def chosen(self) -> "Json":
        setup = super().chosen()
        setup["added"] = self._added
        return setup

    def timed(self) -> bool:
        return self._deal.mode == COMPETITIVE or super().timed()

    def labels(self) -> "list[str]":
        choices = self.choices
        return [
            "Competitive" if self._deal.mode == COMPETITIVE else "Co-op",
            f"{choices['players']} players",
            "Tracked" if choices["tracked"] else "Quick",
            "Quirks on" if choices["quirks"] else "Quirks off",
            "Timer on" if self.timed() else "Timer off",
            f"P{choices['first']} first",
            f"Added disciples: {len(self._added) or 'none'}",
        ]

    def instructions(self) -> "list[str]":
        deal = self._deal
        added = self._added
        shuffle = f"Shuffle {ranges(self.table.deck(deal, added))}."
        if width(shuffle) > WIDTH:
            shuffle = f"Shuffle up to {deal.highest}{' and added' if added else ''}."
        if deal.mode == COMPETITIVE:
            return [shuffle, f"Deal {deal.each} each, pick up {deal.hand}."]
        removed = f", remove {deal.removed}" if deal.removed else ""
        return [shuffle, f"Deal {deal.hand} each{removed}."]

    def refusal(self, key: str) -> "str | None":
        if key == _MODE and not self._player_counts(self._other_mode()):
            return "This table has one mode"
        if key == _TIMER and self._deal.mode == COMPETITIVE:
            return "Always on in this mode"
        if key == _ADDED and not self._spare:
            return "Every card is in already"
        return super().refusal(key)

    def change(self, option: int) -> None:
        choices = self.choices
        key = str(option)
        if key in _SWITCHES:
            choices[_SWITCHES[key]] = not choices[_SWITCHES[key]]
        elif key == _MODE:
            choices["mode"] = self._other_mode()
        elif key == _PLAYERS:
            choices["players"] = following(choices["players"], self._player_counts(choices["mode"]))
        elif key == _FIRST:
            choices["first"] += 1
        else:
            menu = Menu(self.ui, "Added disciples", self._spare_cards)
            menu.done_hint = "# done"
            self.ui.open(menu)

    def _other_mode(self) -> str:
        return COOPERATIVE if self._deal.mode == COMPETITIVE else COMPETITIVE

    def _player_counts(self, mode: str) -> "list[int]":
        return sorted([deal.players for deal in self.table.deals if deal.mode == mode])

    def _spare_cards(self) -> "list[Item]":
        added = self.choices["added"]
        return [
            (
                f"{self.table.cards[number].name} ({number})",
                TICKED if number in added else UNTICKED,
                bound(self._toggle, number),
            )
            for number in self._spare
        ]

    def _toggle(self, number: int) -> None:
        added = self.choices["added"]
        (added.remove if number in added else added.append)(number)
        self.settle()
