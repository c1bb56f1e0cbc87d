"""Practice for one player, with no cards: the quiz and Solo. Pure, and internal."""
