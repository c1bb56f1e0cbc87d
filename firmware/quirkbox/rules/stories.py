"""A compiled Bad Detectives table. The host has checked it; docs/tables.md has the format."""

if False:  # for mypy
    from quirkbox.typedefs import Json

STORY = 6  # cards
PLAYERS = (4, 6)


class StoryTable:
    def __init__(self, data: "Json") -> None:
        self.name: str = data["name"]
        self.seconds: int = data["seconds"]
        self.usual: int = data["usual_stories"]
        stories = data["stories"]
        self.names: list[str] = [story["name"] for story in stories]
        self.labels: list[str] = [story["label"] for story in stories]  # half a row at most
        self.cards: list[list[str]] = [story.get("cards") or data["roles"] for story in stories]
        self.crimes: list[str] = [story.get("crime", "") for story in stories]
