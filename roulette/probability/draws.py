"""Draws from whole-number weights, with exactly their chances, at about two random bytes each."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Any

import numpy as np
from numpy.typing import NDArray

_SLOTS = 1 << 16
_AT_ONCE = 100_000  # draws; few enough to stay in the processor's cache
MAX_OUTCOMES = 256
MAX_TOTAL = 2**64 - 1


class Draws:
    """Each outcome owns as many of 65,536 slots as fit wholly within its chance. The few slots left over
    stand for a second draw, among the remainders, so nothing is rounded away.
    """

    def __init__(self, weights: Sequence[int], values: NDArray[Any] | None = None) -> None:
        """What is drawn is one of `values`, by default 0, 1, 2..."""
        self._values = np.arange(len(weights), dtype=np.uint8) if values is None else values
        total = sum(weights)
        slots, remainders = zip(*(divmod(weight * _SLOTS, total) for weight in weights), strict=True)
        self._owned, self._first_owns = sum(slots), slots[0]
        self._outcomes = np.zeros(_SLOTS, self._values.dtype)
        self._outcomes[: self._owned] = np.repeat(self._values, slots)
        # Only a wheel with very finely graded weights needs the shift, which costs under 1 part in 10^19.
        shift = (sum(remainders) // MAX_TOTAL).bit_length()
        self._bounds = np.array([bound >> shift for bound in accumulate(remainders)], np.uint64)

    def __call__(self, random: np.random.Generator, rows: int, columns: int) -> NDArray[Any]:
        count = rows * columns
        slots = random.bit_generator.random_raw(-(-count // 4)).view(np.uint16)[:count]
        drawn: NDArray[Any]
        if len(self._values) == 2:  # a comparison costs a fraction of a look-up
            drawn = (slots >= self._first_owns).view(np.uint8).astype(self._values.dtype)
            drawn *= np.diff(self._values)[0]
            drawn += self._values[0]
        else:
            drawn = self._outcomes.take(slots, mode="clip")
        if self._owned < _SLOTS:
            again = (slots >= self._owned).nonzero()[0]
            second = random.integers(self._bounds[-1], size=len(again), dtype=np.uint64)
            drawn[again] = self._values[self._bounds.searchsorted(second, "right")]
        return drawn.reshape(rows, columns)

    def rows(self, random: np.random.Generator, rows: int, columns: int) -> Iterator[NDArray[Any]]:
        """Draws them a few at a time, as they are needed."""
        at_once = max(1, _AT_ONCE // columns)
        for done in range(0, rows, at_once):
            yield from self(random, min(at_once, rows - done), columns)
