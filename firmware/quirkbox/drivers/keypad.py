"""The keys, debounced and queued as the scanner reads them, so that a busy loop loses none."""

if False:  # for mypy
    from quirkbox.drivers.clock import Clock, Ticks

KEYS = "123456789*0#"
LETTERS = "ABCD"  # the fourth column of a 4x4 keypad
ALL_KEYS = KEYS + LETTERS  # a key's number is its place here, and its bit in a mask of keys
ROWS = ((0, 1, 2, 12), (3, 4, 5, 13), (6, 7, 8, 14), (9, 10, 11, 15))

# The kinds of input.
PRESS = 0
HOLD = 1
RELEASE = 2
CARD = 3

SEVERAL = ""  # the value of two or more cards at once

CLICK_HERTZ = 2400
CLICK_MS = 10
SETTLE_MS = 15  # longer than a contact bounces, shorter than a finger lifts

_HOLD_MS = 600
_STEADY_READINGS = 16  # four of each row
_QUEUE_LENGTH = 128  # eight seconds of fast typing
_ROW_MASKS = [sum(1 << key for key in row) for row in ROWS]
_COLUMN_MASKS = [sum(1 << key for key in column) for column in zip(*ROWS)]


class Input:
    """Something that a player did. The value is a key's label, or the UID of a card's sticker."""

    def __init__(self, kind: int, value: str, at: int) -> None:
        self.kind = kind
        self.value = value
        self.at = at


class Keypad:
    """The scanner reports each row, and the loop takes the inputs.

    A key is pressed at its first contact, and released once it has stayed open for SETTLE_MS.
    `report` runs in a hard interrupt, so it allocates nothing.
    """

    def __init__(self, clock: "Clock", has_ghosts: bool) -> None:
        self.closed = 0  # as last read, with any bounce and any ghost
        self.down = 0  # pressed, and not yet released
        self._clock = clock
        self._since = clock.ticks_diff
        self._has_ghosts = has_ghosts
        self._steady = 0  # readings since any key last changed
        self._may_hold = 0  # the last key pressed, until it is held
        # By key: its press, its last closed reading, and the first open one since.
        self._pressed_at = [clock.ticks] * len(ALL_KEYS)
        self._closed_at = [clock.ticks] * len(ALL_KEYS)
        self._opened_at: list[Ticks | None] = [None] * len(ALL_KEYS)
        # A ring buffer. Only `_put` moves the head and only `take` the tail, so it needs no lock.
        self._codes = bytearray(_QUEUE_LENGTH)
        self._times = [clock.ticks] * _QUEUE_LENGTH
        self._head = self._tail = 0

    def has_input(self) -> bool:
        return self._tail != self._head

    def take(self) -> Input:
        """The oldest input. Ask `has_input` first."""
        at = self._tail
        code, ticks = self._codes[at], self._times[at]
        self._tail = (at + 1) % _QUEUE_LENGTH
        return Input(code >> 4, ALL_KEYS[code & 15], self._clock.time_of(ticks))

    def report(self, row: int, closed: int, ticks: "Ticks") -> bool:
        """These keys of this row read closed. Returns whether that made a press."""
        in_row = _ROW_MASKS[row]
        if closed != self.closed & in_row:
            self.closed = self.closed & ~in_row | closed
            self._steady = 0
        elif self._steady < _STEADY_READINGS:
            self._steady += 1
        if not (closed or self.down & in_row):
            return False
        pressed = False
        for key in ROWS[row]:
            bit = 1 << key
            if self.down & bit:
                self._follow(key, ticks)
            if closed & ~self.down & bit and (closed == bit or self._is_no_ghost(bit)):
                self._put(PRESS, key, ticks)
                self.down |= bit
                self._may_hold = bit
                self._pressed_at[key] = self._closed_at[key] = ticks
                self._opened_at[key] = None
                pressed = True
        return pressed

    def _is_no_ghost(self, bit: int) -> bool:
        """For a key that shares its row. One that is alone there is always real.

        On a matrix without diodes, three corners of a rectangle close the fourth. So wait for the
        bounce to end, and then for the key to be alone in its column.
        """
        if not self._has_ghosts:
            return True
        for column in _COLUMN_MASKS:
            if self.closed & column == bit:
                return self._steady == _STEADY_READINGS
        return False

    def _follow(self, key: int, ticks: "Ticks") -> None:
        """Queue the hold or the release of a key that is down."""
        bit = 1 << key
        age, opened_at = self._since(ticks, self._pressed_at[key]), self._opened_at[key]
        # Release first: after an erase, this reading may already be the next press.
        if opened_at is not None and self._since(ticks, opened_at) >= SETTLE_MS:
            self._put(RELEASE, key, opened_at)
            self.down &= ~bit
        elif not self.closed & bit:
            if opened_at is None and not 0 <= age < SETTLE_MS:  # not in the press's own bounce
                self._opened_at[key] = ticks
        # An opening was a bounce only if it was brief. An erase may have hidden most of it.
        elif opened_at is None or self._since(ticks, self._closed_at[key]) < SETTLE_MS:
            self._closed_at[key], self._opened_at[key] = ticks, None
            if self._may_hold == bit and age >= _HOLD_MS:
                self._put(HOLD, key, ticks)
                self._may_hold = 0

    def _put(self, kind: int, key: int, ticks: "Ticks") -> None:
        head = (self._head + 1) % _QUEUE_LENGTH
        if head != self._tail:
            self._codes[self._head] = kind << 4 | key
            self._times[self._head] = ticks
            self._head = head
