"""Stand-ins for MicroPython's `machine` and `time`, wired as boards.toml says."""

from quirkbox.drivers.keypad import ALL_KEYS
from quirkbox_host.sim.panel import Panel
from quirkbox_host.sim.wiring import Module, Wiring, crossing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from quirkbox.typedefs import Json

TICKS_PERIOD = 1 << 30
# The counter wraps early in every run, so that code which ignores the wrap cannot pass a test.
WRAPS_AT_MS = 15_000

_EIO = 5
_DEFAULT_MISO = (16, 8)  # by bus; MicroPython takes the pin whether or not anything is read
_RISE_US = 100  # of a pin that only a weak pull-up lifts
_GROUND = 48  # in a mask of pins: no chip has this many


class Pin:
    IN, OUT, OPEN_DRAIN = range(3)
    PULL_UP = 1
    IRQ_FALLING, IRQ_RISING = 4, 8

    wiring: "PicoWiring"

    def __init__(
        self, number: int, mode: "int | None" = None, pull: int = 0, *, value: int = 1
    ) -> None:
        self.number = number
        self._mode = mode
        if mode is not None:
            self.wiring.taken_by_spi.discard(number)
        self._pulled_up = pull == self.PULL_UP
        self(value)

    def __call__(self, level: "int | None" = None) -> int:
        wiring = self.wiring
        if self.number in wiring.taken_by_spi:
            return 0
        if level is None:
            return 1 if self._pulled_up and not wiring.is_low(self.number) else 0
        if self._mode == self.OUT:
            wiring.drive(self.number, bool(level))
        elif self._mode == self.OPEN_DRAIN:
            wiring.drive_row(self.number, level)
        return level

    def irq(self, handler: "Callable[[Pin], None]", trigger: int, *, hard: bool) -> None:
        if trigger != self.IRQ_FALLING | self.IRQ_RISING:
            raise ValueError("only both edges together are modelled")
        self.wiring.interrupts[self.number] = lambda: handler(self)


class Timer:
    """Periodic."""

    wiring: "PicoWiring"

    def __init__(self, number: int) -> None:
        self._due: int | None = None
        self.wiring.timers.append(self)

    def init(self, *, period: int, callback: "Callable[[Timer], None]") -> None:
        self._period = period
        self._callback = callback
        self._due = self.wiring.now + period

    def deinit(self) -> None:
        self._due = None

    def fire_if_due(self) -> None:
        if self._due is not None and self.wiring.now >= self._due:
            self._due = self.wiring.now + self._period
            self._callback(self)


class I2C:
    wiring: "PicoWiring"

    def __init__(self, bus: int, *, sda: Pin, scl: Pin, freq: int, timeout: int) -> None:
        if (sda.number % 4, scl.number % 4) != (2 * bus, 2 * bus + 1):
            raise ValueError("bad SDA or SCL pin")
        display = self.wiring.board["display"]
        self._wired = (sda.number, scl.number) == (display["sda"], display["scl"])

    def writeto(self, address: int, transfer: bytes) -> None:
        self._panel_at(address).i2c_write(bytes(transfer))

    def readfrom(self, address: int, size: int) -> bytes:
        return bytes([self._panel_at(address).status()] * size)

    def _panel_at(self, address: int) -> Panel:
        panel = self.wiring.panel
        if not (self._wired and self.wiring.panel_listens and address == panel.address):
            raise OSError(_EIO)
        return panel


