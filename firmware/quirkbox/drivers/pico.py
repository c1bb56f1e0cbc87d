"""The parts that need MicroPython's `machine`, and the wiring of a whole board.

A part that few boards have is in a module of its own, which only those boards import.
"""

from time import sleep_ms, ticks_diff, ticks_ms, ticks_us

from machine import ADC, I2C, PWM, SPI, UART, Pin, Timer

from quirkbox.drivers import Parts
from quirkbox.drivers.clock import Clock
from quirkbox.drivers.display import Display, I2cLink, reset
from quirkbox.drivers.keypad import CLICK_HERTZ, CLICK_MS, ROWS, Keypad

if False:  # for mypy
    from quirkbox.drivers import CardReader, Lights
    from quirkbox.drivers.absent import Absent
    from quirkbox.drivers.battery import Battery
    from quirkbox.drivers.display import Link
    from quirkbox.typedefs import Json

_RISE_US = 150  # a weak pull-up lifts a column slowly, and the next row would read a false key
_DUTIES = (0, 1000, 6000, 32768)  # a piezo is loudest at half duty
_ACTIVE_DUTIES = (0, 65535, 65535, 65535)  # an active buzzer is simply switched on


class Buzzer:
    def __init__(self, buzzer: "Json") -> None:
        self.click_volume = 0
        self.clicking = False
        self._duties = _ACTIVE_DUTIES if buzzer.get("active") else _DUTIES
        self._pwm = PWM(Pin(buzzer["pin"]), freq=1000, duty_u16=0)
        if "enable" in buzzer:
            _high(buzzer["enable"])  # left on: an amplifier that had to wake could swallow a click
        self._clicked_at = ticks_ms()

    def click(self) -> None:
        if self.click_volume:
            self.tone(CLICK_HERTZ, self.click_volume)
            self._clicked_at = ticks_ms()
            self.clicking = True

    def end_click_when_due(self) -> None:
        if ticks_diff(ticks_ms(), self._clicked_at) >= CLICK_MS:
            self.quiet()

    def tone(self, hertz: int, volume: int) -> None:
        self.clicking = False
        self._pwm.freq(hertz)
        self._pwm.duty_u16(self._duties[volume])

    def quiet(self) -> None:
        self.clicking = False
        self._pwm.duty_u16(0)


class Scanner:
    """Reads a row of keys each millisecond, and starts and ends their click.

    Its timer is a hard one, which ticks through a load or a garbage collection too.
    """

    def __init__(self, keys: "Json", keypad: Keypad, buzzer: "Buzzer | Absent") -> None:
        self._keypad = keypad
        self._buzzer = buzzer
        # Open drain, so that two pressed keys never join two driven pins.
        self._rows = [Pin(n, Pin.OPEN_DRAIN, Pin.PULL_UP, value=1) for n in keys.get("rows", ())]
        # Pull-ups only: on a Pico 2 a pulled-down input can stick high.
        pins = [Pin(n, Pin.IN, Pin.PULL_UP) for n in keys.get("pins") or keys["columns"]]
        # By row, each input and the bit of its key. Single switches are read three at a time.
        if self._rows:
            self._inputs = [[(pin, 1 << key) for pin, key in zip(pins, row)] for row in ROWS]
            self._rows[0](0)
        else:
            self._inputs = [[(pins[key], 1 << key) for key in row[:3]] for row in ROWS]
        self._row = 0
        self._selected_at = ticks_us()
        self._interrupted = False
        self._timer = Timer(-1)
        self._timer.init(period=1, callback=self._tick, hard=True)

    def doze(self) -> None:
        """For the loop, whenever it has nothing to do."""
        sleep_ms(1)
        if self._interrupted:
            raise KeyboardInterrupt

    def stop(self) -> None:
        self._timer.deinit()

    def _tick(self, timer: Timer) -> None:
        """An exception that got out would stop the timer."""
        try:
            # After a flash erase, all the ticks that it held up come at once.
            if ticks_diff(ticks_us(), self._selected_at) < _RISE_US:
                return
            row, keypad, buzzer = self._row, self._keypad, self._buzzer
            closed = self._read()
            if closed and closed != self._read():
                return  # a key changed during the reading, which may therefore hold a ghost
            self._row = (row + 1) % 4
            if self._rows:
                self._rows[row](1)
                self._rows[self._row](0)
            self._selected_at = ticks_us()
            if (closed or keypad.closed or keypad.down) and keypad.report(row, closed, ticks_ms()):
                buzzer.click()
            elif buzzer.clicking:
                buzzer.end_click_when_due()
        except RuntimeError:
            pass  # the stack, which is the loop's, is nearly full; a later tick reads the key
        except KeyboardInterrupt:
            self._interrupted = True  # Ctrl-C is raised in whichever Python code runs next

    def _read(self) -> int:
        closed = 0
        for pin, bit in self._inputs[self._row]:
            if not pin():
                closed |= bit
        return closed


def assemble(board: "Json") -> Parts:
    # First: SPI takes a pin for MISO unasked, and another part may need to take it back.
    display = _display(board["display"])
    buzzer = Buzzer(board["buzzer"]) if "buzzer" in board else _absent()
    clock = Clock(ticks_ms, ticks_diff)
    keypad = Keypad(clock, has_ghosts="rows" in board["keys"])
    scanner = Scanner(board["keys"], keypad, buzzer)
    lights = _lights(board["lights"], clock) if "lights" in board else _absent()
    sleep_ms(len(ROWS) + 1)  # so that a key which is held at power-on has been read
    parts = Parts(clock, display, keypad, scanner, buzzer, lights)
    parts.has_buzzer, parts.has_lights = "buzzer" in board, "lights" in board
    parts.has_one_note = parts.has_buzzer and bool(board["buzzer"].get("active"))
    parts.has_letters = len(board["keys"].get("columns", ())) > 3
    if "reader" in board:
        parts.reader = _reader(board["reader"])
    if "battery" in board:
        parts.battery = _battery(board["battery"])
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


def _lights(lights: "Json", clock: Clock) -> "Lights":
    from quirkbox.drivers.adafruit import NeoPixel
    from quirkbox.drivers.lights import KeyLights, Ring

    strip = NeoPixel(lights["pin"], lights["count"], pixel_order=lights["order"], auto_write=False)
    ring = (KeyLights if lights.get("under_keys") else Ring)(strip, lights["brightness_cap"])
    if "enable" not in lights:
        return ring
    from quirkbox.drivers.switched_lights import SwitchedLights

    return SwitchedLights(ring, Pin(lights["enable"], Pin.OUT, value=0), clock)


def _battery(battery: "Json") -> "Battery":
    from quirkbox.drivers.battery import Battery

    adc = ADC(Pin(battery["pin"]))  # given a number, it may leave the pad's pull-down on
    return Battery(adc.read_u16, Pin(battery["usb"], Pin.IN), battery)


def _reader(reader: "Json") -> "CardReader":
    from quirkbox.drivers.pn532 import BAUD, Pn532

    rx = Pin(reader["rx"], Pin.IN, Pin.PULL_UP)  # so that a loose wire reads as an idle line
    return Pn532(UART(reader["uart"], BAUD, tx=Pin(reader["tx"]), rx=rx))


def _high(pin: int) -> Pin:
    return Pin(pin, Pin.OUT, value=1)
