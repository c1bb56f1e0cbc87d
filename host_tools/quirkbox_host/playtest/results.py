"""The findings as plain data: what `--json` prints, and what the text and the page are made of."""

from collections import Counter
from math import hypot, sqrt

from quirkbox.rules.table import COOPERATIVE, CardTable
from quirkbox.typedefs import Json
from quirkbox_host.playtest.bots import SKILLS, needs_sampling
from quirkbox_host.playtest.study import LEVELS, Finding
from quirkbox_host.playtest.trials import Tally

_Z = 1.96  # for 95% intervals


def as_json(findings: list[Finding]) -> Json:
    first = findings[0].trial
    table = CardTable(first.table)
    return {
        "table": table.name,
        "tokens": table.tokens,
        "seed": first.seed,
        "results": [_result(table, found) for found in findings],
        "overall": _details(table, findings),
    }


def interval(won: int, games: int) -> tuple[float, float]:
    """Wilson's, which stays sound when nearly every game is won or lost."""
    middle = (won + _Z**2 / 2) / (games + _Z**2)
    margin = _Z * sqrt(won * (games - won) / games + _Z**2 / 4) / (games + _Z**2)
    return max(0, middle - margin), min(1, middle + margin)


def _result(table: CardTable, found: Finding) -> Json:
    trial, tally = found.trial, found.tally
    result = {"mode": trial.mode, "players": trial.players, "skill": trial.skill}
    about = _wins(tally) | {
        "turns": round(tally.turns / tally.games, 2),
        "sampled": SKILLS[trial.skill].exact and needs_sampling(trial.game()),
    }
    if trial.mode == COOPERATIVE:
        tried = found.with_tokens.items()
        about["tokens_to_spare"] = round(tally.spare / tally.won, 2) if tally.won else None
        about["tokens_tried"] = [{"tokens": tokens} | _wins(one) for tokens, one in tried]
        about["tokens_for"] = {
            level: next((tokens for tokens, one in tried if one.rate >= rate), None)
            for level, rate in LEVELS.items()
        }
    else:
        seats = range(1, trial.players + 1)
        about["seat_shares"] = [round(tally.winners[seat] / tally.games, 3) for seat in seats]
    return result | about | _details(table, [found])


def _wins(tally: Tally) -> Json:
    return {
        "games": tally.games,
        "won": tally.won,
        "win_rate": round(tally.rate, 3),
        "interval": [round(end, 3) for end in interval(tally.won, tally.games)],
    }


def _details(table: CardTable, findings: list[Finding]) -> Json:
    tally = sum((found.tally for found in findings), Tally())
    cards = [
        _card(table, n) | {"guesses": count, "wrong": round(tally.misses[n] / count, 3)}
        for n, count in sorted(tally.guesses.items())
    ]
    clues = [_clue(table, clue, tally.clues, tally.millibits) for clue in table.clues]
    quirked = sorted({number for found in findings for number in found.without_quirk})
    quirks = [_card(table, number) | _effect(number, findings) for number in quirked]
    return {
        "cards": sorted(cards, key=lambda card: -card["wrong"]),
        "clues": sorted(clues, key=lambda clue: -clue["share"] * clue["bits"]),
        "quirks": sorted(quirks, key=lambda quirk: quirk["change"]),
    }


def _card(table: CardTable, number: int) -> Json:
    return {"card": number, "name": table.cards[number].name}


def _clue(table: CardTable, clue: str, given: Counter[str], millibits: Counter[str]) -> Json:
    return {
        "clue": table.full_labels[clue],
        "given": given[clue],
        "share": round(given[clue] / (given.total() or 1), 3),
        "bits": round(millibits[clue] / 1000 / (given[clue] or 1), 2),
    }


def _effect(number: int, findings: list[Finding]) -> Json:
    """What having a quirk does, against the same decks without it. The interval is Newcombe's."""
    dealt = [found for found in findings if number in found.without_quirk]
    having = sum((found.tally for found in dealt), Tally())
    without = sum((found.without_quirk[number] for found in dealt), Tally())
    low, high = interval(having.won, having.games)
    low_without, high_without = interval(without.won, without.games)
    change = having.rate - without.rate
    return {
        "games_without": without.games,
        "won_without": without.won,
        "change": round(change, 3),
        "interval": [
            round(change - hypot(having.rate - low, high_without - without.rate), 3),
            round(change + hypot(high - having.rate, without.rate - low_without), 3),
        ],
    }
