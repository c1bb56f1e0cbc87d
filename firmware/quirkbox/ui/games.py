"""From a game's name to its screens, which are the package of that name."""

from quirkbox.loading import Scope, forget, load, load_in_steps, path_is_loaded

if False:  # for mypy
    from collections.abc import Callable, Iterator
    from typing import Any

    from quirkbox.games.match import Match
    from quirkbox.storage.shelf import StoredTable
    from quirkbox.typedefs import Json
    from quirkbox.ui.play import Load, Play
    from quirkbox.ui.screen import Screen, Ui


def set_up_page(game: str) -> "Callable[[Ui, StoredTable], Screen]":
    page: Callable[[Ui, StoredTable], Screen] = load(f"ui.{game}.setup").Setup
    return page


def further_page(game: str) -> "Callable[[Any], Screen]":
    """It is made from the same game's set-up page."""
    page: Callable[[Any], Screen] = load(f"ui.{game}.further_setup").FurtherPage
    return page


def game_play(game: str) -> "Callable[[Ui, Match[Any], int, Load], Play]":
    """The number is the time played so far, and `Load` is for a game that changes its mode."""
    play: Callable[[Ui, Match[Any], int, Load], Play] = load(f"ui.{game}.flow").GamePlay
    return play


class OwnPath:
    """A game's own path, for one of its modes: two at once would not fit on CircuitPython."""

    def __init__(self, ui: "Ui", game: str) -> None:
        self._ui = ui
        self._game = game
        self._mode: tuple[str, ...] = ()
        self._mode_imports: Scope | None = None

    def load(self, setup: "Json") -> "Iterator[None]":
        """A chore, so that keys are answered and garbage is collected as it goes."""
        screens = "ui." + self._game
        package = load(screens)
        yield from load_in_steps(["ui.play", "ui.table_screen", "games." + self._game])
        yield from load_in_steps([f"{screens}.{step}" for step in package.STEPS + ("flow",)])
        mode = package.steps_of_mode(setup, self._ui.settings)
        if mode != self._mode:
            if self._mode_imports:
                self._mode_imports.close()
            self._mode, self._mode_imports = mode, Scope()
        yield from load_in_steps([f"{screens}.{step}" for step in mode])
        path_is_loaded()

    def begin(self, match: "Match[Any]", elapsed_ms: int = 0) -> "Play":
        """Once it has loaded. The game has no more use for what led to it."""
        forget("ui.home", "ui.setup", f"ui.{self._game}.setup")
        forget("ui.resuming", "ui.resume", "storage.log_reader")
        return game_play(self._game)(self._ui, match, elapsed_ms, self.load)
