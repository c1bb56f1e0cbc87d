"""What every game's set-up page shares: numbered options, remembered, and # to start."""

from quirkbox.games import rules_of
from quirkbox.loading import load
from quirkbox.storage.settings import SECONDS, STRICT
from quirkbox.ui.canvas import Canvas
from quirkbox.ui.games import game_play
from quirkbox.ui.screen import DIGITS, Screen, Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Protocol

    from quirkbox.storage.shelf import StoredTable
    from quirkbox.typedefs import Json

    class AnyTable(Protocol):
        name: str
        seconds: int


class BaseSetup(Screen):
    quick = DIGITS
    options = 0  # how many there are
    # Modules to import while the page shows, each a short step toward the game's own path.
    steps: "tuple[str, ...]" = ()
    table: "AnyTable"

    def __init__(self, ui: Ui, stored: "StoredTable", defaults: "Json") -> None:
        super().__init__(ui)
        self.choices = defaults
        self._stored = stored
        last = ui.settings.setups.get(stored.file)
        if isinstance(last, dict):
            for name in list(defaults):
                if type(last.get(name)) is type(defaults[name]):
                    defaults[name] = last[name]
        self.settle()
        ui.chore = self._load_own_path()

    def settle(self) -> None:
        """Bring the choices within what the table allows: it may have been edited since."""
        raise NotImplementedError

    def labels(self) -> "Sequence[str]":
        """The options, for keys 1 and up."""
        raise NotImplementedError

    def instructions(self) -> "Sequence[str]":
        """How to deal, in the rows that the options leave."""
        raise NotImplementedError

    def change(self, option: int) -> None:
        raise NotImplementedError

    def timed(self) -> bool:
        return bool(self.choices["timer"])

    def chosen(self) -> "Json":
        """The set-up as the game takes it and the log records it."""
        settings = self.ui.settings
        setup = dict(self.choices)
        del setup["timer"]
        setup["seconds"] = (settings[SECONDS] or self.table.seconds) if self.timed() else 0
        setup["strict"] = settings[STRICT]
        return setup

    def draw(self, canvas: Canvas) -> None:
        canvas.title(self.table.name)
        canvas.grid((), self.labels())
        lines = self.instructions()
        for row, line in enumerate(lines, 7 - len(lines)):
            canvas.write(row, line)
        canvas.footer(right="# start")

    def refusal(self, key: str) -> "str | None":
        return None if key in "*#" or 0 < int(key) <= self.options else ""

    def press(self, key: str) -> None:
        if key == "*":
            self.ui.back()
        elif key == "#":
            self._start()
        else:
            self.change(int(key))
            self.settle()

    def _load_own_path(self) -> "Iterator[None]":
        for module in ("games.match", "ui.fonts.big", "ui.play", "ui.table_screen") + self.steps:
            load(module)
            yield
        game_play(self._stored.game)

    def _start(self) -> None:
        from quirkbox.games.match import Match

        ui = self.ui
        stored = self._stored
        setups = ui.settings.setups
        for file in [file for file in setups if file not in ui.store.tables]:
            del setups[file]
        setups[stored.file] = self.choices
        ui.finish_writing()
        setup = self.chosen()
        match = Match(rules_of(stored.game).Game(self.table, setup))
        ui.store.logs.begin(stored, setup)
        game_play(stored.game)(ui, match, 0).next_turn()


def following(value: int, values: "Sequence[int]") -> int:
    """The next of an option's values, going round."""
    return values[(values.index(value) + 1) % len(values)]
