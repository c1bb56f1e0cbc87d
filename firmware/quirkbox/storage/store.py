"""Everything on the flash, behind one object."""

from quirkbox.language import _
from quirkbox.storage.folder import Folder, cause_of
from quirkbox.storage.logs import Logs
from quirkbox.storage.saved_solo import SavedSolo
from quirkbox.storage.settings import Settings
from quirkbox.storage.shelf import Shelf

if False:  # for mypy
    from collections.abc import Callable

    from quirkbox.rules.table import CardTable
    from quirkbox.storage.languages import Languages
    from quirkbox.storage.record import Record
    from quirkbox.storage.stickers import Stickers
    from quirkbox.typedefs import Json

_SPARE_BYTES = 64 * 1024  # a few long games


class Store:
    def __init__(self, root: str, table_folders: "list[str]", languages: "Languages") -> None:
        self._root = Folder(root)
        self.settings = Settings(self._root)
        self.languages = languages
        fault = self.settings.read()
        languages.speak(self.settings.language)
        shelf = Shelf([Folder(path) for path in table_folders])
        self.tables = shelf.tables
        # For the loop to tell.
        self.problems = ([self.settings.protect(fault)] if fault else []) + shelf.problems
        self.logs = Logs(Folder(root + "/logs"), self.settings)
        self.solo = SavedSolo(self._root)
        self._games: list[tuple[int, Json | None]] = []  # results for the record, by log number
        self._results: list[Json] = []  # those of games that have no log
        self._saves: list[Callable[[], str]] = []
        if not self.logs.number and self._root.has("record.json"):  # it may hold an earlier game 1
            self._saves.append(self._write_record)

    @property
    def unwritten(self) -> bool:
        others = self._games or self._results or self._saves or self.solo.unwritten
        return self.settings.unsaved or self.logs.unwritten or bool(others)

    def write(self) -> None:
        """Make one of the writes that are waiting."""
        if problem := self._write_next():
            self.problems.append(problem)

    def write_actions(self) -> None:
        """Bring the game on the flash up to date, with whatever has to be written before it."""
        while self.logs.behind or self.solo.unwritten:
            self.write()

    def count(self, result: "Json | None") -> None:
        """Replace the last game's result in the record. None takes it out."""
        self._games.append((self.logs.number, result))

    def count_unlogged(self, result: "Json") -> None:
        self._results.append(result)

    def record(self) -> "Record":
        """Read the record, and add what is waiting to be written."""
        from quirkbox.storage.record import Record

        record = Record(self._root)
        for number, result in self._games:
            record.set_game(number, result)
        if not self.logs.number:
            record.number_afresh()
        for unlogged in self._results:
            record.add(unlogged)
        return record

    def save_later(self, save: "Callable[[], str]") -> None:
        """`save` returns what went wrong, if anything."""
        self._saves.append(save)

    def stickers(self, table_file: str, table: "CardTable") -> "Stickers":
        """Read a taught deck. Only a board with a reader has the code for it."""
        from quirkbox.storage.stickers import Stickers

        while self._saves:
            self.write()
        return Stickers(self._root, table_file, table)

    def is_nearly_full(self) -> bool:
        return not self._root.has_room(_SPARE_BYTES)

    def _write_next(self) -> str:
        if self._saves:
            return self._saves.pop(0)()
        saving = self.settings.unsaved
        # The record goes before the log. After a cut between the two, the game is resumed, and
        # its next ending replaces this one. The other way round, the game would never be counted.
        if not saving and (self._games or self._results):
            return self._write_record()
        # Solo goes after the record for the same reason, but before any old logs are erased.
        logging = not saving and (self.logs.behind or not self.solo.unwritten)
        try:
            if saving:
                self.settings.save()
            elif logging:
                self.logs.write()
            else:
                self.solo.write()
        except OSError as error:
            # Translators: the cause is "Flash full", say.
            words = _("{cause}: not logged") if logging else _("{cause}: not saved")
            return words.format(cause=cause_of(error))
        return ""

    def _write_record(self) -> str:
        try:
            return self.record().save()
        except OSError as error:
            return _("{cause}: not in the record").format(cause=cause_of(error))
        finally:
            self._games, self._results = [], []
