"""Turns hands, grids and typed cards into lines."""

from quirkbox.language import _
from quirkbox.ui.fonts.big import HEADLINE
from quirkbox.ui.fonts.cards import SHORT_CARDS, TALL_CARDS
from quirkbox.ui.fonts.small import SMALL
from quirkbox.ui.oled.words import GAP, Words
from quirkbox.ui.text import CAPS, NO_BREAK, POINTER, TICKED, UNTICKED, WIDTH, width, wrap

if False:  # for mypy
    from collections.abc import Sequence

    from quirkbox.rules.table import Card, CardTable
    from quirkbox.ui.oled.canvas import Font, Piece, Rows
    from quirkbox.ui.oled.words import Block
    from quirkbox.ui.page import Keys

_CARD_WIDTH = 20
_INK_WIDTH = 17  # of a card
_AFTER_SEAT = 28
_NARROWEST_LEGEND = 34
_BOX_WIDTH = 8
_BOXES = {"#": TICKED, ".": UNTICKED}
_MOST_SPACED = 5  # columns that can stand apart


class OledPage(Words):
    _step = 0  # from one column of a grid to the next

    def hands(self, hands: "Sequence[tuple[str, str, str]]", legend: "Sequence[str]") -> None:
        if self.large:
            # The legend is the same every time, and small type lets it stand under every hand.
            under: Block = [[[(line, 0, SMALL)]] for sentence in legend for line in wrap(sentence)]
            if len(under) <= len(legend):
                legend = ()
            for who, _seat, signs in hands:
                hand = self.labelled(who, "") + [self._cards(signs, 0, True)]
                self.blocks.append(hand if legend else hand + under)
        elif self._rows_of_hands(hands, legend):
            legend = ()
        self.must_read()
        for sentence in legend:
            self.sentence(sentence)

    def hand(self, signs: str, captions: "Sequence[str]") -> None:
        room = WIDTH // len(signs)
        font = TALL_CARDS if self.large else SHORT_CARDS
        cards: list[Piece] = []
        under: list[Piece] = []
        for at, sign in enumerate(signs):
            cards.append((sign, at * room + (room - _INK_WIDTH) // 2, font))
        self.pinned.append(self.line(cards))
        if self.scale * (max(map(width, captions)) + 1) < room:
            for at, caption in enumerate(captions):
                x = at * room + (room - self.scale * width(caption)) // 2
                under.append((caption, x, self.font))
            self.blocks.append([self.line(under)])
        else:
            self.sentence(", ".join(captions))

    def open_hand(self, signs: str, cards: "Sequence[Card]") -> None:
        marked = [f"{_BOXES.get(s) or CAPS[s]}{card.number:02d}" for s, card in zip(signs, cards)]
        self.sentence("  ".join(marked), " ".join(marked))

    def slots(self, count: int, offered: str, first_end: str = "") -> None:
        signs = "".join([slot if slot in offered else "." for slot in "12345"[:count]])
        x = (WIDTH - _CARD_WIDTH * count) // 2
        block = [self._cards(signs, x, True)]
        if first_end:  # small, to fit whole: cut at "P1's right", it would say something else
            words = "^ " + first_end
            x = max(0, min(x + 6, WIDTH - width(words) - 1))
            block += [[[(line, x, SMALL)]] for line in wrap(words)]
        self.blocks.append(block)
        if first_end and self.large:
            self.sentence(_("Slot 1: {end}").format(end=first_end))

    def columns(self, label: str, heads: "Keys", first_end: str = "") -> None:
        self.is_centred = False
        is_spaced = len(heads) <= _MOST_SPACED and not self.large
        self._step = 12 if is_spaced else _BOX_WIDTH * self.scale
        caps = "".join([CAPS[key] for key, name in heads])
        label = first_end + NO_BREAK + POINTER if first_end else label
        if not self._pin_signs(label, caps):
            if self.title_lines:
                self.blocks.append([[[(line, 0, SMALL)]] for line in wrap(label)])
            else:
                self.title_lines = wrap(label)

    def row(self, label: str, signs: str, card: int = 0, is_pinned: bool = False) -> None:
        if is_pinned:
            if not self._pin_signs(POINTER + label, signs):
                self.sentence("^ " + label)
            return
        pieces = self._signs(signs, self.font)
        if self.scale * (width(label) + 1) <= WIDTH - self._step * len(signs):
            self.blocks.append([self.line([(label, 0, self.font)] + pieces)])
        else:
            self.blocks.append(self.labelled(label, "") + [self.line(pieces)])

    def card_entry(
        self,
        table: "CardTable",
        deck: "Sequence[int]",
        digit: str,
        hand: "Sequence[str]" = (),
        slot: int = 0,
    ) -> None:
        if self._step:  # under a grid, where every row counts
            self.hints.append(_("Card {digits}").format(digits=f"{digit or '_'} _"))
            return
        ways = (digit + "_",) if digit else (_("_ _  type 04, or 4 #"), "_ _")
        if not hand:
            self.sentence(*ways)
        for at, words in enumerate(hand, 1):
            if at == slot:
                self.focus = len(self.blocks)
            self.sentence(*[f"{at}: {way}" for way in (ways if at == slot else (words,))])
        if hand and not slot:
            self.focus = len(self.blocks) - 1

    def _rows_of_hands(
        self, hands: "Sequence[tuple[str, str, str]]", legend: "Sequence[str]"
    ) -> bool:
        """Returns whether the legend has been put beside them."""
        cards = _CARD_WIDTH * max([len(hand[2]) for hand in hands])
        x = max([width(hand[0]) for hand in hands]) + GAP
        named = x + cards <= WIDTH and any(hand[0] != hand[1] for hand in hands)
        x = max(x, _AFTER_SEAT) if named else _AFTER_SEAT
        beside: list[str] = []
        # Three tall hands fill the screen's height, so they need room at the side for the legend.
        room = WIDTH - x - cards - GAP
        if len(hands) == 3 and room >= _NARROWEST_LEGEND and all(hand[2] for hand in hands):
            beside = [line for sentence in legend for line in wrap(sentence, room)]
        if len(beside) > 6:
            beside = []
        tall = len(hands) < 3 or bool(beside)
        for at, (who, seat, signs) in enumerate(hands):
            line = self._cards(signs, x, tall)
            big = tall and not named
            line[0].append((who if named else seat, 0, HEADLINE if big else SMALL))
            for row, words in enumerate(beside[2 * at : 2 * at + 2]):
                line[row].append((words, WIDTH - room, SMALL))
            self.blocks.append([line])
        return bool(beside)

    def _cards(self, signs: str, x: int, tall: bool) -> "Rows":
        font = TALL_CARDS if tall else SHORT_CARDS
        piece: Piece = (signs, x, font) if signs else (_("no cards"), x, self.font)
        return [[piece], []] if tall else [[piece]]

    def _pin_signs(self, label: str, signs: str) -> bool:
        """In small type, to leave room for a row under them. Returns whether the label fits too."""
        fits = width(label) < WIDTH - self._step * len(signs)
        self.pinned.append([[(label, 0, SMALL)] * fits + self._signs(signs, SMALL)])
        return fits

    def _signs(self, signs: str, font: "Font") -> "list[Piece]":
        """A row's boxes, on the right."""
        x = WIDTH - self._step * len(signs) + (self.scale - len(font)) * _BOX_WIDTH // 2
        pieces: list[Piece] = []
        for at, sign in enumerate(signs):
            is_narrow = sign not in _BOXES and sign >= " "  # neither a box nor a key cap
            pieces.append((_BOXES.get(sign, sign), x + at * self._step + 2 * is_narrow, font))
        return pieces
