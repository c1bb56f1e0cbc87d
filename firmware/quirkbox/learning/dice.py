"""Random choices that a seed repeats on every runtime, which `random` does not."""

if False:  # for mypy
    from collections.abc import Iterable
    from typing import TypeVar

    T = TypeVar("T")

# The three generators of Wichmann and Hill. No product outgrows a board's small integers.
_FACTORS = (171, 172, 170)
_PRIMES = (30269, 30307, 30323)


class Dice:
    def __init__(self, seed: int) -> None:
        self._states = [seed % (prime - 1) + 1 for prime in _PRIMES]
        for _ in range(3):  # or neighbouring seeds would begin alike
            self.below(1)

    def below(self, limit: int) -> int:
        states = self._states
        for at, prime in enumerate(_PRIMES):
            states[at] = states[at] * _FACTORS[at] % prime
        return sum(states) % limit

    def shuffled(self, items: "Iterable[T]") -> "list[T]":
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in range(len(left))]
