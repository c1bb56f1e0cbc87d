"""The record, a page for each table and mode."""

from quirkbox.ui.canvas import RIGHT
from quirkbox.ui.menu import BODY_ROWS, Paged
from quirkbox.ui.pages import Reader
from quirkbox.ui.text import fitted, wrap

if False:  # for mypy
    from quirkbox.typedefs import Json
    from quirkbox.ui.canvas import Canvas
    from quirkbox.ui.screen import Screen, Ui

# By the first word of a mode: its name, and how its best result reads.
_MODES = {
    "cooperative": ("Co-op", "{score} to spare, {moves} moves"),
    "competitive": ("Competitive", "won in {moves} moves"),
    "scoreboard": ("Scoreboard", "won by {score}"),
    "referee": ("Referee", "won by {score}"),
    "solo": ("Solo", "{score} to spare"),
}
_TALLY_ROWS = 3
_NAME_ROOM = 72


def record_pages(ui: "Ui") -> "Screen":
    record = ui.store.record()
    if rows := record.rows():
        return RecordPages(ui, rows)
    return Reader(ui, "Record", wrap(record.problem or "No games yet. Play one, or try Solo!"))


class RecordPages(Paged):
    done_hint = "# done"

    def __init__(self, ui: "Ui", rows: "list[Json]") -> None:
        super().__init__(ui, "")
        self._rows = rows

    def length(self) -> int:
        return len(self._rows) * BODY_ROWS

    def draw(self, canvas: "Canvas") -> None:
        row = self._rows[self.page]
        self.title = fitted(row["table"])
        super().draw(canvas)
        kind = row["mode"].split(" ")[0]
        name, best_words = _MODES.get(kind, (kind, "{score}"))
        canvas.write(1, fitted(name + row["mode"][len(kind) :], 56))
        canvas.write(1, f"won {row['wins']} of {row['games']}", RIGHT)
        lines = []
        if best := row["best"]:
            lines.append("Best: " + best_words.format(**best))
            if best["names"]:
                lines.append("by " + ", ".join(best["names"]))
            elif best["players"] > 1:
                lines.append(f"by {best['players']} players")
        lines = [fitted(line) for line in lines] + _tally(row["winners"])
        for at, line in enumerate(lines, 2):
            canvas.write(at, line)


def _tally(winners: "list[Json]") -> "list[str]":
    """The leaders, as many as fit."""
    wins = [f"{fitted(winner['name'], _NAME_ROOM)} ({winner['wins']})" for winner in winners]
    while len(lines := wrap("Wins: " + ", ".join(wins))) > _TALLY_ROWS:
        wins.pop()
    return lines if wins else []
