"""Whole games on each board, with a power cut halfway, beside the simulator all the way."""

import re

import pytest

from quirkbox.storage import reserve
from quirkbox_host.bench import sample, tours
from quirkbox_host.bench.shadow import logged
from quirkbox_host.bench.twin import Twin
from quirkbox_host.boards import find_board
from quirkbox_host.emulator.drive import FAT_BLOCK, blocks_within

GAMES = {"tracked": tours.TRACKED_GAME, "referee": tours.REFEREE_GAME}


def play(twin, legs):
    """Gives the blocks that were erased meanwhile."""
    twin.finish()
    for leg in legs:
        presses = sample.take_tour(twin, [leg])
        assert not sample.unshown(presses).missed, leg
    twin.wait(1000)  # for any write that was put off
    assert twin.rig.ring.pixels == twin.shadow.box.wiring.pixels
    assert twin.rig.buzzer.tones
    assert not set(twin.rig.ring.faults)
    return {erase.block for erase in twin.rig.flash.erases if erase.start > twin.booted}


def name_pool_has_grown(rig):
    """Looks for the head of a pool: the one before it, the names before it, and 1,280 places."""
    head = rb"(?s)..[\x00-\x04]\x20.[\x04-\x20]\x00\x00\x00\x05\x00\x00"
    return re.search(head, bytes(rig.chip.rp2040.sram))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("board", ["pico", "macropad", "macropad-micropython"])
def test_a_whole_game_with_a_resume(request, board, game):
    config = find_board(board).config()
    on_a_drive = config["runtime"] == "circuitpython"
    twin = Twin(request.getfixturevalue("circuitpython" if on_a_drive else "runtime"), config)
    twin.boot()
    assert not name_pool_has_grown(twin.rig)
    erased = play(twin, GAMES[game][: tours.HALFWAY])
    twin.cut_power()
    assert name_pool_has_grown(twin.rig)  # later, the heap may have no block for it
    erased |= play(twin, GAMES[game][tours.HALFWAY :])

    if on_a_drive:
        # A power cut in the erase of the FAT or of a folder could empty the drive.
        assert erased
        assert erased <= blocks_within(twin.rig.flash.disk, reserve.FILE)
        assert FAT_BLOCK not in erased
        twin.cut_power()  # the reserve is settled at power-on
    assert logged(twin.rig.files()) == logged(twin.shadow.files()) != []
