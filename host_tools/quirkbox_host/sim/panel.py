"""A model of the OLED that decodes the bytes on its bus, so it shows what a panel would."""

WIDTH = 128
PAGES = 8

# How many bytes follow each command that takes any.
_SHARED = {0x81: 1, 0xA8: 1, 0xD3: 1, 0xD5: 1, 0xD9: 1, 0xDA: 1, 0xDB: 1}
_OWN = {
    "ssd1306": {0x20: 1, 0x21: 2, 0x22: 2, 0x8D: 1},
    "ssd1309": {0x20: 1, 0x21: 2, 0x22: 2, 0xFD: 1},
    "sh1106": {0xAD: 1},
}
# An SSD1309 has no charge pump: its module makes the high voltage.
_PUMP_ON = {"ssd1306": (0x8D, 0x14), "sh1106": (0xAD, 0x8B)}


class Panel:
    """An SSD1306, SSD1309 or SH1106 in page addressing mode."""

    def __init__(self, controller: str = "ssd1306", address: int = 0x3C) -> None:
        self.controller = controller
        self.address = address
        self.connected = True
        self.bus_bytes = 0
        self._columns = 132 if controller == "sh1106" else WIDTH
        self._arguments = dict(_SHARED)
        self._arguments.update(_OWN[controller])
        self.power_cycle()

    def power_cycle(self) -> None:
        # Display RAM wakes up holding noise, and a driver has to paint all of it.
        self._ram = [bytearray(b"\x5a" * self._columns) for _ in range(PAGES)]
        self._page = self._column = 0
        self._code = self._awaited = 0  # the last command, and how many of its bytes are to come
        self._on = False
        self._pump = self.controller not in _PUMP_ON
        self._mirrored = self._upside_down = True
        self.contrast = 0x7F

    @property
    def lit(self) -> bool:
        return self.connected and self._on and self._pump

    def i2c_write(self, transfer: bytes) -> None:
        """Take the bytes of one I2C transfer, after its address."""
        size = len(transfer)
        self.bus_bytes += 1 + size
        at = 0
        while at < size:
            control = transfer[at]
            end = at + 2 if control & 0x80 else size  # Co: one byte, then another control
            (self.data if control & 0x40 else self.commands)(transfer[at + 1 : end])
            at = end

    def status(self) -> int:
        return 0 if self._on else 0x40

    def commands(self, stream: bytes) -> None:
        for byte in stream:
            if self._awaited:
                self._awaited -= 1
                self._take_argument(byte)
            elif byte in self._arguments:
                self._code, self._awaited = byte, self._arguments[byte]
            else:
                self._obey(byte)

    def data(self, columns: bytes) -> None:
        start = self._column
        if start < self._columns:
            kept = columns[: self._columns - start]
            self._column = end = start + len(kept)
            self._ram[self._page][start:end] = kept

    def frame(self) -> bytes:
        """What the glass shows: 8 pages of 128 columns, the low bit of each byte on top."""
        if not self.lit:
            return bytes(WIDTH * PAGES)
        margin = (self._columns - WIDTH) // 2
        pages = [bytes(page[margin : margin + WIDTH]) for page in self._ram]
        if self._mirrored:
            pages = [bytes(reversed(page)) for page in pages]
        if self._upside_down:
            pages = [bytes(map(_reverse_bits, page)) for page in reversed(pages)]
        return b"".join(pages)

    def _take_argument(self, argument: int) -> None:
        if self._code == 0x81:
            self.contrast = argument
        elif (pump := _PUMP_ON.get(self.controller)) and self._code == pump[0]:
            self._pump = argument == pump[1]

    def _obey(self, code: int) -> None:
        if code < 0x10:
            self._column = self._column & 0xF0 | code
        elif code < 0x20:
            self._column = self._column & 0x0F | (code & 0x0F) << 4
        elif 0xB0 <= code <= 0xB7:
            self._page = code & 7
        elif code in (0xAE, 0xAF):
            self._on = code == 0xAF
        elif code in (0xA0, 0xA1):
            self._mirrored = code == 0xA0
        elif code in (0xC0, 0xC8):
            self._upside_down = code == 0xC0


def _reverse_bits(byte: int) -> int:
    return sum((byte >> bit & 1) << (7 - bit) for bit in range(8))
