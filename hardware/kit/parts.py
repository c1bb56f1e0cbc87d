"""The shopping list. Prices are guesses at generic parts, without postage or tax."""

import csv
import io
from typing import NamedTuple

from quirkbox_host.boards import Board

RESISTOR = "470 Ω"
CAPACITOR = "4.7 µF"
RING_DIODE = "1N4001"
BATTERY_DIODE = "1N5817"


class Part(NamedTuple):
    name: str
    quantity: int
    cents_each: int
    look_for: str
    needed_for: str = "box"


def parts(board: Board) -> list[Part]:
    pico, pico_cents = ("Pico 2", 600) if board.chip == "rp2350" else ("Pico", 500)
    size, oled_cents = ("1.3", 450) if board.display.controller == "sh1106" else ("0.96", 350)
    oled = f"OLED module, 128x64, {size} inch, {board.display.controller.upper()}"
    keys = [Part("Membrane keypad, 3x4", 1, 150, "Self-adhesive, with a 7-way socket on its tail")]
    if board.keys.pins:
        keys = [
            Part("Tactile switch, 6 mm", 12, 15, "Momentary, with legs that fit a breadboard"),
            Part("Second breadboard, 400 holes", 1, 250, "For the switches"),
        ]
    ring = f"Ring of {board.lights.count} WS2812B pixels"
    return [
        Part(f"Raspberry Pi {pico}", 1, pico_cents, "With its header pins already soldered"),
        Part(oled, 1, oled_cents, "I2C, with four pins already soldered"),
        *keys,
        Part(ring, 1, 300, "With leads fitted; a bare ring needs three solder joints"),
        Part("Passive piezo buzzer, 12 mm", 1, 50, "Passive: an active one has only one note"),
        Part("Resistor, 470 ohm", 2, 10, "Any power rating"),
        Part(f"Silicon diode, {RING_DIODE}", 1, 10, "Any of 1N4001 to 1N4007; not a Schottky"),
        Part("Electrolytic capacitor, 4.7 uF", 1, 10, "Rated 6.3 V or more; no larger, for USB"),
        Part("Breadboard, 400 holes", 1, 250, "Half size, 30 rows"),
        Part("Jumper wires, 10 to 20 cm", 1, 300, "A pack: 40 male-male and 10 male-female"),
        Part("Micro-USB cable", 1, 200, "One that carries data"),
        Part("Holder for three AA cells", 1, 200, "With a cover and a switch", "batteries"),
        Part(f"Schottky diode, {BATTERY_DIODE}", 2, 15, "Or 1N5818, 1N5819", "batteries"),
        Part("AA cell", 3, 50, "Alkaline, not 1.5 V lithium", "batteries"),
        Part("Self-tapping screw, 3 x 10 mm", 4, 5, "Pan head", "case"),
    ]


def dollars(board: Board) -> float:
    """The cost of the box alone, without batteries or a case."""
    return sum(p.quantity * p.cents_each for p in parts(board) if p.needed_for == "box") / 100


def parts_csv(board: Board) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["part", "quantity", "estimated_usd_each", "needed_for", "look_for"])
    for part in parts(board):
        price = f"{part.cents_each / 100:.2f}"
        writer.writerow([part.name, part.quantity, price, part.needed_for, part.look_for])
    return text.getvalue()
