"""A replayed game in the players' words. The text, the JSON and the review all speak through it.

Only the review is translated, so what the text alone says (`position`, `details`) is not marked.
"""

import json
from abc import ABC, abstractmethod
from typing import Any, ClassVar

from quirkbox.games.base import LOST, WON
from quirkbox.games.match import END, UNDO
from quirkbox.language import N_, _, ngettext, pgettext
from quirkbox.typedefs import Json
from quirkbox_host.replay.engine import REFUSED, Difference, Replay, Step
from quirkbox_host.replay.log import game_module

_DIFFERS = {
    "seat": N_("{where}: whose turn it was differs."),
    "turn": N_("{where}: who is next differs."),
    "over": N_("{where}: whether the game is over differs."),
    "tokens": N_("{where}: the token count differs."),
    "answer": N_("{where}: the answer differs."),
    "result": N_("{where}: the result differs."),
    "winner": N_("{where}: the winner differs."),
    "scores": N_("{where}: the scores differ."),
    "accusation": N_("{where}: the accusation differs."),
}
_OTHER_KEY_DIFFERS = N_("{where}: the {key} differs.")


class BaseNarrator(ABC):
    """While `hidden` is true, nothing that a method returns may give a secret away."""

    TURNS: ClassVar[tuple[str, ...]]  # the actions that count as a turn
    WHY_HIDDEN: ClassVar[str]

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
            return _("yes") if value else _("no")
        if value is None:
            return pgettext("nothing recorded", "none")
        if what in ("seat", "turn"):
            return self.who(value)
        if what == "result" and value in (WON, LOST):
            return _("won") if value == WON else _("lost")
        return value if isinstance(value, str) else json.dumps(value)

    def victory(self) -> str:
        return _("{who} won").format(who=self.who(self.replay.match.state.winner))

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
        return _("{table}, game {number}").format(
            table=self.replay.table["name"], number=self.replay.log.number
        )

    def setup(self) -> list[str]:
        game = self.replay.match.game
        seating = ", ".join(self.seat(seat) for seat, name in enumerate(game.names, 1) if name)
        players = ngettext("{count} player", "{count} players", game.players)
        players = players.format(count=game.players)
        return [self.mode(), f"{players} ({seating})" if seating else players, *self.options()]

    def timing(self) -> list[str]:
        game = self.replay.match.game
        if not game.seconds:
            return [_("no timer")]
        return [_("{seconds} s a turn").format(seconds=game.seconds)] + [_("strict")] * game.strict

    def words(self, step: Step) -> str:
        if step.event["do"] == END:
            return _("The game is given up.")
        if step.event["do"] == UNDO:
            return _("Undo takes back: {sentence}").format(sentence=self.words(step.undoes[0]))
        return self.action(step)

    def verdict(self) -> str:
        """The ending in a word or two."""
        match = self.replay.match
        if self.replay.refusal:
            return _("Cut short")
        if not match.state.result:
            return _("Given up") if match.ended else _("Unfinished")
        if match.state.result != WON:
            return _("Lost")
        return self.victory() if match.state.winner else _("Won")

    def outcome(self) -> str:
        match, turns = self.replay.match, self.replay.turns
        if match.state.result:
            return self.decision()
        if self.replay.refusal:
            words = ngettext(
                "Cut short after {count} turn.", "Cut short after {count} turns.", turns
            )
        elif match.ended:
            words = ngettext("Given up after {count} turn.", "Given up after {count} turns.", turns)
        else:
            words = ngettext(
                "Unfinished after {count} turn.", "Unfinished after {count} turns.", turns
            )
        return words.format(count=turns)

    def notes(self) -> list[str]:
        torn = _("Line {line} is torn, as by a power cut, and was left out.")
        notes = [torn.format(line=line) for line in self.replay.log.torn]
        if self.hidden:
            notes.append(_(self.WHY_HIDDEN))
        return notes + self.remarks()

    def differences(self) -> list[Difference]:
        return [
            found._replace(now=self.reason(found)) if found.what == REFUSED else found
            for found in self.replay.differences
        ]

    def disagreement(self, found: Difference) -> str:
        where = _("Turn {turn} (line {line})") if found.turn else _("Before turn 1 (line {line})")
        where = where.format(turn=found.turn, line=found.line)
        if found.what == REFUSED:
            words = _(
                '{where}: the box allowed "{action}"; the rules refuse it: {reason}. '
                "The rest cannot be replayed."
            )
            return words.format(where=where, action=found.recorded, reason=self.reason(found))
        differs = _(_DIFFERS.get(found.what) or _OTHER_KEY_DIFFERS)
        sides = _("The box recorded {recorded}; the rules give {now}.").format(
            recorded=self.value(found.what, found.recorded), now=self.value(found.what, found.now)
        )
        return f"{differs.format(where=where, key=found.what)} {sides}"


def narrate(replay: Replay, spoil: bool = False) -> BaseNarrator:
    narrator: BaseNarrator = game_module(replay.log.game).Narrator(replay, spoil)
    return narrator


def counted(count: int, what: str) -> str:
    """In English, for the command line."""
    return f"{count} {what}{'s' * (count != 1)}"


def listed(words: list[str], pair: str = N_("{one} and {other}")) -> str:
    if len(words) < 2:
        return "".join(words)
    return _(pair).format(one=", ".join(words[:-1]), other=words[-1])


def clock(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    return f"{minutes}:{seconds:02d}"
