"""The traceback that the box saved when it last crashed."""

from quirkbox_host.usb.files import Files

_FILE = "/crash.txt"
_OLD = b"From before the last upgrade:\n"


def mark_as_old(files: Files) -> None:
    """Its line numbers mean nothing in another firmware."""
    traceback = files.read(_FILE)
    if traceback and not traceback.startswith(_OLD):
        files.replace(_FILE, _OLD + traceback)


def last_crash(files: Files) -> list[str]:
    return (files.read(_FILE) or b"").decode(errors="replace").splitlines()
