"""Disciple Detective in the players' words. A hidden game names no card, not even a guessed one:
a slipped slot would expose another."""

from collections.abc import Iterable, Iterator
from typing import Any, cast

from quirkbox.games.base import WON
from quirkbox.games.disciple_detective import Game
from quirkbox.rules.reasons import reasons
from quirkbox.rules.table import ORDER
from quirkbox.typedefs import Event, Json
from quirkbox_host.replay.engine import Difference, Replay, Step
from quirkbox_host.replay.narrator import BaseNarrator, counted, listed

_TYPING = ("deal", "draw", "retype")
_PUBLIC_KEYS = ("do", "seat", "clue", "slot", "hand", "to")
_PLAIN_ACTIONS = {
    "pass": "{who} passes.",
    "timeout": "{who} runs out of time.",
    "set_turn": "The turn is set to {whom}.",
    "set_tokens": "The tokens are set to {to}.",
    "quick": "The game drops from Tracked to Quick.",
}


class Narrator(BaseNarrator):
    TURNS = ("clue", "right", "wrong", "pass", "timeout")

    def __init__(self, replay: Replay, spoil: bool) -> None:
        super().__init__(replay, spoil)
        assert isinstance(replay.match.game, Game)
        self.game = replay.match.game

    def has_secrets(self) -> bool:
        return bool(self.replay.log.setup["tracked"])

    def mode(self) -> str:
        return "Competitive" if self.game.competitive else "Co-operative"

    def options(self) -> list[str]:
        game = self.game
        added = sum(number > game.deal.highest for number in game.deck)
        left_out = [
            n for n in game.table.deck(game.deal, game.setup["added"]) if n not in game.deck
        ]
        options = [
            "Tracked" if game.setup["tracked"] else "Quick",
            "quirks on" if game.quirks else "quirks off",
            f"{game.seconds} s a turn" if game.seconds else "no timer",
            "strict" if game.strict and game.seconds else "",
            counted(added, "added card") if added else "",
            f"without {self._names(left_out)}" if left_out else "",
            "one hand a clue" if game.one_hand else "",
        ]
        return list(filter(None, options))

    def action(self, step: Step) -> str:
        event, who = step.event, self.who(step.before.turn)
        do = event["do"]
        if do in _TYPING:
            return self._typing(step)
        if do == "clue" and self.game.competitive:
            return f"{who} asks {self.who(self.game.giver(step.before))} for {self._label(step)}."
        if do == "clue":
            return f"{who} gives {self._label(step)}."
        if do == "right":
            return self._right(step)
        if do == "wrong":
            slot = f" slot {event['slot']}" if "slot" in event else ""
            if "card" in event and not self.hidden:
                return f"{who} guesses {self.name(event['card'])}{slot and ' for'}{slot}: wrong."
            return f"{who} guesses{slot}: wrong."
        to = event.get("to", 0)
        return _PLAIN_ACTIONS[do].format(who=who, to=to, whom=self.who(to))

    def position(self, step: Step) -> str:
        tokens = step.after.tokens
        return "" if tokens == step.before.tokens else f"{counted(tokens, 'token')} left."

    def decision(self) -> str:
        state, turn = self.replay.match.state, self.replay.turns
        if state.result != WON:
            left = counted(self.game.cards_left(state), "card")
            return f"The team lost in turn {turn}, with {left} still to be named."
        if self.game.competitive:
            return f"{self.who(state.winner)} won in turn {turn}."
        return f"The team won in turn {turn}, with {counted(state.tokens, 'token')} to spare."

    def details(self, step: Step) -> list[str]:
        if "answer" not in step.shown:
            return []
        why = self.reasons(step)
        joint = ", then " if step.event["clue"] == ORDER else ", "
        lines = []
        for seat in self.answered(step):
            hand = step.before.hands[seat - 1]
            touched = [
                f"slot {slot}" if self.hidden else f"slot {slot} ({self.name(hand[slot - 1])})"
                for slot in step.shown["answer"][seat - 1]
            ]
            quirks = "; ".join([words for (at, _), words in why.items() if at == seat])
            lines.append(
                f"{self.who(seat)}: {joint.join(touched) or 'nothing'}{quirks and f'  [{quirks}]'}"
            )
        return lines

    def facts(self, step: Step) -> Json:
        keys = _PUBLIC_KEYS if self.hidden else (*_PUBLIC_KEYS, "card", "cards")
        facts = {key: step.event[key] for key in keys if key in step.event}
        return facts | {"answer": step.shown["answer"]} if "answer" in step.shown else facts

    def remarks(self) -> list[str]:
        typings = [step for step in self.replay.steps if step.event["do"] in _TYPING]
        doubles = [words for step in typings for words in self._doubles(step)]
        if doubles and self.hidden:  # even the turn would tell whoever typed it their own card
            return ["A card was typed into two hands, or typed again after it was guessed."]
        return doubles + list(self._true_guesses())

    def reason(self, refusal: Difference) -> str:
        if self.hidden and refusal.recorded in (*_TYPING, "wrong"):
            return "the reason is hidden, as it may name a card"
        return super().reason(refusal)

    def value(self, what: str, value: Any) -> str:
        if what == "winner" and value:
            return self.who(value)
        if what != "answer" or value is None:
            return super().value(what, value)
        hands = [
            f"{self.who(seat)} slot{'s' * (len(slots) > 1)} {', '.join(map(str, slots))}"
            for seat, slots in enumerate(value, 1)
            if slots
        ]
        return f"{' and '.join(hands) or 'no touch'} ({value})"

    def name(self, number: int) -> str:
        return self.game.table.cards[number].name

    def answered(self, step: Step) -> list[int]:
        """The seats with cards that a clue speaks of, clockwise from its giver."""
        seats = self.game.answered(step.before, cast(Event, step.event))
        return [seat for seat in seats if step.before.hands[seat - 1]]

    def reasons(self, step: Step) -> dict[tuple[int, int], str]:
        """By seat and slot: the quirks that changed a touch, or were kept from doing so."""
        if self.hidden or not self.game.quirks or "answer" not in step.shown:
            return {}
        state, seats = step.before, self.answered(step)
        found = reasons(self.game.table, state.hands, self.game.giver(state), step.event["clue"])
        return {(seat, slot): words for seat, slot, words in found if seat in seats}

    def _label(self, step: Step) -> str:
        label, to = self.game.table.labels[step.event["clue"]], step.event.get("to")
        return f"{label} to {self.who(to)}" if to and self.game.one_hand else label

    def _names(self, numbers: Iterable[int]) -> str:
        return listed([self.name(number) for number in numbers])

    def _right(self, step: Step) -> str:
        seat, slot = step.before.turn, step.event.get("slot", 1)
        what = ""
        if step.before.tracked and self.hidden:
            what = f" slot {slot}"
        elif step.before.tracked:
            what = f" {self.name(step.after.revealed[-1])} for slot {slot}"
        free = f", and gives {self._label(step)} free" if "clue" in step.event else ""
        return f"{self.who(seat)} guesses{what}: right{free}."

    def _typing(self, step: Step) -> str:
        event = step.event
        if event["do"] == "draw":
            card = "a card" if self.hidden else self.name(event["card"])
            return f"{self.who(step.before.untyped_seat())} draws {card}."
        seat = event["hand"]
        cards = counted(len(event["cards"]), "card") if self.hidden else self._names(event["cards"])
        if event["do"] == "deal":
            return f"{self.who(seat)} holds {cards}."
        return f"{self.who(seat)}'s hand is typed again: {cards}."

    def _true_guesses(self) -> Iterator[str]:
        """Guesses recorded as wrong. In a hidden game even a vague note would give a card away."""
        for step in self.replay.steps:
            event, seat = step.event, step.before.turn
            if self.hidden or step.undone or event["do"] != "wrong" or "slot" not in event:
                continue
            if event.get("card") == (card := step.before.hands[seat - 1][event["slot"] - 1]):
                yield (
                    f"Line {step.line}: {self.who(seat)}'s guess in turn {step.turn} was recorded "
                    f"as wrong, but slot {event['slot']} was typed as {self.name(card)}, "
                    "the card named."
                )

    def _doubles(self, step: Step) -> Iterator[str]:
        event, state = step.event, step.after
        if step.undone and self.hidden:
            return
        seat = step.before.untyped_seat() if event["do"] == "draw" else event["hand"]
        where = f"Line {step.line}{', later undone' * step.undone}"
        for number in state.hands[seat - 1]:
            if number in step.before.hands[seat - 1]:
                continue
            holders = [
                f"{self.who(at)}'s" for at, hand in enumerate(state.hands, 1) if number in hand
            ]
            if len(holders) > 1:
                yield f"{where}: {self.name(number)} was typed into two hands, {listed(holders)}."
            elif number in state.revealed:
                who = self.who(seat)
                yield f"{where}: {self.name(number)} was typed for {who} after being guessed."
