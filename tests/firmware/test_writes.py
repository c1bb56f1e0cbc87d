"""When the loop writes an action to the flash."""

import builtins
import errno

import pytest

from helpers.at_the_box import A_GAME, QUICK, TRACKED, UNTIMED, contacts, logged, text
from quirkbox.storage.folder import Folder
from quirkbox_host.boards import find_board
from quirkbox_host.sim.box import Box

SOLO = "# 3 1"


def quickly(box, keys):
    for key in keys:
        contacts(box, (key, 40), ("", 85))


def test_each_action_is_on_the_flash_within_a_second_however_long_the_keys_go_on(box):
    quickly(box, "1#")
    for clues in range(1, 8):
        quickly(box, "8#")
        assert len(logged(box)) == clues


def test_no_erase_hides_the_release_of_a_key_that_may_come_again(box):
    box.play(f"{UNTIMED} 0 0 wait:1")
    lines = len(logged(box))
    contacts(box, ("*", 100))
    assert len(logged(box)) == lines
    contacts(box, ("", 1))
    assert len(logged(box)) == lines + 1


def test_a_write_has_its_own_time_to_wait_however_soon_it_follows_the_last(box):
    box.play(f"{UNTIMED} 0 0 0 wait:1")
    lines, wiring = len(logged(box)), box.wiring
    contacts(box, ("*", 450))
    wiring.down = set()
    wiring.sense()
    box.supervisor.step()  # it writes, and the next key comes meanwhile
    wiring.sleep_ms(45)
    contacts(box, ("*", 100))
    assert len(logged(box)) == lines + 1
    contacts(box, ("", 1))
    assert len(logged(box)) == lines + 2


def test_a_stuck_key_holds_no_write_back_for_long(box):
    box.play(f"{UNTIMED} 0 0 wait:1")
    lines = len(logged(box))
    contacts(box, ("*", 510))
    assert len(logged(box)) == lines + 1


def test_endless_clicks_hold_no_write_back_for_long(box):
    box.play(f"{UNTIMED} wait:1")
    contacts(box, ("0", 1))
    for _ in range(100):
        box.supervisor.app.ui.parts.buzzer.click()
        box.wait(5)
    assert len(logged(box)) == 1


def type_ahead(box, keys, apart_ms):
    """The scanner queues these while the loop is busy."""
    for key in keys:
        for down, milliseconds in (({key}, 40), (set(), apart_ms - 40)):
            box.wiring.down = down
            for _ in range(milliseconds):
                box.wiring.sleep_ms(1)


def test_a_key_that_waited_for_the_loop_is_saved_before_the_next_is_taken(box, monkeypatch):
    box.play(f"{UNTIMED} wait:1")
    finger, lines_at_each_input = box.supervisor.app.finger, []
    take = finger.take

    def count_and_take(given):
        lines_at_each_input.append(len(logged(box)))
        take(given)

    monkeypatch.setattr(finger, "take", count_and_take)
    type_ahead(box, "000", 600)
    box.supervisor.step()
    assert lines_at_each_input == [0, 1, 1, 2, 2, 3]  # a press and a release of each


@pytest.mark.parametrize(
    ("before", "keys"),
    [("", "1#"), (QUICK, "0A"), (f"{TRACKED} #", "8#C"), (SOLO, "89")],
    ids=["a game", "the game menu", "Notes", "a guess in Solo"],
)
def test_no_action_waits_behind_an_import(tmp_path, monkeypatch, before, keys):
    box = Box(tmp_path, find_board("pico-4x4").config())
    box.play(f"{before} wait:1")
    store, real_import, was_behind = box.supervisor.app.ui.store, builtins.__import__, []

    def watched_import(name, *more):
        if name.startswith("quirkbox.ui."):
            was_behind.append(store.logs.behind or store.solo.unwritten)
        return real_import(name, *more)

    type_ahead(box, keys, 80)
    monkeypatch.setattr(builtins, "__import__", watched_import)
    box.supervisor.step()
    assert set(was_behind) == {False}


def test_solo_does_not_wait_for_old_logs_to_be_erased(box):
    box.play(f"{A_GAME} {A_GAME} {SOLO} 1 wait:1")
    assert (box.data / "solo.json").exists()
    store = box.supervisor.app.ui.store
    store.logs.erase_all()
    store.settings.save()
    store.solo.keep(None)
    store.write()
    assert not (box.data / "solo.json").exists()
    assert len(list(box.data.glob("logs/*"))) == 2


@pytest.mark.parametrize(("before", "keys"), [("1 3", "##"), (UNTIMED, "08*")])
def test_no_waiting_key_puts_away_the_news_of_a_failed_write(box, monkeypatch, before, keys):
    def fail_on_logs(write):
        def failing(folder, name, *contents):
            if name.endswith(".jsonl"):
                raise OSError(errno.ENOSPC, "planted")
            write(folder, name, *contents)

        return failing

    box.play(f"{before} wait:1")
    for name in ("write", "append"):
        monkeypatch.setattr(Folder, name, fail_on_logs(getattr(Folder, name)))
    type_ahead(box, keys, 600)
    box.wait(10)
    assert "Flash full: not logged" in text(box)
