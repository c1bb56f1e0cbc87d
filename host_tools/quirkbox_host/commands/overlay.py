"""`quirkbox rules overlay`."""

from pathlib import Path
from typing import Annotated

import typer

from quirkbox_host.errors import UserError
from quirkbox_host.overlay import SIGNATURE, overlay_svg
from quirkbox_host.tables import compile_table
from quirkbox_host.terminal import say
from quirkbox_host.textfiles import write_file


def overlay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A rule table, in TOML.")],
    out: Annotated[
        Path | None,
        typer.Option(metavar="SVG", help="Where to write it. By default FILE's name + -keys.svg."),
    ] = None,
) -> None:
    """Draw a table's key labels at true size, for printing."""
    svg = overlay_svg(compile_table(file))
    out = out or Path(f"{file.stem}-keys.svg")
    if out.suffix.lower() != ".svg":
        raise UserError(f"The overlay is an SVG drawing, so {out} should end in .svg.")
    if out.exists() and not _replaceable(out):
        raise UserError(f"{out} exists and is not an overlay. Choose another name with --out.")
    write_file(out, svg)
    say(f"Wrote {out}. Open it in a browser and print it at 100%.")


def _replaceable(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(SIGNATURE)) in (SIGNATURE.encode(), b"")
