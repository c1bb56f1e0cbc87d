"""Back into the last game, from its log."""

from quirkbox.language import _
from quirkbox.storage import formats
from quirkbox.ui.games import game_play
from quirkbox.ui.screen import Screen
from quirkbox.ui.text import add_letters

if False:  # for mypy
    from typing import Any

    from quirkbox.games.match import Match
    from quirkbox.storage.log_reader import LogReader
    from quirkbox.ui.page import Page


class Resuming(Screen):
    """Shows while the log is read, which can take a second or two."""

    takes_keys = False

    def draw(self, page: "Page") -> None:
        page.sentence(_("Resuming"))

    def work(self) -> bool:
        from quirkbox.storage.log_reader import LogReader

        ui, logs = self.ui, self.ui.store.logs
        try:
            reader = LogReader(logs.last_lines())
            match, last = _unplayed(reader), None
            for last in reader.bare_events():
                match.apply(last)
        except (OSError,) + formats.MALFORMED as error:
            ui.tell(formats.verdict("log", error, logs.number))
            logs.pass_over_last()
            ui.go_home()
            return True
        logs.carry_on(reader.mend)
        if logs.failed:
            ui.tell(_("The log stopped short. Check the position"))
        game_play(reader.header["game"])(ui, match, reader.elapsed_ms).resume(last)
        return True


def _unplayed(reader: "LogReader") -> "Match[Any]":
    from quirkbox.games.match import new_match

    table = reader.table()
    add_letters(table.get("glyphs", ""))  # the table itself may have left the box since
    return new_match(table, reader.header["setup"])
