"""Disciple Detective on paper: the cards, the reference sheet and the note cards."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from reportlab.lib.colors import Color, black
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, HRFlowable, Spacer, Table

from quirkbox.rules.table import EVEN, ODD, ORDER, Card, CardTable
from quirkbox.rules.telling import quirk_sentences
from quirkbox_host.printing import cards
from quirkbox_host.printing.cards import HEIGHT, SAFE, WIDTH
from quirkbox_host.printing.pages import Kit, Part
from quirkbox_host.printing.symbols import draw_symbol, symbol
from quirkbox_host.printing.type import (
    BOLD,
    CENTRED,
    HEADING,
    ON_A_CARD,
    REGULAR,
    SMALL,
    TITLE,
    line,
    paragraph,
)
from quirkbox_host.tables.disciple_detective import sheet

_SIDES = ("LEFT", "RIGHT", "TOP", "BOTTOM")
_SHADE = Color(0.92, 0.92, 0.92)  # of every other row
_NOTE_ROW = 5.5 * mm
_ONE_COLUMN = 18  # the most cards that a note card lists with their symbols


def kit(compiled: dict[str, Any], published: dict[str, Any]) -> Kit:
    deck = _Deck(compiled)
    theirs = _publishers(deck.table, CardTable(published))
    faces = [partial(deck.face, card) for card in deck.cards if card not in theirs]
    parts = [
        *cards.deck(faces, deck.back),
        Part("Reference sheet", list(deck.reference_sheet())),
        Part("Note cards", [cards.page_of([deck.note_card] * cards.PER_PAGE)]),
    ]
    deals = [paragraph(sheet.deal_words(deck.table, deal)) for deal in deck.table.deals]
    heading = paragraph(f"Deals: {sheet.allowance(deck.table)}", HEADING)
    return Kit(parts, [card.name for card in theirs], [heading, *deals])


def _publishers(table: CardTable, published: CardTable) -> list[Card]:
    """The published cards that a table has unchanged. One or two alike are a coincidence."""

    def printed(card: Card) -> object:
        return card.number, card.name, set(card.traits), card.fact, card.quirk and vars(card.quirk)

    originals = [printed(card) for card in published.cards.values()]
    same = [card for card in table.cards.values() if printed(card) in originals]
    return same if len(same) > 2 else []


class _Deck:
    def __init__(self, compiled: dict[str, Any]) -> None:
        self.table = table = CardTable(compiled)
        self.cards = list(table.cards.values())
        self._quirk_names = sheet.quirk_names(compiled)
        self._touching = [clue for clue in table.clues if clue != ORDER]
        traits = [clue for clue in self._touching if clue not in (EVEN, ODD)]
        self._symbols = {trait: at for at, trait in enumerate(traits)}

    def face(self, card: Card, canvas: Canvas) -> None:
        traits = ", ".join(self.table.full_labels[trait] for trait in card.traits)
        body: list[Flowable] = [paragraph(traits or "No traits", ON_A_CARD)]
        if card.quirk:
            name = paragraph("", ON_A_CARD, self._quirk_names[card.number])
            body += [_rule(), name, paragraph(self._quirk(card), ON_A_CARD)]
        if card.fact:
            body += [_rule(), paragraph(card.fact)]
        cards.draw_face(canvas, card.number, card.name, body, inverted=bool(card.quirk))
        # A trait has the same place on every card, so a clue is read straight across a fan.
        pitch = min(13 * mm, (cards.UNDER_NUMBER - SAFE) / max(1, len(self._symbols)))
        size, x = 0.6 * pitch, cards.STRIP_MIDDLE
        for trait in card.traits:
            top = cards.UNDER_NUMBER - pitch * self._symbols[trait]
            draw_symbol(canvas, self._symbols[trait], x, top - size / 2 - 0.5 * mm, size)
            label = self.table.labels[trait]
            line(canvas, label, x, top - size - 2.6 * mm, 12.5 * mm, 6, centred=True)

    def back(self, canvas: Canvas) -> None:
        """Its holder sees this side, and may note on it which clues touched the card."""
        rows = len(self._touching)
        y = cards.draw_back(canvas, self.table.name, 16 * mm + rows * _NOTE_ROW)
        boxes = {"yes": 44 * mm, "no": 50 * mm}
        for word, x in boxes.items() if rows else ():
            line(canvas, word, x, y, 6 * mm, 7, centred=True)
        canvas.setLineWidth(0.5)
        for clue in self._touching:
            y -= _NOTE_ROW
            if clue in self._symbols:
                draw_symbol(canvas, self._symbols[clue], 13 * mm, y + mm, 3.5 * mm)
            line(canvas, self.table.full_labels[clue], 16 * mm, y, 25 * mm, 9)
            for x in boxes.values():
                canvas.circle(x, y + mm, 1.8 * mm)

    def note_card(self, canvas: Canvas) -> None:
        """Every card, with a box to tick once it has been seen."""
        inner = WIDTH - 2 * SAFE
        line(canvas, self.table.name, SAFE, HEIGHT - 8 * mm, inner, 11, BOLD)
        line(canvas, "Tick each card that cannot be yours.", SAFE, HEIGHT - 11.5 * mm, inner, 7)
        columns = 1 if len(self.cards) <= _ONE_COLUMN else 2
        rows = -(-len(self.cards) // columns)
        top = HEIGHT - 13 * mm
        pitch = min(7 * mm, (top - SAFE) / rows)
        symbols = self._symbols if columns == 1 else {}
        room = inner / columns - 9 * mm - 3.2 * mm * len(symbols)
        canvas.setLineWidth(0.5)
        for at, card in enumerate(self.cards):
            x, y = SAFE + at // rows * inner / 2, top - pitch * (at % rows + 0.7)
            if at % rows % 2:
                canvas.setFillColor(_SHADE)
                canvas.rect(x, y + mm - pitch / 2, inner / columns, pitch, stroke=0, fill=1)
                canvas.setFillColor(black)
            font = BOLD if card.quirk else REGULAR
            canvas.rect(x, y - 0.4 * mm, 2.8 * mm, 2.8 * mm)
            line(canvas, str(card.number), x + 5.5 * mm, y, 4 * mm, 8.5, font, centred=True)
            line(canvas, card.name, x + 8 * mm, y, room, 8.5, font)
            for trait in card.traits if symbols else ():
                across = WIDTH - SAFE - 3.2 * mm * (len(symbols) - symbols[trait] - 0.5)
                draw_symbol(canvas, symbols[trait], across, y + mm, 2.6 * mm)

    def reference_sheet(self) -> Iterator[Flowable]:
        table = self.table
        yield paragraph(table.name, TITLE)
        yield self._grid()
        yield Spacer(0, 2 * mm)
        yield paragraph(
            "A symbol or x: touch the card, with its quirk applied. Blank or -: do not. "
            "* Changed by its quirk. ? May change: see its quirk.",
            SMALL,
        )
        if self._quirk_names:
            yield paragraph("Quirks", HEADING)
        for number, name in self._quirk_names.items():
            card = table.cards[number]
            yield paragraph(self._quirk(card), lead=f"{number} {card.name}, {name}.")
        yield paragraph("Clues, with every card in the deck", HEADING)
        for clue, crib in sheet.cribs(table).items():
            yield paragraph(crib, lead=f"{clue}.")

    def _grid(self) -> Table:
        labels = [paragraph("", CENTRED, self.table.labels[clue]) for clue in self._touching]
        rows: list[list[Any]] = [["", "", *labels]]
        for card in self.cards:
            marks = [self._mark(card, clue) for clue in self._touching]
            rows.append([card.number, paragraph(card.name), *marks])
        return Table(
            rows,
            colWidths=[8 * mm, 34 * mm, *[18 * mm] * len(labels)],
            hAlign="LEFT",
            repeatRows=1,
            style=[
                ("FONT", (0, 0), (-1, -1), BOLD, 10),
                ("VALIGN", (0, 0), (-1, -1), "MIDDLE"),
                ("ALIGN", (0, 0), (-1, -1), "CENTER"),
                *((f"{side}PADDING", (0, 0), (-1, -1), 0.8) for side in _SIDES),
                ("LINEBELOW", (0, 0), (-1, 0), 0.8, black),
                ("ROWBACKGROUNDS", (0, 1), (-1, -1), [None, _SHADE]),
            ],
        )

    def _mark(self, card: Card, clue: str) -> Flowable:
        mark = sheet.mark(self.table, card, clue)
        if mark[0] == "x" and clue in self._symbols:
            return symbol(self._symbols[clue], 3.4 * mm, note=mark[1:])
        return paragraph("", CENTRED, "" if mark == "-" else mark)

    def _quirk(self, card: Card) -> str:
        return " ".join(quirk_sentences(self.table, card))


def _rule() -> Flowable:
    return HRFlowable(width="100%", thickness=0.4, color=black, spaceBefore=3, spaceAfter=4)
