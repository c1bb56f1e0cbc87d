"""How `pull` scales, with a folder in place of a MacroPad's drive. docs/usb.md has the figures.

python host_tools/benchmarks/pull.py
"""

import tempfile
from pathlib import Path

from benchmarks.replay import fill
from benchmarks.whole_command import measure
from quirkbox_host.usb.circuitpy import BOOT_REPORT, MACROPAD


def main() -> None:
    for count in (500, 5_000):
        with tempfile.TemporaryDirectory() as name:
            drive, copies = Path(name, "CIRCUITPY"), Path(name, "copies")
            drive.mkdir()
            (drive / BOOT_REPORT).write_text(f"CircuitPython 9.2.8\nBoard ID:{MACROPAD}\n")
            fill(drive / "logs", count)
            for case, options in (("first", []), ("again", []), ("--clear", ["--clear"])):
                cost = measure("pull", copies, "--port", drive, *options, runs=1)
                print(f"{count} logs, {case}: {cost}")


if __name__ == "__main__":
    main()
