"""The buzzer, heard as the edges that PWM puts on its pin."""

from dataclasses import dataclass

from rp2040py.gpio_pin import GPIOPinState

from quirkbox_host.emulator.chip import Chip


@dataclass
class Tone:
    start: float
    end: float
    hz: int

    def is_near(self, hz: int) -> bool:
        return abs(self.hz - hz) < hz / 50


class Buzzer:
    def __init__(self, chip: Chip, pin: int, enable: int | None = None) -> None:
        """With an `enable` pin, it is heard only while that is high."""
        self.tones: list[Tone] = []
        self._chip = chip
        self._enable = None if enable is None else chip.rp2040.gpio[enable]
        self._counter = chip.rp2040.pwm.channels[pin // 2 % 8].timer
        chip.rp2040.gpio[pin].add_listener(self._on_edge)

    def _on_edge(self, state: GPIOPinState, _: GPIOPinState) -> None:
        if state != GPIOPinState.HIGH or (self._enable and self._enable.value != GPIOPinState.HIGH):
            return
        now = self._chip.now
        period = self._counter.to_nanos(self._counter.top + 1) / 1e6
        hz = round(1000 / period)
        last = self.tones[-1] if self.tones else None
        if last and last.hz == hz and now - last.end < period / 2:
            last.end = now + period
        else:
            self.tones.append(Tone(now, now + period, hz))
