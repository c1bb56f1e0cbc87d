"""`quirkbox sim`."""

from importlib import import_module
from pathlib import Path
from typing import Annotated

import platformdirs
import typer

from quirkbox_host.boards import BoardsOption, find_board
from quirkbox_host.errors import UserError
from quirkbox_host.ports import PortOption
from quirkbox_host.sim import pictures, script
from quirkbox_host.sim.box import Box
from quirkbox_host.sim.lock import locked
from quirkbox_host.terminal import complain, say, say_json
from quirkbox_host.textfiles import write_file


def sim(
    keys: Annotated[
        str | None,
        typer.Option(metavar="SCRIPT", help='Play "1 # 8 # wait:10 hold:#", say, with no browser.'),
    ] = None,
    data: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="The box's flash. By default, in your data directory."),
    ] = None,
    rules: Annotated[Path | None, typer.Option(metavar="FILE", help="A rule table to try.")] = None,
    board: Annotated[str, typer.Option(metavar="NAME", help="The board to simulate.")] = "pico",
    boards: BoardsOption = None,
    screenshot: Annotated[
        Path | None, typer.Option(metavar="F.png", help="With --keys: save the last screen.")
    ] = None,
    json: Annotated[bool, typer.Option("--json", help="With --keys: print JSON.")] = False,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Fix the deals of Solo and the quiz.")
    ] = None,
    port: PortOption = None,
) -> None:
    """Play with no hardware: in the browser, or from a script of keys."""
    if keys is None and (screenshot or json):
        raise UserError('--screenshot and --json go with --keys. For no keys, give --keys "".')
    if keys is not None and port is not None:
        raise UserError("--port is for the page, and --keys opens none.")
    script.parse(keys or "")
    if screenshot and not screenshot.parent.is_dir():
        raise UserError(f"Cannot save {screenshot}: there is no folder {screenshot.parent}.")
    data = data or platformdirs.user_data_path("quirkbox", appauthor=False) / "sim"
    if data.exists() and not data.is_dir():
        raise UserError(f"--data needs a folder, and {data} is a file.")
    config = find_board(board, boards).config()
    with locked(data):
        box = Box(data, config, rules, recovers=True, seed=seed)
        try:
            if warning := box.other_table_warning():
                complain(f"{warning} Or give another --data.")
            if keys is None:
                import_module("quirkbox_host.sim.server").serve(box, port)
                return
            box.play(keys)
        finally:
            box.switch_off()
    if screenshot:
        write_file(screenshot, pictures.png(box.frame, flipped=config["display"]["flipped"]))
    if json:
        say_json(box.status())
    else:
        for line in box.screen:
            say(line)
