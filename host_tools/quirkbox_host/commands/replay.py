"""`quirkbox replay`."""

from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from quirkbox_host.errors import UserError
from quirkbox_host.replay.batch import Batch, Outcome
from quirkbox_host.replay.finder import find_logs
from quirkbox_host.replay.narrator import counted
from quirkbox_host.tables import compile_table
from quirkbox_host.terminal import complain, say, say_json
from quirkbox_host.textfiles import write_file


def replay(
    paths: Annotated[
        list[Path], typer.Argument(metavar="PATH", help="Logs, or folders to search for logs.")
    ],
    rules: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Replay under this table instead.")
    ] = None,
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a review, as one web page.")
    ] = None,
    spoil: Annotated[
        bool, typer.Option("--spoil", help="Show the hands of unfinished games too.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Replay logged games, and check them against the rules."""
    if html:
        _check_replaceable(html)
    run = _Run(Batch(compile_table(rules) if rules else None, spoil, as_json, bool(html)))
    games, reviewed = [], []
    for outcome in run.outcomes(paths):
        if as_json:
            games.append(outcome.report)
        else:
            _print(outcome)
        if outcome.story:
            reviewed.append(outcome.story)
    if as_json:
        say_json({"games": games, "differences": run.differences, "errors": run.errors})
    elif run.games:
        say(run.summary(), "bold")
    if html and reviewed:
        page = import_module("quirkbox_host.review").page(reviewed)  # Jinja is slow to load
        write_file(html, page)
        if not as_json:
            say(f"The review is in {html}.")
    if run.differences or run.errors:
        raise typer.Exit(1)


class _Run:
    """Keeps the tally, and goes on past the logs that cannot be read."""

    def __init__(self, batch: Batch) -> None:
        self._batch = batch
        self.games = 0
        self.differences = 0
        self.errors: list[str] = []

    def outcomes(self, paths: list[Path]) -> Iterator[Outcome]:
        used_table = False
        for outcome in self._batch.run(list(self._logs(paths))):
            if isinstance(outcome, UserError):
                self._fail(str(outcome))
                continue
            used_table |= outcome.used_table
            self.games += 1
            self.differences += len(outcome.disagreements)
            yield outcome
        if self._batch.table and self.games and not used_table:
            self._fail("The table given with --rules is for another game, so it was not used.")

    def summary(self) -> str:
        found = counted(self.differences, "difference") if self.differences else "no differences"
        errors = f", {counted(len(self.errors), 'error')}" if self.errors else ""
        return f"{counted(self.games, 'game')} replayed, {found}{errors}."

    def _logs(self, paths: list[Path]) -> Iterator[Path]:
        seen = set()
        for given in paths:
            found = find_logs(given) if given.is_dir() else [given]
            if not found:
                self._fail(f"There are no game logs in {given}.")
            for path in found:
                if (key := str(path.absolute())) not in seen:
                    seen.add(key)
                    yield path

    def _fail(self, message: str) -> None:
        self.errors.append(message)
        complain(message)


def _print(outcome: Outcome) -> None:
    print(outcome.report)  # Rich takes longer over a line than the rules take over a turn
    for disagreement in outcome.disagreements:
        say(disagreement, "red")
    print()


def _check_replaceable(html: Path) -> None:
    """`--html` with its file forgotten must not cost a log."""
    if html.is_dir():
        raise UserError(f"--html needs a file, and {html} is a folder.")
    if not html.parent.is_dir():
        raise UserError(f"Cannot write {html}: there is no folder {html.parent}.")
    if html.is_file() and html.stat().st_size and html.suffix.lower() not in (".html", ".htm"):
        raise UserError(f"{html} exists and is no .html file, so the review will not replace it.")
