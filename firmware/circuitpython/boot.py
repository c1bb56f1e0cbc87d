# Quirkbox: decides who may write to the drive. `quirkbox install` knows this first word.
import os
import sys
from binascii import crc32

import digitalio
import storage

import board

JOURNAL = "/journal.txt"  # a checksum, a path, then that file's new contents


def key_is_held() -> bool:
    for number in range(1, 13):
        with digitalio.DigitalInOut(getattr(board, f"KEY{number}")) as key:
            key.switch_to_input(pull=digitalio.Pull.UP)
            if not key.value:
                return True
    return False


def finish_replacing() -> None:
    """FAT cannot swap a file in one step, so the computer first writes down what it means to do."""
    with open(JOURNAL, "rb") as journal:
        checksum = journal.readline()
        path = journal.readline()
        contents = journal.read()
    if checksum == f"{crc32(path + contents)}\n".encode():
        with open(path.decode().strip(), "wb") as file:
            file.write(contents)
    os.remove(JOURNAL)


def settle_reserve() -> None:
    """Before USB starts, so that a computer finds every game in the ordinary files."""
    with open("/live.txt") as pointer:
        sys.path.insert(0, "/" + pointer.read().strip())
    from quirkbox.storage import reserve

    reserve.settle("")


storage.remount("/", readonly=False)  # the box may write, and the computer may only read
try:
    for job in (finish_replacing, settle_reserve):
        try:  # CircuitPython has no contextlib
            job()
        except (OSError, ImportError):
            pass  # there is no journal, as a rule; and a full drive's reserve can wait
finally:  # nothing may keep the computer locked out
    if key_is_held():
        storage.remount("/", readonly=True)
