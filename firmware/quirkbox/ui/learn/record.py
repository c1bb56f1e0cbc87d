"""The record, a page for each table and mode, the latest first."""

from quirkbox.language import N_, _, ngettext
from quirkbox.storage.record import MOST_WINNERS
from quirkbox.ui.reading import Reading
from quirkbox.ui.screen import Screen
from quirkbox.ui.text import NO_BREAK

if False:  # for mypy
    from quirkbox.storage.record import Record, Row
    from quirkbox.ui.page import Page
    from quirkbox.ui.screen import Ui

_TO_SPARE = N_("Best: {score} to spare")
_WON_BY = N_("Best: won by {score}")
# By the mode as it is stored: its name, and how its best result reads.
_MODES = {
    "cooperative": (N_("Co-op"), N_("Best: {score} to spare, {moves} moves")),
    "competitive": (N_("Competitive"), N_("Best: won in {moves} moves")),
    "scoreboard": (N_("Scoreboard"), _WON_BY),
    "referee": (N_("Referee"), _WON_BY),
    "solo easy": (N_("Solo easy"), _TO_SPARE),
    "solo medium": (N_("Solo medium"), _TO_SPARE),
    "solo hard": (N_("Solo hard"), _TO_SPARE),
}


def record_pages(ui: "Ui") -> Screen:
    record = ui.store.record()
    if count := sum(1 for row in record.rows()):
        return RecordPages(ui, record, count)
    return Reading(ui, _("Record"), [record.problem or _("No games yet. Play one, or try Solo!")])


class RecordPages(Screen):
    """Holds only the rows on show, however long the record grows."""

    keys = "*#"
    quick = "0"

    def __init__(self, ui: "Ui", record: "Record", count: int) -> None:
        super().__init__(ui)
        self._record = record
        self._count = count
        self._places: list[int] = []
        self._rows: list[Row] = []

    def draw(self, page: "Page") -> None:
        places = [self._count - 1 - age for age in page.some_of(self._count, 1)]
        if places != self._places:
            self._places = places
            self._rows = [row for at, row in enumerate(self._record.rows()) if at in places]
        for row in reversed(self._rows):
            _draw_row(page, row)
        page.key("*", _("back"))
        page.key("#", _("done"))


def _draw_row(page: "Page", row: "Row") -> None:
    mode, best_words = _MODES.get(row.mode, (row.mode, N_("Best: {score}")))
    page.title(row.table)
    page.fact(_(mode), _("won {wins} of {games}").format(wins=row.wins, games=row.games))
    if best := row.best:
        page.sentence(_(best_words).format(**best))
        if best["names"]:
            page.sentence(_("by {names}").format(names=", ".join(best["names"])))
        elif best["players"] > 1:
            words = ngettext("by {count} player", "by {count} players", best["players"])
            page.sentence(words.format(count=best["players"]))
    if row.tally:
        tally = ", ".join([f"{name}{NO_BREAK}({wins})" for name, wins in row.winners()])
        page.sentence(_("Wins: {tally}").format(tally=tally))
    if row.others:
        words = _("The list is full at {most} names. Wins by others: {count}.")
        page.sentence(words.format(most=MOST_WINNERS, count=row.others))
