"""The key overlay, drawn from the SVG that `rules overlay` writes, so that the two are one."""

import re
from typing import Any
from xml.etree import ElementTree

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

from quirkbox_host.overlay import overlay_svg
from quirkbox_host.printing.pages import TrueSize
from quirkbox_host.printing.type import BOLD, REGULAR


def key_overlay(table: dict[str, Any]) -> Flowable:
    svg = ElementTree.fromstring(overlay_svg(table))

    def draw(canvas: Canvas) -> None:
        _, _, width, height = _numbers(svg.attrib["viewBox"])
        canvas.scale(mm, mm)
        canvas.translate(-width / 2, height / 2)
        for element in svg:
            _draw(canvas, element, REGULAR)

    return TrueSize(draw)


def _draw(canvas: Canvas, element: ElementTree.Element, font: str) -> None:
    """As much of SVG as the overlay uses. There y runs down the page, and in PDF up."""
    tag, given = element.tag.partition("}")[2], element.attrib
    font = BOLD if given.get("font-weight") == "bold" else font

    def number(name: str) -> float:
        return float(given.get(name, 0))

    canvas.saveState()
    canvas.setLineWidth(number("stroke-width"))
    canvas.setDash(_numbers(given.get("stroke-dasharray", "")))
    if tag == "g":
        x, y = _numbers(given["transform"])
        canvas.translate(x, -y)
        for child in element:
            _draw(canvas, child, font)
    elif tag == "text":
        canvas.setFont(font, number("font-size"))
        canvas.drawCentredString(number("x"), -number("y"), element.text or "")
    elif tag == "rect" and "stroke" in given:  # the one without is the white background
        if filled := given["fill"] != "none":
            canvas.setFillColor(given["fill"])
        height = number("height")
        canvas.roundRect(0, -height, number("width"), height, number("rx"), fill=filled)
    elif tag == "path":
        _draw_path(canvas, given["d"])
    canvas.restoreState()


def _draw_path(canvas: Canvas, steps: str) -> None:
    x, y = _numbers(steps)[:2]
    for direction, length in re.findall(r"([hv])([-\d.]+)", steps):
        dx, dy = (float(length), 0.0) if direction == "h" else (0.0, float(length))
        canvas.line(x, -y, x + dx, -y - dy)
        x, y = x + dx, y + dy


def _numbers(text: str) -> list[float]:
    return [float(found) for found in re.findall(r"-?[\d.]+", text)]
