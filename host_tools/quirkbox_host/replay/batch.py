"""Many logs at once: each is replayed by itself, so a large folder is shared among the cores."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from quirkbox.typedefs import Json
from quirkbox_host.errors import UserError
from quirkbox_host.replay import report
from quirkbox_host.replay.engine import Replay
from quirkbox_host.replay.log import read_log
from quirkbox_host.replay.narrator import BaseNarrator, narrate

_LOGS_A_PROCESS = 250  # fewer are done before another process has started
_LOGS_A_MESSAGE = 25


class Outcome(NamedTuple):
    report: str | Json
    disagreements: list[str]
    used_table: bool
    review: Any  # what `Batch.review` returned


@dataclass(frozen=True)
class Batch:
    table: Json | None  # in place of the logs' own, where it is for their game
    spoil: bool
    as_json: bool
    review: Callable[[int, BaseNarrator], Any] | None  # is given each log's place, from 1

    def run(self, paths: list[Path]) -> Iterator[Outcome | UserError]:
        """In the order of `paths`."""
        processes = min(os.cpu_count() or 1, len(paths) // _LOGS_A_PROCESS)
        jobs = enumerate(paths, 1)
        if processes < 2:
            yield from map(self._replay, jobs)
            return
        # Ctrl-C is for this process to answer, and it ends the others.
        deaf = (signal.SIGINT, signal.SIG_IGN)
        with multiprocessing.Pool(processes, signal.signal, deaf) as pool:
            yield from pool.imap(self._replay, jobs, _LOGS_A_MESSAGE)

    def _replay(self, job: tuple[int, Path]) -> Outcome | UserError:
        place, path = job
        try:
            log = read_log(path)
            table = self.table if self.table and self.table["game"] == log.game else None
            story = narrate(Replay(log, table), self.spoil)
        except UserError as error:
            return error
        return Outcome(
            report.as_json(story) if self.as_json else report.as_text(story),
            [story.disagreement(found) for found in story.replay.differences],
            table is not None,
            self.review(place, story) if self.review else None,
        )
