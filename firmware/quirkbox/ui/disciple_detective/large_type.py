"""Cribs a sentence a page and answers a hand a page. Imported only if the setting is on."""

from quirkbox.ui.disciple_detective.answer import Answer
from quirkbox.ui.fonts.big import HEADLINE
from quirkbox.ui.fonts.cards import TALL_CARDS
from quirkbox.ui.menu import BODY_ROWS
from quirkbox.ui.pages import draw_more, paginate
from quirkbox.ui.text import WIDTH, width, wrap

if False:  # for mypy
    from collections.abc import Iterator

    from quirkbox.ui.canvas import Canvas
    from quirkbox.ui.disciple_detective.cribs import Cribs
    from quirkbox.ui.pages import Page

FONT = HEADLINE
_LINES = BODY_ROWS // len(FONT)
_ROOM = WIDTH // 2 - 1  # as the small font measures it, whose letters are half as wide


def crib_pages(cribs: "Cribs", clue: str) -> "Iterator[Page]":
    return paginate(map(_on_own_pages, cribs.sentences(clue)), _LINES)


def _on_own_pages(text: str) -> "list[str]":
    """Text that is too long for a page breaks after a full stop or a colon, or else runs on."""
    lines = _wrapped(text)
    end = text.find(". ") + 1 or text.find(": ") + 1
    if end and len(lines) > _LINES:
        return _on_own_pages(text[:end]) + _on_own_pages(text[end + 1 :])
    return lines + [""] * (-len(lines) % _LINES)


def _wrapped(sentence: str) -> "list[str]":
    lines = []
    for line in wrap(sentence, _ROOM):
        rest = line
        while " " not in rest and width(rest) > _ROOM:  # one long word
            end = len(rest) - 2
            while width(rest[:end] + "-") > _ROOM:
                end -= 1
            lines.append(rest[:end] + "-")
            rest = rest[end:]
        lines.append(rest)
    return lines


class LargeAnswer(Answer):
    """The answer is paid for and cannot be opened again, so # waits until every hand has shown."""

    _turns = 0  # of the page

    def draw(self, canvas: "Canvas") -> None:
        canvas.title(self._title)
        count = len(self._rows)
        seat, signs = self._rows[self._turns % count]
        canvas.write(1, self._play.game.who(seat), 0, FONT)
        canvas.write(3, signs or "no cards", 0, TALL_CARDS if signs else FONT)
        self.draw_legend(canvas)
        if self._has_more():
            canvas.footer("* undo")
            draw_more(canvas, "0 NEXT HAND")
        else:
            canvas.footer("* undo", "0 next" if count > 1 else "", "# done")

    def refusal(self, key: str) -> "str | None":
        if key == "#" and self._has_more():
            return "Press 0 for the next hand"
        return None if key == "0" and len(self._rows) > 1 else super().refusal(key)

    def press(self, key: str) -> None:
        if key == "0":
            self._turns += 1
        else:
            super().press(key)

    def _has_more(self) -> bool:
        return self._turns < len(self._rows) - 1
