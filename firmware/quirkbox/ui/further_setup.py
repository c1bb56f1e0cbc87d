"""The further set-up page: names, help for a first game, and whatever a game adds."""

from quirkbox.ui.menu import Menu
from quirkbox.ui.names import names_item
from quirkbox.ui.pages import Reader

if False:  # for mypy
    from quirkbox.ui.menu import Item
    from quirkbox.ui.setup import BaseSetup


class FurtherSetup(Menu):
    done_hint = "# done"
    notice_row = 5
    help: "tuple[str, ...]" = ()  # lines, six to a page

    def __init__(self, setup: "BaseSetup") -> None:
        super().__init__(setup.ui, "More set-up", self.items)
        self._choices = setup.choices

    def items(self) -> "list[Item]":
        ui = self.ui
        return [
            names_item(ui, self._choices["players"]),
            ("Help for a first game", "", lambda: ui.open(Reader(ui, "A first game", self.help))),
        ]
