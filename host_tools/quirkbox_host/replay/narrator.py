"""A replayed game in the players' words. The text, the JSON and the review all speak through it."""

import json
from abc import ABC, abstractmethod
from typing import Any, ClassVar

from quirkbox.games.base import WON
from quirkbox.games.match import END, UNDO
from quirkbox.typedefs import Json
from quirkbox_host.replay.engine import REFUSED, Difference, Replay, Step
from quirkbox_host.replay.log import game_module

_SUBJECTS = {
    "seat": "whose turn it was",
    "turn": "who is next",
    "over": "whether the game is over",
    "tokens": "the token count",
}


class BaseNarrator(ABC):
    """While `hidden` is true, nothing that a method returns may give a secret away."""

    TURNS: ClassVar[tuple[str, ...]]  # the actions that count as a turn
    SECRETS: ClassVar[str] = "the hands"

    def __init__(self, replay: Replay, spoil: bool) -> None:
        self.replay = replay
        self.hidden = not (spoil or replay.log.finished) and self.has_secrets()

    # Each game fills these in.

    @abstractmethod
    def has_secrets(self) -> bool:
        """Whether reading this log would spoil the game, were it still going on."""

    @abstractmethod
    def mode(self) -> str:
        """What the review groups games by, with the player count."""

    @abstractmethod
    def options(self) -> list[str]:
        """The rest of the set-up, a few words each."""

    @abstractmethod
    def action(self, step: Step) -> str:
        """A sentence for any step but an undo or an end."""

    @abstractmethod
    def position(self, step: Step) -> str:
        """The tokens or the score after a step, or "" if they are not worth repeating."""

    @abstractmethod
    def decision(self) -> str:
        """A sentence for a game that has a result."""

    # And these, where it has more to say.

    def details(self, step: Step) -> list[str]:
        """Lines under a step's sentence, in the text."""
        return []

    def facts(self, step: Step) -> Json:
        """A step's own keys, for the JSON."""
        return {"do": step.event["do"], "seat": step.event["seat"]} if self.hidden else step.event

    def remarks(self) -> list[str]:
        """What the box could not say at the table."""
        return []

    def reason(self, refusal: Difference) -> str:
        """Why the rules refuse an action."""
        return str(refusal.now)

    def value(self, what: str, value: Any) -> str:
        """One side of a difference."""
        if what == "over":
            return "yes" if value else "no"
        if value is None:
            return "none"
        if what in ("seat", "turn"):
            return self.who(value)
        return value if isinstance(value, str) else json.dumps(value)

    def winner(self) -> str:
        return self.who(self.replay.match.state.winner)

    # What follows is the same for every game.

    def who(self, seat: int) -> str:
        return self.replay.match.game.who(seat)

    def seat(self, seat: int) -> str:
        """For a heading, from which a reader learns whose seat is which: "P2 Ben"."""
        number = f"P{seat}"
        return number if self.who(seat) == number else f"{number} {self.who(seat)}"

    def players(self, seats: list[int]) -> str:
        return listed([self.who(seat) for seat in seats])

    def title(self) -> str:
        return f"{self.replay.table['name']}, game {self.replay.log.number}"

    def setup(self) -> list[str]:
        game = self.replay.match.game
        seating = ", ".join(self.seat(seat) for seat, name in enumerate(game.names, 1) if name)
        return [
            self.mode(),
            f"{game.players} players{seating and f' ({seating})'}",
            *self.options(),
        ]

    def words(self, step: Step) -> str:
        if step.event["do"] == END:
            return "The game is given up."
        if step.event["do"] == UNDO:
            return f"Undo takes back: {self.words(step.undoes[0])}"
        return self.action(step)

    def verdict(self) -> str:
        """The ending in a word or two."""
        match = self.replay.match
        if self.replay.refusal:
            return "Cut short"
        if not match.state.result:
            return "Given up" if match.ended else "Unfinished"
        if match.state.result == WON and match.state.winner:
            return f"{self.winner()} won"
        return str(match.state.result).capitalize()

    def outcome(self) -> str:
        if self.replay.match.state.result:
            return self.decision()
        return f"{self.verdict()} after {counted(self.replay.turns, 'turn')}."

    def notes(self) -> list[str]:
        notes = [
            f"Line {line} is torn, as by a power cut, and was left out."
            for line in self.replay.log.torn
        ]
        if self.hidden:
            notes.append(f"The game may go on, so {self.SECRETS} are hidden. --spoil shows them.")
        return notes + self.remarks()

    def differences(self) -> list[Difference]:
        return [
            found._replace(now=self.reason(found)) if found.what == REFUSED else found
            for found in self.replay.differences
        ]

    def disagreement(self, found: Difference) -> str:
        where = f"{f'Turn {found.turn}' if found.turn else 'Before turn 1'} (line {found.line})"
        if found.what == REFUSED:
            return (
                f'{where}: the box allowed "{found.recorded}"; the rules refuse it: '
                f"{self.reason(found)}. The rest cannot be replayed."
            )
        return (
            f"{where}: {_SUBJECTS.get(found.what, f'the {found.what}')} differs. "
            f"The box recorded {self.value(found.what, found.recorded)}; "
            f"the rules give {self.value(found.what, found.now)}."
        )


def narrate(replay: Replay, spoil: bool = False) -> BaseNarrator:
    narrator: BaseNarrator = game_module(replay.log.game).Narrator(replay, spoil)
    return narrator


def counted(count: int, what: str) -> str:
    return f"{count} {what}{'s' * (count != 1)}"


def listed(words: list[str], last: str = "and") -> str:
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def clock(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    return f"{minutes}:{seconds:02d}"
