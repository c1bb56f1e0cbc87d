"""Keeps the bottom of the heap, the nursery, free for short-lived objects.

MicroPython searches for room from the lowest free block. If code lies there, nearly every
allocation walks past all of it, and a frame takes half as long again.
"""

import gc
import sys

# CircuitPython has no room to spare for one, and CPython no use.
_NURSERY_PIECES = 48 if sys.implementation.name == "micropython" else 0
_PIECE_BYTES = 512


class _Nursery:
    is_free = True


# As the first game's code is imported, MicroPython's pool of names grows by 9 KiB in one piece. By
# then the heap may have no such piece, so one is set aside at power-on.
_spare = [bytearray(10 * 1024)] if _NURSERY_PIECES else []


def release_spare() -> bool:
    """Returns whether it was still held."""
    was_held = bool(_spare)
    _spare.clear()
    return was_held


def collect() -> None:
    """This takes most of a frame's time."""
    if sys.implementation.name != "cpython":
        gc.collect()
    _Nursery.is_free = True


def fill_nursery() -> None:
    """With garbage, so that the code and data that are loaded next lie above it."""
    if _Nursery.is_free:
        _Nursery.is_free = False
        for _ in range(_NURSERY_PIECES):
            bytearray(_PIECE_BYTES)
