"""Every command that writes keeps the one rule in outputs.py."""

import errno
import os
import shutil
from datetime import date
from pathlib import Path
from types import SimpleNamespace
from typing import get_type_hints

import platformdirs
import pytest
from PIL import Image

from helpers.made_up_runtimes import runtime
from helpers.paths import GAMES, RELEASED
from quirkbox_host import cli
from quirkbox_host.errors import UserError
from quirkbox_host.review import files as review_files
from quirkbox_host.usb import logs
from quirkbox_host.usb.files import digest

LOG = GAMES / "disciple-detective" / "unfinished.jsonl"
BOT_LOG = "cooperative-5-perfect-seed1-0001.jsonl"
PLAYTEST = "rules playtest ../t.toml --games 1 --players 5"
TABLE = """
name = "T"
tokens = 3
seconds = 30
clues = ["Even", "Odd", "Order"]
cooperative = [{ players = 5, hand = 1 }]
""" + "".join(f'[[cards]]\nnumber = {n}\nname = "{name}"\n' for n, name in enumerate("ABCDEFG", 1))
BOARD = """
[mine]
title = "Mine"
chip = "rp2040"
display = { controller = "sh1106", sda = 26, scl = 27 }
keys = { rows = [16, 17, 18, 19], columns = [20, 21, 22] }
buzzer = { pin = 2 }
lights = { pin = 15 }
"""

# By function and parameter: a command line, and one file that it writes.
WRITERS = {
    "sim screenshot": ("sim --keys 1 --screenshot screen.png", "screen.png"),
    "build out": ("build --out built", "built/main.py"),
    "image out": ("image --board pico --out box.uf2", "box.uf2"),
    "site out": ("site --runtime ../npm --out site", "site/index.html"),
    "replay html": ("replay ../logs/1.jsonl --html review.html", "review.html"),
    "replay html pages": ("replay ../logs --html review.html", "review-games/g2.html"),
    "boards wiring": ("boards --boards ../b.toml --wiring .", "mine/parts.csv"),
    "playtest html": (f"{PLAYTEST} --html playtest.html", "playtest.html"),
    "playtest logs": (f"{PLAYTEST} --logs .", BOT_LOG),
    "overlay out": ("rules overlay ../t.toml --out keys.svg", "keys.svg"),
    "print_table out": ("rules print ../t.toml --out deck.pdf", "deck.pdf"),
    "link out": ("rules link ../t.toml --out t.quirkbox", "t.quirkbox"),
}
# These add to a folder and replace nothing of the owner's. Each has tests of its own.
ADDERS = {"sim data", "pull folder"}
INPUTS = {
    "file",
    "paths",
    "rules",
    "boards",
    "boards_file",
    "cases",
    "runtime",
    "uf2",
}


@pytest.fixture(autouse=True)
def _inputs(tmp_path, monkeypatch):
    """The inputs stand above an empty working folder."""
    (tmp_path / "t.toml").write_text(TABLE)
    (tmp_path / "b.toml").write_text(BOARD)
    for folder in ("logs", "out"):
        (tmp_path / folder).mkdir()
    for name in ("1.jsonl", "2.jsonl"):
        shutil.copy(LOG, tmp_path / "logs" / name)
    monkeypatch.setattr(review_files, "MOST_IN_ONE_FILE", 1)
    engine = {"micropython.mjs": b"", "micropython.wasm": b""}
    monkeypatch.setattr("quirkbox_host.site.runtime.read", lambda folder: engine)
    monkeypatch.setattr("quirkbox_host.usb.bootloader.micropython_for", lambda *_: runtime())
    monkeypatch.chdir(tmp_path / "out")


def contents():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


