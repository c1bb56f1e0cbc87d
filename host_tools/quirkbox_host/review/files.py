"""A review on disk: one file for a few logs, and for many an index with a page a game.

An earlier review stays whole until the new one is complete.
"""

import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from os import fsencode
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from quirkbox_host.errors import UserError
from quirkbox_host.replay.narrator import BaseNarrator
from quirkbox_host.review import Chapter, bind, chapter
from quirkbox_host.textfiles import write_file, writing

MOST_IN_ONE_FILE = 50  # about 3.5 MB

# The games' pages, and what a file manager leaves in a folder that it has shown.
_REPLACEABLE = re.compile(r"g\d+\.html|\.DS_Store|Thumbs\.db|desktop\.ini")


@dataclass(frozen=True)
class OneFile:
    html: Path

    @property
    def pages(self) -> Path:
        return self.html.with_name(f"{self.html.stem}-games")

    def add(self, place: int, story: BaseNarrator) -> Chapter:
        """May run in another process."""
        return chapter(place, story)

    def finish(self, chapters: Sequence[Chapter], left_out: Sequence[str]) -> None:
        write_file(self.html, bind(chapters, left_out))
        if _holds_only_pages(self.pages):  # those of the review that was just replaced
            shutil.rmtree(self.pages, ignore_errors=True)

    def __str__(self) -> str:
        return str(self.html)


@dataclass(frozen=True)
class Indexed(OneFile):
    drafts: Path  # the pages wait here until all are written

    def add(self, place: int, story: BaseNarrator) -> Chapter:
        game = chapter(place, story)
        page = bind([game], index=f"../{_address(self.html)}")
        with writing(self.pages):
            (self.drafts / f"g{place}.html").write_text(page, encoding="utf-8")
        return game._replace(article="")

    def finish(self, chapters: Sequence[Chapter], left_out: Sequence[str]) -> None:
        index = bind(chapters, left_out, pages=_address(self.pages))
        earlier = self.drafts.with_name("earlier")
        with writing(self.pages), _moved(self.pages, earlier), _moved(self.drafts, self.pages):
            write_file(self.html, index)

    def __str__(self) -> str:
        return f"{self.html}, with a page a game in {self.pages}"


@contextmanager
def review_files(html: Path, logs: int) -> Iterator[OneFile]:
    """Where the review of so many logs goes. Drafts are cleared away however it ends."""
    one = OneFile(html)
    if logs <= MOST_IN_ONE_FILE:
        yield one
        return
    if one.pages.exists() and not _holds_only_pages(one.pages):
        raise UserError(
            f"A review of {logs} logs keeps a page a game in {one.pages}, which holds something "
            "else. Move that, or give --html another name."
        )
    with writing(html):
        scratch = TemporaryDirectory(prefix=".quirkbox-", dir=html.parent)
        drafts = Path(scratch.name, "drafts")
        drafts.mkdir()
    with scratch:
        yield Indexed(html, drafts)


@contextmanager
def _moved(source: Path, target: Path) -> Iterator[None]:
    """Move a folder, if there is one, and move it back if the block fails."""
    found = source.exists()
    if found:
        source.rename(target)
    try:
        yield
    except BaseException:
        if found:
            target.rename(source)
        raise


def _holds_only_pages(folder: Path) -> bool:
    return folder.is_dir() and all(_REPLACEABLE.fullmatch(path.name) for path in folder.iterdir())


def _address(path: Path) -> str:
    return quote(fsencode(path.name))
