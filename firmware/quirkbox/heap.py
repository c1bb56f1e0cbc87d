"""Garbage collection at a moment of the loop's choosing."""

import gc

_ON_BOARD = hasattr(gc, "mem_free")  # the simulator's CPython needs no help


def collect() -> None:
    """This takes most of a frame's time, so it is done when the next key is furthest off."""
    if _ON_BOARD:
        gc.collect()
