"""Poker-size cards, nine to a page with cut marks, and what every game's cards share.

A card is drawn with its origin at its lower left corner.
"""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import product

from reportlab.lib.units import inch, mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, KeepInFrame

from quirkbox_host.printing.pages import Part, TrueSize
from quirkbox_host.printing.type import BOLD, line

Side = Callable[[Canvas], None]

WIDTH, HEIGHT = 2.5 * inch, 3.5 * inch
SAFE = 3.5 * mm  # from the edge: scissors stray, and Letter paper leaves a printer little margin
STRIP = 16 * mm  # the left edge, which a fanned hand shows
STRIP_MIDDLE = 9 * mm
UNDER_NUMBER = HEIGHT - 15 * mm
BODY_LEFT = STRIP + 2.5 * mm
BODY_WIDTH = WIDTH - SAFE - BODY_LEFT

_ACROSS = 3
PER_PAGE = _ACROSS * _ACROSS


def deck(faces: Sequence[Side], back: Side) -> list[Part]:
    """Each page of faces is followed by its backs, for printing on both sides."""
    pages = []
    for first in range(0, len(faces), PER_PAGE):
        some = faces[first : first + PER_PAGE]
        pages += [page_of(some), TrueSize(partial(_place, [back] * len(some), mirrored=True))]
    return [Part("Cards and their backs", pages)] if pages else []


def page_of(sides: Sequence[Side]) -> Flowable:
    def draw(canvas: Canvas) -> None:
        _cut_marks(canvas)
        _place(sides, canvas)

    return TrueSize(draw)


def _corner(column: int, row: int) -> tuple[float, float]:
    """The upper left corner of a place on the page."""
    return (column - _ACROSS / 2) * WIDTH, (_ACROSS / 2 - row) * HEIGHT


def _place(sides: Sequence[Side], canvas: Canvas, mirrored: bool = False) -> None:
    for at, side in enumerate(sides):
        row, column = divmod(at, _ACROSS)
        canvas.saveState()
        canvas.translate(*_corner(_ACROSS - 1 - column if mirrored else column, row + 1))
        side(canvas)
        canvas.restoreState()


def _cut_marks(canvas: Canvas) -> None:
    """A cross at every corner, so that marks remain once the margins are cut away."""
    canvas.setLineWidth(0.3)
    for column, row in product(range(_ACROSS + 1), repeat=2):
        x, y = _corner(column, row)
        left, right, up, down = (
            (6 if outward else 1.5) * mm
            for outward in (column == 0, column == _ACROSS, row == 0, row == _ACROSS)
        )
        canvas.lines([(x - left, y, x + right, y), (x, y - down, x, y + up)])


def draw_face(
    canvas: Canvas, number: int, name: str, body: Sequence[Flowable], inverted: bool = False
) -> None:
    """The number at the top of the strip, and the name over a body that shrinks to fit."""
    canvas.setLineWidth(0.6)
    canvas.line(STRIP, SAFE, STRIP, HEIGHT - SAFE)
    baseline = HEIGHT - 11.5 * mm
    line(canvas, name, BODY_LEFT, baseline, BODY_WIDTH, 17, BOLD)
    room = UNDER_NUMBER - SAFE
    frame = KeepInFrame(BODY_WIDTH, room, list(body), mode="shrink")
    frame.drawOn(canvas, BODY_LEFT, UNDER_NUMBER - frame.wrapOn(canvas, BODY_WIDTH, room)[1])
    side = 2 * (STRIP_MIDDLE - SAFE)
    if inverted:
        canvas.roundRect(SAFE, HEIGHT - SAFE - side, side, side, 2 * mm, stroke=0, fill=1)
        canvas.setFillGray(1)
    line(canvas, str(number), STRIP_MIDDLE, baseline, side - mm, 24, BOLD, centred=True)
    canvas.setFillGray(0)


def draw_back(canvas: Canvas, name: str, panel_height: float) -> float:
    """A lattice, which masks what shows through thin paper, round a panel headed by the name.

    Returns the height at which the rest of the panel begins.
    """
    inset = SAFE + mm
    edge = canvas.beginPath()
    edge.roundRect(inset, inset, WIDTH - 2 * inset, HEIGHT - 2 * inset, 3 * mm)
    canvas.saveState()
    canvas.clipPath(edge)
    canvas.setLineWidth(1.3)
    for x in range(-round(HEIGHT), round(WIDTH), 6):
        canvas.lines([(x, 0, x + HEIGHT, HEIGHT), (x, HEIGHT, x + HEIGHT, 0)])
    canvas.restoreState()
    left, bottom = STRIP_MIDDLE, (HEIGHT - panel_height) / 2
    canvas.setFillGray(1)
    canvas.roundRect(left, bottom, WIDTH - 2 * left, panel_height, 2 * mm, fill=1)
    canvas.setFillGray(0)
    top = bottom + panel_height
    line(canvas, name, WIDTH / 2, top - 7.5 * mm, WIDTH - 2 * left - 4 * mm, 13, BOLD, centred=True)
    return top - 12 * mm
