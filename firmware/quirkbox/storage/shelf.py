"""The rule tables on the box: those shipped with the firmware, and the owner's."""

from quirkbox import heap
from quirkbox.games import rules_of
from quirkbox.storage import formats
from quirkbox.storage.folder import Folder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_MAX_BYTES = 12 * 1024


class StoredTable:
    def __init__(self, folder: Folder, file: str) -> None:
        self.file = file
        self._folder = folder
        text = folder.read(file, _MAX_BYTES).decode()
        formats.unpack_table(text)
        self._start = text.index("\n") + 1
        header = formats.read_header(formats.TABLE, text[: self._start])
        self.name = str(header["name"])
        self.game = str(header["game"])
        self._table: Any = None

    def chunks(self) -> "Iterator[bytes]":
        """The table's own line, for a log to copy. Whole, it would take much of the heap."""
        return self._folder.chunks(self.file, self._start)

    def load(self) -> "Any":
        if self._table is None:
            rules = rules_of(self.game)
            heap.expect_lasting()
            table = formats.decode(self._folder.read(self.file, _MAX_BYTES, self._start))
            self._table = rules.Table(table)
        return self._table

    def holds(self, table: object) -> bool:
        return table is self._table

    def unload(self) -> None:
        self._table = None


class Shelf:
    def __init__(self, folders: "list[Folder]") -> None:
        """A table stands in for one with the same file name in an earlier folder."""
        self.tables: dict[str, StoredTable] = {}
        self.problems: list[str] = []
        for folder in folders:
            for file in sorted(folder.names(".json")):
                try:
                    self.tables[file] = StoredTable(folder, file)
                except (OSError, ValueError, KeyError) as error:
                    self.problems.append(f"Table {file[:-5]} {formats.verdict(error)}")
