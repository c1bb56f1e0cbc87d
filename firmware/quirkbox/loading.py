"""The one rule for what code is in memory: it stays until the scope that imported it is closed.

A game's own path is imported while its set-up page shows, and stays until the game is left. The
pages that led to it are forgotten as it begins. A side trip, such as a menu, is imported when it is
opened and forgotten when it is closed. `ui.screen.Ui` opens and closes the scopes.
"""

import sys

from quirkbox import heap

if False:  # for mypy
    from collections.abc import Callable, Iterator
    from types import ModuleType
    from typing import TypeVar

    T = TypeVar("T")

# A resume collects garbage between its steps, since what is made among garbage leaves holes.
EVENTS_A_STEP = 8 if heap.IS_SMALL else 32

# A computer has room for everything, and its programs share these modules with the firmware.
_FORGETS = sys.implementation.name != "cpython"


class Scope:
    def __init__(self) -> None:
        self._before = list(sys.modules) if _FORGETS else None

    def close(self) -> None:
        """Forget the firmware's modules that were imported since this was made."""
        if self._before is None:
            return
        for name in [name for name in sys.modules if name not in self._before]:
            if name.startswith("quirkbox."):
                _forget(name)


def forget(*modules: str) -> None:
    """For modules whose work is done before their scope closes."""
    for module in modules if _FORGETS else ():
        if "quirkbox." + module in sys.modules:
            _forget("quirkbox." + module)


def _forget(name: str) -> None:
    del sys.modules[name]
    package, member = name.rsplit(".", 1)
    if package in sys.modules:
        delattr(sys.modules[package], member)


def with_room(imports: "Callable[..., T]", *arguments: object) -> "T":
    """Call something that imports. If the heap runs short, try again with what it held back."""
    while True:
        try:
            return imports(*arguments)
        except MemoryError:
            if not heap.release():
                raise


def load_in_steps(modules: "list[str]") -> "Iterator[None]":
    """Part of a game's own path, which has to lie above the nursery."""
    for module in modules:
        if "quirkbox." + module not in sys.modules:
            heap.hold_nursery()
            load(module)
            yield


def path_is_loaded() -> None:
    while heap.release():
        pass


def load(module: str) -> "ModuleType":
    """For a module whose name is worked out. Any other is imported late by a plain `import`."""
    name = "quirkbox." + module
    if name not in sys.modules:
        with_room(__import__, name)
    return sys.modules[name]
