"""The cable comes out at every step, and the board loses its power with it."""

import pytest

from helpers.usb_samples import OWNERS, log
from quirkbox_host.languages import Compiled


@pytest.fixture(autouse=True)
def small_languages(monkeypatch):
    """Each piece of a file is a step to cut at, and the firmware already comes in several."""
    monkeypatch.setattr(Compiled, "files", lambda _: {"languages/one.bin": b"a few words"})


@pytest.fixture
def cut_everywhere(pico, usb):
    """Cuts a command at each step in turn; `look` must then see the state before it or after it."""
    pico.is_paced = False

    def cut(args, look):
        start, old = pico.snapshot(), look()
        assert usb(pico, *args).code == 0
        steps, finished, new = pico.steps, pico.files(), look()
        assert new != old
        seen = {}  # by the flash that a cut left: one that only stopped a read leaves no new one
        for step in range(1, steps + 1):
            pico.restore(start)
            result = usb(pico, *args, cut_at=step)
            assert result.code == 1, step
            assert "Check the cable" in result.err, step
            if (flash := pico.snapshot()) not in seen:
                seen[flash] = look()
                assert seen[flash] in (old, new), step
                assert usb(pico, *args).code == 0, step
                assert pico.files() == finished, step
        assert old in seen.values()
        assert new in seen.values()
        return old, new

    return cut


def test_fresh_install(pico, release, cut_everywhere):
    running = release(1)
    assert cut_everywhere(["install"], pico.boot) == ("", running)


@pytest.mark.parametrize("upgrades", [1, 2])
def test_upgrade(pico, release, usb, cut_everywhere, upgrades):
    """The first upgrade fills an empty folder, and the second one that holds an old release."""
    pico.put(OWNERS)
    for number in range(1, upgrades + 1):
        old = release(number)
        usb(pico, "install")
    new = release(upgrades + 1)
    assert cut_everywhere(["install"], pico.boot) == (old, new)
    assert OWNERS.items() <= pico.files().items()


@pytest.mark.parametrize("flashed_before", [False, True])
def test_flash(installed, usb, table_file, cut_everywhere, flashed_before):
    if flashed_before:
        usb(installed, "rules", "flash", table_file("House"))

    def tables():
        running = installed.boot()
        return running, {n: t for n, t in installed.files().items() if n.startswith("tables/")}

    old, new = cut_everywhere(["rules", "flash", table_file("House", card="Cephas")], tables)
    assert old[0] == new[0]
    assert b"Cephas" in new[1]["tables/house.json"]


def test_clear(pico, usb, tmp_path):
    """Every game is on the box or on the computer, and the newest is the last to go."""
    games = {f"logs/000{n}.jsonl": log(False, n != 2, number=n) for n in (1, 2, 3)}
    pico.put(games)
    start = pico.snapshot()
    usb(pico, "pull", tmp_path / "uncut", "--clear")
    steps = pico.steps
    for step in range(1, steps + 1):
        pico.restore(start)
        folder = tmp_path / f"cut{step}"
        assert usb(pico, "pull", folder, "--clear", cut_at=step).code == 1
        left = {name: kept for name, kept in pico.files().items() if name in games}
        copied = {path.read_bytes() for path in folder.glob("*")}
        assert copied | set(left.values()) == set(games.values())
        assert not left or "logs/0003.jsonl" in left
