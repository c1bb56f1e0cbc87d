"""How fast the bots play. docs/playtest.md has the figures. It takes a few minutes.

python host_tools/benchmarks/playtest.py
"""

import tempfile
import time
from pathlib import Path

from benchmarks.whole_command import measure
from quirkbox_host import tables
from quirkbox_host.playtest.study import cores
from quirkbox_host.playtest.trials import Trial
from quirkbox_host.tables.largest import largest_toml


def main() -> None:
    shipped = tables.shipped()
    trial = Trial(tables.compile_table(shipped), "cooperative", 3, "perfect", seed=1)
    for games in (500, 1000, 2000):
        began = time.perf_counter()
        with cores() as play:
            (tally,) = play([trial], games, lambda _: None)
        seconds = time.perf_counter() - began
        print(f"{games} three-player games of perfect: {seconds:.1f} s, {tally.won} won")
    print(f"The default run: {measure('rules', 'playtest', shipped, runs=1)}")
    print(f"rules check: {measure('rules', 'check', shipped)}")
    with tempfile.TemporaryDirectory() as folder:
        largest = Path(folder, "largest.toml")
        largest.write_bytes(largest_toml().encode())
        print(f"rules check, largest table: {measure('rules', 'check', largest)}")
        cost = measure("rules", "playtest", largest, "--games", "5", runs=1)
        print(f"The largest table, --games 5: {cost}")


if __name__ == "__main__":
    main()
