"""Right and Wrong. The table judges a guess; the box never names the card."""

from quirkbox.ui import sounds
from quirkbox.ui.canvas import CENTRE
from quirkbox.ui.disciple_detective.clues import give_clue
from quirkbox.ui.disciple_detective.keys import CardEntry, clue_of
from quirkbox.ui.fonts.big import HEADLINE
from quirkbox.ui.pick import Pick
from quirkbox.ui.screen import DIGITS, Screen
from quirkbox.ui.text import CAPS

if False:  # for mypy
    from collections.abc import Callable

    from quirkbox.typedefs import Event
    from quirkbox.ui.canvas import Canvas
    from quirkbox.ui.disciple_detective.play import DisciplePlay
    from quirkbox.ui.menu import Action


def right(play: "DisciplePlay") -> None:
    def picked(slot: int) -> None:
        _reward(play, {"do": "right", "slot": slot})

    state = play.match.state
    if play.game.cards_left(state) == 1:
        play.act({"do": "right", "slot": 1} if state.tracked else {"do": "right"})
    elif state.tracked and play.taps:
        play.ui.open(play.taps.guessed_card(picked))
    elif state.tracked:
        _ask_slot(play, "right", picked)
    else:
        _reward(play, {"do": "right"})


def wrong(play: "DisciplePlay") -> None:
    def charge() -> None:
        play.act({"do": "wrong"}, sounds.WRONG)

    if play.match.state.tracked:
        _ask_slot(play, "wrong", lambda slot: play.ui.open(NamedCard(play, slot)), charge)
    else:
        charge()


def _ask_slot(
    play: "DisciplePlay",
    verdict: str,
    picked: "Callable[[int], object]",
    skip: "Action | None" = None,
) -> None:
    state = play.match.state
    slots = range(1, len(state.hands[state.turn - 1]) + 1)
    title = f"{play.game.who(state.turn)} was {verdict}"
    note = "1 = leftmost, as others see"
    play.ui.open(Pick(play.ui, title, "Which slot?", slots, picked, note, skip))


def _reward(play: "DisciplePlay", event: "Event") -> None:
    if play.game.competitive:
        play.act(event, sounds.RIGHT)
    else:
        play.ui.tune = sounds.RIGHT
        play.ui.open(Reward(play, event))


class Reward(Screen):
    def __init__(self, play: "DisciplePlay", event: "Event") -> None:
        super().__init__(play.ui)
        self._play = play
        self._event = event
        self.keys = "*#" + DIGITS[1 : len(play.game.table.clues) + 1]

    def draw(self, canvas: "Canvas") -> None:
        play = self._play
        full = play.match.state.tokens == play.game.table.tokens
        canvas.write(1, "Right!", CENTRE, HEADLINE)
        canvas.hint(4, "# go on: tokens are full" if full else "# take a token back")
        canvas.write(5, f"{CAPS['1']}-{CAPS[self.keys[-1]]} give a free clue")
        canvas.footer()

    def press(self, key: str) -> None:
        if key == "*":
            self.ui.back()
        elif key == "#":
            self._play.act(self._event)
        else:
            event = self._event.copy()
            event["clue"] = clue_of(self._play.game.table, key)
            give_clue(self._play, event)


class NamedCard(CardEntry):
    """Kept for the review. It was said aloud, so it is no secret, and the box does not comment."""

    secret = False
    keys = DIGITS + "*#"

    def __init__(self, play: "DisciplePlay", slot: int) -> None:
        super().__init__(play.ui, play.game.table, play.game.deck)
        self._play = play
        self._slot = slot
        self._card = 0

    def draw(self, canvas: "Canvas") -> None:
        canvas.title(self._play.game.who(self._play.match.state.turn) + " was wrong")
        canvas.write(2, "Which card?", CENTRE, HEADLINE)
        if self._card:
            canvas.write(5, f"{self._card:02d}", CENTRE)
            canvas.footer(right="# that's right")
        else:
            canvas.write(5, self.prompt(), CENTRE)
            canvas.footer(right="# card " + self.digit if self.done_ends_card else "# skip")

    def press(self, key: str) -> None:
        if key == "#":
            return  # it costs a token, so it waits for the release: it may be held for the menu
        card, self._card = self._card, 0
        if not (card and key == "*"):
            super().press(key)

    def release(self, key: str) -> None:
        if key == "#":
            self.ui.stale = True
            super().press(key)

    def take(self, number: int) -> None:
        self._card = number
        if not self.ui.repeated:  # 11 may be a double tap of 1, so it waits for #
            self.confirm()

    def confirm(self) -> None:
        event: Event = {"do": "wrong", "slot": self._slot}
        if self._card:
            event["card"] = self._card
        self._play.act(event, sounds.WRONG)
