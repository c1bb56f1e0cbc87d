"""The NeoPixels, with every pulse on their wire held to the WS2812B's data sheet."""

from rp2040py.external.ws2812 import Ws2812
from rp2040py.gpio_pin import GPIOPinState

from quirkbox_host.emulator.chip import Chip

# The data sheet's newer editions, in nanoseconds. They differ on a bit's longest low.
_ZERO_HIGH = (220, 380)
_ONE_HIGH = (580, 1000)
_SHORTEST_LOW = 220
_LATCH = (50_000, 280_000)  # an older pixel ends a frame at the first, a newer one at the second


class Ring(Ws2812):
    def __init__(self, chip: Chip, pin: int, order: str) -> None:
        super().__init__(pin, color_order=order, high_duty_threshold=0.45)
        self.attach(chip.rp2040)
        self.pulses = 0
        self.faults: list[str] = []
        self._chip = chip
        self._edge_at = float("-inf")
        chip.rp2040.gpio[pin].add_listener(self._check)

    def _check(self, state: GPIOPinState, before: GPIOPinState) -> None:
        if GPIOPinState.HIGH not in (state, before):
            return
        now = self._chip.clock.nanos
        nanos, self._edge_at = now - self._edge_at, now
        if before == GPIOPinState.HIGH:
            self.pulses += 1
            if not any(least <= nanos <= most for least, most in (_ZERO_HIGH, _ONE_HIGH)):
                self.faults.append(f"high for {nanos:.0f} ns")
        elif nanos < _SHORTEST_LOW or _LATCH[0] <= nanos < _LATCH[1]:
            self.faults.append(f"low for {nanos:.0f} ns")
