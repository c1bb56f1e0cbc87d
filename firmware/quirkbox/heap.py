"""Room that is held back in a heap whose objects never move.

The nursery is the bottom of the heap, kept for a game's short-lived objects. MicroPython searches
for room from the lowest free block. If code lies there, nearly every allocation walks past all of
it, and a frame takes half as long again. So the nursery is held from the start screen until a
game's own path has been loaded above it.
"""

import gc
import sys

IS_SMALL = sys.implementation.name == "circuitpython"

_ON_A_BOARD = sys.implementation.name != "cpython"
_PIECES = 8 if IS_SMALL else 32
_PIECE_BYTES = 512  # after a game, a few objects that outlived it lie between the pieces
_NAME_POOL_BYTES = 8300  # with room for the spare names
_SPARE_NAMES = 80  # any game leaves fewer places than this in the pool; Referee about 50

_held: "list[bytearray]" = []
_for_names = [bytearray(_NAME_POOL_BYTES)] if _ON_A_BOARD else []


def hold_nursery(collect_first: bool = True) -> None:
    if _ON_A_BOARD and not _held:
        if collect_first:
            collect()
        try:
            _held.extend([bytearray(_PIECE_BYTES) for _ in range(_PIECES)])
        except MemoryError:
            pass  # an import has needed the room


def release() -> bool:
    """Give up the nursery, or else the name pool's block. Returns whether either was held."""
    if _held:
        _held[:] = []
    elif _for_names:
        _grow_name_pool()
    else:
        return False
    return True


def collect() -> None:
    """This takes most of a frame's time."""
    if _ON_A_BOARD:
        gc.collect()


def _grow_name_pool() -> None:
    """The runtime's pool of names fills up at about one game's worth of code.

    It then needs a large block, which the heap may lack late in a game, and the menu or the ending
    could not be imported. So that block is kept from power-on, and spare names make the pool take
    it now.
    """
    _for_names[:] = []
    collect()
    for code in range(0x100, 0x100 + _SPARE_NAMES):
        chr(code)  # enters the pool, and makes no garbage that could split the block
