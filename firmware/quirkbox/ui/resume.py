"""Back into the last game, from its log."""

from quirkbox.games import rules_of
from quirkbox.games.match import Match
from quirkbox.loading import EVENTS_A_STEP
from quirkbox.storage import formats
from quirkbox.storage.log_reader import LogReader
from quirkbox.ui.games import OwnPath
from quirkbox.ui.screen import NO_MEMORY
from quirkbox.ui.text import add_letters

if False:  # for mypy
    from collections.abc import Generator, Iterator

    from quirkbox.typedefs import Json
    from quirkbox.ui.screen import Ui


def resume(ui: "Ui") -> "Iterator[None]":
    """A chore, which ends in the game or on the start screen."""
    try:
        trouble = yield from _read_back(ui)
    except MemoryError:  # the log is sound, and a power-on leaves the heap in one piece
        trouble = NO_MEMORY
    if trouble:  # only now has all that was read become garbage
        ui.tell(trouble)
        ui.go_home()


def _read_back(ui: "Ui") -> "Generator[None, None, str]":
    """Returns what went wrong, if anything."""
    ui.finish_writing()
    logs = ui.store.logs
    try:
        reader = LogReader(logs.last_lines())
        game = reader.header["game"]
        rules = rules_of(game)
        yield
        match = Match(rules.Game(rules.Table(_table(reader)), reader.header["setup"]))
        yield
        path = OwnPath(ui, game)
        yield from path.load(match.game.setup)
        for count, event in enumerate(reader.bare_events()):
            if count % EVENTS_A_STEP == 0:
                yield
            match.apply(event)
    except (OSError,) + formats.MALFORMED as error:
        trouble = f"Log {logs.number} {formats.verdict(error)}. It is kept"
        logs.pass_over_last()
        return trouble
    logs.carry_on(reader.mend)
    if logs.failed:
        ui.tell("The log stopped short. Check the position")
    path.begin(match, reader.elapsed_ms).resume()
    return ""


def _table(reader: LogReader) -> "Json":
    """The table may have left the box since, so its letters come from the log too."""
    table = reader.table()
    add_letters(table.get("glyphs", ""))
    return table
