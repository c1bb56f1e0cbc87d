"""The menu behind a held #: help, a game's own items, and the way out."""

from quirkbox.storage.settings import MUTED
from quirkbox.ui import sounds
from quirkbox.ui.menu import Menu
from quirkbox.ui.question import Question
from quirkbox.ui.screen import NO_BUZZER, Screen

if False:  # for mypy
    from quirkbox.ui.canvas import Canvas
    from quirkbox.ui.menu import Item
    from quirkbox.ui.play import Play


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
