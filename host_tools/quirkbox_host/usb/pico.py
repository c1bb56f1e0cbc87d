"""The files of a MicroPython board, on littlefs, over the serial link."""

from base64 import b64decode, b64encode
from collections.abc import Iterator, Sequence
from contextlib import suppress

from quirkbox.drivers import pn532
from quirkbox_host.errors import UserError
from quirkbox_host.usb.files import Advance, FullError, digest, unwatched
from quirkbox_host.usb.link import HOLD_BOOTSEL, Link

OLDEST_MICROPYTHON = (1, 24)
OLDEST_IDLE_ON_RP2350 = (1, 26)  # earlier ones run at full power while they sleep
MPY_FORMAT = 6  # what the pinned mpy-cross writes

UPLOAD = "/upload.tmp"
CHUNK = 4096  # a flash block; the board holds about three times this while it decodes one
BATCH = 20  # files in one round trip: the board's heap cannot hold the names of all its logs

# Words in a MicroPython build's name for its machine, with the board to assume and its model.
_BUILDS = (
    ("Feather RP2040", "macropad-micropython", "macropad"),
    ("Pico 2 W", "pico2-w", "pico-w"),
    ("Pico W", "pico-w", "pico-w"),
    ("RP2350", "pico2", "pico"),
    ("", "pico", "pico"),
)


class Pico:
    runtime = "micropython"

    def __init__(self, link: Link) -> None:
        self._link = link
        name, version, mpy_format, machine = link.call("identify")
        _, self.usual_board, self.model = next(build for build in _BUILDS if build[0] in machine)
        self.idles = "RP2350" not in machine or version >= OLDEST_IDLE_ON_RP2350
        self.system = f"MicroPython {'.'.join(map(str, version))}"
        if name != "micropython":
            raise UserError(
                f"This board runs {name}, not MicroPython.",
                "For a MacroPad leave out --port, or name its CIRCUITPY drive.",
                f"For a Pico: {HOLD_BOOTSEL}",
            )
        if version < OLDEST_MICROPYTHON:
            oldest = ".".join(map(str, OLDEST_MICROPYTHON))
            raise UserError(f"{self.system} is too old: Quirkbox needs {oldest}.", HOLD_BOOTSEL)
        if mpy_format != MPY_FORMAT:
            raise UserError(
                f"{self.system} loads .mpy format {mpy_format}; Quirkbox has format {MPY_FORMAT}.",
                HOLD_BOOTSEL,
            )

    def names(self, folder: str) -> list[str]:
        batch = self._link.call("first_names", folder, BATCH)
        names = list(batch)
        while len(batch) == BATCH:
            batch = self._link.call("next_names", BATCH)
            names += batch
        return names

    def digest(self, path: str) -> str:
        return str(self._link.call("digest", path))

    def digests(self, folder: str) -> dict[str, str]:
        found: dict[str, str] = {}
        for names in _batches(self.names(folder)):
            paths = [f"{folder}/{name}" for name in names]
            found.update(zip(names, self._link.call("digests", paths), strict=True))
        return found

    def read(self, path: str) -> bytes | None:
        contents = bytearray()
        while (encoded := self._link.call("read", path, len(contents), CHUNK)) is not None:
            chunk = b64decode(encoded)
            contents += chunk
            if len(chunk) < CHUNK:
                return bytes(contents)
        return None

    def write(self, path: str, contents: bytes, advance: Advance = unwatched) -> None:
        for start in range(0, len(contents) or 1, CHUNK):
            chunk = contents[start : start + CHUNK]
            self._link.call("write", path, start == 0, b64encode(chunk))
            advance(len(chunk))

    def copy(self, source: str, target: str) -> None:
        self._link.call("copy", source, target)

    def replace(self, path: str, contents: bytes) -> None:
        """On littlefs a rename is all or nothing."""
        try:
            self.write(UPLOAD, contents)
        except FullError:
            with suppress(UserError):
                self.remove([UPLOAD])
            raise
        if not self._link.call("move_if_whole", UPLOAD, path, digest(contents)):
            raise UserError(f"{path} was damaged on its way. Run the command again.")

    def remove(self, paths: Sequence[str]) -> None:
        for batch in _batches(paths):
            self._link.call("remove", batch)

    def free_bytes(self) -> int:
        return int(self._link.call("free_bytes"))

    def serial_number(self) -> str:
        return str(self._link.call("serial_number"))

    def display_answers(self, i2c: int, sda: int, scl: int, reset: int | None = None) -> bool:
        return bool(self._link.call("display_answers", i2c, sda, scl, reset))

    def reader_answers(self, uart: int, tx: int, rx: int) -> bool:
        reply = self._link.call("uart_reply", uart, pn532.BAUD, tx, rx, pn532.WAKE.frame)
        return bytes([pn532.FROM_READER, pn532.WAKE.reply_code]) in (reply or b"")


def _batches(names: Sequence[str]) -> Iterator[list[str]]:
    for start in range(0, len(names), BATCH):
        yield list(names[start : start + BATCH])
