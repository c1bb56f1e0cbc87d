"""One game as text, and as JSON."""

from quirkbox.typedefs import Json
from quirkbox_host.replay.engine import Step
from quirkbox_host.replay.narrator import BaseNarrator, clock
from quirkbox_host.terminal import plain

_INDENT = " " * 15


def as_text(story: BaseNarrator) -> str:
    lines = [f"{story.replay.log.path}: {story.title()}", ", ".join(story.setup()) + "."]
    for step in story.replay.steps:
        number = step.turn if step.is_turn else ""
        line = f"{number:>4} {clock(step.ms):>6}  {story.words(step)} {story.position(step)}"
        lines.append(line.rstrip() + " (undone)" * step.undone)
        for detail in story.details(step):
            lines.append(_INDENT + detail)
    lines += [story.outcome(), *(f"Note: {note}" for note in story.notes())]
    return "\n".join(line if line.isprintable() else plain(line) for line in lines)


def as_json(story: BaseNarrator) -> Json:
    replay = story.replay
    log, match = replay.log, replay.match
    standing = dict.fromkeys(("result", "winner", "tokens", "turn", "scores"))
    return {
        "file": str(log.path),
        "game": log.game,
        "table": replay.table["name"],
        "number": log.number,
        "setup": log.setup,
        **(standing | match.game.standing(match.state)),
        "over": match.over,
        "turns": replay.turns,
        "hidden": story.hidden,
        "torn": log.torn,
        "notes": story.notes(),
        "differences": [found._asdict() for found in story.differences()],
        "events": [_event(story, step) for step in replay.steps],
    }


def _event(story: BaseNarrator, step: Step) -> Json:
    return {
        "line": step.line,
        "turn": step.turn,
        "ms": step.ms,
        "undone": step.undone,
        "words": story.words(step),
        "event": story.facts(step),
    }
