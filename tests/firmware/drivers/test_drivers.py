"""The real drivers, against stand-in pins and a panel that decodes the bus."""

import sys
from copy import deepcopy

import pytest

from helpers.at_the_box import QUICK, UNTIMED, logged, position, text
from quirkbox_host.boards import find_board
from quirkbox_host.sim import pictures
from quirkbox_host.sim.box import Box

FRAME_BYTES = 1024


@pytest.fixture
def build(tmp_path_factory):
    def build_box(board="pico", **parts):
        config = deepcopy(find_board(board).config())
        for part, changes in parts.items():
            config[part].update(changes)
        return Box(tmp_path_factory.mktemp("flash"), config)

    return build_box


def drawn(box):
    return b"".join(map(bytes, box.canvas.pages))


@pytest.mark.parametrize("board", ["pico", "pico-sh1106"])
def test_the_panel_shows_exactly_what_was_drawn(build, board):
    box = build(board)
    for word in f"4 6 * * {QUICK} wait:2 8 # hold:# 0 9 #".split():
        box.play(word)
        assert box.frame == drawn(box)


def test_the_self_tests_border_shows_up_a_wrong_controller(box):
    box.play("4 6")
    assert box.frame[0] == box.frame[127] == 0xFF
    panel = box.wiring.panel = type(box.wiring.panel)("sh1106")
    panel.commands(b"\xad\x8b")  # a real SH1106 powers on with its pump running
    panel.connected = False
    box.play("wait:2")
    panel.connected = True
    box.play("wait:2")
    assert panel.lit
    assert box.frame[0] != 0xFF


def test_a_flipped_panel_is_turned_half_way_round(build):
    upright, flipped = build(), build(display={"flipped": True})
    assert pictures.bitmap(flipped.frame) == pictures.bitmap(upright.frame).rotate(180)


def test_only_what_changed_goes_down_the_bus(box):
    panel = box.wiring.panel

    def cost(script):
        before = panel.bus_bytes
        box.play(script)
        return panel.bus_bytes - before

    assert cost("wait:10") < 50
    assert cost("4") > FRAME_BYTES / 2
    assert 0 < cost("4") < 40  # "off" to "on"
    box.play(f"* {QUICK} wait:1.5")
    assert 0 < cost("wait:1") < FRAME_BYTES / 7  # one large digit


def test_a_panel_at_the_other_address_is_found(box):
    box.wiring.panel = type(box.wiring.panel)(address=0x3D)
    box.wiring.panel.connected = False
    box.play("wait:2")
    box.wiring.panel.connected = True
    box.play("wait:2 4")
    assert box.frame == drawn(box)


@pytest.mark.parametrize("board", ["pico", "pico-sh1106", "pico-ssd1309", "macropad"])
@pytest.mark.parametrize("meanwhile", ["0", "wait:5", "wait:0.1"], ids=["play", "idle", "flicker"])
def test_play_goes_on_without_the_panel_and_it_comes_back(build, board, meanwhile):
    box = build(board)
    box.play(f"{UNTIMED} wait:0.2")
    panel = box.wiring.panel
    contrast = panel.contrast
    panel.connected = False
    box.play(meanwhile)
    panel.power_cycle()
    panel.connected = True
    box.play("wait:1.1")
    assert position(box) == ((2, 6) if meanwhile == "0" else (1, 7))
    assert panel.lit
    assert box.frame == drawn(box)
    assert panel.contrast == contrast


def test_refreshing_a_panel_on_spi_never_changes_a_pixel(build):
    box = build("pico-ssd1309")
    panel, frames = box.wiring.panel, set()
    commands = panel.commands
    panel.commands = lambda stream: (commands(stream), frames.add((panel.frame(), panel.contrast)))
    box.play("wait:3")
    assert frames == {(drawn(box), panel.contrast)}
    box.wait(300_000, 10_000)
    frames.clear()
    box.play("wait:3")
    assert [frame for frame, _ in frames] == [bytes(FRAME_BYTES)]


@pytest.mark.parametrize(
    "lights", [{"order": "RGB"}, {"order": "GRBW"}, {"count": 16}, {"count": 8}], ids=str
)
def test_other_rings_light_every_pixel_in_the_right_colour(build, lights):
    box = build(lights=lights)
    box.play("4 6 # # #")
    assert box.wiring.pixels == [(box.wiring.pixels[0][0], 0, 0)] * lights.get("count", 12)
    assert box.wiring.pixels[0][0]


@pytest.mark.parametrize("cap", [0.1, 0.2, 1])
def test_the_brightest_setting_keeps_to_the_boards_cap(build, cap):
    box = build(lights={"brightness_cap": cap})
    box.play("4 2")
    peaks, contrasts = [], []
    for _ in range(3):
        box.play("2")
        peaks.append(max(map(max, box.wiring.pixels)))
        contrasts.append(box.wiring.panel.contrast)
    assert 0 < peaks[0] < peaks[1] < peaks[2] == int(255 * cap)
    assert contrasts == sorted(set(contrasts))


def test_a_tune_does_not_block_the_keys_and_ends_in_silence(box):
    box.play(QUICK + " 0" * 8 + " wait:0.3")
    assert box.wiring.hertz
    box.play("*")
    assert "Undid" in text(box)
    box.play("wait:1")
    assert not box.wiring.hertz


def test_modules_that_blinka_installs_are_not_used(build, tmp_path, monkeypatch):
    names = {"board", "digitalio", "microcontroller", "neopixel", "neopixel_write"}
    for name in names:
        (tmp_path / f"{name}.py").write_text("raise NotImplementedError('no such board')")
    monkeypatch.syspath_prepend(tmp_path)
    box = build()
    box.play(QUICK)
    assert any(map(any, box.wiring.pixels))
    assert not names & set(sys.modules)


def test_leaving_out_idle_passes_changes_nothing(build):
    quick, thorough = build(), build()
    for keys in (QUICK, "*", "0", "8", "#", "hold:#", "*"):
        for box, step_ms in ((quick, None), (thorough, 10)):
            box.play(keys)
            box.wait(2495 if keys == "*" else 32_000, step_ms)
        assert (quick.frame, quick.wiring.tones) == (thorough.frame, thorough.wiring.tones)
    assert logged(quick) == logged(thorough)


def test_no_slow_job_starts_just_before_the_seconds_change(box):
    box.play(f"{QUICK} wait:1")
    ui, steps = box.supervisor.app.ui, []
    due = ui.screen.wake_at
    box.wait(due - ui.now - 30, 1)
    ui.screen.work = lambda: steps.append(ui.now)
    box.wait(100, 1)
    assert due <= steps[0] < due + 10
