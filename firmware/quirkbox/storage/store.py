"""Everything on the flash, behind one object."""

from quirkbox.storage.folder import Folder, cause_of
from quirkbox.storage.logs import Logs
from quirkbox.storage.settings import Settings
from quirkbox.storage.shelf import Shelf

_SPARE_BYTES = 64 * 1024  # a few long games


class Store:
    def __init__(self, root: str, table_folders: "list[str]") -> None:
        self._root = Folder(root)
        self.settings = Settings(self._root)
        problem = self.settings.load()
        shelf = Shelf([Folder(path) for path in table_folders])
        self.tables = shelf.tables
        self.problems = ([problem] if problem else []) + shelf.problems
        self.logs = Logs(Folder(root + "/logs"), self.settings)

    @property
    def unwritten(self) -> bool:
        return self.settings.unsaved or self.logs.unwritten

    def write(self) -> str:
        """Make one of the writes that are waiting. Returns what went wrong, if anything."""
        saving = self.settings.unsaved
        try:
            if saving:
                self.settings.save()
            else:
                self.logs.write()
        except OSError as error:
            return f"Flash {cause_of(error)}: {'not saved' if saving else 'not logged'}"
        return ""

    def is_nearly_full(self) -> bool:
        return not self._root.has_room(_SPARE_BYTES)
