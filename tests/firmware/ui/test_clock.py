"""The turn clock, strict timing, and an idle box. The virtual ticks wrap 15 s after power-on."""

import pytest

from helpers.at_the_box import (
    COMPETITIVE,
    QUICK,
    STRICT,
    TRACKED,
    UNTIMED,
    answer_rows,
    cut,
    idle,
    logged,
    notes,
    position,
    seconds,
    standing,
    text,
)
from quirkbox.ui import games
from quirkbox.ui.games import game_play
from quirkbox_host.sim.pico import WRAPS_AT_MS

TURN_MS = 30_000
NOTICED_MS = 5  # how often the loop looks at its deadlines


def tap(box, key):
    """Returns when the key went down."""
    when = box.wiring.now
    box.tap(key)
    return when


def assert_time_is_up_at(box, when, step_ms=100):
    box.wait(when - 1 - box.wiring.now, step_ms)
    assert seconds(box) == 1
    assert "Time is up" not in text(box)
    box.wiring.tones.clear()
    box.wait(1 + NOTICED_MS)
    assert seconds(box) == 0
    assert "Time is up" in text(box)
    assert box.wiring.hertz


def lit(box):
    return [pixel for pixel in box.wiring.pixels if any(pixel)]


@pytest.mark.parametrize("begins", [100, WRAPS_AT_MS - 1, WRAPS_AT_MS, WRAPS_AT_MS + 1])
def test_a_turn_lasts_30_seconds_across_the_tick_wrap(box, begins):
    ticks_ms = box.wiring.modules["time"].ticks_ms
    at_power_on = ticks_ms()
    box.play("1")
    box.wait(begins - box.wiring.now)
    assert_time_is_up_at(box, tap(box, "#") + TURN_MS)
    assert ticks_ms() < at_power_on


@pytest.mark.parametrize("step_ms", [7, 333, 2900, 29_000])
def test_a_slow_loop_does_not_stretch_a_turn(box, step_ms):
    box.play("1")
    assert_time_is_up_at(box, tap(box, "#") + TURN_MS, step_ms)


@pytest.mark.parametrize(
    ("stop", "resume"), [("#", "#"), ("8", "*"), ("9", "*")], ids=["pause", "crib", "right"]
)
def test_a_turn_lasts_30_seconds_across_pauses(box, stop, resume):
    box.play("1")
    deadline = tap(box, "#") + TURN_MS
    for running_ms in (1234, 7001, 999, 12_345):
        box.wait(running_ms, 500)
        deadline -= tap(box, stop)
        box.wait(40_003, 5000)
        deadline += tap(box, resume)
    assert_time_is_up_at(box, deadline)


@pytest.mark.parametrize("keys", ["", "#"], ids=["running", "paused"])
def test_opening_the_menu_costs_no_time(box, keys):
    box.play(f"{QUICK} wait:9.5 {keys}" + " hold:# wait:5 *" * 3 + " wait:5")
    assert seconds(box) == 21
    assert "Paused" in box.screen


def test_the_screen_shows_every_second(box):
    box.play(QUICK)
    for left in range(30, -1, -1):
        assert box.screen[0] == f"P1  {left}"
        box.wait(1000, 500)


def test_an_action_works_while_paused_and_starts_the_next_turn(box):
    box.play(f"{QUICK} wait:5 # wait:40")
    assert_time_is_up_at(box, tap(box, "0") + TURN_MS)
    assert position(box) == (2, 6)


def test_an_answer_stays_with_the_clock_stopped(box):
    box.play(f"{TRACKED} 8 wait:45")
    assert answer_rows(box)
    assert_time_is_up_at(box, tap(box, "#") + TURN_MS)


def test_the_clock_waits_for_the_drawn_card(box):
    box.play(f"{TRACKED} wait:5 9 1 # wait:40 # 0 9")
    assert_time_is_up_at(box, tap(box, "#") + TURN_MS)


def test_a_right_guess_gives_a_fresh_clock_in_the_competitive_game(box):
    box.play(f"{COMPETITIVE} wait:12")
    assert_time_is_up_at(box, tap(box, "9") + TURN_MS)


