"""The results for people: as text, and as a page with charts."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from rich.console import RenderableType
from rich.table import Table

from quirkbox.rules.table import COMPETITIVE, COOPERATIVE
from quirkbox.typedefs import Json
from quirkbox_host.playtest.bots import SAMPLE
from quirkbox_host.playtest.study import LEVELS, variant_games
from quirkbox_host.tables.disciple_detective.sections import MAX_TOKENS
from quirkbox_host.templating import templates_in
from quirkbox_host.terminal import plain

_LISTED = 5  # cards


def as_text(data: Json) -> Iterator[RenderableType]:
    yield plain(f'"{data["table"]}": {_scope(data)}')
    if teams := _of_mode(data, COOPERATIVE):
        columns = ("Won", "95% interval", "Turns", "Tokens spare", "Easy/fair/hard")
        yield f"\nCo-operative, with tokens = {data['tokens']}"
        yield _table(("Players", "Skill", *columns), [_team_row(one) for one in teams])
        yield _levels()
    if races := _of_mode(data, COMPETITIVE):
        yield "\nCompetitive"
        columns = ("Players", "Skill", "Finished", "Turns", "Wins by seat, P1 first")
        yield _table(columns, [_race_row(one) for one in races])
    overall = data["overall"]
    yield "\nOver all these games"
    cards = [(c["name"], _percent(c["wrong"])) for c in overall["cards"][:_LISTED]]
    yield _table(("Hardest to name", "Guesses wrong"), cards)
    clues = [(c["clue"], _percent(c["share"]), f"{c['bits']:.1f}") for c in overall["clues"]]
    yield ""
    yield _table(("Clue", "Chosen", "Bits told"), clues)
    if quirks := [(q["name"], _points(q["change"]), _verdict(q)) for q in overall["quirks"]]:
        yield ""
        yield _table(("Quirk of", "Win rate, points", "95% interval"), quirks)
    yield ""
    yield from _cautions(data)


def as_page(data: Json) -> str:
    templates = templates_in(Path(__file__).parent)
    templates.filters |= {"percent": _percent, "points": _points, "verdict": _verdict}
    templates.filters |= {"tokens_for": _tokens_for, "span": _span}
    return templates.get_template("page.html.jinja").render(
        data,
        scope=_scope(data),
        teams=_of_mode(data, COOPERATIVE),
        races=_of_mode(data, COMPETITIVE),
        levels=LEVELS,
        about_levels=_levels(),
        most_tokens=MAX_TOKENS,
        cautions=list(_cautions(data)),
    )


def _of_mode(data: Json, mode: str) -> list[Json]:
    return [result for result in data["results"] if result["mode"] == mode]


def _scope(data: Json) -> str:
    return f"{_games(data['results'][0]['games'])} for each deal and skill, seed {data['seed']}."


def _games(count: int) -> str:
    return f"{count:,} game{'s' * (count != 1)}"


def _levels() -> str:
    rates = ", ".join(f"{level} {_percent(rate)}" for level, rate in LEVELS.items())
    return f"The fewest tokens that win so often: {rates}. A dash: not even {MAX_TOKENS}."


def _cautions(data: Json) -> Iterator[str]:
    if any(result["sampled"] for result in data["results"]):
        yield (
            "Some deals have too many possible hands to list. There, perfect was not exact: "
            f"it judged by a sample of up to {SAMPLE} hands."
        )
    if teams := _of_mode(data, COOPERATIVE):
        games = variant_games(teams[0]["games"])
        yield f"Other token counts, and decks without a quirk, got only {_games(games)} each."
    yield "The skills are models, not measurements of people."


def _table(columns: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> Table:
    table = Table(*columns, box=None, pad_edge=False)
    for row in rows:
        table.add_row(*map(plain, row))
    return table


def _team_row(result: Json) -> tuple[str, ...]:
    spare = result["tokens_to_spare"]
    return (
        *(str(result["players"]), result["skill"], _percent(result["win_rate"])),
        *(_span(result), f"{result['turns']:.1f}", "-" if spare is None else f"{spare:.1f}"),
        _tokens_for(result),
    )


def _race_row(result: Json) -> tuple[str, ...]:
    return (
        *(str(result["players"]), result["skill"], _percent(result["win_rate"])),
        f"{result['turns']:.1f}",
        " ".join(f"{_percent(share):>4}" for share in result["seat_shares"]),
    )


def _tokens_for(result: Json) -> str:
    return " / ".join(str(tokens or "-") for tokens in result["tokens_for"].values())


def _span(result: Json) -> str:
    return " to ".join(map(_percent, result["interval"]))


def _verdict(quirk: Json) -> str:
    low, high = quirk["interval"]
    meaning = "harder" if high < 0 else "easier" if low > 0 else "could be chance"
    return f"{_points(low)} to {_points(high)}: {meaning}"


def _percent(share: float) -> str:
    return f"{share:.0%}"


def _points(change: float) -> str:
    return f"{round(100 * change):+d}".replace("+0", "0")
