"""Back into the last game, from its log."""

from quirkbox.games import rules_of
from quirkbox.games.match import Match
from quirkbox.storage import formats
from quirkbox.storage.log_reader import LogReader
from quirkbox.ui.games import game_play
from quirkbox.ui.screen import Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_EVENTS_A_STEP = 32


def resume(ui: Ui) -> "Iterator[None]":
    """A chore, which ends in the game or on the start screen."""
    ui.finish_writing()
    logs = ui.store.logs
    try:
        reader = LogReader(logs.last_lines())
        game = reader.header["game"]
        rules = rules_of(game)
        match = Match(rules.Game(rules.Table(reader.table()), reader.header["setup"]))
        yield
        play = game_play(game)
        for count, event in enumerate(reader.bare_events()):
            if count % _EVENTS_A_STEP == 0:
                yield
            match.apply(event)
    except (OSError,) + formats.MALFORMED as error:
        ui.tell(f"Log {logs.number} {formats.verdict(error)}. It is kept")
        logs.pass_over_last()
        ui.go_home()
        return
    logs.carry_on(reader.mend)
    if logs.failed:
        ui.tell("The log stopped short. Check the position")
    play(ui, match, reader.elapsed_ms).show()
