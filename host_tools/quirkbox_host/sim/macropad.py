"""A MacroPad's parts, wired as boards.toml says, behind stand-ins for CircuitPython's modules.

The lights go through Adafruit's own neopixel library, as they do on the board.
"""

from functools import cache
from pathlib import Path
from typing import Any

from quirkbox.drivers.keypad import KEYS
from quirkbox_host.adafruit import NEOPIXEL, PIXELBUF, installed_file
from quirkbox_host.sim.circuitpython import SPI, DigitalInOut, Direction, Event, Keys, Pin, PWMOut
from quirkbox_host.sim.loader import load
from quirkbox_host.sim.pico import WRAPS_AT_MS
from quirkbox_host.sim.wiring import Module, Wiring

TICKS_PERIOD = 1 << 29

_PINS = {f"GPIO{number}": Pin(number) for number in range(30)}
# By module, each after those that it imports. The board has its adafruit_pixelbuf built in.
_LIBRARIES = {"adafruit_pixelbuf": PIXELBUF, "neopixel": NEOPIXEL}


class MacroPadWiring(Wiring):
    driver = "macropad"

    def __init__(self, board: dict[str, Any]) -> None:
        super().__init__(board)
        self.scanners: list[Keys] = []
        # CircuitPython shows its console on the panel until it is told to let go.
        self._console = {board["display"][use] for use in ("sck", "mosi", "cs", "dc", "reset")}
        self._claimed: set[int] = set()
        self.modules = {
            "board": Module(),
            "busio": Module(SPI=self._own(SPI)),
            "digitalio": Module(DigitalInOut=self._own(DigitalInOut), Direction=Direction),
            "displayio": Module(release_displays=self._console.clear),
            "keypad": Module(Keys=self._own(Keys), Event=Event),
            "microcontroller": Module(Pin=Pin, pin=Module(**_PINS)),
            "neopixel_write": Module(neopixel_write=self._neopixel_write),
            "pwmio": Module(PWMOut=self._own(PWMOut)),
            "supervisor": Module(ticks_ms=self.ticks_ms, runtime=Module(autoreload=True)),
            "time": Module(sleep=self._sleep),
        }
        for name in _LIBRARIES:
            self.modules[name] = load(name, _installed(name), self.modules)

    def sense(self) -> None:
        for scanner in self.scanners:
            scanner.scan_in_background()

    def claim(self, pin: Pin) -> int:
        if not isinstance(pin, Pin):
            raise TypeError(f"pin must be of type Pin, not {type(pin).__name__}")
        if pin.number in self._claimed | self._console:
            raise ValueError(f"GPIO{pin.number} in use")
        self._claimed.add(pin.number)
        return pin.number

    def grounded(self) -> set[int]:
        return {self.board["keys"]["pins"][KEYS.index(key)] for key in self.down}

    def _own(self, stand_in: type) -> type:
        return type(stand_in.__name__, (stand_in,), {"chip": self, "__slots__": ()})

    def _neopixel_write(self, output: DigitalInOut, wire: bytearray, /) -> None:
        if output.number == self.board["lights"]["pin"]:
            self.light(bytes(wire))

    def ticks_ms(self) -> int:
        return (self.now - WRAPS_AT_MS) % TICKS_PERIOD

    def _sleep(self, seconds: float, /) -> None:
        if seconds < 0:
            raise ValueError("seconds must be >= 0")
        self.sleep_ms(round(seconds * 1000))


@cache
def _installed(module: str) -> Path:
    return installed_file(_LIBRARIES[module], f"{module}.py")
