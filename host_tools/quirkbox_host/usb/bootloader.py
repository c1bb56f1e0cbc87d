"""Putting MicroPython on a blank Pico, through the drive that its boot loader shows."""

import http.client
import struct
import urllib.request
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from quirkbox_host.errors import UserError
from quirkbox_host.terminal import say
from quirkbox_host.usb.durable import write_through
from quirkbox_host.usb.files import digest
from quirkbox_host.usb.progress import progress

INFO = "INFO_UF2.TXT"
DOWNLOADS = "https://micropython.org/resources/firmware"

_BLOCK = struct.Struct("<8I476xI")
_MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
_LARGEST = 16 * 1024 * 1024


class Chip(NamedTuple):
    name: str
    board_id: str  # in INFO_UF2.TXT
    families: tuple[int, ...]  # in each block of a UF2 for it
    release: str
    digest: str | None  # None where no trustworthy record of it was found
    usual_board: str

    @property
    def sdk_board(self) -> str:
        """The board that `release` says it is for, in its binary information."""
        return self.release.partition("-")[0].removeprefix("RPI_").lower()


CHIPS = (
    Chip(
        "RP2040",
        "RPI-RP2",
        (0xE48BFF56,),
        "RPI_PICO-20250415-v1.25.0.uf2",
        "e0c40eacf1afc550a6add74888c48bb981b28788a6d75a62a0e2444e997b9864",
        "pico",
    ),
    Chip(
        "RP2350",
        "RP2350",
        (0xE48BFF59, 0xE48BFF5A),
        "RPI_PICO2-20260406-v1.28.0.uf2",
        "e65ad62ae886a4f56da8ef2c07904fe504b92de69e5ae6489acf881bcf30b6ae",
        "pico2",
    ),
)

# The MicroPython for a board that is no plain Pico, by its chip and its `model`.
_OTHER_BUILDS: dict[tuple[str, str | None], tuple[str, str | None]] = {
    # The MacroPad has no build of its own, and the Feather's flash is set up as its is.
    ("RP2040", "macropad"): ("ADAFRUIT_FEATHER_RP2040-20260406-v1.28.0.uf2", None),
    ("RP2040", "pico-w"): (
        "RPI_PICO_W-20260406-v1.28.0.uf2",
        "a0210c9c8a085391cb66f530c298a5a4fb804a9d072289254c24df5fdf210f7a",
    ),
    ("RP2350", "pico-w"): ("RPI_PICO2_W-20260406-v1.28.0.uf2", None),
}


def for_model(chip: Chip, model: str | None) -> Chip:
    """The chip, with the release of MicroPython that this model of board needs."""
    release, checksum = _OTHER_BUILDS.get((chip.name, model), (chip.release, chip.digest))
    return chip._replace(release=release, digest=checksum)


def chip_of(drive: Path) -> Chip | None:
    """None unless this is the drive of a Pico's boot loader."""
    with suppress(OSError):
        info = (drive / INFO).read_text(encoding="ascii", errors="replace")
        return next((chip for chip in CHIPS if f"Board-ID: {chip.board_id}" in info), None)
    return None


def read_uf2(path: Path, chip: Chip) -> bytes:
    with path.open("rb") as file:
        return _checked(file.read(_LARGEST), str(path), chip)


def download_uf2(chip: Chip) -> bytes:
    url = f"{DOWNLOADS}/{chip.release}"
    by_hand = "Download it yourself, then run the command again with --uf2 FILE."
    try:
        with (
            urllib.request.urlopen(url, timeout=30) as response,
            progress(f"Downloading {chip.release}", response.length) as advance,
        ):
            contents = _read_all(response.read, advance)
    except (OSError, http.client.HTTPException) as error:
        cause = getattr(error, "reason", error)
        raise UserError(f"Cannot download {url}: {cause}.", by_hand) from error
    if not chip.digest:
        say(f"Quirkbox has no checksum for {chip.release}, so it relies on HTTPS alone.")
    elif digest(contents) != chip.digest:
        raise UserError(f"{url} does not match its checksum.", by_hand)
    return _checked(contents, url, chip)


def copy_uf2(contents: bytes, drive: Path) -> None:
    try:
        write_through(drive / "firmware.uf2", "wb", contents)
    except OSError as error:
        # The board restarts on the last block and takes the drive with it, which some systems
        # report as a failed write. Whether its serial port appears is the real test.
        if error.filename:  # it could not even be opened
            raise UserError(f"Cannot write to {drive}: {error.strerror}.") from error


def _read_all(read: Callable[[int], bytes], advance: Callable[[int], None]) -> bytes:
    contents = bytearray()
    while len(contents) < _LARGEST and (chunk := read(32 * 1024)):
        contents += chunk
        advance(len(chunk))
    return bytes(contents)


def _checked(contents: bytes, source: str, chip: Chip) -> bytes:
    """The boot loader ignores a wrong or short file without a word, so look before copying."""
    whole = len(contents) - len(contents) % _BLOCK.size
    blocks = list(_BLOCK.iter_unpack(contents[:whole]))
    if not blocks or any((block[0], block[1], block[8]) != _MAGIC for block in blocks):
        raise UserError(f"{source} is no UF2 file.")
    totals = [block[6] for block in blocks if block[7] in chip.families]
    if not totals:
        raise UserError(f"{source} is not for this board's {chip.name}. It needs {chip.release}.")
    if len(totals) < totals[0]:
        raise UserError(f"{source} is cut short. Download it again.")
    return contents
