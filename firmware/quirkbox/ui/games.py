"""From a game's name to its screens, which are the package of that name."""

from quirkbox.loading import Scope, forget, load, load_in_steps, path_is_loaded

if False:  # for mypy
    from collections.abc import Callable, Iterator
    from typing import Any

    from quirkbox.games.match import Match
    from quirkbox.storage.shelf import StoredTable
    from quirkbox.typedefs import Json
    from quirkbox.ui.play import Play
    from quirkbox.ui.screen import Screen, Ui


def set_up_page(game: str) -> "Callable[[Ui, StoredTable], Screen]":
    page: Callable[[Ui, StoredTable], Screen] = load(f"ui.{game}.setup").Setup
    return page


def further_page(game: str) -> "Callable[[Any], Screen]":
    """It is made from the same game's set-up page."""
    page: Callable[[Any], Screen] = load(f"ui.{game}.further_setup").FurtherPage
    return page


def game_play(game: str) -> "Callable[[Ui, Match[Any], int], Play]":
    """The number is the time played so far."""
    play: Callable[[Ui, Match[Any], int], Play] = load(f"ui.{game}.flow").GamePlay
    return play


def start(game: str, ui: "Ui", match: "Match[Any]") -> None:
    """From the set-up page, which the game has no more use for."""
    forget(f"ui.{game}.setup")
    forget("ui.setup")
    game_play(game)(ui, match, 0).next_turn()


class OwnPath:
    """A game's own path, for one of its modes: two at once would not fit on CircuitPython."""

    def __init__(self, game: str) -> None:
        self._game = game
        self._mode: tuple[str, ...] = ()
        self._mode_imports: Scope | None = None

    def load(self, setup: "Json") -> "Iterator[None]":
        """A chore, so that keys are answered and garbage is collected as it goes."""
        screens = "ui." + self._game
        package = load(screens)
        yield from load_in_steps(["ui.play", "ui.table_screen", "games." + self._game])
        yield from load_in_steps([f"{screens}.{step}" for step in package.STEPS + ("flow",)])
        mode = package.steps_of_mode(setup)
        if mode != self._mode:
            if self._mode_imports:
                self._mode_imports.close()
            self._mode, self._mode_imports = mode, Scope()
        yield from load_in_steps([f"{screens}.{step}" for step in mode])
        path_is_loaded()