def test_undo_and_a_power_cut_pause_the_clock(box):
    box.play(f"{QUICK} 0 0 wait:3 * wait:40")
    assert (seconds(box), position(box)) == (30, (2, 6))
    box.play("# wait:3")
    box = cut(box)
    box.play("wait:40")
    assert "Paused. Last: P1 wrong" in box.screen
    assert_time_is_up_at(box, tap(box, "#") + TURN_MS)


def test_the_turn_length_is_a_setting(box):
    box.play("4 3 # 1")
    assert_time_is_up_at(box, tap(box, "#") + 15_000)


def test_the_ring_drains_warns_at_ten_and_counts_the_last_five(box):
    box.play(f"{QUICK} wait:0.5")
    notes(box)
    rings, sounded = {}, []
    for left in range(30, 0, -1):
        rings[left] = lit(box)
        sounded += [left] if notes(box) else []
        box.wait(1000, 50)
    assert sounded == [10, 5, 4, 3, 2, 1]
    assert [len(rings[left]) for left in (30, 20, 10, 5, 4, 3, 2, 1)] == [12, 8, 4, 5, 4, 3, 2, 1]
    assert len({rings[left][0] for left in (11, 10, 5)}) == 3


def test_with_the_timer_off_the_ring_shows_the_tokens(box):
    box.play(f"{UNTIMED} 0 0 wait:45")
    assert len(lit(box)) == 5
    assert seconds(box) is None
    assert position(box) == (3, 5)


@pytest.mark.parametrize(
    ("keys", "logs"), [("0", "timeout"), ("8 #", "clue"), ("8 * 0", "timeout")]
)
def test_at_zero_the_box_asks(box, keys, logs):
    box.play(QUICK)
    idle(box, 2)
    assert position(box) == (1, 7)
    box.play(keys)
    assert (seconds(box), position(box)) == (30, (2, 6))
    assert [event["do"] for event in logged(box)] == [logs]


def test_strict_timing_takes_the_penalty_at_once(box):
    box.play(f"{STRICT} 1")
    box.wait(tap(box, "#") + TURN_MS - 1 - box.wiring.now, 100)
    assert position(box) == (1, 7)
    box.wait(1 + NOTICED_MS)
    assert (seconds(box), position(box)) == (30, (2, 6))
    box.wait(7 * TURN_MS, 100)
    assert standing(box)["result"] == "lost"


def test_strict_timing_holds_when_a_late_key_and_the_deadline_fall_in_one_pass(box):
    box.play(f"{STRICT} {QUICK} wait:29.8")
    box.wiring.now += 400  # as long as a slow flash write
    box.play("8 * wait:1")
    assert position(box) == (2, 6)


def test_a_clue_just_after_a_strict_timeout_does_not_show_the_late_player_their_hand(box):
    box.play(f"{STRICT} {TRACKED} # wait:30.2 8")
    assert "Too late" in text(box)
    assert position(box) == (2, 6)
    box.play("wait:2 8")
    assert position(box) == (2, 6)
    box.play("wait:0.3 8")
    assert box.screen[0] == "P2 gives Writer"


@pytest.mark.parametrize(("keys", "turn"), [("8 #", 2), ("0", 2), ("9", 1)])
def test_strict_timing_lets_the_sand_run_out_in_the_competitive_game(box, keys, turn):
    box.play(f"{STRICT} {COMPETITIVE} wait:10 {keys} 9")
    assert "Let the sand run out" in text(box)
    assert seconds(box) == 20
    box.play("wait:20")
    assert (seconds(box), position(box)) == (30, (turn, None))
    assert len(logged(box)) == 1
    box.play("wait:30")
    assert position(box) == (turn + 1, None)


def test_a_strict_game_left_alone_does_not_fill_the_flash(box):
    box.play(f"{STRICT} {COMPETITIVE}")
    idle(box, 120)
    assert len(logged(box)) == 20
    assert not box.wiring.panel.lit


