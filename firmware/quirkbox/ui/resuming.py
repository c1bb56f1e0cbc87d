"""Shows while the last game is read back, which can take seconds."""

from quirkbox.ui.canvas import CENTRE
from quirkbox.ui.screen import Screen

if False:  # for mypy
    from collections.abc import Iterator

    from quirkbox.ui.canvas import Canvas


class Resuming(Screen):
    takes_keys = False

    def enter(self) -> None:
        self.ui.chore = self._resume()

    def draw(self, canvas: "Canvas") -> None:
        canvas.write(3, "Resuming", CENTRE)

    def _resume(self) -> "Iterator[None]":
        from quirkbox.ui.resume import resume

        yield
        yield from resume(self.ui)
