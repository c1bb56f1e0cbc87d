"""The further set-up page of Disciple Detective, which has the variants."""

from quirkbox.ui.further_setup import FurtherSetup
from quirkbox.ui.menu import Menu, bound, on_off
from quirkbox.ui.text import TICKED, UNTICKED

if False:  # for mypy
    from quirkbox.ui.disciple_detective.setup import Setup
    from quirkbox.ui.menu import Item


class FurtherPage(FurtherSetup):
    help = (
        "Quick: type no cards. The box",
        "lists each clue's exceptions.",
        "Tracked: type the hands in.",
        "The box shows what to touch.",
        "The rulebook advises no",
        "timer for a first game.",
        "Seats go clockwise from P1.",
        "Hold your cards face out.",
        "Look at the others' hands",
        "before you press # to start.",
        "In a game, hold # for help.",
    )

    def __init__(self, setup: "Setup") -> None:
        super().__init__(setup)
        self._setup = setup

    def items(self) -> "list[Item]":
        setup = self._setup
        switch = self._switch_one_hand if setup.has_hands_to_choose else "It is one hand already"
        return super().items() + [
            ("Leave out cards", str(len(setup.left_out) or "none"), self._open_cards),
            ("Clue only one hand", on_off(setup.one_hand), switch),
        ]

    def _switch_one_hand(self) -> None:
        self._choices["one_hand"] = not self._choices["one_hand"]
        self._setup.settle()

    def _open_cards(self) -> None:
        menu = Menu(self.ui, "Tick cards to leave out", self._cards)
        menu.done_hint = "# done"
        self.ui.open(menu)

    def _cards(self) -> "list[Item]":
        setup = self._setup
        no_room = "" if setup.spare_count > 0 else f"The deal needs {setup.deal.needs()} cards"
        items: list[Item] = []
        for number in setup.table.deck(setup.deal, []):
            label, toggle = setup.card_label(number), bound(setup.toggle, "left_out", number)
            if number in setup.left_out:
                items.append((label, TICKED, toggle))
            else:
                items.append((label, UNTICKED, no_room or toggle))
        return items
