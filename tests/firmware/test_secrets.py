"""What a player sees and hears does not depend on their own cards.

Two boxes get the same keys at the same times, but for the cards typed into one player's hand.
"""

import re
import tempfile
from pathlib import Path

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from firmware.at_the_box import ONE_HAND, TRACKED, cut, digits, idle, named, text
from firmware.random_keys import press
from firmware.real_cards import HAND
from quirkbox.games import disciple_detective
from quirkbox.ui import sounds
from quirkbox.ui.disciple_detective.entry import TypeHand
from quirkbox.ui.disciple_detective.notes import CouldBe, HandNotes
from quirkbox.ui.screen import Ui
from quirkbox_host.sim.box import Box

DECK = range(1, 18)
NAMES = ("Al", "Bo", "Cy", "Di", "Emma")
INTERRUPTIONS = ["cut", "blank", "*"]
MOVES = [
    *INTERRUPTIONS,
    *"12345678990#",
    *("9 1 #", "9 2 #", "9 1 3 #", "0 1 0 4", "0 2 1 2", "wait:11", "3 1", "8 2"),
    *("hold:# 2 0", "* hold:# 2", "hold:# 3 2", "hold:# 4 5", "hold:# 5 1", "hold:# 5 2"),
]


class Twins:
    def __init__(self, folder, seat):
        self.seat = seat
        self.who = f"P{seat}"
        self.boxes = [Box(folder / name) for name in "ab"]
        self.looking_away = False
        self.own_cards = set()  # those ever typed for the seat, in either game
        self.has_revealed = False
        self.answers_differed = False
        self._watch_lights()

    def play(self, script, other_script=None):
        for words in zip(script.split(), (other_script or script).split(), strict=True):
            was_told = f"{self.who}, look away" in text(self.boxes[0]) and words[0] == "#"
            if words[0] == "cut":
                self.boxes = [cut(box) for box in self.boxes]
                self._watch_lights()
            for box, word in zip(self.boxes, words, strict=True):
                if word == "blank":
                    press(box, "wait:310")
                    press(box, "5")
                elif word != "cut":
                    press(box, word)
            still_away = self.looking_away and words[0] not in ("cut", "blank")
            self.looking_away = (was_told or still_away) and self.is_typing()
            self.has_revealed |= f"{self.who} was right" in text(self.boxes[0])
            self._compare()

    def is_typing(self):
        return any(re.match(r"[1-5]:", line) for line in self.boxes[0].screen)

    def go_on_typing(self, picks):
        """Type a card, or end the hand. Another seat may be given a card that ours holds."""
        if "_" not in text(self.boxes[0]):
            self.play("#")
        elif self.looking_away:
            cards = [self._free_card(*pair) for pair in zip(self.boxes, picks, strict=True)]
            self.own_cards.update(cards)
            self.play(*map(_keys_for, cards, picks))
        else:
            # Once revealed, a card is public, and so is the warning against typing it again.
            public = self.own_cards if self.has_revealed else set()
            cards = sorted(set(DECK) - public) or [99]
            self.play(digits(cards[picks[0] % len(cards)]))

    def _free_card(self, box, pick):
        held = set(box.supervisor.app.ui.screen._hand)  # a draw does not show the rest
        free = sorted(set(DECK) - held)
        return free[pick % len(free)]

    def _watch_lights(self):
        self.lights = ([], [])
        for box, seen in zip(self.boxes, self.lights, strict=True):
            self._watch(box.wiring, seen)

    def _watch(self, wiring, seen):
        light = wiring.light
        wiring.light = lambda wire: (seen.append((wiring.now, bytes(wire))), light(wire))

    def _compare(self):
        one, other = self.boxes
        assert one.wiring.tones == other.wiring.tones, "sounds differ"
        assert self.lights[0] == self.lights[1], "lights differ"
        if self.looking_away or one.frame == other.frame:
            return
        if self.answers_differed and type(one.supervisor.app.ui.screen) in (HandNotes, CouldBe):
            return  # they repeat the answers
        self.answers_differed = True
        # Only the marks in an answer may differ, and only in one that another player gives.
        giver = re.match(r"(\w+) gives", one.screen[0])
        assert giver, f"screens differ: {one.screen} {other.screen}"
        assert giver[1] != self.who, "screens differ in the giver's own answer"
        assert one.screen != other.screen, "screens differ beside the answer"
        unmarked = [re.sub(r"\[.\]", "[]", "\n".join(box.screen)) for box in self.boxes]
        assert unmarked[0] == unmarked[1], "screens differ beside the answer"


def _keys_for(card, pick):
    return f"{card} #" if card < 10 and pick % 2 else digits(card)


