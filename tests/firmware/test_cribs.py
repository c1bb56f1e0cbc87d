"""The crib's screen, large type, and the pages of Check a clue."""

import pytest

from firmware.at_the_box import QUICK, position, text


@pytest.mark.parametrize("clue", ["8", "0 9 8"])
def test_holding_done_on_a_crib_does_not_pay_and_a_tap_does(box, clue):
    box.play(f"{QUICK} {clue}")
    before = position(box)
    box.play("hold:#")
    assert position(box) == before
    assert "Not paid" in text(box)
    box.play("#")
    assert position(box)[0] == before[0] + 1
