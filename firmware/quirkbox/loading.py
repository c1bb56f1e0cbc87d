"""Which code is in memory. The whole firmware would not leave a Pico's heap room for a game.

The start screen, a game and a side trip are each imported when they are entered, and forgotten when
they are left. A screen only says where it wants to go, and the loop takes it there. An import can
take most of a second, so any action is written first.
"""

import gc
import sys

from quirkbox.ui.screen import HOME, LAST_GAME

if False:  # for mypy
    from quirkbox.storage.shelf import StoredTable
    from quirkbox.typedefs import Setup
    from quirkbox.ui.screen import Destination, Ui

# A computer has room for everything, and its programs share these modules with the firmware.
FORGETS = sys.implementation.name == "micropython"


def collect_garbage() -> None:
    """This takes 30 ms, so the loop does it between keys before the runtime has to."""
    if FORGETS:
        gc.collect()
        # Objects never move. If garbage could fill the heap, those that last would lie all over
        # it, and leave no large block for a table or an import.
        gc.threshold(min(32 * 1024, gc.mem_free() // 2))  # type: ignore[attr-defined, unused-ignore]


class Imports:
    """The firmware's modules that are imported after this is made."""

    def __init__(self) -> None:
        self._before = list(sys.modules) if FORGETS else []

    def forget(self) -> None:
        for name in list(sys.modules) if FORGETS else ():
            if name.startswith("quirkbox.") and name not in self._before:
                del sys.modules[name]
                package, member = name.rsplit(".", 1)
                if package in sys.modules:
                    delattr(sys.modules[package], member)


class Loader:
    def __init__(self, ui: "Ui") -> None:
        self._ui = ui
        self._place = Imports()  # of the start screen or the game
        self._side_trips: list[Imports] = []

    def follow(self) -> None:
        """Forget what has been left, and go where the screen has asked to."""
        ui = self._ui
        while len(self._side_trips) > ui.side_trips:
            self._side_trips.pop().forget()
        if destination := ui.destination:
            ui.destination = None
            ui.store.write_actions()
            self._place.forget()
            collect_garbage()  # so that the new code fills the gap that the old leaves
            _enter(ui, destination)
        if first_screen := ui.next_side_trip:
            ui.next_side_trip = None
            ui.store.write_actions()
            self._side_trips.append(Imports())
            if screen := first_screen():
                ui.open(screen, is_side_trip=True)


def _enter(ui: "Ui", destination: "Destination") -> None:
    if destination is HOME:
        from quirkbox.ui.home import Home

        ui.go(Home(ui))
    elif destination is LAST_GAME:
        from quirkbox.ui.resume import Resuming

        ui.go(Resuming(ui))
    else:
        assert isinstance(destination, tuple)
        _begin_game(ui, *destination)


def _begin_game(ui: "Ui", stored: "StoredTable", setup: "Setup") -> None:
    from quirkbox.games.match import new_match
    from quirkbox.ui.games import game_play

    match = new_match(stored.read(), setup)
    ui.store.logs.begin(stored, setup)
    ui.store.write_actions()
    collect_garbage()  # so that the game's code fills the gaps which its table left
    play = game_play(stored.game)
    ui.now = ui.parts.clock.now()  # the imports took time, which is not the first player's
    play(ui, match, 0).next_turn()
