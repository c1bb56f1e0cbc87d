"""Collects what is wrong with a file, so that all of it is reported at once, each in its place."""

from collections.abc import Collection
from typing import NamedTuple

from quirkbox_host.errors import UserError
from quirkbox_host.spelling import did_you_mean, folded

# The way to a value: ("cards", 3, "quirk", "claims").
KeyPath = tuple[str | int, ...]

MOST_REPORTED = 100
_MOST_LINES = 12


class _Problem(NamedTuple):
    path: KeyPath
    message: str
    word: str
    choices: Collection[str]
    otherwise: str


class Problems:
    def __init__(self, origin: str) -> None:
        self.origin = origin
        self.lines: dict[KeyPath, int] = {}
        self.titles: dict[KeyPath, str] = {}  # what a player calls a section: "Peter"
        self._found: list[_Problem] = []
        self._spoiled: set[KeyPath] = set()

    def add(
        self,
        path: KeyPath,
        message: str,
        word: str = "",
        choices: Collection[str] = (),
        otherwise: str = "",
    ) -> None:
        """Note a problem. An unknown `word` is reported once, with `did_you_mean`'s advice."""
        self._found.append(_Problem(path, message, word, choices, otherwise))
        self._spoiled.update(path[:length] for length in range(len(path) + 1))

    def within(self, *path: str | int) -> bool:
        """Whether this value has a problem already, so that checks which rest on it can wait."""
        return path in self._spoiled

    def line(self, path: KeyPath) -> int:
        """The line of a value, or of the nearest thing around it that is in the file."""
        while path and path not in self.lines:
            path = path[:-1]
        return self.lines.get(path, 0)

    def place(self, path: KeyPath) -> str:
        place = f"{self.origin}, line {line}" if (line := self.line(path)) else self.origin
        title = self.titles.get(path[:2]) or self.titles.get(path[:1])
        return f"{place} ({title})" if title else place

    def raise_any(self) -> None:
        alike: dict[object, list[_Problem]] = {}
        for at, problem in enumerate(sorted(self._found, key=lambda found: self.line(found.path))):
            key = (folded(problem.message), *problem.choices) if problem.word else at
            alike.setdefault(key, []).append(problem)
        report = [self._words(*group) for group in list(alike.values())[:MOST_REPORTED]]
        if len(alike) > MOST_REPORTED:
            report.append(f"{self.origin}: And {len(alike) - MOST_REPORTED} more problems.")
        if report:
            raise UserError(*report)

    def _words(self, first: _Problem, *repeats: _Problem) -> str:
        advice = did_you_mean(first.word, first.choices, first.otherwise)
        words = f"{self.place(first.path)}: {first.message} {advice}".rstrip()
        lines = sorted({self.line(repeat.path) for repeat in repeats} - {self.line(first.path)})
        if not lines:
            return words
        listed = ", ".join(map(str, lines[:_MOST_LINES]))
        more = f" and {len(lines) - _MOST_LINES} more" if len(lines) > _MOST_LINES else ""
        return f"{words} The same goes for line{'s' * (len(lines) > 1)} {listed}{more}."
