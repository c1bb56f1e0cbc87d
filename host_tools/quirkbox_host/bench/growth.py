"""Whether the heap grows from game to game. A hundred games would take the emulator all day."""

import json
import os
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from quirkbox_host.bench.prepared import write_files
from quirkbox_host.errors import UserError
from quirkbox_host.image import build_image

# Each is a whole game, from the start screen and back. A round leaves the set-up as it found it.
GAMES = (
    "1 # 8 # 9 3 # 0 * wait:31 0 " + "9 # " * 10 + "9 #",
    "1 3 # # 0 1 0 2 0 3 # # 0 4 0 5 0 6 # # 0 7 0 8 0 9 # 8 # 9 1 # # 1 0 # hold:# 9 # #",
    "1 3 1 # 1 # 0 9 9 9 9 9 #",
    "1 1 # hold:# 1 * * 0 0 0 0 0 0 0 0 #",
    "2 # 9 1 0 2 hold:# 3 # #",
)
COUNTED_GAMES = 100
_SIMULATOR = ("panel", "wiring", "pico", "script", "text_canvas", "virtual_box")
_WARM_UP_ROUNDS = 3  # modules load, and the number of the game gains a digit


def live_heap_by_round(micropython: str, config: dict[str, Any]) -> list[int]:
    """The most that was left after any game of a round: before the 100 games, then through them."""
    rounds = _WARM_UP_ROUNDS + COUNTED_GAMES // len(GAMES)
    code = "from quirkbox_host.bench.growth_games import main; main()"
    with TemporaryDirectory(prefix="quirkbox-") as root:
        write_files(Path(root), build_image(config).firmware | _stand_ins())
        Path(root, "data").mkdir()
        done = subprocess.run(
            [Path(micropython).absolute(), "-c", code],
            input=json.dumps([config, GAMES, rounds]),
            env={**os.environ, "MICROPYPATH": root},
            cwd=root,
            capture_output=True,
            text=True,
            check=False,
        )
    if done.returncode:
        last_words = (done.stdout + done.stderr).splitlines()[-3:]
        raise UserError(f"{micropython} could not play the games:", *last_words)
    sizes = list(map(int, done.stdout.split()))
    by_round = [max(sizes[at : at + len(GAMES)]) for at in range(0, len(sizes), len(GAMES))]
    return by_round[_WARM_UP_ROUNDS - 1 :]


def _stand_ins() -> dict[str, bytes]:
    """The simulator's portable modules."""
    files = {f"quirkbox_host/{folder}__init__.py": b"" for folder in ("", "sim/", "bench/")}
    for module in ("errors", *(f"sim/{name}" for name in _SIMULATOR), "bench/growth_games"):
        path = f"quirkbox_host/{module}.py"
        files[path] = (Path(__file__).parents[2] / path).read_bytes()
    return files
