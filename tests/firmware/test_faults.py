"""Faults are planted in the canvas, the one thing that every screen goes through."""

import pytest

from helpers.at_the_box import QUICK, TRACKED, cut, is_home, log_path, position, text
from quirkbox_host.sim.box import Box
from quirkbox_host.sim.text_canvas import TextCanvas


@pytest.fixture
def box(tmp_path):
    return Box(tmp_path, recovers=True)


@pytest.fixture
def fail_on(monkeypatch):
    """From now on, drawing these words raises. Returns a list that counts the faults."""

    def plant(words, error=ZeroDivisionError):
        write = TextCanvas.write
        faults = []

        def faulty_write(canvas, row, line, *rest):
            if words in line and "stopped" not in line:
                faults.append(words)
                raise error("planted")
            return write(canvas, row, line, *rest)

        monkeypatch.setattr(TextCanvas, "write", faulty_write)
        return faults

    return plant


@pytest.mark.parametrize("error", [ZeroDivisionError, MemoryError, OSError])
def test_a_fault_is_silenced_saved_and_told_and_the_game_resumes(box, fail_on, pin, error):
    box.play(f"{QUICK} 0 wait:1")
    fail_on("gives Writer", error)
    box.wiring.tones.clear()
    box.play("8")
    (began, hertz, _), (ended, silence, _) = box.wiring.tones
    assert (ended, silence) == (began, 0)
    assert hertz
    assert f"{error.__name__}: planted" in (box.data / "crash.txt").read_text()
    assert "fault" in text(box)
    pin(box, "fault")
    box.play("0")
    assert position(cut(box)) == (3, 5)


def test_a_fault_that_only_a_key_brings_back_never_costs_the_game(box, fail_on):
    box.play(f"{QUICK} 0")
    faults = fail_on("gives Writer")
    box.play("8 8 8 8 8")
    assert len(faults) == 5
    assert position(box) == (2, 6)


def test_a_fault_during_entry_lands_on_look_away(box, fail_on):
    box.play(f"{TRACKED} 9 1 # #")
    fail_on("Matthias")
    box.play("1 3 wait:10")
    assert "P1, look away" in box.screen


def test_a_game_that_always_faults_is_set_aside(box, fail_on, pin):
    box.play(f"{QUICK} 0")
    log = log_path(box).read_bytes()
    faults = fail_on("cards left")
    box = cut(box, recovers=True)
    box.wait(5100)  # until the first apology uncovers those words
    assert is_home(box)
    pin(box, "fault-again")
    assert is_home(cut(box, recovers=True))
    assert len(faults) == 2
    assert log_path(box).read_bytes() == log


def test_a_fault_on_a_games_first_screen_resumes_that_game(box, fail_on, monkeypatch):
    fail_on("cards left")
    box.play(QUICK)
    monkeypatch.undo()
    assert "fault" in text(box)
    assert position(box) == (1, 7)


def test_a_game_is_not_set_aside_for_a_heap_that_a_power_on_would_mend(box, fail_on, monkeypatch):
    box.play(f"{QUICK} 0")
    fail_on("P3", MemoryError)
    fail_on("Resuming", MemoryError)
    box.play("0")
    assert "Switch it off and on" in text(box)
    monkeypatch.undo()
    assert position(cut(box)) == (2, 6)


def test_a_box_that_always_faults_stops_and_says_so(box, fail_on, pin):
    faults = fail_on("Quirkbox")
    box = cut(box, recovers=True)
    box.play("1 wait:10 4")
    assert len(faults) == 3
    assert "quirkbox doctor" in text(box)
    assert not box.wiring.hertz
    pin(box, "fault-stopped")


def test_a_fault_that_cannot_be_saved_still_resumes(box, fail_on):
    (box.data / "crash.txt").mkdir()
    box.play(f"{QUICK} 0")
    fail_on("gives Writer")
    box.play("8 0")
    assert position(box) == (3, 5)
