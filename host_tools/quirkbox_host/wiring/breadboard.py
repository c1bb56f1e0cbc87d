"""The numbered steps: every wire and leg gets a hole, and every wire a colour."""

import re
from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import NamedTuple

from quirkbox_host.wiring.circuit import Component, Link, Part
from quirkbox_host.wiring.header import PINS, Pin

ROWS = 30
COLUMNS = "abcdefghij"

_SUPPLY_COLOURS = {"GND": "black", "3V3": "red", "VBUS": "red", "VSYS": "red"}
_SIGNAL_COLOURS = ("yellow", "green", "blue", "orange", "purple", "brown", "grey")


class Hole(NamedTuple):
    column: str
    row: int
    pin: Pin | None = None  # the Pico's pin in the same strip

    def __str__(self) -> str:
        return f"{self.column}{self.row}"

    @property
    def left(self) -> bool:
        return self.column < "f"


class Step(NamedTuple):
    number: int
    part: Part
    start: Hole | str  # or one of the part's leads
    end: Hole
    component: Component | None
    colour: str  # of a wire


def lay_out(parts: Sequence[Part]) -> list[Step]:
    # A Pico leaves two holes free in each of its strips.
    free = [Hole(column, pin.row, pin) for pin in PINS for column in ("ab" if pin.left else "ji")]
    colours = cycle(_SIGNAL_COLOURS)
    steps: list[Step] = []
    for part in parts:
        home = _home(part)
        for link in part.links():
            end = _hole(link.end) or _take(free, link.end, home)
            start: Hole | str = link.start
            if link.start not in map(part.end, part.leads):
                start = _hole(link.start) or _take(free, link.start, end)
            colour = "" if link.component else _colour(part, link, colours)
            steps.append(Step(len(steps) + 1, part, start, end, link.component, colour))
    return steps


def _home(part: Part) -> Pin:
    """The first pin that is this part's alone. Its ground is taken from near there."""
    name = next(lead.pin for lead in part.leads if lead.pin not in ("GND", "3V3"))
    return next(pin for pin in PINS if pin.name == name)


def _hole(name: str) -> Hole | None:
    return Hole(name[0], int(name[1:])) if re.fullmatch(r"[a-j]\d+", name) else None


def _take(free: list[Hole], pin: str, near: Hole | Pin) -> Hole:
    """A hole for this pin: on the near side of the Pico, in an outer column, and close by."""
    hole = min(
        (hole for hole in free if hole.pin and hole.pin.name == pin),
        key=lambda hole: (hole.left != near.left, hole.column in "bi", abs(hole.row - near.row)),
    )
    free.remove(hole)
    return hole


def _colour(part: Part, link: Link, signals: Iterator[str]) -> str:
    pins = {part.end(lead): lead.pin for lead in part.leads}
    return _SUPPLY_COLOURS.get(pins.get(link.start, link.start)) or next(signals)
