"""Asking for a number: a seat, a team, a slot, a count."""

from quirkbox.ui.canvas import CENTRE
from quirkbox.ui.fonts.big import HEADLINE
from quirkbox.ui.screen import Screen
from quirkbox.ui.text import CAPS, WIDTH

if False:  # for mypy
    from collections.abc import Callable, Sequence

    from quirkbox.ui.canvas import Canvas
    from quirkbox.ui.screen import Ui


class Pick(Screen):
    """One digit, from those offered. With `skip`, a tap of # goes on without one.

    `labels` say who choices 1 and up are, where players have names.
    """

    def __init__(
        self,
        ui: "Ui",
        title: str,
        question: str,
        choices: "Sequence[int]",
        picked: "Callable[[int], object]",
        note: str = "",
        skip: "Callable[[], object] | None" = None,
        labels: "Sequence[str]" = (),
    ) -> None:
        super().__init__(ui)
        self._title = title
        self._question = question
        self._digits = "".join(map(str, choices))
        self._picked = picked
        self._note = note
        self._skip = skip
        self._labels = labels
        self.keys = self._digits + ("*#" if skip else "*")

    def draw(self, canvas: "Canvas") -> None:
        canvas.title(self._title)
        canvas.write(1 if self._labels else 2, self._question, CENTRE, HEADLINE)
        if self._labels:
            for at, choice in enumerate(map(int, self._digits)):
                canvas.option(3 + at % 3, choice, self._labels[choice - 1], at // 3 * WIDTH // 2)
        else:
            canvas.write(5, " ".join(map(CAPS.__getitem__, self._digits)), CENTRE)
        canvas.write(6, self._note, CENTRE)
        canvas.footer(right="# skip" if self._skip else "")

    def press(self, key: str) -> None:
        if key == "*":
            self.ui.back()
        elif key != "#":
            self._picked(int(key))

    def release(self, key: str) -> None:
        if key == "#" and self._skip:  # not at the press: a # held for the menu must cost nothing
            self._skip()
