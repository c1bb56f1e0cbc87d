"""What the fonts can draw."""

from quirkbox.ui.fonts.big import HEADLINE
from quirkbox.ui.fonts.small import SMALL


def test_a_headline_draws_whatever_the_small_font_does_at_twice_the_width():
    assert set(range(32, 127)) < set(SMALL[0])
    for code in set(SMALL[0]) - {ord("*")}:
        pages = [page[code] for page in HEADLINE]
        assert [len(columns) for columns in pages] == [2 * len(SMALL[0][code])] * 2
        assert any(b"".join(pages)) == any(SMALL[0][code])
