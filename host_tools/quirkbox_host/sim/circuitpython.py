"""Stand-ins for the classes in CircuitPython's built-in modules.

Each has the signature of the real one, and refuses what the real one refuses. They hold only
what the MacroPad's driver and the neopixel library use, and their __slots__ catch the rest.
"""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Protocol

Direction = Enum("Direction", "INPUT OUTPUT")


@dataclass(frozen=True)
class Pin:
    number: int


class Chip(Protocol):
    """What lies behind the classes. Pins are GP numbers."""

    scanners: list["Keys"]

    def claim(self, pin: Pin) -> int: ...
    def drive(self, pin: int, high: bool) -> None: ...
    def ticks_ms(self) -> int: ...
    def grounded(self) -> set[int]: ...
    def shift_out(self, clock: int, data: int, stream: bytes) -> None: ...
    def pulse(self, pin: int, hertz: int, duty: int) -> None: ...


class DigitalInOut:
    __slots__ = ("_direction", "_value", "number")
    chip: Chip

    def __init__(self, pin: Pin, /) -> None:
        self.number = self.chip.claim(pin)
        self._direction = Direction.INPUT
        self._value = False

    def switch_to_output(self, value: bool = False) -> None:
        self._direction = Direction.OUTPUT
        self.value = value

    @property
    def direction(self) -> Direction:
        return self._direction

    @direction.setter
    def direction(self, direction: Direction) -> None:
        self._direction = Direction(direction)
        if direction is Direction.OUTPUT:
            self.value = False

    @property
    def value(self) -> bool:
        return self._value

    @value.setter
    def value(self, value: bool) -> None:
        if self._direction is Direction.INPUT:
            raise AttributeError("Cannot set value when direction is input.")
        self._value = value
        self.chip.drive(self.number, value)


class SPI:
    __slots__ = ("_clock", "_data", "_in_step", "_locked")
    chip: Chip

    def __init__(self, clock: Pin, MOSI: Pin) -> None:  # noqa: N803
        self._clock, self._data = self.chip.claim(clock), self.chip.claim(MOSI)
        # The two controllers take turns along the pins, eight each.
        if (self._clock % 4, self._data % 4) != (2, 3) or (self._clock ^ self._data) & 8:
            raise ValueError("Invalid pins")
        self._locked = False
        self._in_step = True

    def try_lock(self) -> bool:
        was_free, self._locked = not self._locked, True
        return was_free

    def configure(self, *, baudrate: int = 100_000, polarity: int = 0, phase: int = 0) -> None:
        self._need_lock()
        self._in_step = polarity == phase  # a panel reads on the clock's rising edge

    def write(self, buffer: bytes) -> None:
        self._need_lock()
        if self._in_step:
            self.chip.shift_out(self._clock, self._data, bytes(memoryview(buffer)))

    def _need_lock(self) -> None:
        if not self._locked:
            raise RuntimeError("Function requires lock")


class PWMOut:
    __slots__ = ("_duty", "_hertz", "_number", "_variable")
    chip: Chip

    def __init__(
        self,
        pin: Pin,
        *,
        duty_cycle: int = 0,
        frequency: int = 500,
        variable_frequency: bool = False,
    ) -> None:
        self._number = self.chip.claim(pin)
        self._variable = variable_frequency
        self._set(frequency, duty_cycle)

    @property
    def frequency(self) -> int:
        return self._hertz

    @frequency.setter
    def frequency(self, hertz: int) -> None:
        if not self._variable:
            raise AttributeError("Invalid variable_frequency")
        self._set(hertz, self._duty)

    @property
    def duty_cycle(self) -> int:
        return self._duty

    @duty_cycle.setter
    def duty_cycle(self, duty: int) -> None:
        self._set(self._hertz, duty)

    def _set(self, hertz: int, duty: int) -> None:
        if hertz <= 0:
            raise ValueError("Invalid frequency")
        if not 0 <= duty <= 0xFFFF:
            raise ValueError("duty_cycle must be 0-65535")
        self._hertz, self._duty = hertz, duty
        self.chip.pulse(self._number, hertz, duty)


@dataclass(slots=True)
class Event:
    key_number: int = 0
    pressed: bool = True
    timestamp: int = 0


class Keys:
    """Scans whenever it is asked for an event, not every `interval`."""

    __slots__ = ("_numbers", "_pressed", "_queue", "_when_grounded")
    chip: Chip

    def __init__(
        self, pins: Sequence[Pin], *, value_when_pressed: bool, interval: float = 0.02
    ) -> None:
        self._numbers = [self.chip.claim(pin) for pin in pins]
        self._when_grounded = not value_when_pressed
        self._queue: deque[tuple[int, bool, int]] = deque()
        self._pressed = self._read()  # its first scan reports nothing
        self.chip.scanners.append(self)

    @property
    def events(self) -> "Keys":
        return self

    def reset(self) -> None:
        self._pressed = [False] * len(self._numbers)
        self.scan_in_background()

    def get_into(self, event: Event, /) -> bool:
        self.scan_in_background()
        if not self._queue:
            return False
        event.key_number, event.pressed, event.timestamp = self._queue.popleft()
        return True

    def scan_in_background(self) -> None:
        was, self._pressed = self._pressed, self._read()
        if was != self._pressed:
            changes = [(key, now) for key, now in enumerate(self._pressed) if now != was[key]]
            self._queue += [(key, now, self.chip.ticks_ms()) for key, now in changes]

    def _read(self) -> list[bool]:
        pressed = self.chip.grounded() if self._when_grounded else ()
        return [pin in pressed for pin in self._numbers]
