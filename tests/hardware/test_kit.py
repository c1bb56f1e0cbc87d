"""The generated files are current, and following them builds the right circuit."""

import csv
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from quirkbox_host.boards import load_boards

HARDWARE = Path(__file__).parents[2] / "hardware"
WIRED = [board for board in load_boards().values() if board.runtime == "micropython"]
each_wired_board = pytest.mark.parametrize("board", WIRED, ids=lambda board: board.name)

# The Pico's pinout again, in another form than the generator's.
GROUNDS = (3, 8, 13, 18, 23, 28, 33, 38)
GP = [pin for pin in range(1, 35) if pin not in (*GROUNDS, 30)]
GP = dict(zip([*range(23), 26, 27, 28], GP, strict=True))
THREE_VOLTS, VSYS, VBUS = 36, 39, 40


def generated(folder):
    paths = [*folder.glob("boards/*/*"), *folder.glob("overlays/*")]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@pytest.mark.parametrize("seed", ["1", "2"])
def test_the_generated_files_are_current(tmp_path, seed):
    command = [sys.executable, HARDWARE / "generate.py", tmp_path]
    subprocess.run(command, check=True, env=os.environ | {"PYTHONHASHSEED": seed})
    fresh, committed = generated(tmp_path), generated(HARDWARE)
    stale = [name for name in fresh | committed if fresh.get(name) != committed.get(name)]
    assert fresh
    assert not stale, "run python hardware/generate.py"


class Breadboard:
    """Follows a page's steps, and knows what ends up joined."""

    def __init__(self, board):
        page = (HARDWARE / "boards" / board.name / "README.md").read_text(encoding="utf-8")
        rows = re.findall(r"^\| (.*) \| (.*) \| (.*) \|$", page.split("## Pin table")[0], re.M)
        self.steps = [
            (use, start.split(" (")[0], end.split(" (")[0])
            for use, start, end in rows
            if use not in ("Use", "---")
        ]
        self._joined = {}
        for pin in range(1, 41):
            self._join(f"c{pin}" if pin <= 20 else f"h{41 - pin}", "GND" if pin in GROUNDS else pin)
        for use, start, end in self.steps:
            if use == "wire":
                self._join(start, end)

    def net(self, place):
        if hole := re.fullmatch(r"([a-j])(\d+)", str(place)):
            place = ("left" if hole[1] < "f" else "right", hole[2])
        while place in self._joined:
            place = self._joined[place]
        return place

    def parts(self):
        return sorted(
            (use.split()[-1], str(self.net(start)), str(self.net(end)))
            for use, start, end in self.steps
            if use != "wire"
        )

    def _join(self, one, other):
        if self.net(one) != self.net(other):
            self._joined[self.net(one)] = self.net(other)


@each_wired_board
def test_the_steps_build_the_circuit(board):
    built = Breadboard(board)
    net = built.net
    direct = {use: GP[pin] for use, pin in board.pins() if use not in ("buzzer", "lights")}
    direct |= {"display VCC": THREE_VOLTS, "display GND": "GND"}
    direct |= {"ring GND": "GND", "holder black": "GND"}
    direct |= {"ground rail": "GND"} if board.keys.pins else {}
    assert {use: net(use) for use in direct} == {use: net(pin) for use, pin in direct.items()}

    pins = ["GND", *(pin for pin in range(1, 41) if pin not in GROUNDS)]
    assert len({net(pin) for pin in pins}) == len(pins), "two of the Pico's pins are shorted"

    buzzer = next(start for use, start, _ in built.steps if use == "buzzer")
    wanted = [
        ("resistor", GP[board.buzzer.pin], buzzer),
        ("buzzer", buzzer, "GND"),
        ("resistor", GP[board.lights.pin], "ring DIN"),
        ("capacitor", "ring 5V", "GND"),
        ("diode", VBUS, "ring 5V"),
        ("diode", "holder red", "ring 5V"),
        ("diode", "holder red", VSYS),
    ]
    assert built.parts() == sorted((part, str(net(a)), str(net(b))) for part, a, b in wanted)


@each_wired_board
def test_every_hole_is_free_when_its_step_comes(board):
    ends = [end for _, *both in Breadboard(board).steps for end in both]
    under_the_pico = {f"{column}{row}" for column in "cdefgh" for row in range(1, 21)}
    assert len(set(ends)) == len(ends)
    assert not under_the_pico & set(ends)


@each_wired_board
def test_a_box_is_estimated_at_under_25_dollars(board):
    with (HARDWARE / "boards" / board.name / "parts.csv").open(encoding="utf-8") as file:
        parts = [part for part in csv.DictReader(file) if part["needed_for"] == "box"]
    assert 0 < sum(int(p["quantity"]) * float(p["estimated_usd_each"]) for p in parts) < 25


@each_wired_board
@pytest.mark.parametrize("file", ["parts.csv", "README.md", "wiring.svg"])
def test_the_inrush_at_plug_in_is_within_usbs_limit(board, file):
    text = (HARDWARE / "boards" / board.name / file).read_text(encoding="utf-8")
    fitted = sum(map(float, re.findall(r"([\d.]+) [uµ]F", text)))
    tolerance, beside_each_pixel, usb_allows = 1.2, 0.1, 10
    assert fitted
    assert fitted * tolerance + board.lights.count * beside_each_pixel <= usb_allows


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_table_guide_prints_on_one_page(page, paper):
    page.goto((HARDWARE / "table-guide.html").as_uri())
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1
