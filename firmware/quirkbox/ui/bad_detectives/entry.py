"""Typing in an ask or a declaration, a key a step. * takes a step back."""

from quirkbox.games.bad_detectives import NOBODY
from quirkbox.rules.stories import STORY
from quirkbox.ui.canvas import CENTRE, RIGHT, SECOND_COLUMN
from quirkbox.ui.fonts.big import HEADLINE
from quirkbox.ui.menu import Menu, bound
from quirkbox.ui.pick import Pick
from quirkbox.ui.screen import DIGITS, Screen
from quirkbox.ui.text import WIDTH, first_to_fit, width

if False:  # for mypy
    from collections.abc import Callable
    from typing import Literal

    from quirkbox.typedefs import Event
    from quirkbox.ui.bad_detectives.play import DetectivesPlay
    from quirkbox.ui.canvas import Canvas


def ask(play: "DetectivesPlay", seat: int) -> None:
    ui = play.ui
    asker, who = play.match.state.turn, play.game.who

    def title(rest: str = "") -> str:
        fullest = f"{who(asker)} asks {who(seat)}{rest}"
        if width(fullest) <= WIDTH:
            return fullest
        return first_to_fit(f"Ask {who(seat)}{rest}", f"P{asker} asks P{seat}{rest}")

    def answer(story: int, card: int) -> None:
        ui.open(Answer(play, title(), {"do": "ask", "of": seat, "story": story, "card": card}))

    def which_card(story: int) -> None:
        cards = enumerate(play.game.table.cards[story - 1], 1)
        items = [(name, "", bound(answer, story, card)) for card, name in cards]
        ui.open(Menu(ui, title(": " + play.game.table.labels[story - 1]), lambda: items))

    ui.open(Stories(play, title(": which story?"), which_card))


def declare(play: "DetectivesPlay", do: 'Literal["held", "failed"]') -> None:
    ui, game, state = play.ui, play.game, play.match.state
    event: Event = {"do": do}

    def which_story(team: int) -> None:
        event["team"] = team
        if game.referee:
            ui.open(Stories(play, f"Team {team}: which story?", who_held))
        else:
            whose_point()

    def who_held(story: int) -> None:
        event["story"] = story
        ui.open(Holders(play, event, whose_point))

    def whose_point() -> None:
        if do == "held":
            play.declare(event)
            return
        takers = game.takers(state, event)
        if len(takers) == 1:
            award(takers[0])
        else:
            note = (
                "0: nobody (they had all six)"
                if NOBODY in takers
                else "Had the first miscalled card"
            )
            ui.open(Pick(ui, f"Team {event['team']} failed", "Point to?", takers, award, note))

    def award(team: int) -> None:
        event["point"] = team
        play.declare(event)

    note = "  ".join([f"{team}: P{team}+{team + game.teams}" for team in state.teams()])
    title = "A declaration " + do
    teams = range(1, game.teams + 1) if game.names else ()
    labels = [play.partners(team) for team in teams]
    ui.open(Pick(ui, title, "By team?", state.teams(), which_story, note, labels=labels))


class Stories(Screen):
    def __init__(
        self, play: "DetectivesPlay", title: str, picked: "Callable[[int], object]"
    ) -> None:
        super().__init__(play.ui)
        self._game = play.game
        self._state = play.match.state
        self._title = title
        self._picked = picked
        self.ui.may_repeat = True  # the seat or team may have the story's number

    def draw(self, canvas: "Canvas") -> None:
        labels = self._game.table.labels
        canvas.title(self._title)
        for at, story in enumerate(self._state.stories):
            canvas.option(1 + at // 2, story, labels[story - 1], at % 2 * SECOND_COLUMN)
        canvas.footer()

    def refusal(self, key: str) -> "str | None":
        if key in "*#":
            return super().refusal(key)
        return self._game.why_not_story(self._state, int(key))

    def press(self, key: str) -> None:
        if key == "*":
            self.ui.back()
        else:
            self.ui.may_repeat = True  # and so may the card or its holder
            self._picked(int(key))


class Answer(Screen):
    keys = "90*"

    def __init__(self, play: "DetectivesPlay", title: str, event: "Event") -> None:
        super().__init__(play.ui)
        self._play = play
        self._title = title
        self._event = event

    def draw(self, canvas: "Canvas") -> None:
        canvas.title(self._title)
        for row, line in enumerate(self._play.card_lines(self._event, self._event["card"]), 1):
            canvas.write(row, line, CENTRE)
        canvas.write(4, "Given?", CENTRE, HEADLINE)
        canvas.footer("* back", "9 yes", "0 no")

    def press(self, key: str) -> None:
        if key == "*":
            self.ui.back()
        else:
            self._event["given"] = key == "9"
            self._play.ask(self._event)


class Holders(Screen):
    """The seat that really held each card of a declared story."""

    notice_row = 7
    quick = DIGITS + "*"

    def __init__(
        self, play: "DetectivesPlay", event: "Event", done: "Callable[[], object]"
    ) -> None:
        super().__init__(play.ui)
        self._play = play
        self._event = event
        self._done = done
        self._seats: list[int] = []

    def draw(self, canvas: "Canvas") -> None:
        table, story = self._play.game.table, self._event["story"]
        canvas.title(table.labels[story - 1] + ": who held it?")
        for at, name in enumerate(table.cards[story - 1]):
            canvas.write(1 + at, name)
            if at < len(self._seats):
                seat = self._seats[at]
                holder = self._play.game.who(seat)
                fits = width(f"{name} {holder}") <= WIDTH
                canvas.write(1 + at, holder if fits else f"P{seat}", RIGHT)
            elif at == len(self._seats):
                canvas.write(1 + at, "P_", RIGHT)
        if len(self._seats) == STORY:
            canvas.footer(right="# that's right")
        else:
            canvas.footer()
            canvas.write(7, "press their seat", RIGHT)

    def refusal(self, key: str) -> "str | None":
        if len(self._seats) == STORY:
            return None if key in "*#" else "Press # if that is right"
        if key in "*#":
            return super().refusal(key)
        play = self._play
        return play.game.why_not_holder(play.match.state, self._event, self._seats + [int(key)])

    def press(self, key: str) -> None:
        if key == "*":
            (self._seats.pop if self._seats else self.ui.back)()
            return
        if key != "#":
            self._seats.append(int(key))
        # The last seat may be a double tap of the one before, and then it waits for #.
        if len(self._seats) == STORY and not self.ui.repeated:
            self._event["holders"] = self._seats[:]
            self._seats.pop()  # for a step back from the next screen
            self._done()
