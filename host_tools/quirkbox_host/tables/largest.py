"""The largest table that the compiler allows: every limit at its maximum, in the widest letters."""

import json
import string
from functools import cache
from typing import Any

from quirkbox.ui.text import width
from quirkbox_host.tables import MAX_BYTES, MAX_TABLE_BYTES, stored_size
from quirkbox_host.tables.disciple_detective import Source, sections
from quirkbox_host.tables.schema import TABLE_NAME, Room


@cache
def filling(room: Room, tag: str) -> str:
    """Text that begins with `tag`, has all the characters allowed, and is as wide as will fit."""
    letters = sorted(string.ascii_letters, key=width)
    text = tag.ljust(room.characters, letters[0])
    for at in range(len(tag), len(text)):
        tries = (text[:at] + letter + text[at + 1 :] for letter in reversed(letters))
        text = next(tried for tried in tries if not room.pixels or width(tried) <= room.pixels)
    return text


def largest_data() -> dict[str, Any]:
    keys = range(sections.MAX_CLUES - 1)
    traits = [filling(sections.FULL_CLUE_LABEL, f"T{at}") for at in keys]
    numbers = range(100 - sections.MAX_CARDS, 100)
    cards: list[dict[str, Any]] = [
        {"number": number, "name": filling(sections.CARD_NAME, f"C{number}"), "traits": traits}
        for number in numbers
    ]
    # Every card has a quirk with every condition, and half cancel the rest: the longest cribs.
    half = len(cards) // 2
    for at, card in enumerate(cards):
        effects = {"claims": at + 1, "orders": ("first", "last")[at % 2], "lacks": traits[:-2]}
        effects |= {"gains": traits[-2:-1], "copies": ("left", "right")[at % 2]}
        if at >= half:
            effects["cancels"] = numbers[at - half]
        card["quirk"] = {
            "name": filling(sections.QUIRK_NAME, f"Q{at}"),
            "does": filling(sections.QUIRK_DOES, f"d{at}"),
            "while_visible": numbers[at - 1],
            "while_in_hand_with": numbers[at - 2],
            "while_hidden": numbers[at - 7],
            **({"cancels_hand": True} if card is cards[-1] else effects),
        }
    players = range(2, sections.MAX_PLAYERS + 1)
    hand = sections.MAX_HAND
    data = {
        "name": filling(TABLE_NAME, "Largest"),
        "tokens": 12,
        "seconds": 600,
        "clues": ["Order", *traits],
        "short": {traits[at]: filling(sections.CLUE_LABEL, f"T{at}") for at in keys},
        "cooperative": [{"players": n, "hand": hand} for n in players],
        "competitive": [{"players": n, "hand": hand, "each": len(cards) // n} for n in players],
        "cards": cards,
    }
    for card in cards:  # reminders and facts take up the bytes that are left
        card["quirk"]["reminder"] = _prose(sections.REMINDER)
        card["fact"] = _prose(sections.FACT)
        if stored_size(Source.model_validate(data).compiled()) > MAX_TABLE_BYTES:
            del card["quirk"]["reminder"], card["fact"]
            break
    return data


def _prose(room: Room) -> str:
    return ("WWWWWW " * room.characters)[: room.characters]


def as_toml(data: dict[str, Any]) -> str:
    return "".join(f"{key} = {_value(value)}\n" for key, value in data.items())


def _value(value: object) -> str:
    if isinstance(value, dict):
        return (
            "{" + ", ".join(f"{_value(key)} = {_value(item)}" for key, item in value.items()) + "}"
        )
    if isinstance(value, list):
        return "[" + ", ".join(map(_value, value)) + "]"
    return json.dumps(value, ensure_ascii=False)


@cache
def largest_toml() -> str:
    """Write it as bytes: it is exactly as long as a table may be, so a CRLF would be too much."""
    return as_toml(largest_data()).ljust(MAX_BYTES - 1, "#") + "\n"
