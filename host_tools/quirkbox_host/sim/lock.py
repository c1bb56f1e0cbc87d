"""One simulator at a time on a data folder: two would give two games one log."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from quirkbox_host.errors import UserError


@contextmanager
def locked(data: Path) -> Iterator[None]:
    """The system holds the lock, so it goes with a killed run."""
    data.mkdir(parents=True, exist_ok=True)
    with ExitStack() as held:
        try:
            held.enter_context(FileLock(data / ".lock", blocking=False))
        except Timeout:
            raise UserError(
                f"Another simulator is using {data}. Stop it, or give this one its own --data."
            ) from None
        except OSError:
            pass  # the folder cannot be written, so no log is at risk; the box says why
        yield
