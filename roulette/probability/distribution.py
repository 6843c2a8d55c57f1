"""`Distribution`: whole-number outcomes and their chances."""

import math
from collections.abc import Callable, Mapping
from fractions import Fraction


class Distribution:
    """An immutable distribution. Whole-number weights give exact Fractions."""

    def __init__(self, weights: Mapping[int, int]) -> None:
        total = sum(weights.values())
        self._chances = {
            value: Fraction(weights[value], total) for value in sorted(weights) if weights[value]
        }

    def items(self) -> list[tuple[int, Fraction]]:
        return list(self._chances.items())

    def probability(self, event: Callable[[int], bool]) -> Fraction:
        return sum((chance for value, chance in self.items() if event(value)), Fraction(0))

    @property
    def mean(self) -> Fraction:
        return sum((value * chance for value, chance in self.items()), Fraction(0))

    @property
    def variance(self) -> Fraction:
        return sum((value**2 * chance for value, chance in self.items()), Fraction(0)) - self.mean**2

    @property
    def sd(self) -> float:
        return math.sqrt(self.variance)
