"""A crib in large type: a sentence a page."""

from quirkbox.ui.fonts.big import HEADLINE
from quirkbox.ui.menu import BODY_ROWS
from quirkbox.ui.pages import paginate
from quirkbox.ui.text import WIDTH, width, wrap

if False:  # for mypy
    from collections.abc import Iterator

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
