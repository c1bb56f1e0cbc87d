"""An Adafruit MacroPad RP2040 under CircuitPython: the only driver that imports its modules."""

from time import sleep

import busio
import digitalio
import displayio
import keypad
import microcontroller
import neopixel
import pwmio
import supervisor

from quirkbox.drivers import Parts
from quirkbox.drivers.clock import Clock
from quirkbox.drivers.colours import COLOURS, scaled
from quirkbox.drivers.display import Display
from quirkbox.drivers.keypad import CLICK_HERTZ, CLICK_MS, KEYS, Keypad

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from quirkbox.typedefs import Json

    Palette = dict[str, Any]  # a tuple of three or four channels for each letter

_TICKS_PERIOD = 1 << 29
_DUTIES = (0, 1000, 6000, 32768)
_SPI_HERTZ = 10_000_000  # as CircuitPython itself drives this panel
_SCAN_SECONDS = 0.01  # longer than a switch bounces
_FAINT = 5  # how many times dimmer a faint light is


class SpiLink:
    def __init__(self, display: "Json") -> None:
        displayio.release_displays()  # CircuitPython's console starts out with the panel's pins
        self._spi = busio.SPI(_pin(display["sck"]), _pin(display["mosi"]))
        self._spi.try_lock()  # for good: nothing else is on this bus
        self._spi.configure(baudrate=_SPI_HERTZ)
        self._idle = _output(display["cs"], True)
        self._is_data = _output(display["dc"], False)
        self._running = _output(display["reset"], False)
        _sleep_ms(1)
        self._running.value = True
        _sleep_ms(1)

    def send(self, commands: bytes, columns: "bytes | memoryview") -> None:
        self._idle.value = False
        self._is_data.value = False
        self._spi.write(commands)
        if columns:
            self._is_data.value = True
            self._spi.write(columns)
        self._idle.value = True

    def is_dark(self) -> bool:
        return False  # SPI cannot ask, and this panel is soldered in


class KeyWatch:
    """CircuitPython scans the switches in the background, and stamps each change with its time."""

    def __init__(self, pins: "list[int]", clock: Clock) -> None:
        self.keypad = Keypad(clock, self._poll)
        self._keys = keypad.Keys(
            [_pin(pin) for pin in pins], value_when_pressed=False, interval=_SCAN_SECONDS
        )
        self._keys.reset()  # or a key held since power-on is never reported
        self._event = keypad.Event()
        self._closed = 0

    def _poll(self) -> None:
        event = self._event
        if self._keys.events.get_into(event):
            bit = 1 << event.key_number
            self._closed = self._closed | bit if event.pressed else self._closed & ~bit
            self.keypad.settle(event.timestamp)
            self.keypad.report(self._closed, event.timestamp)
        elif self.keypad.down:
            self.keypad.settle(supervisor.ticks_ms())


class Speaker:
    clicking = False  # `click` returns when it is over

    def __init__(self, buzzer: "Json") -> None:
        self._pwm = pwmio.PWMOut(_pin(buzzer["pin"]), variable_frequency=True)
        if "enable" in buzzer:
            # Left on: an amplifier that had to wake up first could swallow a key's click.
            self._enable = _output(buzzer["enable"], True)

    def click(self, volume: int) -> None:
        """CircuitPython has no timer that could end it."""
        self.tone(CLICK_HERTZ, volume)
        _sleep_ms(CLICK_MS)
        self.quiet()

    def tone(self, hertz: int, volume: int) -> None:
        self._pwm.frequency = hertz
        self._pwm.duty_cycle = _DUTIES[volume]

    def quiet(self) -> None:
        self._pwm.duty_cycle = 0


class Pixels:
    """Under the keys, colour shows the pattern and strength shows the live keys.

    Where the pattern is lit, a live key is bright and any other faint. Where it is dark, a live
    key is a faint white and any other off.
    """

    def __init__(self, lights: "Json") -> None:
        self.under_keys: bool = lights.get("under_keys", False)
        self._strip = neopixel.NeoPixel(
            _pin(lights["pin"]), lights["count"], pixel_order=lights["order"], auto_write=False
        )
        self._cap: float = lights["brightness_cap"]
        self._brightness = -1
        self._plain: Palette = {}
        self._live: Palette = {}
        self._dead: Palette = {}

    def show(self, pattern: str, brightness: int, live_keys: str) -> None:
        if brightness != self._brightness:
            self._mix(brightness)
        strip = self._strip
        count = strip.n
        for at in range(count):
            palette = self._plain
            if live_keys:
                palette = self._live if KEYS[at] in live_keys else self._dead
            strip[at] = palette[pattern[at * len(pattern) // count]]
        strip.show()

    def _mix(self, brightness: int) -> None:
        self._brightness = brightness
        for letter in COLOURS:
            # With no fourth value the library would move grey to an RGBW pixel's white.
            colour = (scaled(letter, brightness, self._cap) + [0])[: self._strip.bpp]
            self._plain[letter] = self._live[letter] = tuple(colour)
            # Rounded up, so that even the dimmest setting loses no channel.
            self._dead[letter] = tuple([-(-channel // _FAINT) for channel in colour])
        self._live["."] = self._dead["W"]


def assemble(board: "Json") -> Parts:
    supervisor.runtime.autoreload = False  # or each file of an install would restart the firmware
    display = board["display"]
    panel = Display(SpiLink(display), display["controller"], display["flipped"])
    clock = Clock(supervisor.ticks_ms, _ticks_diff, lambda: _sleep_ms(1))
    keys = KeyWatch(board["keys"]["pins"], clock).keypad
    return Parts(clock, panel, keys, Speaker(board["buzzer"]), Pixels(board["lights"]))


def _pin(number: int) -> microcontroller.Pin:
    pins = microcontroller.pin  # type: ignore[attr-defined]  # the stubs leave out each chip's pins
    pin: microcontroller.Pin = getattr(pins, f"GPIO{number}")
    return pin


def _output(number: int, value: bool) -> digitalio.DigitalInOut:
    output = digitalio.DigitalInOut(_pin(number))
    output.switch_to_output(value)
    return output


def _ticks_diff(later: int, earlier: int) -> int:
    half = _TICKS_PERIOD // 2
    return (later - earlier + half) % _TICKS_PERIOD - half


def _sleep_ms(milliseconds: int) -> None:
    sleep(milliseconds / 1000)
