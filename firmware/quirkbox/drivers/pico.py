"""Any board under MicroPython: the only module that imports `machine`.

A part that few boards have is in a module of its own, which only those boards import.
"""

from time import sleep_ms, sleep_us, ticks_add, ticks_diff, ticks_ms

from machine import I2C, PWM, SPI, UART, Pin, Timer, bitstream, disable_irq, enable_irq, idle

from quirkbox.drivers import Parts
from quirkbox.drivers.clock import Clock
from quirkbox.drivers.colours import COLOURS, scaled
from quirkbox.drivers.contacts import Matrix, Switches
from quirkbox.drivers.display import Display, I2cLink, reset
from quirkbox.drivers.keypad import CLICK_HERTZ, CLICK_MS, SETTLE_MS, Keypad

if False:  # for mypy
    from collections.abc import Iterable

    from quirkbox.drivers import CardReader, Lights
    from quirkbox.drivers.absent import Absent
    from quirkbox.drivers.display import Link
    from quirkbox.typedefs import Json

_BOUNCE_MS = 6
_ECHO_MS = 1
_FRAME_MS = 40  # after a press, the keys are not scanned again until its frame is out
_DUTIES = (0, 1000, 6000, 32768)  # a piezo is loudest at half duty
_ACTIVE_DUTIES = (0, 65535, 65535, 65535)  # an active buzzer is simply switched on
# High and low times of a 0, then of a 1. Newer WS2812Bs read a high of 400 ns as a 1.
_WS2812_NS = (350, 900, 800, 450)


class Buzzer:
    def __init__(self, buzzer: "Json") -> None:
        self.clicking = False
        self._duties = _ACTIVE_DUTIES if buzzer.get("active") else _DUTIES
        self._pwm = PWM(Pin(buzzer["pin"]), freq=1000, duty_u16=0)
        if "enable" in buzzer:
            _high(buzzer["enable"])  # for good: an amplifier that had to wake could swallow a click
        self._timer = Timer(-1)
        self._clicked_at = ticks_ms()
        self._on_timer = self._end_click  # bound here, since an interrupt may not allocate

    def click(self, volume: int) -> None:
        self.tone(CLICK_HERTZ, volume)
        self.clicking = True
        self._clicked_at = ticks_ms()
        # Periodic, so that a callback which finds MicroPython's queue full is tried again.
        self._timer.init(period=CLICK_MS, callback=self._on_timer)

    def tone(self, hertz: int, volume: int) -> None:
        self.clicking = False
        self._pwm.freq(hertz)
        self._pwm.duty_u16(self._duties[volume])

    def quiet(self) -> None:
        self.clicking = False
        self._pwm.duty_u16(0)

    def _end_click(self, timer: Timer) -> None:
        if ticks_diff(ticks_ms(), self._clicked_at) < CLICK_MS - 1:
            return  # this call was queued for an earlier click
        state = disable_irq()
        timer.deinit()
        if self.clicking:  # no call to `quiet`, which a full stack could fail
            self.clicking = False
            self._pwm.duty_u16(0)
        enable_irq(state)


class KeyWatch:
    """Reads the keys at each edge on their pins, and on a timer until all have settled open."""

    def __init__(self, keypad: Keypad, contacts: "Matrix | Switches") -> None:
        self._keypad = keypad
        self._contacts = contacts
        self._timer = Timer(-1)
        self._on_timer = self.look
        self._moved_at = ticks_add(ticks_ms(), -_BOUNCE_MS)  # when a key last closed or opened
        self._read_at = self._moved_at

    def on_edge(self, pin: Pin) -> None:
        ticks = ticks_ms()
        if 0 <= ticks_diff(ticks, self._moved_at) < _BOUNCE_MS:
            return  # reading at each bounce would cost the key's frame a fifth of its time
        keypad = self._keypad
        try:
            keypad.settle(ticks)
            keypad.touch(ticks)
            # Just after a scan, the edge may be the scan's own. At any other time, one key may have
            # taken another's place in its column while interrupts were off.
            is_echo = 0 <= ticks_diff(ticks, self._read_at) <= _ECHO_MS
            closed = self._contacts.read(keypad.closed if is_echo else 0)
            self._read_at = ticks_ms()
            if closed != keypad.closed:
                keypad.report(closed, ticks)
                self._moved_at = ticks
        except RuntimeError:
            # The stack is nearly full, so the timer will read the keys. An exception that got out
            # would switch this pin's interrupt off for good.
            closed = 0
        self._timer.init(period=_FRAME_MS if closed else SETTLE_MS + 1, callback=self._on_timer)

    def look(self, timer: object = None) -> None:
        """Expects no key, since a second one in a column that is already low makes no edge."""
        keypad = self._keypad
        state = disable_irq()
        try:
            ticks = ticks_ms()
            keypad.report(self._contacts.read(0), ticks)
            self._read_at = ticks_ms()
            keypad.settle(ticks)
            if keypad.down:
                self._timer.init(period=SETTLE_MS + 1, callback=self._on_timer)
            else:
                self._timer.deinit()
        except RuntimeError:
            pass  # as in `on_edge`; the timer is periodic, and comes again
        finally:
            enable_irq(state)


