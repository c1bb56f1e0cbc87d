"""A symbol for each trait or story. They differ in outline, so they need no colour."""

import math

from reportlab.graphics import renderPDF
from reportlab.graphics.shapes import Drawing, Path, String
from reportlab.lib.colors import black
from reportlab.pdfgen.canvas import Canvas

from quirkbox_host.printing.type import BOLD

_Outline = list[tuple[float, float]]  # within a square from -1 to 1


def _arc(x: float, y: float, radius: float, start: float, end: float) -> _Outline:
    angles = (math.radians(start + (end - start) * step / 48) for step in range(49))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def _turned(arm: _Outline, times: int) -> _Outline:
    turns = (complex(0, 2 * math.pi * at / times) for at in range(times))
    points = [complex(*point) * math.e**turn for turn in turns for point in arm]
    return [(point.real, point.imag) for point in points]


# By name, in the order in which they are given out. A second outline is a hole.
SYMBOLS: dict[str, list[_Outline]] = {
    "disc": [_arc(0, 0, 0.9, 0, 360)],
    "triangle": [[(-1, -0.85), (1, -0.85), (0, 0.95)]],
    "frame": [_turned([(0.85, 0.85)], 4), _turned([(0.45, 0.45)], 4)],
    "star": [_turned([(0, 1), (-0.25, 0.34)], 5)],
    "crescent": [_arc(0.15, 0, 0.95, 50, 310) + _arc(0.55, 0, 0.76, 286, 74)],
    "cross": [_turned([(0.95, -0.3), (0.95, 0.3), (0.3, 0.3)], 4)],
    "heart": [[(0, -0.95), *_arc(0.45, 0.38, 0.5, -40, 155), *_arc(-0.45, 0.38, 0.5, 25, 220)]],
    "bolt": [[(0.45, 1), (-0.7, -0.2), (-0.1, -0.2), (-0.45, -1), (0.7, 0.25), (0.1, 0.25)]],
    "hourglass": [[(-0.8, 0.9), (0.8, 0.9), (0.1, 0), (0.8, -0.9), (-0.8, -0.9), (-0.1, 0)]],
}


def symbol(number: int, size: float, note: str = "") -> Drawing:
    """Symbols count from 0. A note hangs to the right, so that the symbol keeps its place."""
    path = Path(fillColor=black, strokeColor=None)
    for outline in list(SYMBOLS.values())[number]:
        for at, (x, y) in enumerate(outline):
            (path.lineTo if at else path.moveTo)((x + 1) * size / 2, (y + 1) * size / 2)
        path.closePath()
    drawing = Drawing(size, size, path, initialFontName=BOLD)
    if note:
        drawing.add(String(size + 1, 1, note, fontName=BOLD, fontSize=size))
    return drawing


def draw_symbol(canvas: Canvas, number: int, x: float, y: float, size: float) -> None:
    """With its middle at x, y."""
    renderPDF.draw(symbol(number, size), canvas, x - size / 2, y - size / 2)