def disk_full(*_):
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def test_no_path_that_a_command_takes_is_left_out():
    app = cli._app([])
    groups = [app, *(group.typer_instance for group in app.registered_groups)]
    found = {
        f"{command.callback.__name__} {name}"
        for group in groups
        for command in group.registered_commands
        for name, hint in get_type_hints(command.callback).items()
        if "pathlib" in str(hint) and name not in INPUTS
    }
    assert found == {*WRITERS, *ADDERS} - {"replay html pages"}


@pytest.mark.parametrize("writer", WRITERS)
def test_it_replaces_only_its_own_and_a_full_disk_loses_nothing(run, monkeypatch, writer):
    command, path = WRITERS[writer][0].split(), Path(WRITERS[writer][1])

    def refused():
        done = run(*command)
        assert (done.code, len(done.err.splitlines())) == (1, 1)
        return done.err

    assert [run(*command).code, run(*command).code] == [0, 0]
    written = contents()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", disk_full)
        assert "the disk is full" in refused()
    assert contents() == written

    path.write_bytes(edited := written[path] + b"My notes\n")
    assert f"{path} has been changed" in refused()
    assert contents() == written | {path: edited}


@pytest.mark.parametrize("writer", WRITERS)
def test_a_strangers_file_is_refused_however_large(run, monkeypatch, writer):
    command, path = WRITERS[writer][0].split(), Path(WRITERS[writer][1])
    path.parent.mkdir(exist_ok=True)
    path.write_text("Mine")
    before = contents()
    done = run(*command)
    assert (done.code, contents()) == (1, before)
    assert path.name in done.err

    os.truncate(path, 2**31)  # sparse, so it takes no room
    opened, open_file = [], Path.open
    monkeypatch.setattr(Path, "open", lambda *a, **k: opened.append(a[0]) or open_file(*a, **k))
    assert run(*command).code == 1
    assert (path.stat().st_size, path in opened) == (2**31, False)
    path.unlink()


OLD_WRITERS = ["sim screenshot", "replay html", "playtest html", "playtest logs", "overlay out"]


@pytest.mark.parametrize("writer", OLD_WRITERS)
def test_what_the_last_release_wrote_is_replaced_unless_it_was_added_to(run, writer):
    command, path = WRITERS[writer][0].split(), Path(WRITERS[writer][1])
    old = (RELEASED / "outputs" / path).read_bytes()
    path.write_bytes(old + b"My notes\n")
    assert f"{path} is in the way" in run(*command).err
    path.write_bytes(old)
    assert run(*command).code == 0


def test_an_older_page_whose_edits_would_not_show_is_kept_beside_the_new(run):
    edited = (RELEASED / "outputs" / "keys.svg").read_bytes().replace(b"Alias", b"Nickname")
    Path("keys.svg").write_bytes(edited)
    assert "kept as keys-old-1.svg" in run(*WRITERS["overlay out"][0].split()).err
    assert Path("keys-old-1.svg").read_bytes() == edited
    assert b"Nickname" not in Path("keys.svg").read_bytes()


@pytest.mark.parametrize(
    ("command", "folder", "name", "old"),
    [
        ("build --out built", "built", "fw_a/board.json", None),
        (f"{PLAYTEST} --logs bots", "bots", BOT_LOG, BOT_LOG),
        ("replay ../logs --html r.html", "r-games", "g1.html", "review.html"),
        ("replay ../logs/1.jsonl --html r.html", "r-games", "g7.html", "review.html"),
    ],
)
def test_an_older_folders_files_are_kept_beside_it_once(run, command, folder, name, old):
    edited = (RELEASED / "outputs" / old).read_bytes() if old else b'{"name": "my wiring"}'
    Path(folder, name).parent.mkdir(parents=True)
    Path(folder, name).write_bytes(edited := edited.replace(b'"seat":', b'"seat": ', 1))
    assert f"{folder}-old-1" in run(*command.split()).err
    assert not run(*command.split()).err
    assert {path: kept for path, kept in contents().items() if "-old-" in str(path) and kept} == {
        Path(f"{folder}-old-1", name): edited
    }


