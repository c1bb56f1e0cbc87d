"""A game's cribs, as lines of the screen."""

from quirkbox.games.disciple_detective import Game
from quirkbox.rules.crib import Crib
from quirkbox.rules.table import ORDER
from quirkbox.ui.text import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class Cribs:
    """A cache, since working one out takes longer than a frame."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._pages: dict[str, str] = {}  # by clue

    def lines(self, clue: str) -> "list[str]":
        if clue not in self._pages:
            game = self._game
            plain = "Lowest number first." if clue == ORDER else "Go by the icons."
            sentences = Crib(game.table, game.deck, game.quirks).sentences(clue) or [plain]
            self._pages[clue] = "\n".join(["\n".join(wrap(words)) for words in sentences])
        return self._pages[clue].split("\n")

    def work_out_all(self) -> "Iterator[None]":
        for clue in self._game.table.clues:
            self.lines(clue)
            yield
