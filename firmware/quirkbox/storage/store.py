"""Everything on the flash, behind one object."""

from quirkbox.loading import Scope
from quirkbox.storage.folder import Folder, cause_of
from quirkbox.storage.logs import Logs
from quirkbox.storage.settings import Settings
from quirkbox.storage.shelf import Shelf

if False:  # for mypy
    from collections.abc import Callable

    from quirkbox.games.base import BaseState
    from quirkbox.games.match import Match
    from quirkbox.storage.record import Record
    from quirkbox.storage.stickers import Stickers
    from quirkbox.typedefs import Json

_SPARE_BYTES = 64 * 1024  # a few long games


class Store:
    def __init__(
        self, root: str, table_folders: "list[str]", folder: "Callable[[str], Folder]" = Folder
    ) -> None:
        """`folder` opens those that are written to."""
        self._root = folder(root)
        self.settings = Settings(self._root)
        problem = self.settings.load()
        shelf = Shelf([Folder(path) for path in table_folders])
        self.tables = shelf.tables
        self.problems = ([problem] if problem else []) + shelf.problems
        self.logs = Logs(folder(root + "/logs"), self.settings)
        self._matches: list[tuple[int, Match[BaseState]]] = []  # for the record, by log number
        self._results: list[Json] = []  # for the record too
        self._saves: list[Callable[[], str]] = []
        if not self.logs.number and self._root.has("record.json"):  # it may know an old game 1
            self._saves.append(self._write_record)

    @property
    def unwritten(self) -> bool:
        others = self._matches or self._results or self._saves
        return self.settings.unsaved or self.logs.unwritten or bool(others)

    @property
    def next_write_is_long(self) -> bool:
        """Whether it takes several erases, as a new log does with its copy of the table."""
        return self._root.erases_twice or (self.logs.is_opening and not self.settings.unsaved)

    def write(self) -> str:
        """Make one of the writes that are waiting. Returns what went wrong, if anything."""
        if self._saves:
            return self._saves.pop(0)()
        saving = self.settings.unsaved
        # The record goes before the log. After a cut between the two, the game is resumed, and
        # its next ending replaces this one. The other way round, the game would never be counted.
        if not saving and (self._matches or self._results):
            return self._write_record()
        try:
            if saving:
                self.settings.save()
            else:
                self.logs.write()
        except OSError as error:
            return f"Flash {cause_of(error)}: {'not saved' if saving else 'not logged'}"
        return ""

    def count(self, match: "Match[BaseState]") -> None:
        """Bring the record into line with the last game, whatever it said of that game before."""
        self._matches.append((self.logs.number, match))

    def count_unlogged(self, result: "Json") -> None:
        self._results.append(result)

    def record(self) -> "Record":
        """Read the record, and add what is waiting to be written. This imports its code."""
        from quirkbox.storage.record import Record

        record = Record(self._root)
        for number, match in self._matches:
            from quirkbox.storage.results import result_of

            record.set_game(number, result_of(match))
        if not self.logs.number:
            record.number_afresh()
        for result in self._results:
            record.add(result)
        return record

    def save_later(self, save: "Callable[[], str]") -> None:
        """`save` returns what went wrong, if anything."""
        self._saves.append(save)

    def stickers(self, table_file: str) -> "Stickers":
        """Read a taught deck. Only a board with a reader has the code for it."""
        from quirkbox.storage.stickers import Stickers

        while self._saves:
            self.write()
        return Stickers(self._root, table_file)

    def is_nearly_full(self) -> bool:
        return not self._root.has_room(_SPARE_BYTES)

    def _write_record(self) -> str:
        try:
            return self._save_record()
        except OSError as error:
            return f"Flash {cause_of(error)}: not in the record"
        except MemoryError:  # leaving the game frees memory, and counts it again
            return "No memory for the record just now"
        finally:
            self._matches, self._results = [], []

    def _save_record(self) -> str:
        imports = Scope()
        try:
            return self.record().save()
        finally:
            imports.close()
