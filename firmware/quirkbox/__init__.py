"""The Quirkbox firmware. `rules` and `games` are kept stable, and the rest is internal."""

import sys

if sys.implementation.name == "micropython":
    from quirkbox.bundle import mounted

    __path__ = mounted(__path__)  # type: ignore[arg-type, assignment]  # a str on MicroPython

    from quirkbox.heap import hold_nursery

    hold_nursery(collect_first=False)
