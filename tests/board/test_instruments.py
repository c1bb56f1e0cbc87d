"""The rig's readings against what MicroPython itself was told to do, or says."""

import pytest

from quirkbox_host.bench import references
from quirkbox_host.emulator.flash import make_disk
from quirkbox_host.emulator.heap import Heap
from quirkbox_host.emulator.rig import Rig


@pytest.fixture
def running(runtime, config):
    def run_until_it_prints(source):
        source = "import time; time.sleep_ms(50)\n" + source  # until USB is up
        rig = Rig(runtime, config, make_disk({"main.py": source.encode()}))
        assert rig.run_until(lambda: b"\n" in rig.usb.printed, 1000)
        return rig, rig.usb.printed.decode().splitlines()[0]

    return run_until_it_prints


def test_a_bare_frame_takes_nine_clocks_a_byte(runtime, config):
    frame = references.bare_frame(runtime, config)
    assert frame.end - frame.start == pytest.approx(1026 * 9 / 400, rel=0.01)


def test_the_heap_read_from_outside_is_what_a_collection_leaves(running):
    rig, said = running(
        "import gc, time\n"
        "kept = [[n] for n in range(1000)]\n"
        "gc.collect(); free = gc.mem_free()\n"
        "for n in range(1000): [n]\n"
        "print(free); time.sleep(9)"
    )
    assert Heap(rig.chip).room().free == pytest.approx(int(said), abs=256)


def test_the_ring_shows_what_neopixel_was_given(running, config):
    rig, _ = running(
        "import machine, neopixel\n"
        f"ring = neopixel.NeoPixel(machine.Pin({config['lights']['pin']}), 12)\n"
        "ring.fill((1, 128, 255)); ring.write(); print()"
    )
    rig.run(1)
    assert rig.ring.pixels == [(1, 128, 255)] * 12


def test_a_scan_finds_the_panel(running, config):
    bus = "I2C({i2c}, sda=Pin({sda}), scl=Pin({scl}))".format(**config["display"])
    _, said = running(f"from machine import I2C, Pin\nprint({bus}.scan())")
    assert said == "[60]"


def test_an_erase_stalls_micropython_for_45_ms(running):
    _, said = running(
        "import rp2, time\n"
        "start = time.ticks_us(); rp2.Flash().ioctl(6, 300)\n"
        "print(time.ticks_us() - start)"
    )
    assert int(said) == pytest.approx(45_000, abs=1000)
