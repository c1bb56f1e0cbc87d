"""The screens that take taps. Only a board with a card reader has this package."""