class Ring:
    under_keys = False

    def __init__(self, lights: "Json", letters: "Iterable[str]" = COLOURS) -> None:
        self._letters = letters
        self._pin = Pin(lights["pin"], Pin.OUT, value=0)
        self._count: int = lights["count"]
        self._cap: float = lights["brightness_cap"]
        self._channels = ["RGBW".index(letter) for letter in lights["order"]]
        self._brightness = -1
        self._palette: dict[int, bytes] = {}
        self._pattern = ""

    def show(self, pattern: str, brightness: int, live_keys: str) -> None:
        if brightness != self._brightness:
            self._brightness = brightness
            self._palette = {ord(letter): self._wire_bytes(letter) for letter in self._letters}
        elif pattern == self._pattern:
            return
        self._pattern = pattern
        letters = pattern.encode()
        if self._count != len(letters):
            letters = bytes([letters[n * len(letters) // self._count] for n in range(self._count)])
        bitstream(self._pin, 0, _WS2812_NS, b"".join(map(self._palette.__getitem__, letters)))

    def _wire_bytes(self, letter: str) -> bytes:
        rgbw = scaled(letter, self._brightness, self._cap) + [0]
        return bytes([rgbw[channel] for channel in self._channels])


def assemble(board: "Json") -> Parts:
    # First: SPI takes a pin for MISO unasked, and another part may need to take it back.
    display = _display(board["display"])
    buzzer = Buzzer(board["buzzer"]) if "buzzer" in board else _absent()
    lights = _lights(board["lights"]) if "lights" in board else _absent()
    clock = Clock(ticks_ms, ticks_diff, idle)
    parts = Parts(clock, display, _keypad(board["keys"], clock), buzzer, lights)
    parts.has_buzzer, parts.has_lights = "buzzer" in board, "lights" in board
    parts.has_one_note = parts.has_buzzer and bool(board["buzzer"].get("active"))
    parts.has_letters = len(board["keys"].get("columns", ())) > 3
    if "reader" in board:
        parts.reader = _reader(board["reader"])
    return parts


def _display(display: "Json") -> Display:
    link: Link
    if "sda" in display:
        sda, scl = Pin(display["sda"]), Pin(display["scl"])
        # A page takes 3 ms. The short timeout keeps a stuck bus from freezing the keys.
        link = I2cLink(I2C(display["i2c"], sda=sda, scl=scl, freq=400_000, timeout=10_000))
    else:
        from quirkbox.drivers.spi_link import SPI_HERTZ, SpiLink

        spi = SPI(display["spi"], SPI_HERTZ, sck=Pin(display["sck"]), mosi=Pin(display["mosi"]))
        link = SpiLink(spi.write, _high(display["cs"]), _high(display["dc"]))
    if "reset" in display:
        reset(_high(display["reset"]), sleep_ms)
    return Display(link, display["controller"], display["flipped"])


def _absent() -> "Absent":
    from quirkbox.drivers.absent import Absent

    return Absent()


def _lights(lights: "Json") -> "Lights":
    if not lights.get("under_keys"):
        return Ring(lights)
    from quirkbox.drivers.key_lights import KeyLights

    return KeyLights(Ring, lights)


def _reader(reader: "Json") -> "CardReader":
    from quirkbox.drivers.pn532 import BAUD, Pn532

    rx = Pin(reader["rx"], Pin.IN, Pin.PULL_UP)  # so that a loose wire reads as an idle line
    return Pn532(UART(reader["uart"], BAUD, tx=Pin(reader["tx"]), rx=rx))


def _high(pin: int) -> Pin:
    return Pin(pin, Pin.OUT, value=1)


def _keypad(keys: "Json", clock: Clock) -> Keypad:
    # Pull-ups only: on a Pico 2 a pulled-down input can stick high.
    inputs = [Pin(pin, Pin.IN, Pin.PULL_UP) for pin in keys.get("pins") or keys["columns"]]
    rows = [Pin(pin, Pin.OPEN_DRAIN, Pin.PULL_UP, value=0) for pin in keys.get("rows", ())]
    keypad = Keypad(clock)
    watch = KeyWatch(keypad, Matrix(rows, inputs, sleep_us) if rows else Switches(inputs))
    sleep_us(300)  # for the pull-ups
    watch.look()  # a key that is held at power-on made no edge
    for pin in inputs:
        # A hard interrupt runs even during a load or a collection, and bounce fills no queue.
        pin.irq(watch.on_edge, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)
    return keypad
