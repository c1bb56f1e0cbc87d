"""From a game's name to its screens, which are the package of that name."""

from quirkbox.loading import forget, load, path_is_loaded

if False:  # for mypy
    from collections.abc import Callable, Iterator
    from typing import Any

    from quirkbox.games.match import Match
    from quirkbox.storage.shelf import StoredTable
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
    """This imports the whole of the game's own path. The number is the time played so far."""
    play: Callable[[Ui, Match[Any], int], Play] = load(f"ui.{game}.flow").GamePlay
    return play


def start(game: str, ui: "Ui", match: "Match[Any]") -> None:
    """From the set-up page, which the game has no more use for."""
    forget(f"ui.{game}.setup")
    forget("ui.setup")
    game_play(game)(ui, match, 0).next_turn()


def load_own_path(game: str) -> "Iterator[None]":
    """A chore, so that keys are answered and garbage is collected as it goes."""
    shared = ["ui.play", "ui.table_screen", f"games.{game}"]
    for module in shared + [f"ui.{game}.{step}" for step in load(f"ui.{game}").STEPS]:
        load(module)
        yield
    game_play(game)
    path_is_loaded()
