"""A game's cribs, as pages of the screen."""

from quirkbox.rules.crib import Crib
from quirkbox.ui.pages import paginate
from quirkbox.ui.text import wrap

if False:  # for mypy
    from collections.abc import Iterator

    from quirkbox.games.disciple_detective import Game
    from quirkbox.ui.pages import Page


class Cribs:
    """A page is worked out only when it is turned to. Each clue's first page is cached."""

    def __init__(self, game: "Game") -> None:
        self._clues = game.table.clues
        self._crib = Crib(game.table, game.deck, game.quirks)
        self._first: dict[str, tuple[str, bool]] = {}  # by clue

    def sentences(self, clue: str) -> "Iterator[str]":
        yield self._crib.base_rule(clue)
        yield from self._crib.exceptions(clue)

    def pages(self, clue: str) -> "Iterator[Page]":
        pages = paginate(map(wrap, self.sentences(clue)))
        if clue in self._first:
            text, more = self._first[clue]
            yield text.split("\n"), more
            next(pages)
        else:
            lines, more = next(pages)
            self._first[clue] = "\n".join(lines), more
            yield lines, more
        yield from pages

    def work_out_all(self) -> "Iterator[None]":
        for clue in self._clues:
            next(self.pages(clue))
            yield