def secrets_hold(competitive, players, seat, dice):
    with tempfile.TemporaryDirectory() as folder:
        twins = Twins(Path(folder), seat % players + 1)
        every_card = "" if competitive else "7 1 #" if players == 5 else "7 1 2 3 4 #"
        twins.play(f"1 {'1 ' * competitive} {'2 ' * ((players - 3) % 4)} 3 {every_card}")
        if dice.random() < 0.3:
            twins.who = NAMES[twins.seat - 1]
            twins.play(f"{named(*NAMES[:players])} {ONE_HAND}")
        twins.play("#")
        for _ in range(players * (HAND[players] + 2) + 45):
            asks = "look away" in text(twins.boxes[0])
            # Most often while the seat's own cards are on the screen.
            if (asks or twins.is_typing()) and dice.random() < (
                0.2 if twins.looking_away else 0.05
            ):
                twins.play(dice.choice(INTERRUPTIONS))
            elif asks:
                twins.play("#")
            elif twins.is_typing():
                twins.go_on_typing([dice.randrange(100), dice.randrange(100)])
            elif twins.boxes[0].status()["turn"] is None:
                return  # the game is over, or was called off
            else:
                for word in dice.choice(MOVES).split():
                    if not twins.is_typing():
                        twins.play(word)


on_any_games = given(
    st.booleans(), st.integers(2, 5), st.integers(0, 4), st.randoms(use_true_random=True)
)


def test_two_games_that_differ_in_a_players_cards_are_the_same_to_that_player():
    settings(max_examples=25)(on_any_games(secrets_hold))()


def undo_names_the_cards(monkeypatch):
    describe = disciple_detective.Game.describe
    monkeypatch.setattr(
        disciple_detective.Game,
        "describe",
        lambda game, event: f"{describe(game, event)} {event.get('cards', [''])[0]}",
    )


def cards_outlast_the_blank_screen(monkeypatch):
    monkeypatch.setattr(Ui, "hide_secrets", lambda ui: None)


def a_card_in_two_hands_is_refused(monkeypatch):
    take = TypeHand.take

    def take_or_complain(screen, number):
        if any(number in hand for hand in screen.ui.play.match.state.hands):
            screen.ui.tune = sounds.REFUSED
        take(screen, number)

    monkeypatch.setattr(TypeHand, "take", take_or_complain)


def the_givers_hand_counts_as_visible(monkeypatch):
    answer = disciple_detective.answer

    def answer_unless_own_quirk(table, hands, giver, clue, quirks):
        return answer(table, hands, giver, clue, quirks and sum(hands[giver - 1]) % 2 == 0)

    monkeypatch.setattr(disciple_detective, "answer", answer_unless_own_quirk)


@pytest.mark.parametrize(
    "plant",
    [
        undo_names_the_cards,
        cards_outlast_the_blank_screen,
        a_card_in_two_hands_is_refused,
        the_givers_hand_counts_as_visible,
    ],
)
def test_the_property_catches_a_planted_leak(monkeypatch, plant):
    plant(monkeypatch)
    hunt = settings(max_examples=40, phases=[Phase.generate], report_multiple_bugs=False)
    with pytest.raises(AssertionError, match=r"(screens|sounds) differ"):
        hunt(on_any_games(secrets_hold))()


@pytest.mark.parametrize(
    "keys",
    [
        "1 3 # # 0 1",
        f"{TRACKED} 9 1 # # 0",
        f"{TRACKED} hold:# 5 2 # 0 1",
        f"{TRACKED} hold:# 7 # 0 1",
    ],
    ids=["deal", "draw", "re-enter", "check"],
)
def test_a_blank_screen_wakes_on_look_away(box, keys):
    box.play(keys)
    idle(box, 6)
    box.play("#")
    assert "look away" in text(box).lower()


def test_undo_and_power_on_land_on_look_away(box):
    box.play(f"{TRACKED} *")
    assert "P3, look away" in box.screen
    box.play("# 0 2 0 5 0 7 # 9 1 # # 0 9")
    assert "P1, look away" in cut(box).screen


@pytest.mark.parametrize("keys", ["double:#", "hold:#", "# #", "# hold:#", "# # 0 9"])
def test_a_draw_never_shows_the_rest_of_the_hand(box, keys):
    box.play(f"{TRACKED} 9 1 {keys}")
    assert not re.search("John|Thomas|04 [A-Z]|08", text(box))


def test_a_look_away_is_not_passed_by_a_key_that_bounces_after_a_long_hold(box):
    box.play(f"{TRACKED} 9 1 hold:#")
    press(box, "again:#")
    assert "P1, look away" in box.screen
