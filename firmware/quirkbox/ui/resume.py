"""Back into the last game, from its log."""

from quirkbox import heap, load
from quirkbox.games import rules_of
from quirkbox.games.match import Match
from quirkbox.storage import formats
from quirkbox.storage.log_reader import LogReader
from quirkbox.storage.logs import Logs
from quirkbox.ui.preload import let_go
from quirkbox.ui.screen import Ui


def resume(ui: Ui) -> None:
    logs = ui.store.logs
    ui.finish_writing()
    let_go(ui, ())  # a log's table needs room to be read in
    try:
        game, match, elapsed_ms = _fold(logs)
    except (OSError,) + formats.MALFORMED as error:
        ui.tell(f"Log {logs.number} {formats.verdict(error)}. It is kept")
        logs.pass_over_last()
        ui.go_home()
        return
    if logs.failed:
        ui.tell("The log stopped short. Check the position")
    load(f"ui.{game}.play").GamePlay(ui, match, elapsed_ms).show()


def _fold(logs: Logs) -> "tuple[str, Match, int]":
    reader = LogReader(logs.last_lines())
    game = reader.header["game"]
    rules = rules_of(game)
    match = Match(rules.Game(rules.Table(reader.table()), reader.header["setup"]))
    for count, event in enumerate(reader.bare_events(), 1):
        match.apply(event)
        if count % 32 == 0:
            heap.pack()
    logs.carry_on(reader.mend)
    return game, match, reader.elapsed_ms
