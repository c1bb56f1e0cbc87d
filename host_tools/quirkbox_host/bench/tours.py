"""The keys that the benchmark presses: between them, the tours visit every kind of screen."""

from typing import NamedTuple

from quirkbox_host.bench.asks import SET_UP, true_asks


class Leg(NamedTuple):
    kind: str
    keys: str  # as `pace.Finger` reads them
    ends_on: str  # words on its last screen, so that a tour cannot go astray unnoticed


# Two kinds of leg time their last key, to meet the box at a bad moment.
AT_A_TICK = "as the seconds change"
IN_AN_ERASE = "in an erase"

OWN_PATH = ("table", "clue", "guess", "draw", "undo", "ask", "declare", AT_A_TICK, IN_AN_ERASE)

# From the start screen of a new box. Each game begins a second after its set-up page.
FIRST_EVENING = (
    Leg("set-up", "1 wait:0.9", "# start"),
    Leg("table", "#", "12 cards left"),
    Leg("clue", "8 # 4 # 5", "gives Origin"),
    Leg(AT_A_TICK, "# 3", "gives Order"),
    Leg(IN_AN_ERASE, "# 9", "Right!"),
    Leg("guess", "# 0", "P1"),
    Leg("undo", "*", "Undid"),
    Leg("game menu", "hold:# 1 * 0 4 0", "Tokens set to 0"),
    Leg("clue", "1", "No token"),
    Leg("ending", "0", "You lose"),
    Leg("settings", "# 4 2 *", "Quirkbox"),
    Leg("check a clue", "3 0108 # # 8 3 #", "Quirkbox"),
    Leg("set-up", "2 wait:0.9", "# start"),
    Leg("declare", "# 9 1", "7 stories left"),
    Leg("game menu", "hold:# 3 # #", "Quirkbox"),
    Leg("set-up", "2 3 wait:0.8", "Referee"),
    Leg("ask", "# 2 1 3 9 2 1 3 0", "cannot be right"),
    Leg("undo", "*", "undone"),
    Leg("declare", "9 1 2 113313", "Point to team 1"),
)

# From the start screen, and back to it. No screen here depends on the box's random numbers, but
# for the quiz's question, which follows a screen that does not.
LEARNING = (
    Leg("learn", "# 1", "card"),
    Leg("learn", "08", "Thomas"),
    Leg("learn", "* * 4", "No games yet"),
    Leg("learn", "* 3", "Easy"),
    Leg("solo", "1", "Ask a clue"),
    Leg("solo", "9", "Which slot?"),
    Leg("solo", "1", "back"),
    Leg("quiz", "* * * 2 wait:0.6 *", "Learn"),
    Leg("menu", "*", "Quirkbox"),
)

# From `prepared.long_game`, a second after it is back.
LATE_IN_A_GAME = (
    Leg("clue", "wait:1 8 # 3", "gives Order"),
    Leg("undo", "* *****", "Undid"),
    Leg("game menu", "hold:# 2 0", "History"),
    Leg("notes", "# 1 wait:2", "P1"),
    Leg("game menu", "* * * *", "Paused"),
    Leg("guess", "0 1 # 9 1", "Right!"),
    Leg("clue", "1", "gives Even"),
    Leg("draw", "# # 16 #", "may look again"),
)

# From `prepared.long_game_of_largest_table`: all that makes the box hold more.
HEAVIEST = (
    Leg("clue", "1", "gives Order"),
    Leg("undo", "* *", "Undid"),
    Leg("notes", "hold:# 2 # 1 wait:1.5 1 wait:1.5", "could be"),
    Leg("crib", "# hold:# 6 # 2", "Touch each"),
    Leg("check a clue", "* hold:# 7 # 7071 # # 1", "Order"),
    Leg("ending", "# hold:# 9 #", "Game ended"),
    Leg("a second game", "# 5 3 # 2", "Touch each"),
)

# From `prepared.long_game`, where Notes would not fit.
TO_THE_END = (
    Leg("clue", "8 # 3", "gives Order"),
    Leg("undo", "*", "Undid"),
    Leg("game menu", "hold:#", "Game menu"),
    Leg("game menu", "2", "History"),
    Leg("ending", "* 9 #", "Game ended"),
    Leg("menu", "#", "Quirkbox"),
)

