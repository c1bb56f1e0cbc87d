"""`quirkbox build`."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from quirkbox_host.boards import BoardsOption, find_board
from quirkbox_host.errors import UserError
from quirkbox_host.image import FOLDERS, POINTER, build_image
from quirkbox_host.terminal import say
from quirkbox_host.textfiles import writing

_BUILT = {POINTER, FOLDERS[0], "main.py", "code.py", "boot.py"}


def build(
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new folder, or an earlier build.")],
    board: Annotated[str, typer.Option(metavar="NAME", help="See `quirkbox boards`.")] = "pico",
    boards: BoardsOption = None,
) -> None:
    """Write the exact files for a board's flash into a folder."""
    files = build_image(find_board(board, boards).config()).files()
    earlier = _earlier_build(out)
    with writing(out):
        out.mkdir(parents=True, exist_ok=True)
        # The earlier build stays whole until every new file is written.
        with TemporaryDirectory(prefix=".quirkbox-", dir=out) as drafts:
            for name, contents in files.items():
                Path(drafts, name).parent.mkdir(parents=True, exist_ok=True)
                Path(drafts, name).write_bytes(contents)
            built = list(Path(drafts).iterdir())
            for path in earlier:
                path.rename(Path(drafts, f"earlier-{path.name}"))
            for path in built:
                path.rename(out / path.name)
    size = sum(map(len, files.values())) // 1024
    say(f"Built {len(files)} files ({size} KiB) for {board} in {out}.")


def _earlier_build(out: Path) -> list[Path]:
    if out.is_file():
        raise UserError(f"--out needs a folder, and {out} is a file.")
    found = {path.name for path in out.glob("[!.]*")}
    if found and not (FOLDERS[0] in found and found <= _BUILT):
        raise UserError(f"{out} holds files that are no earlier build. Name a new or empty folder.")
    return [out / name for name in found]
