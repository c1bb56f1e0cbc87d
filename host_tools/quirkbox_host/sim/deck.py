"""The cards on the simulator's page. In a game they lie face down: the page gets no number."""

from random import Random

from quirkbox.rules.table import CardTable
from quirkbox.ui.disciple_detective.play import DisciplePlay
from quirkbox.ui.reader.dealing import TapHand
from quirkbox.ui.screen import Ui


class Deck:
    def __init__(self) -> None:
        self._random = Random()
        self._cards = [1]  # enough for the self-test, before any table has been opened
        self._shuffled_for: object = None

    def card_at(self, place: str) -> int:
        """0 for a place that there is not."""
        return {str(at): card for at, card in enumerate(self._cards)}.get(place, 0)

    def showing(self, ui: Ui) -> list[tuple[int, str]]:
        """While the box wants a card: each one's place and label, the likeliest first."""
        if isinstance(ui.play, DisciplePlay):
            cards = self._face_down(ui.play)
        else:
            if isinstance(table := getattr(ui.screen, "table", None), CardTable):
                self._cards = table.numbers
            cards = [(at, str(card)) for at, card in enumerate(self._cards)]
        return cards if ui.screen.takes_cards else []

    def _face_down(self, play: DisciplePlay) -> list[tuple[int, str]]:
        """A card in a hand is labelled with its seat and slot. A named one is put away."""
        if play is not self._shuffled_for:
            self._shuffled_for = play
            self._cards = self._random.sample(play.game.deck, len(play.game.deck))
        state, screen = play.match.state, play.ui.screen
        hands = dict(enumerate(map(list, state.hands), 1))
        first = screen.seat if isinstance(screen, TapHand) else state.turn
        if isinstance(screen, TapHand) and state.untyped_seat():
            hands[first] = screen.hand()
        places = {card: at for at, card in enumerate(self._cards) if card not in state.revealed}
        held = [
            (places.pop(card), f"P{seat}\nslot {slot}")
            for seat in sorted(hands, key=lambda seat: seat != first)
            for slot, card in enumerate(hands[seat], 1)
            if card in places
        ]
        pile = [(at, "") for at in places.values()]
        return pile + held if state.untyped_seat() else held + pile
