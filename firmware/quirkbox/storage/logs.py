"""The game logs: one file a game, one line an event, written while the game is played."""

from quirkbox.storage import formats
from quirkbox.storage.settings import GAMES, UNLOGGED

if False:  # for mypy
    from collections.abc import Iterator

    from quirkbox.storage.folder import Folder
    from quirkbox.storage.settings import Settings
    from quirkbox.storage.shelf import StoredTable
    from quirkbox.typedefs import Event, Setup, Shown

_ENDING = ".jsonl"


def _file(number: int) -> str:
    return f"{number:04d}{_ENDING}"


class Logs:
    """Nothing is written until `write` is called, because a write stalls the processor."""

    def __init__(self, folder: "Folder", settings: "Settings") -> None:
        self._folder = folder
        self._settings = settings
        self._opening: tuple[StoredTable, Setup] | None = None
        self._events: list[tuple[Event, int, Shown]] = []
        self._mend = ""
        self._discarded = 0  # the number of a log to remove before the next is begun
        self._erasing: list[int] = []
        # Listing hundreds of logs is slow, so go by the count unless it is lost or out of date.
        self.number = settings[GAMES]  # of the last game
        if not self.number or folder.has(_file(self.number + 1)):
            self.number = self._highest()
        self.has_last = folder.has(_file(self.number))

    @property
    def behind(self) -> bool:
        """Whether the flash lags behind the game."""
        return bool(self._events or self._opening or self._discarded)

    @property
    def unwritten(self) -> bool:
        return self.behind or bool(self._erasing)

    @property
    def failed(self) -> bool:
        """Whether the last game's log stops short of the game."""
        return 0 < self.number == self._settings[UNLOGGED]

    def last_is_over(self) -> bool:
        """Told from the last line alone, so that an ordinary power-on reads no game."""
        try:
            lines = self._folder.tail(_file(self.number), 256).split(b"\n")
        except OSError:
            return False  # resuming it will name the cause
        return len(lines) > 1 and not lines[-1] and b'"over":true' in lines[-2]

    def last_lines(self) -> "Iterator[bytes]":
        return self._folder.lines(_file(self.number))

    def carry_on(self, mend: str) -> None:
        """Go on with the last log. `mend` finishes its last line, if a cut tore that."""
        self._mend = mend

    def pass_over_last(self) -> None:
        """Leave the last log as it is, and do not resume it again."""
        self._renumber(self.number + 1)

    def discard_last(self) -> None:
        """For a game with no action. The one before it is the last again."""
        if self.has_last:
            self._discarded = self.number
        if self.failed:
            self._settings[UNLOGGED] = 0
        self._events = []
        self._renumber(self.number - 1)
        self.has_last = self._folder.has(_file(self.number)) and self.number not in self._erasing

    def begin(self, table: "StoredTable", setup: "Setup") -> None:
        """Call this only once the last game has been written."""
        self._renumber(self.number + 1)
        self._opening = (table, setup)
        self._mend = ""

    def add(self, event: "Event", elapsed_ms: int, shown: "Shown") -> None:
        if not self.failed:  # a log with a hole in it would replay as a different game
            self._events.append((event, elapsed_ms, shown))

    def count(self) -> int:
        return sum(1 for _ in self._numbers())

    def erase_all(self) -> None:
        self._erasing = list(self._numbers())
        self._renumber(max([self.number] + self._erasing) + 1)

    def write(self) -> None:
        """Do one job, so that a key waits for no more than that."""
        if self._discarded:
            number, self._discarded = self._discarded, 0
            self._folder.remove(_file(number))
        elif self.behind:
            self._write_game()
        elif self._erasing:
            self._folder.remove(_file(self._erasing.pop()))

    def _write_game(self) -> None:
        try:
            if self._opening:
                self._create(*self._opening)
            else:
                lines = "".join([formats.event_line(*event) for event in self._events])
                self._folder.append(_file(self.number), self._mend + lines)
                self._events = []
                self._mend = ""
        except OSError:
            self._opening = None
            self._events = []
            self._settings[UNLOGGED] = self.number
            raise

    def _create(self, table: "StoredTable", setup: "Setup") -> None:
        # After an older settings file is put back, the count runs into logs that are there.
        if self._folder.has(_file(self.number)) or self._folder.has(_file(self.number + 1)):
            self._renumber(max(self.number, self._highest()) + 1)
            return  # the new count is saved first
        fields = {"number": self.number, "game": table.game, "setup": setup}
        header = formats.header(formats.LOG, fields, formats.log_format(table.format, setup))
        self._folder.write(_file(self.number), header, table.chunks())
        self._opening = None
        self.has_last = True

    def _renumber(self, number: int) -> None:
        self.number = self._settings[GAMES] = number
        self.has_last = False

    def _highest(self) -> int:
        highest = 0
        for number in self._numbers():
            highest = max(highest, number)
        return highest

    def _numbers(self) -> "Iterator[int]":
        """Of the box's own logs. A file with any other name is somebody's, and is left alone."""
        for name in self._folder.names(_ENDING):
            stem = name[: -len(_ENDING)]
            if not stem.strip("0123456789") and stem and _file(int(stem)) == name:
                yield int(stem)
