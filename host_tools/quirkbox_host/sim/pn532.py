"""A model of the PN532 that decodes the bytes on its UART, so it answers as the chip would.

It knows the commands that it takes to read a UID. docs/reader.md says what it assumes.
"""

_START = b"\x00\xff"
_ACK = b"\x00\x00\xff\x00\xff\x00"
_SYNTAX_ERROR = b"\x7f"
_FROM_HOST, _TO_HOST = 0xD4, 0xD5
_GET_FIRMWARE_VERSION, _SAM_CONFIGURATION, _RF_CONFIGURATION, _LIST = 0x02, 0x14, 0x32, 0x4A
_FIRMWARE = b"\x32\x01\x06\x07"  # a PN532, version 1.6, with all three kinds of card
_NTAG = b"\x00\x44\x00"  # its SENS_RES and SEL_RES
_FOR_EVER = 0xFF

_WAKING_BYTES = 10  # these are lost while the oscillator starts
_LIST_MS = 20
_RESET_MS = 5  # a sticker keeps its state through a shorter gap in the field


def sticker_on(card: int) -> bytes:
    """The UID of the sticker on a simulated card. NXP's begin with 04."""
    return b"\x04\x51\x42\x00\x00\x00" + bytes([card])


class Pn532:
    baud = 115_200

    def __init__(self) -> None:
        self.connected = True  # the two data wires
        self.stickers: list[bytes] = []  # the UIDs that lie on the antenna
        self.power_cycle()

    def power_cycle(self) -> None:
        self.field = False
        self._normal_mode = False
        self._deaf_for: int | None = None  # bytes; None while it sleeps
        self._retries = _FOR_EVER
        self._heard = self._to_send = b""
        self._listing: tuple[int, int] | None = None  # when it ends, and how many it may find
        self._halted: list[bytes] = []  # stickers that are silent until they lose power
        self._field_off_at = 0

    def receive(self, stream: bytes, now: int) -> None:
        """Bytes from the host. Time is in milliseconds."""
        for byte in stream if self.connected else b"":
            if self._deaf_for is None:
                self._deaf_for = _WAKING_BYTES if byte == 0x55 else None
            elif self._deaf_for:
                self._deaf_for -= 1
            else:
                self._heard += bytes([byte])
                self._take_frame(now)

    def transmit(self, now: int) -> bytes:
        """The bytes that it has sent since the last call."""
        if self._halted:
            self._halted = [uid for uid in self._halted if uid in self.stickers]
        if self._listing and now >= self._listing[0]:
            self._list(self._listing[1])
        sent, self._to_send = self._to_send, b""
        return sent if self.connected else b""

    def _take_frame(self, now: int) -> None:
        """A frame with a bad checksum gets no answer at all."""
        heard = self._heard
        if not heard.startswith(_START):
            self._heard = heard[-1:]
        elif len(heard) == 4 and (not heard[2] or (heard[2] + heard[3]) & 0xFF):
            self._heard = b""
            if heard[2:] == b"\x00\xff":  # an ACK from the host aborts the command
                self._listing = None
        elif len(heard) > 4 and len(heard) == heard[2] + 5:
            self._heard = b""
            if not sum(heard[4:]) & 0xFF:
                self._obey(heard[4:-1], now)

    def _obey(self, body: bytes, now: int) -> None:
        code = body[1] if len(body) > 1 and body[0] == _FROM_HOST else -1
        given = body[2:]
        self._normal_mode |= code == _SAM_CONFIGURATION and given[:1] == b"\x01"
        if not self._normal_mode:
            self._deaf_for = None
            return
        self._to_send += _ACK
        self._listing = None
        if code == _GET_FIRMWARE_VERSION:
            self._reply(code, _FIRMWARE)
        elif code == _SAM_CONFIGURATION:
            self._reply(code)
        elif code == _RF_CONFIGURATION and len(given) == 2 and given[0] == 1:
            self._set_field(bool(given[1] & 1), now)
            self._reply(code)
        elif code == _RF_CONFIGURATION and len(given) == 4 and given[0] == 5:
            self._retries = given[3]
            self._reply(code)
        elif code == _LIST and given in (b"\x01\x00", b"\x02\x00"):
            self._set_field(True, now)
            self._listing = (now + _LIST_MS, given[0])
        else:
            self._send(_SYNTAX_ERROR)

    def _set_field(self, on: bool, now: int) -> None:
        if self.field and not on:
            self._field_off_at = now
        elif on and not self.field and now - self._field_off_at >= _RESET_MS:
            self._halted = []
        self.field = on

    def _list(self, most: int) -> None:
        found = [uid for uid in self.stickers if uid not in self._halted][:most]
        if found or self._retries != _FOR_EVER:
            self._listing = None
            if most > 1:  # each is halted, so that the next can be heard
                self._halted += found
            targets = [bytes([n]) + _NTAG + bytes([len(u)]) + u for n, u in enumerate(found, 1)]
            self._reply(_LIST, bytes([len(found)]) + b"".join(targets))

    def _reply(self, code: int, data: bytes = b"") -> None:
        self._send(bytes([_TO_HOST, code + 1]) + data)

    def _send(self, body: bytes) -> None:
        lengths = bytes([len(body), -len(body) & 0xFF])
        self._to_send += b"\x00" + _START + lengths + body + bytes([-sum(body) & 0xFF, 0])
