"""The simulator's panel on an SPI bus that takes its true time."""

from collections.abc import Mapping
from typing import Any

from rp2040py.gpio_pin import GPIOPinState

from quirkbox_host.emulator.chip import Chip
from quirkbox_host.emulator.oled import Transfer
from quirkbox_host.sim.panel import Panel

_SPI_FUNCTION = 1  # of a pin


class SpiOled:
    """A transfer is a run of commands or of pixels: it ends when chip select or D/C changes."""

    def __init__(self, chip: Chip, panel: Panel, pins: Mapping[str, Any]) -> None:
        self.panel = panel
        self.transfers: list[Transfer] = []
        self._chip = chip
        self._sck, self._mosi, self._cs, self._dc, self._reset = (
            chip.rp2040.gpio[pins[name]] for name in ("sck", "mosi", "cs", "dc", "reset")
        )
        self._bytes = bytearray()
        self._byte = 0
        self._are_pixels = False
        self._start = self._end = 0.0
        self._alarm = chip.clock.create_alarm(self._on_shifted)
        self._bus = chip.rp2040.spi[pins["sck"] // 8 % 2]
        self._bus.on_transmit = self._on_transmit
        self._cs.add_listener(self._end_transfer)
        self._dc.add_listener(self._end_transfer)
        self._reset.add_listener(self._on_reset)

    def _on_transmit(self, byte: int) -> None:
        if not self._bytes:
            self._start = self._chip.now
        self._byte = byte
        self._alarm.schedule(8e9 / self._bus.clock_frequency)

    def _on_shifted(self) -> None:
        wired = self._sck.function_select == self._mosi.function_select == _SPI_FUNCTION
        if wired and (self._cs.value, self._reset.value) == (GPIOPinState.LOW, GPIOPinState.HIGH):
            self._bytes.append(self._byte)
            self._are_pixels = self._dc.value == GPIOPinState.HIGH
            self._end = self._chip.now
        self._bus.complete_transmit(0)

    def _end_transfer(self, *_: GPIOPinState) -> None:
        if self._bytes:
            (self.panel.data if self._are_pixels else self.panel.commands)(bytes(self._bytes))
            size, frame = len(self._bytes), self.panel.frame()
            self.transfers.append(Transfer(self._start, self._end, size, frame))
            self._bytes.clear()

    def _on_reset(self, state: GPIOPinState, _: GPIOPinState) -> None:
        if state == GPIOPinState.LOW:
            self.panel.power_cycle()