def test_an_older_screenshot_that_was_drawn_on_is_refused(run):
    with Image.open(RELEASED / "outputs" / "screen.png") as image:
        image.putpixel((9, 9), (255, 0, 0))
        image.save("screen.png")
    assert "screen.png is in the way" in run(*WRITERS["sim screenshot"][0].split()).err


@pytest.mark.parametrize("writer", ["site out", "image out", "playtest html", "overlay out"])
def test_a_spreadsheet_will_do_for_a_table(run, writer):
    Path("../pets.csv").write_text("Name,Has a backbone\nAnt\nBat,x\nCow,x\nEel,x\nFly\nGnu,x\n")
    command = WRITERS[writer][0]
    command = command if "t.toml" in command else f"{command} --rules ../t.toml"
    assert run(*command.replace("t.toml", "pets.csv").split()).code == 0
    assert any(b"backbone" in written.lower() for written in contents().values() if written)


def test_a_playtest_keeps_other_seeds_logs_and_refuses_another_tables(run):
    command = WRITERS["playtest logs"][0]
    assert [run(*command.split(), "--seed", seed).code for seed in (1, 2)] == [0, 0]
    assert len(list(Path().glob("cooperative-5-perfect-*"))) == 2
    shutil.copy("../t.toml", "../u.toml")
    assert "is in the way" in run(*command.replace("t.toml", "u.toml").split()).err


def test_more_games_than_could_be_played_are_refused(run):
    assert "1000000" in run("rules", "playtest", "../t.toml", "--games", 10**8).err


def test_a_new_table_replaces_nothing_and_leaves_no_half(run, monkeypatch):
    assert "already exists" in run("rules", "new", "../t.toml").err
    monkeypatch.setattr(os, "fsync", disk_full)
    assert "the disk is full" in run("rules", "new", "mine.toml").err
    assert contents() == {}


def test_pull_reads_no_huge_file_and_a_full_disk_leaves_a_copy_as_it_was(monkeypatch):
    log = LOG.read_bytes()
    box = SimpleNamespace(
        names=lambda _: ["0001.jsonl"], read=lambda _: log, digest=lambda _: digest(log)
    )
    huge, earlier = Path("2026-03-01-game-0001.jsonl"), Path("2026-03-02-game-0001.jsonl")
    huge.touch()
    os.truncate(huge, 2**31)
    earlier.write_bytes(log[:100])
    read, read_bytes = [], Path.read_bytes
    monkeypatch.setattr(Path, "read_bytes", lambda path: read.append(path) or read_bytes(path))
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(UserError, match="No space left"):
        logs.pull(box, Path(), date(2026, 3, 3))
    assert read == [earlier]
    assert earlier.read_bytes() == log[:100]
    huge.unlink()


@pytest.mark.parametrize("name", ["settings.json", "record.json", "logs/0001.jsonl"])
@pytest.mark.parametrize("text", ['{"editor.tabSize": 2}', "// mine"])
def test_the_simulator_refuses_a_strangers_folder(run, name, text):
    Path("logs").mkdir()
    Path(name).write_text(text)
    before = contents()
    assert f"{Path(name)} is in the way" in run("sim", "--data", ".", "--keys", "1 #").err
    assert contents() == before


def test_the_simulator_still_opens_its_own_damaged_box(run):
    assert run("sim", "--data", ".", "--keys", "1 # 8 # wait:1").code == 0
    Path("settings.json").write_text("\0\0")
    assert run("sim", "--data", ".", "--keys", "").code == 0
    assert Path("settings-1.bad").exists()


def test_a_script_with_no_data_folder_leaves_the_owners_box_alone(run, monkeypatch):
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: Path())
    fresh = run("sim", "--keys", "").out
    assert run("sim", "--keys", "1 # 8 # wait:1").out != fresh
    assert (run("sim", "--keys", "").out, contents()) == (fresh, {})
