"""What the tests of this folder do at the box: start games, type cards, read the screen."""

import json
import re
from functools import cache

from quirkbox.storage import formats
from quirkbox_host import resources, tables
from quirkbox_host.sim.box import Box
from quirkbox_host.tables.largest import largest_toml

QUICK = "1 #"
UNTIMED = "1 5 #"
COMPETITIVE = "1 1 #"
STRICT = "4 4 #"  # from the start screen, and back to it
END_GAME = "hold:# 9 # #"
A_GAME = f"{QUICK} 0 {END_GAME}"  # the shortest that leaves a log


def digits(*cards):
    return " ".join("".join(f"{card:02d}" for card in cards))


def typed(*hands):
    """The keys from a look-away screen to the end of these hands."""
    return " ".join(f"# {digits(*hand)} #" for hand in hands)


TRACKED = "1 3 # " + typed((1, 4, 8), (6, 12, 3), (2, 5, 7))


def spelt(name):
    """The keys from "Who is P1?" to the end of a new name."""
    groups = (" -'", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz")
    keys = [
        f"{key} {group.index(char) + 1}"
        for char in name.lower()
        for key, group in enumerate(groups, 1)
        if char in group
    ]
    return " ".join(["9", *keys, "#"])


def named(*names):
    """The keys from a set-up page back to it, with a new name or "" for every seat."""
    return " ".join(["0 1", *(spelt(name) if name else "0" for name in names), "#"])


ONE_HAND = "0 4 #"  # from the set-up page, and back to it


def text(box):
    """The screen as one line, so that a wrapped notice can be matched."""
    return " ".join(" ".join(box.screen).split())


def standing(box):
    status = box.status()
    return {name: status[name] for name in ("turn", "tokens", "result", "winner", "scores")}


def position(box):
    status = box.status()
    return status["turn"], status["tokens"]


def seconds(box):
    return box.status()["seconds_left"]


def is_home(box):
    return box.screen[0] == "Quirkbox"


def answer_rows(box):
    """[(seat, signs)], where a sign is "#" for a touch, "." for none, or a place in Order."""
    rows = [re.fullmatch(r"P(\d)  ((?:\[.\] ?)+|no cards)(  .*)?", line) for line in box.screen]
    return [
        (int(row[1]), "".join(re.findall(r"\[(.)\]", row[2])).replace(" ", "."))
        for row in rows
        if row
    ]


def by_hand(box, keys, apart_ms):
    """Unlike a script's, these keys are not known to be deliberate."""
    for key in keys:
        box.wiring.down = {key}
        box.wait(80)
        box.wiring.down = set()
        box.wait(apart_ms - 80)


def contacts(box, *changes):
    """(keys that are closed, for how many milliseconds), with the loop passing every one."""
    for keys, milliseconds in changes:
        box.wiring.down = set(keys)
        box.wait(milliseconds, step_ms=1)


def cut(box, **options):
    """Cut the power, and return the box that comes back."""
    return Box(box.data, box.wiring.board, **options)


def idle(box, minutes):
    box.wait(round(minutes * 60_000), step_ms=5000)


def notes(box):
    """The pitches played since the last call."""
    heard = [hertz for _, hertz, _ in box.wiring.tones if hertz]
    box.wiring.tones.clear()
    return heard


def log_path(box, number=1):
    return box.data / "logs" / f"{number:04d}.jsonl"


def logged(box, number=1):
    return [json.loads(line) for line in log_path(box, number).read_text().splitlines()[2:]]


@cache
def source(name):
    if name == "largest":
        return largest_toml()
    path = tables.shipped() if name == "shipped" else resources.TABLES / "examples" / f"{name}.toml"
    return path.read_text(encoding="utf-8")


@cache
def compiled(toml):
    return tables.parse_table(toml, "table.toml").compiled()


def flash(data, toml):
    """Put a table on a box's flash, as `rules flash` does."""
    table = compiled(toml)
    path = data / "tables" / tables.file_name(table["name"])
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(formats.pack_table(table).encode())
    return path
