"""The keys, debounced by time and queued as they happen, so that a busy loop loses none."""

if False:  # for mypy
    from collections.abc import Callable

    from quirkbox.drivers.clock import Clock, Ticks

KEYS = "123456789*0#"
LETTERS = "ABCD"  # the fourth column of a 4x4 keypad
ALL_KEYS = KEYS + LETTERS  # a set of keys is a mask, with a bit for each in this order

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
_QUEUE_LENGTH = 128  # eight seconds of fast typing


class Input:
    """Something that a player did. The value is a key's label, or the UID of a card's sticker."""

    def __init__(self, kind: int, value: str, at: int) -> None:
        self.kind = kind
        self.value = value
        self.at = at


class Keypad:
    """A board's driver reports the contacts, and the loop takes the inputs.

    `touch`, `settle` and `report` may run in a hard interrupt, so they allocate nothing.
    """

    def __init__(self, clock: "Clock", poll: "Callable[[], None] | None" = None) -> None:
        """`poll` is for a board with no interrupts: it reports what has happened meanwhile."""
        self.on_touch: Callable[[], None] | None = None
        self.closed = 0
        self.down = 0  # keys that were pressed, and have not settled open since
        self._clock = clock
        self._poll = poll
        self._since = clock.ticks_diff
        self._may_hold = 0  # the last key pressed, until it is held or released
        self._changed_at = self._pressed_at = clock.ticks
        self._touched = False
        # A ring buffer. Only `_put` moves the head and only `take` the tail, so it needs no lock.
        self._codes = bytearray(_QUEUE_LENGTH)
        self._times = [clock.ticks] * _QUEUE_LENGTH
        self._head = self._tail = 0

    def has_input(self) -> bool:
        if self._poll and self._tail == self._head:
            self._poll()
        return self._tail != self._head

    def take(self) -> Input:
        """The oldest input. Ask `has_input` first."""
        at = self._tail
        code, ticks = self._codes[at], self._times[at]
        self._tail = (at + 1) % _QUEUE_LENGTH
        return Input(code >> 4, ALL_KEYS[code & 15], self._clock.time_of(ticks))

    def touch(self, ticks: "Ticks") -> None:
        """A contact has moved. The click starts now, and does not wait for the bounce to end."""
        if not (self.down or self._touched):
            self._touched = True
            self._changed_at = ticks
            self._click()

    def settle(self, ticks: "Ticks") -> None:
        """Queue what the time since the last report has brought: a hold, or a release."""
        if self._may_hold & self.closed and self._since(ticks, self._pressed_at) >= _HOLD_MS:
            self._put(HOLD, self._may_hold, ticks)
            self._may_hold = 0
        if self._since(ticks, self._changed_at) >= SETTLE_MS:
            self._touched = False
            self._put(RELEASE, self.down & ~self.closed, self._changed_at)
            self.down &= self.closed
            self._may_hold &= self.closed

    def report(self, closed: int, ticks: "Ticks") -> None:
        """These keys are closed now. A press counts at its first contact."""
        if closed != self.closed:
            self.closed = closed
            self._changed_at = ticks
        fresh = closed & ~self.down
        if not fresh:
            return
        if not self._touched:
            self._click()
        self._touched = False
        self.down |= fresh
        # Three keys on a matrix without diodes read as four, so believe none of the new ones.
        if not fresh & (fresh - 1):
            self._may_hold = fresh
            self._pressed_at = ticks
            self._put(PRESS, fresh, ticks)

    def _click(self) -> None:
        try:
            if self.on_touch:
                self.on_touch()
        except RuntimeError:
            pass  # the stack is nearly full, and the key matters more than its click

    def _put(self, kind: int, keys: int, ticks: "Ticks") -> None:
        key = 0
        while keys:
            head = (self._head + 1) % _QUEUE_LENGTH
            if keys & 1 and head != self._tail:
                self._codes[self._head] = kind << 4 | key
                self._times[self._head] = ticks
                self._head = head
            keys >>= 1
            key += 1
