"""A quick look, for `rules check`, at whether a team could win with a table at all."""

from itertools import islice

from quirkbox.games import DISCIPLE_DETECTIVE
from quirkbox.rules.table import COOPERATIVE
from quirkbox.typedefs import Json
from quirkbox_host.playtest.trials import Trial

_GAMES = 12
_WINS = 2  # one could be luck
_SAMPLE = 40  # hands


def why_hopeless(table: Json) -> str:
    """Names the first co-operative deal that the best bots hardly ever win, or is empty."""
    deals = table["deals"] if table["game"] == DISCIPLE_DETECTIVE else []
    for players in [deal["players"] for deal in deals if deal["mode"] == COOPERATIVE]:
        trial = Trial(table, COOPERATIVE, players, "perfect", seed=0, sample=_SAMPLE)
        wins = (tally for tally in trial.each(range(_GAMES)) if tally.won)
        won = len(list(islice(wins, _WINS)))
        if won < _WINS:
            return f"with {players} players, the best bots won {won} of {_GAMES} co-operative games"
    return ""
