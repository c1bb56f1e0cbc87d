"""The one rule for what code is in memory: it stays until the scope that imported it is closed.

What the start screen needs is always there. A game's own path is imported while its set-up page
shows, and stays until the game is left. A side trip, such as a menu, is imported when it is opened
and forgotten when it is closed. `ui.screen.Ui` opens and closes the scopes.
"""

import sys

from quirkbox import heap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType

# A computer has room for everything, and its programs share these modules with the firmware.
_FORGETS = sys.implementation.name != "cpython"


class Scope:
    def __init__(self) -> None:
        self._before = set(sys.modules) if _FORGETS else None
        heap.fill_nursery()

    def close(self) -> None:
        """Forget the firmware's modules that were imported since this was made."""
        if self._before is None:
            return
        for name in [name for name in sys.modules if name not in self._before]:
            if name.startswith("quirkbox."):
                _forget(name)


def forget(module: str) -> None:
    """For a module whose work is done before its scope closes."""
    if _FORGETS:
        _forget("quirkbox." + module)


def _forget(name: str) -> None:
    del sys.modules[name]
    package, member = name.rsplit(".", 1)
    if package in sys.modules:
        delattr(sys.modules[package], member)


def load(module: str) -> "ModuleType":
    """For a module whose name is worked out. Any other is imported late by a plain `import`."""
    name = "quirkbox." + module
    __import__(name)
    return sys.modules[name]
