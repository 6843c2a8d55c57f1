"""Many results at once: bins that suit a distribution, and where one result stands."""

import math
from collections.abc import Mapping
from typing import NamedTuple

BINS_ACROSS = 40
UNSEEN_TAIL = 0.0005


class Bin(NamedTuple):
    """The least and the greatest value that it can hold."""

    low: int
    high: int

    @property
    def middle(self) -> float:
        return (self.low + self.high) / 2


class Standing(NamedTuple):
    """The shares that did worse, the same and better."""

    below: float
    level: float
    above: float


class Binning(NamedTuple):
    """Equal bins, with ruin kept apart, and an edge between finishing ahead and not."""

    first_ahead: int
    step: int  # between the values that can occur
    width: int
    chip: int

    @classmethod
    def fit(cls, chances: Mapping[int, float], start: int, chip: int, span: int) -> "Binning":
        """Each bin gets the same number of possible values, or the bars would rise and fall in turn."""
        values = [value for value in chances if value >= chip] or [start]
        step = math.gcd(*(value - values[0] for value in values)) or chip
        first_ahead = start + 1 + (values[0] - start - 1) % step
        return cls(first_ahead, step, step * max(1, round(span / BINS_ACROSS / step)), chip)

    def bin(self, value: int) -> Bin:
        if value < self.chip:
            return Bin(0, 0)
        low = value - (value - self.first_ahead) % self.width
        least = self.chip + (low - self.chip) % self.step
        return Bin(max(low, least), low + self.width - self.step)

    def shares(self, weights: Mapping[int, float]) -> dict[Bin, float]:
        total, shares = sum(weights.values()), dict[Bin, float]()
        for value in sorted(weights):
            shares[self.bin(value)] = shares.get(self.bin(value), 0) + weights[value] / total
        return shares


def likely_range(chances: Mapping[int, float]) -> tuple[int, int]:
    """The values that are left when both far tails are cut off."""
    kept, below = [], 0.0
    for value in sorted(chances):
        if below + chances[value] > UNSEEN_TAIL and below < 1 - UNSEEN_TAIL:
            kept.append(value)
        below += chances[value]
    return kept[0], kept[-1]


def standing(value: int, weights: Mapping[int, float]) -> Standing:
    """
    >>> standing(2, {1: 1, 2: 1, 3: 2})
    Standing(below=0.25, level=0.25, above=0.5)
    """
    total = sum(weights.values())
    below = sum(weight for other, weight in weights.items() if other < value)
    above = sum(weight for other, weight in weights.items() if other > value)
    return Standing(below / total, weights.get(value, 0) / total, above / total)
