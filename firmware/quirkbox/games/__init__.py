"""The games, as pure folds: state + event -> state. A module a game."""

from quirkbox.loading import load

if False:  # for mypy
    from collections.abc import Callable
    from typing import Any, Protocol

    from quirkbox.games.base import BaseGame
    from quirkbox.typedefs import Json

    class Rules(Protocol):
        """What a game's module holds. Its `Game` takes its own kind of `Table`."""

        Table: Callable[[Json], Any]
        Game: Callable[[Any, Json], BaseGame[Any]]


DISCIPLE_DETECTIVE = "disciple_detective"
BAD_DETECTIVES = "bad_detectives"

# The one list of games. The board and the host find a game's modules and table by its name.
GAMES = (DISCIPLE_DETECTIVE, BAD_DETECTIVES)

SEATS = ("P0", "P1", "P2", "P3", "P4", "P5", "P6")  # by number: a board makes a new str slowly


def rules_of(game: str) -> "Rules":
    if game not in GAMES:
        raise ValueError(f"there is no game called {game}")
    return load("games." + game)


def name_of(names: "list[str]", seat: int) -> str:
    """The player's name, or else the seat: "P2"."""
    if 0 < seat <= len(names) and names[seat - 1]:
        return names[seat - 1]
    return SEATS[seat] if 0 <= seat < len(SEATS) else f"P{seat}"