@pytest.mark.parametrize("keys", ["4", UNTIMED, f"{QUICK} #", f"{TRACKED} 8"])
def test_an_idle_box_dims_then_blanks_and_the_waking_key_does_nothing_else(box, keys):
    box.play(f"{keys} wait:6")
    panel = box.wiring.panel
    awake = (box.frame, panel.contrast, box.wiring.pixels, box.status())
    idle(box, 0.8)
    assert panel.contrast == awake[1]
    idle(box, 0.2)
    assert panel.lit
    assert panel.contrast < awake[1]
    idle(box, 4)
    assert not panel.lit
    assert not lit(box)
    box.play("hold:#")
    assert (box.frame, panel.contrast, box.wiring.pixels, box.status()) == awake


def test_a_key_on_a_dim_screen_acts(box):
    box.play(UNTIMED)
    idle(box, 2)
    box.play("0")
    assert position(box) == (2, 6)


def test_the_box_stays_awake_while_a_clock_runs(box):
    box.play(f"4 {'3 ' * 7} # {QUICK}")
    assert seconds(box) == 120
    contrast = box.wiring.panel.contrast
    idle(box, 1.9)
    assert box.wiring.panel.contrast == contrast


@pytest.mark.parametrize("keys", [QUICK, f"{QUICK} wait:31 #", "2 4 #", f"{STRICT} 2 4 #"])
def test_an_abandoned_game_blanks_in_the_end(box, keys):
    box.play(keys)
    idle(box, 20)
    assert not box.wiring.panel.lit
    assert not lit(box)


def test_done_waves_a_timeout_away_so_that_a_wrong_guess_can_follow(box):
    box.play(f"{TRACKED} # wait:31")
    assert box.screen[6:] == ["0 lose a token  # go on", "* undo: P3's hand typed"]
    box.play("# wait:60 0 2 1 2")
    assert (seconds(box), position(box)) == (30, (2, 6))
    assert [logged(box)[-1][key] for key in ("do", "slot", "card")] == ["wrong", 2, 12]


def test_a_timeout_that_was_waved_away_by_mistake_comes_back(box):
    box.play(f"{QUICK} wait:31 # # 0")
    assert [event["do"] for event in logged(box)] == ["timeout"]


@pytest.mark.parametrize("keys", ["2 4 # wait:31", f"{STRICT} 2 4 # wait:30.1"])
def test_in_bad_detectives_0_always_means_failed(box, keys):
    box.play(f"{keys} 0 1")
    assert standing(box)["scores"] == [0, 1]


@pytest.mark.parametrize("keys", [QUICK, "2 3 4 #"])
def test_opening_the_menu_at_zero_decides_nothing(box, keys):
    box.play(f"{keys} wait:31 hold:# *")
    assert "Time is up!" in text(box)
    assert logged(box) == []


def test_opening_the_menu_in_the_last_moment_of_a_paused_strict_turn_costs_nothing(box):
    box.play(f"{STRICT} {QUICK} wait:29.7 # hold:#")
    assert box.screen[0] == "Game menu"
    assert (seconds(box), position(box)) == (1, (1, 7))


def test_a_host_can_pause_the_clock(box):
    box.play(f"{STRICT} {QUICK} wait:5")
    assert box.clock_runs
    box.pause()
    box.play("wait:100")
    assert (box.clock_runs, seconds(box), position(box)) == (False, 25, (1, 7))


def test_the_time_that_a_game_takes_to_load_is_not_the_first_players(box, monkeypatch):
    def slow_import(game):
        box.wiring.now += 1500
        return game_play(game)

    monkeypatch.setattr(games, "game_play", slow_import)
    box.play(f"{QUICK} wait:0.1")
    assert seconds(box) == 30


def test_a_pause_that_waited_for_a_busy_loop_counts_from_its_press(box):
    box.play(f"{QUICK} wait:5.5")
    box.wiring.down.add("#")
    for _ in range(60):  # the scanner runs, and the loop does not
        box.wiring.now += 10
        box.wiring.sense()
    box.wiring.down.clear()
    box.play("wait:5")
    assert (box.clock_runs, seconds(box)) == (False, 25)
