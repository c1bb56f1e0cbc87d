"""What the firmware is compared with: the bus's own limit, and a loop written the usual way."""

from collections.abc import Mapping
from random import Random
from typing import Any

from quirkbox.drivers.keypad import KEYS
from quirkbox_host.emulator.chip import Runtime
from quirkbox_host.emulator.oled import Transfer
from quirkbox_host.emulator.rig import Rig

_BASELINE_PRESSES = 24

_BUS = """
from machine import I2C, Pin
bus = I2C({sda} // 2 % 2, sda=Pin({sda}), scl=Pin({scl}), freq=400_000)
"""

_BARE_FRAME = r"""
bus.writeto(0x3C, b"\x40" + bytes(1024))
"""

_USUAL_LOOP = r"""
import framebuf, time
rows = [Pin(pin, Pin.OPEN_DRAIN, value=1) for pin in {rows}]
columns = [Pin(pin, Pin.IN, Pin.PULL_UP) for pin in {columns}]
pixels = bytearray(1024)
screen = framebuf.FrameBuffer(pixels, 128, 64, framebuf.MONO_VLSB)

def scan():
    found = None
    for r, row in enumerate(rows):
        row.value(0)
        time.sleep_us(100)
        for c, column in enumerate(columns):
            if not column.value():
                found = r * 3 + c
        row.value(1)
    return found

last = None
while True:
    key = scan()
    if key is not None and key != last:
        screen.fill(0)
        for line in range(8):
            screen.text("Key %2d, line %d" % (key, line), 0, line * 8)
        bus.writeto(0x3C, b"\x00\x21\x00\x7f\x22\x00\x07")
        bus.writevto(0x3C, (b"\x40", pixels))
    last = key
    time.sleep_ms(10)
"""


def bare_frame(runtime: Runtime, config: Mapping[str, Any]) -> Transfer:
    return _start(runtime, config, _BARE_FRAME).oled.transfers[0]


def baseline_ms(runtime: Runtime, config: Mapping[str, Any]) -> list[float]:
    """Key down to last pixel, for each of a number of presses."""
    rig = _start(runtime, config, _USUAL_LOOP)
    random = Random(0)
    times = []
    for count in range(_BASELINE_PRESSES):
        down = rig.tap(KEYS[count % len(KEYS)], then_ms=random.uniform(150, 160))
        times.append(rig.oled.transfers[-1].end - down)
    return times


def _start(runtime: Runtime, config: Mapping[str, Any], program: str) -> Rig:
    source = (_BUS + program).format(**config["display"], **config["keys"])
    rig = Rig.holding(runtime, config, {"main.py": source.encode()})
    rig.run(200)
    return rig
