"""Keeps the bottom of the heap, the nursery, free for a game's short-lived objects.

MicroPython searches for room from the lowest free block. If code lies there, nearly every
allocation walks past all of it, and a frame takes half as long again. So the nursery is held from
the start screen until a game's own path has been loaded above it.
"""

import gc
import sys

# CircuitPython can spare just enough to keep a write from finding the heap in fragments.
_PIECES = {"micropython": 32, "circuitpython": 8}.get(sys.implementation.name, 0)
_PIECE_BYTES = 512  # after a game, a few objects that outlived it lie between the pieces

_held: "list[bytearray]" = []


def hold_nursery(collect_first: bool = True) -> None:
    if _PIECES and not _held:
        if collect_first:
            collect()
        try:
            _held.extend([bytearray(_PIECE_BYTES) for _ in range(_PIECES)])
        except MemoryError:
            pass  # an import has needed the room


def release_nursery() -> bool:
    """Returns whether it was held."""
    was_held = bool(_held)
    _held[:] = []
    return was_held


def collect() -> None:
    """This takes most of a frame's time."""
    if sys.implementation.name != "cpython":
        gc.collect()
