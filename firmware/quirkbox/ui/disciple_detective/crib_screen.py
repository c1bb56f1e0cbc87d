"""The crib for a clue, in Quick."""

from quirkbox.language import _
from quirkbox.ui.disciple_detective.keys import clue_titles
from quirkbox.ui.screen import Screen

if False:  # for mypy
    from quirkbox.typedefs import Event
    from quirkbox.ui.disciple_detective.play import DisciplePlay
    from quirkbox.ui.page import Page

_TOGETHER = 8  # sentences that are laid out at a time


class CribScreen(Screen):
    """A crib costs nothing until # is tapped. A hand that holds # is reaching for the menu."""

    keys = "*#"

    def __init__(self, play: "DisciplePlay", event: "Event") -> None:
        super().__init__(play.ui)
        self._play = play
        self._event = event
        self._sentences = play.crib().sentences(event["clue"])

    def draw(self, page: "Page") -> None:
        page.title(*clue_titles(self._play.game, self._play.match.state, self._event))
        for at in page.some_of(len(self._sentences), _TOGETHER):
            page.sentence(self._sentences[at])
        page.must_read()
        page.key("*", _("back"))
        page.key("#", _("done"))

    def press(self, key: str) -> None:
        if key == "*":
            self.ui.back()

    def release(self, key: str) -> None:
        if key == "#":
            self._play.act(self._event)

    def hold(self, key: str) -> None:
        if key == "#":
            self.ui.refuse(_("Not paid. Tap # when done"))