# From the start screen of a new box, with no pause for any load. Every key tells in a log.
TWO_HUNDRED = (
    Leg("Quick", "1 # 8 # 4 # 5 # 9 # 1 # * 0 2 # 9 3 # 0", "cards left"),
    Leg("game menu", "hold:# 9 # #", "Quirkbox"),
    Leg("Tracked", "1 3 # # 010408 # # 061203 # # 020507 # 8 # 3 # 0 1 09 6 #", "cards left"),
    Leg("Tracked", "9 2 # # 10 # 7 # 1 #", "cards left"),
    Leg("game menu", "hold:# 9 # #", "Quirkbox"),
    Leg("Referee", " ".join([SET_UP, *true_asks(30)]), "Hands"),
)

# Whole games, each from the start screen and back to it. The power may be cut at HALFWAY.
HALFWAY = 4
TRACKED_GAME = (
    Leg("set-up", "1", "# start"),
    Leg("set-up", "3 wait:0.8", "Tracked"),
    Leg("draw", "# # 010408 # # 061203 # # 020507 #", "12 cards left"),
    Leg("clue", "8 # 3 #", "12 cards left"),
    Leg("guess", "0 1 09 *", "Undid"),
    Leg("draw", "9 1 # # 09 # 9 2 # # 10 # 9 3 # # 11 #", "9 cards left"),
    Leg("guess", "9 1 # " * 8, "last card"),
    Leg("ending", "9", "You win"),
    Leg("menu", "#", "Quirkbox"),
)
# After TRACKED_GAME, whose choices the set-up page remembers.
QUICK_TURNS = (
    Leg("set-up", "1", "Tracked"),
    Leg("set-up", "3 wait:0.8", "Quick"),
    Leg("clue", "# wait:1 8 # 3 # 4 # 7 #", "cards left"),
    Leg("guess", "9 # 0 *", "Undid"),
    Leg("game menu", "hold:#", "Game menu"),
    Leg("menu", "9 # #", "Quirkbox"),
)
# From the start screen of a new box: what needs the most room beside a game.
SIDE_TRIPS = (
    Leg("set-up", "1", "Quick"),
    Leg("set-up", "3 wait:0.8", "Tracked"),
    Leg("draw", "# # 010408 # # 061203 # # 020507 #", "12 cards left"),
    Leg("clue", "8 #", "12 cards left"),
    Leg("game menu", "hold:#", "Game menu"),
    Leg("notes", "2 #", "Whose hand?"),
    Leg("notes", "2", "notes"),
    Leg("notes", "1", "could be"),
    Leg("game menu", "# hold:#", "Game menu"),
    Leg("drop to Quick", "6 #", "Dropped"),
    Leg("clue", "3 #", "cards left"),
    Leg("game menu", "hold:#", "Game menu"),
    Leg("check a clue", "7", "Look away"),
    Leg("check a clue", "# 0108 # #", "Tap a clue"),
    Leg("check a clue", "8 #", "cards left"),
    Leg("game menu", "hold:#", "Game menu"),
    Leg("menu", "9 # #", "Quirkbox"),
)
REFEREE_GAME = (
    Leg("set-up", "2", "# start"),
    Leg("set-up", "22 3 wait:0.6", "1 story"),
    Leg("table", "#", "Hands 2, 2, 1, 1"),
    Leg("ask", "2 1 3 9 4 1 5 0", "Hands 3, 1, 1, 1"),
    Leg("ask", "3 1 6 9", "Hands 3, 1, 0, 2"),
    Leg("declare", "0 2 1 11142", "who held it?"),
    Leg("ending", "4", "Team 1 wins"),
    Leg("menu", "#", "Quirkbox"),
)
# With no restart between. Each part leaves its names in the heap, so Quick has the least room.
EVENING = (*LEARNING, *REFEREE_GAME, *TRACKED_GAME, *QUICK_TURNS)


def after_asks(count: int) -> tuple[Leg, ...]:
    """From `prepared.long_referee_game`."""
    return (
        Leg("ask", " ".join(true_asks(count + 2)[count:]), "Hands"),
        Leg("undo", "*", "undone"),
        Leg("game menu", "hold:# 1 * *", "Hands"),
        Leg("ending", "hold:# 5 #", "Game ended"),
    )
