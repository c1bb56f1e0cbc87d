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
from quirkbox.drivers.display import Display, reset
from quirkbox.drivers.key_lights import KeyLights
from quirkbox.drivers.keypad import CLICK_HERTZ, CLICK_MS, Keypad
from quirkbox.drivers.spi_link import SPI_HERTZ, SpiLink

if False:  # for mypy
    from collections.abc import Callable, Iterable
    from typing import Any

    from quirkbox.typedefs import Json

_TICKS_PERIOD = 1 << 29
_DUTIES = (0, 1000, 6000, 32768)
_SCAN_SECONDS = 0.01  # longer than a switch bounces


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
    under_keys = False

    def __init__(self, lights: "Json", letters: "Iterable[str]" = COLOURS) -> None:
        self._strip = neopixel.NeoPixel(
            _pin(lights["pin"]), lights["count"], pixel_order=lights["order"], auto_write=False
        )
        self._cap: float = lights["brightness_cap"]
        self._letters = letters
        self._brightness = -1
        self._palette: dict[str, Any] = {}  # a tuple of three or four channels for each letter

    def show(self, pattern: str, brightness: int, live_keys: str) -> None:
        strip = self._strip
        if brightness != self._brightness:
            self._brightness = brightness
            for letter in self._letters:
                # With no fourth value the library would move grey to an RGBW pixel's white.
                rgbw = scaled(letter, brightness, self._cap) + [0]
                self._palette[letter] = tuple(rgbw[: strip.bpp])
        count = strip.n
        for at in range(count):
            strip[at] = self._palette[pattern[at * len(pattern) // count]]
        strip.show()


def assemble(board: "Json") -> Parts:
    supervisor.runtime.autoreload = False  # or each file of an install would restart the firmware
    panel = _display(board["display"])
    clock = Clock(supervisor.ticks_ms, _ticks_diff, lambda: _sleep_ms(1))
    keys = KeyWatch(board["keys"]["pins"], clock).keypad
    lights = board["lights"]
    pixels = KeyLights(Pixels, lights) if lights.get("under_keys") else Pixels(lights)
    return Parts(clock, panel, keys, Speaker(board["buzzer"]), pixels)


def _display(display: "Json") -> Display:
    displayio.release_displays()  # CircuitPython's console starts out with the panel's pins
    spi = busio.SPI(_pin(display["sck"]), _pin(display["mosi"]))
    spi.try_lock()  # for good: nothing else is on this bus
    spi.configure(baudrate=SPI_HERTZ)
    link = SpiLink(spi.write, _setter(display["cs"]), _setter(display["dc"]))
    reset(_setter(display["reset"]), _sleep_ms)
    return Display(link, display["controller"], display["flipped"])


def _pin(number: int) -> microcontroller.Pin:
    pins = microcontroller.pin  # type: ignore[attr-defined]  # the stubs leave out each chip's pins
    pin: microcontroller.Pin = getattr(pins, f"GPIO{number}")
    return pin


def _output(number: int, value: bool) -> digitalio.DigitalInOut:
    output = digitalio.DigitalInOut(_pin(number))
    output.switch_to_output(value)
    return output


def _setter(number: int) -> "Callable[[bool], None]":
    output = _output(number, True)
    return lambda level: setattr(output, "value", level)


def _ticks_diff(later: int, earlier: int) -> int:
    half = _TICKS_PERIOD // 2
    return (later - earlier + half) % _TICKS_PERIOD - half


def _sleep_ms(milliseconds: int) -> None:
    sleep(milliseconds / 1000)
