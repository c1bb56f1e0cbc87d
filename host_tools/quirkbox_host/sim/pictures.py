"""Frames of the OLED as pictures."""

from io import BytesIO

from PIL import Image, ImageOps

from quirkbox_host.sim.panel import PAGES, WIDTH

_DARK = "#05080d"
_LIT = "#d8f1ff"


def bitmap(frame: bytes) -> Image.Image:
    """The frame pixel for pixel, in one bit."""
    image = Image.new("1", (WIDTH, 8 * PAGES))
    for number in range(PAGES):
        page = Image.frombytes("1", (8, WIDTH), frame[number * WIDTH :][:WIDTH], "raw", "1;R")
        image.paste(page.transpose(Image.Transpose.TRANSPOSE), (0, 8 * number))
    return image


def screenshot(frame: bytes, scale: int = 4, *, flipped: bool = False) -> Image.Image:
    """The frame enlarged, with the dark glass around it. A flipped panel is mounted upside down."""
    framed = ImageOps.expand(bitmap(frame).rotate(180 * flipped).convert("L"), 3)
    return ImageOps.colorize(ImageOps.scale(framed, scale, Image.Resampling.NEAREST), _DARK, _LIT)


def png(frame: bytes, *, flipped: bool = False) -> bytes:
    file = BytesIO()
    screenshot(frame, flipped=flipped).save(file, "PNG")
    return file.getvalue()