class SPI:
    wiring: "PicoWiring"

    def __init__(self, bus: int, baudrate: int, *, sck: Pin, mosi: Pin) -> None:
        self._pins = (sck.number, mosi.number)
        if [(pin % 4, pin // 8 % 2) for pin in self._pins] != [(2, bus), (3, bus)]:
            raise ValueError("bad SCK or MOSI pin")
        self.wiring.taken_by_spi.add(_DEFAULT_MISO[bus])

    def write(self, stream: bytes) -> None:
        self.wiring.shift_out(self._pins[0], self._pins[1], bytes(stream))


class UART:
    wiring: "PicoWiring"

    def __init__(self, bus: int, baudrate: int, *, tx: Pin, rx: Pin) -> None:
        pins = (tx.number, rx.number)
        if [(pin % 4, (pin + 4) // 8 % 2) for pin in pins] != [(0, bus), (1, bus)]:
            raise ValueError("bad TX or RX pin")
        wires, reader = self.wiring.board["reader"], self.wiring.reader
        wired = reader and (pins, baudrate) == ((wires["tx"], wires["rx"]), reader.baud)
        self._reader = reader if wired else None
        self._received = b""

    def write(self, stream: bytes) -> None:
        if self._reader:
            self._reader.receive(stream, self.wiring.now)

    def any(self) -> int:
        if self._reader:
            self._received += self._reader.transmit(self.wiring.now)
        return len(self._received)

    def readinto(self, buffer: bytearray, size: int) -> int:
        if size > self.any():
            raise ValueError("this read would wait")
        buffer[:size], self._received = self._received[:size], self._received[size:]
        return size


class PWM:
    wiring: "PicoWiring"

    def __init__(self, pin: Pin, *, freq: int, duty_u16: int) -> None:
        self._pin = pin.number
        self.wiring.taken_by_spi.discard(pin.number)
        self._duty = duty_u16
        self.freq(freq)

    def freq(self, hertz: int) -> None:
        if hertz < 8:
            raise ValueError("freq too small")
        self._hertz = hertz
        self.duty_u16(self._duty)

    def duty_u16(self, duty: int) -> None:
        self._duty = duty
        if self._pin not in self.wiring.taken_by_spi:
            self.wiring.pulse(self._pin, self._hertz, duty)


class PicoWiring(Wiring):
    driver = "pico"

    def __init__(self, board: "Json") -> None:
        super().__init__(board)
        self.interrupts: dict[int, Callable[[], None]] = {}  # by pin
        self.timers: list[Timer] = []
        self.taken_by_spi: set[int] = set()
        # These are masks, with a bit for each pin.
        self._driven_low = 1 << _GROUND if "pins" in board["keys"] else 0
        self._grounded = 0  # inputs that pressed keys join to a low pin
        self._rising = 0  # let go, and still low
        self._were_low = 0
        self._nets: list[int] = []  # each holds the pins that pressed keys join
        self._traced_for: set[str] = set()
        self._sensed = self._traced_for
        # Each box gets classes of its own, so that several can run side by side.
        kinds = (Pin, I2C, SPI, UART, PWM, Timer)
        classes = {kind.__name__: type(kind.__name__, (kind,), {"wiring": self}) for kind in kinds}
        self.modules["machine"] = Module(
            bitstream=self._bitstream,
            idle=self._idle,
            disable_irq=lambda: 0,  # nothing interrupts a stand-in
            enable_irq=lambda state: None,
            **classes,
        )
        self.modules["time"] = Module(
            ticks_ms=self._ticks_ms,
            ticks_add=_ticks_add,
            ticks_diff=_ticks_diff,
            sleep_ms=self.sleep_ms,
            sleep_us=self._sleep_us,
        )

    def sense(self) -> None:
        self._rising = 0
        if self.down != self._sensed:
            self._trace()
            self._sensed = self._traced_for
            edges, self._were_low = self._were_low ^ self._grounded, self._grounded
            for pin in sorted(self.interrupts):
                if edges >> pin & 1:
                    self.interrupts[pin]()
        for timer in self.timers:
            timer.fire_if_due()

    def is_low(self, pin: int) -> int:
        if self.down != self._traced_for:
            self._trace()
        return (self._rising | self._grounded) >> pin & 1

    def drive_row(self, pin: int, level: int) -> None:
        if self.down != self._traced_for:
            self._trace()
        if level:
            self._rising |= self._grounded
            self._driven_low &= ~(1 << pin)
        else:
            self._driven_low |= 1 << pin
        self._ground()

    def _trace(self) -> None:
        """Find the pins that the pressed keys join. A matrix has no diodes, so it ghosts."""
        self._traced_for = set(self.down)
        self._nets = []
        for key in self.down:
            net = self._contact(ALL_KEYS.index(key))
            for joined in [other for other in self._nets if other & net]:
                self._nets.remove(joined)
                net |= joined
            self._nets.append(net)
        self._ground()

    def _contact(self, key: int) -> int:
        keys = self.board["keys"]
        row, column = crossing(key)
        ends: tuple[int, int]
        if "pins" in keys:
            ends = keys["pins"][key], _GROUND
        else:
            ends = keys["rows"][row], keys["columns"][column]
        return 1 << ends[0] | 1 << ends[1]

    def _ground(self) -> None:
        self._grounded = 0
        for net in self._nets:
            if net & self._driven_low:
                self._grounded |= net & ~self._driven_low

    def _bitstream(self, pin: Pin, encoding: int, timing: object, wire: bytes) -> None:
        if pin.number == self.board["lights"]["pin"]:
            self.light(wire)

    def _idle(self) -> None:
        self.sleep_ms(1)

    def _sleep_us(self, microseconds: int) -> None:
        if microseconds >= _RISE_US:
            self._rising = 0

    def _ticks_ms(self) -> int:
        return (self.now - WRAPS_AT_MS) % TICKS_PERIOD


def _ticks_add(ticks: int, delta: int) -> int:
    return (ticks + delta) % TICKS_PERIOD


def _ticks_diff(later: int, earlier: int) -> int:
    return (later - earlier + TICKS_PERIOD // 2) % TICKS_PERIOD - TICKS_PERIOD // 2
