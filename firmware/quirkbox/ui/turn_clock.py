"""The sand timer. It holds a deadline, so a slow loop cannot stretch a turn."""


class TurnClock:
    def __init__(self, seconds: int) -> None:
        self.length = seconds * 1000  # 0 with the timer off
        self.running = False
        self._left = self.length
        self._deadline = 0

    @property
    def ran_out(self) -> bool:
        return bool(self.length) and not self._left

    def set(self, left: int) -> None:
        """Stop, with this many milliseconds to go."""
        self.running = False
        self._left = left

    def start(self, now: int) -> None:
        if self._left and not self.running:
            self.running = True
            self._deadline = now + self._left

    def stop(self, now: int) -> None:
        self.set(self.left(now))

    def left(self, now: int) -> int:
        """Never 0 until `set` makes it so: a timeout cannot slip by between two looks."""
        return max(1, self._deadline - now) if self.running else self._left

    def is_due(self, now: int) -> bool:
        return self.running and now >= self._deadline

    def seconds(self, now: int) -> int:
        """Rounded up: the screen says 0 only when the time is up."""
        return (self.left(now) + 999) // 1000

    def next_second(self, now: int) -> "int | None":
        """When `seconds` will next change."""
        return self._deadline - 1000 * (self.seconds(now) - 1) if self.running else None
