"""The menu behind a held #: help, history and corrections."""

from quirkbox.storage.settings import MUTED
from quirkbox.ui import sounds
from quirkbox.ui.menu import BODY_ROWS, Menu, Paged
from quirkbox.ui.question import Question
from quirkbox.ui.screen import NO_BUZZER, Screen
from quirkbox.ui.text import fitted

if False:  # for mypy
    from quirkbox.ui.canvas import Canvas
    from quirkbox.ui.menu import Action, Item
    from quirkbox.ui.play import Play

_NOTES_X = 92


class GameMenu(Menu):
    def __init__(self, play: "Play", own_items: "list[Item]") -> None:
        super().__init__(play.ui, "Game menu", self._list)
        self._own_items = own_items
        self._play = play

    def _list(self) -> "list[Item]":
        ui, play = self.ui, self._play
        items: list[Item] = [("Key help", "", lambda: ui.open(KeyHelp(play)))]
        items += self._own_items
        sound = (MUTED.label, ui.settings.words(MUTED), self._sound)
        items.append(sound if ui.parts.has_buzzer else (MUTED.label, "", NO_BUZZER))
        items.append(("End game", "", self._ask_to_end))
        return items

    def _sound(self) -> None:
        self.ui.settings.step(MUTED)
        self.ui.tune = sounds.RIGHT

    def _ask_to_end(self) -> None:
        lines = ("End this game?", "", "Undo can bring it back.")
        self.ui.open(Question(self.ui, lines, "# end game", self._play.end))


class KeyHelp(Screen):
    keys = "*#"

    def __init__(self, play: "Play") -> None:
        super().__init__(play.ui)
        self._hints = play.key_help()

    def draw(self, canvas: "Canvas") -> None:
        canvas.title("Keys at the table")
        canvas.grid(self._hints)
        canvas.footer("", "", "# done")


class History(Paged):
    """Public actions, the latest first. Only the page on show is put into words."""

    def __init__(self, play: "Play", notes: "Action | None" = None) -> None:
        super().__init__(play.ui, "History, latest first", notes)
        self._match = play.match

    def length(self) -> int:
        return len(self._match.events)

    def refusal(self, key: str) -> "str | None":
        return None if key == "#" and self._done else super().refusal(key)

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        if self._done:  # beside the title: a long game's page count fills the footer
            canvas.clear(0, 1, _NOTES_X - 4)
            canvas.hint(0, "# notes", _NOTES_X)
        latest = self.length() - self.page * BODY_ROWS
        for row in range(min(BODY_ROWS, latest)):
            words = self._match.describe(self._match.events[latest - row - 1])
            canvas.write(1 + row, fitted(f"{latest - row}. {words}"))
