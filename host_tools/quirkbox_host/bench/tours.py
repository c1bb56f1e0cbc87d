"""The keys that the benchmark and the board tests press. No screen here depends on chance."""

from typing import NamedTuple

from quirkbox_host.bench.asks import ASKS, SET_UP, true_asks


class Leg(NamedTuple):
    scene: str
    keys: str  # as `pace.Finger` reads them


NEW_GAME = "new game"
IN_A_GAME = ("clue", "guess", "cards", "undo", "ask", "declare")  # the other scenes are pages

# Each of these goes from the start screen and back to it. The set-up page remembers its choices,
# so they hold for a new box, and for the order of EVENING.
PAGES = (
    Leg("settings", "4"),
    Leg("start screen", "*"),
    Leg("check a clue", "3"),
    Leg("check a clue", "0108 # # 8 3"),
    Leg("start screen", "#"),
    Leg("learn", "#"),
    Leg("learn", "1"),
    Leg("learn", "08 * *"),
    Leg("learn", "4"),
    Leg("learn", "*"),
    Leg("start screen", "*"),
)
QUICK_GAME = (
    Leg("set-up", "1"),
    Leg(NEW_GAME, "#"),
    Leg("clue", "8 # 4 # 5 # 3 #"),
    Leg("guess", "9 # 0"),
    Leg("undo", "*"),
    Leg("game menu", "hold:#"),
    Leg("ending", "9 #"),
    Leg("start screen", "#"),
)
TRACKED_GAME = (
    Leg("set-up", "1"),
    Leg("set-up", "3"),
    Leg(NEW_GAME, "#"),
    Leg("cards", "# 010408 # # 061203 # # 020507 #"),
    Leg("clue", "8 # 3 #"),
    Leg("guess", "0 1 09"),
    Leg("undo", "*"),
    Leg("guess", "9 1 # # 09 # 9 2 # # 10 # 9 3 # # 11 #"),
    Leg("guess", "9 1 # " * 8),
    Leg("ending", "9"),
    Leg("start screen", "#"),
)
REFEREE_GAME = (
    Leg("set-up", "2"),
    Leg("set-up", "22 3"),
    Leg(NEW_GAME, "#"),
    Leg("ask", "2 1 3 9 4 1 5 0"),
    Leg("ask", "3 1 6 9"),
    Leg("declare", "0 2 1 11142"),
    Leg("ending", "4"),
    Leg("start screen", "#"),
)
EVENING = (*PAGES, *QUICK_GAME, *REFEREE_GAME, *TRACKED_GAME)

_NOTES = (
    Leg("game menu", "hold:#"),
    Leg("history", "2"),
    Leg("notes", "#"),
    Leg("notes", "1"),
)

# From `prepared.long_game`.
LATE_IN_A_GAME = (
    Leg("clue", "8 # 3 #"),
    Leg("undo", "******"),
    *_NOTES,
    Leg("leaving notes", "* *"),
    Leg("guess", "0 1 # 9 1 # # 16 #"),
)

# From `prepared.long_game_of_largest_table`.
LARGEST_TABLE = (
    Leg("clue", "1 #"),
    Leg("undo", "*"),
    *_NOTES,
    Leg("notes", "1"),
    Leg("leaving notes", "#"),
    Leg("clue", "1 #"),
    Leg("game menu", "hold:#"),
    Leg("ending", "9 #"),
    Leg("start screen", "#"),
    Leg("set-up", "5"),
    Leg(NEW_GAME, "3 #"),
)

# From `prepared.long_referee_game`.
AFTER_MANY_ASKS = (
    Leg("ask", " ".join(true_asks(ASKS + 2)[ASKS:])),
    Leg("undo", "*"),
    Leg("game menu", "hold:#"),
    Leg("ending", "5 #"),
)

# From the start screen of a new box: three games, in which every key tells in a log.
TWO_HUNDRED_KEYS = " ".join(
    [
        "1 # 8 # 4 # 5 # 9 # 1 # * 0 2 # 9 3 # 0 hold:# 9 # #",
        "1 3 # # 010408 # # 061203 # # 020507 # 8 # 3 # 0 1 09 6 #",
        "9 2 # # 10 # 7 # 1 # hold:# 9 # #",
        SET_UP,
        *true_asks(30),
    ]
)
