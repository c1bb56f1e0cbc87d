"""The breadboard from above. Parts stand in a row over it, and each wire has a lane to itself."""

from collections.abc import Iterator, Sequence
from itertools import count, groupby
from math import cos, sin, tau
from typing import NamedTuple

from quirkbox_host.wiring.breadboard import COLUMNS, ROWS, Hole, Step
from quirkbox_host.wiring.circuit import Look, Part
from quirkbox_host.wiring.header import PINS
from quirkbox_host.wiring.page import TEMPLATES

# The origin is the middle of the breadboard's channel, one row above the first.
_PITCH = 20
_EDGE = 150  # half the breadboard's width
_TOP, _BOTTOM = -30, (ROWS + 1) * _PITCH
_LANE = 12
_LEAD_PITCH = 24
_GAP = 16

_Point = tuple[int, int]


class _Module(NamedTuple):
    part: Part
    look: Look
    x: int  # of its middle
    width: int
    leads: dict[str, int]  # the x of each


class _Drawn(NamedTuple):
    step: Step
    path: list[_Point]
    numbers: list[_Point]  # where its number stands


def picture(name: str, steps: Sequence[Step]) -> str:
    groups = [list(group) for _, group in groupby(steps, lambda step: step.part.name)]
    sides = {group[0].part.name: _side_of_part(group) for group in groups}
    lanes = _Lanes()
    # Short wires first, so that they take the inner lanes and few wires cross.
    routes = {
        step.number: lanes.route(step, sides[step.part.name]) for step in sorted(steps, key=_length)
    }
    modules = [
        module
        for side in (-1, 1)
        for module in _row(
            [g[0].part for g in groups if sides[g[0].part.name] == side], side, lanes.beside(side)
        )
    ]
    shelf = lanes.above() - 2 * _PITCH  # where the parts' lower edges are
    leads = {lead: x for module in modules for lead, x in module.leads.items()}
    drawn = [_finish(step, routes[step.number], leads, shelf) for step in steps]
    xs = [module.x + side * module.width // 2 for module in modules for side in (-1, 1)]
    xs += [lanes.beside(-1), lanes.beside(1)]
    return TEMPLATES.get_template("breadboard.svg.jinja").render(
        name=name,
        left=min(xs) - _GAP,
        right=max(xs) + _GAP,
        top=shelf - max(module.look.height for module in modules) * _PITCH - 2 * _PITCH,
        bottom=lanes.below() + 2 * _PITCH,
        board=(-_EDGE, _TOP, 2 * _EDGE, _BOTTOM - _TOP),
        pitch=_PITCH,
        columns={column: _at(Hole(column, 0))[0] for column in COLUMNS},
        rows=range(1, ROWS + 1),
        pins=PINS,
        used={end.pin for step in steps for end in (step.start, step.end) if isinstance(end, Hole)},
        shelf=shelf,
        modules=modules,
        pixels=[(round(44 * sin(tau * n / 12)), round(44 * cos(tau * n / 12))) for n in range(12)],
        wires=[one for one in drawn if not one.step.component],
        components=[one for one in drawn if one.step.component],
    )


class _Lanes:
    """Hands out lanes round the breadboard, from the inside out."""

    def __init__(self) -> None:
        self._sides = {side: count(side * (_EDGE + 2 * _PITCH), side * _LANE) for side in (-1, 1)}
        self._above = count(_TOP - _LANE, -_LANE)
        self._below = count(_BOTTOM + _LANE, _LANE)

    def beside(self, side: int) -> int:
        return next(self._sides[side])

    def above(self) -> int:
        return next(self._above)

    def below(self) -> int:
        return next(self._below)

    def route(self, step: Step, side_of_part: int) -> list[_Point]:
        """From the step's end to its start, or as far as the turn towards its part's lead."""
        start, side = step.start, _side(step.end)
        if step.component and isinstance(start, Hole):
            return [_at(step.end), _at(start)]
        path = _way_out(step.end)
        if isinstance(start, str) and side == side_of_part:
            return path
        x = self.beside(side)
        path.append((x, path[-1][1]))
        if isinstance(start, str):
            return [*path, (x, self.above())]
        if _side(start) != side:
            y, across = self.below(), self.beside(-side)
            path += [(x, y), (across, y)]
        way_in = _way_out(start)[::-1]
        return [*path, (path[-1][0], way_in[0][1]), *way_in]


def _finish(step: Step, route: list[_Point], leads: dict[str, int], shelf: int) -> _Drawn:
    if step.component:
        return _Drawn(step, route[::-1], [])
    numbers = [_way_out(end)[-1] for end in (step.start, step.end) if isinstance(end, Hole)]
    if isinstance(step.start, str):
        x = leads[step.start]
        route = [*route, (x, route[-1][1]), (x, shelf)]
        numbers.append((x, shelf + _PITCH))
    return _Drawn(step, route[::-1], numbers)


def _row(parts: Sequence[Part], side: int, x: int) -> Iterator[_Module]:
    """The parts on one side, from `x` outwards."""
    for part in parts:
        if part.look:
            width = max(part.look.width * _PITCH, (len(part.leads) + 1) * _LEAD_PITCH)
            middle = x + side * width // 2
            first = middle - (len(part.leads) - 1) * _LEAD_PITCH // 2
            leads = {part.end(lead): first + n * _LEAD_PITCH for n, lead in enumerate(part.leads)}
            yield _Module(part, part.look, middle, width, leads)
            x += side * (width + _GAP)


def _way_out(hole: Hole) -> list[_Point]:
    """From a hole to just past the edge. From an inner column the wire passes between two rows."""
    (x, y), side = _at(hole), _side(hole)
    if hole.column in "aj":
        return [(x, y), (side * (_EDGE + 10), y)]
    between = y + _PITCH // 2
    return [(x, y), (x + side * _PITCH // 2, between), (side * (_EDGE + 27), between)]


def _at(hole: Hole) -> _Point:
    from_middle = COLUMNS.index(hole.column) - 4.5 + _side(hole)  # the channel is two holes wide
    return round(from_middle * _PITCH), hole.row * _PITCH


def _side(hole: Hole) -> int:
    return -1 if hole.left else 1


def _side_of_part(steps: Sequence[Step]) -> int:
    """The side that most of its leads go to."""
    return -1 if sum(_side(step.end) for step in steps if isinstance(step.start, str)) < 0 else 1


def _length(step: Step) -> int:
    return abs(step.end.row - step.start.row) if isinstance(step.start, Hole) else ROWS
