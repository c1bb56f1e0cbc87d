"""These tests run stock runtimes.

The Pico's MicroPython comes from MICROPYTHON_UF2, or else is downloaded. The MacroPad's
CircuitPython comes from CIRCUITPYTHON_UF2, or else its tests are skipped.
"""

import os
from pathlib import Path

import pytest

from quirkbox_host.boards import find_board
from quirkbox_host.emulator.chip import Runtime


@pytest.fixture(scope="session")
def runtime():
    uf2 = os.environ.get("MICROPYTHON_UF2")
    return Runtime(Path(uf2)) if uf2 else Runtime.download()


@pytest.fixture(scope="session")
def config():
    return find_board("pico").config()


@pytest.fixture(scope="session")
def circuitpython():
    if not (uf2 := os.environ.get("CIRCUITPYTHON_UF2")):
        pytest.skip("CIRCUITPYTHON_UF2 names no image")
    return Runtime(Path(uf2), "CircuitPython")
