"""`quirkbox rules playtest`: bots play a table, to show how it plays before people try it."""

from pathlib import Path
from typing import Annotated

import typer

from quirkbox.games import DISCIPLE_DETECTIVE
from quirkbox_host.errors import UserError
from quirkbox_host.playtest import report, results
from quirkbox_host.playtest.study import Study, cores
from quirkbox_host.tables import compile_table
from quirkbox_host.terminal import console, say, say_json
from quirkbox_host.textfiles import write_file, writing
from quirkbox_host.usb.progress import progress


def playtest(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A rule table, in TOML.")],
    games: Annotated[
        int, typer.Option(metavar="N", min=1, help="Games for each mode, player count and skill.")
    ] = 60,
    players: Annotated[
        int | None, typer.Option(metavar="N", help="Only the deals for so many players.")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed plays the same games.")] = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write a page with charts.")
    ] = None,
    logs: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write each game there, for `replay`.")
    ] = None,
) -> None:
    """Play a table with bots: win rates, hard cards, telling clues, and tokens to give."""
    table = compile_table(file)
    if table["game"] != DISCIPLE_DETECTIVE:
        raise UserError(f"{file} is not a Disciple Detective table, and bots play only that game.")
    deals = [deal for deal in table["deals"] if players in (None, deal["players"])]
    if not deals:
        counts = ", ".join(map(str, sorted({deal["players"] for deal in table["deals"]})))
        raise UserError(f"{file} has no deal for {players} players. It has deals for {counts}.")
    if logs:
        with writing(logs):
            logs.mkdir(parents=True, exist_ok=True)
    if html:
        _check_page(html, file)
    study = Study(table, deals, games, seed, logs)
    # The workers start first: a process that has the bar's thread is not safe to fork.
    with cores() as play, progress("Playing", study.most_games()) as advance:
        data = results.as_json(study.run(play, advance))
    if as_json:
        say_json(data)
    else:
        screen = console()
        for part in report.as_text(data):
            screen.print(part)
    if html:
        write_file(html, report.as_page(data))
        if not as_json:
            say(f"Wrote {html}.")


def _check_page(html: Path, table: Path) -> None:
    """Before the games, which take a while."""
    if html.is_dir():
        raise UserError(f"Cannot write {html}: it is a folder.")
    if not html.parent.is_dir():
        raise UserError(f"Cannot write {html}: there is no folder {html.parent}.")
    if html.exists() and html.samefile(table):
        raise UserError(f"{html} is the table itself. Give the page another name.")
