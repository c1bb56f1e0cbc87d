"""The Pico's forty pins."""

from dataclasses import dataclass

ROWS = 20
# Seen from above with the USB socket at the top: pins 1-20 run down the left, 21-40 up the right.
_NAMES = """
    GP0 GP1 GND GP2 GP3 GP4 GP5 GND GP6 GP7 GP8 GP9 GND GP10 GP11 GP12 GP13 GND GP14 GP15
    GP16 GP17 GND GP18 GP19 GP20 GP21 GND GP22 RUN GP26 GP27 AGND GP28 VREF 3V3 3V3_EN GND VSYS VBUS
"""


@dataclass(frozen=True)
class Pin:
    number: int
    name: str

    @property
    def left(self) -> bool:
        return self.number <= ROWS

    @property
    def row(self) -> int:
        """Counted from the USB end, as the breadboard's rows are."""
        return self.number if self.left else 2 * ROWS + 1 - self.number


PINS = [Pin(number, name) for number, name in enumerate(_NAMES.split(), 1)]
