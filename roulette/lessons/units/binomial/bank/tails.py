"""`Binomial` and its `Tail`s: cumulative probabilities, exactly and as a printed table gives them."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import accumulate
from math import comb

from roulette.lessons.answers.values import Number
from roulette.lessons.diagrams.diagram import Diagram
from roulette.text.messages import message

SMALLEST_LISTED = 0.0005  # a table leaves out the values that are nearer than this to 0 or to 1


def chance_of_exactly(n: int, k: int, p: float) -> float:
    return comb(n, k) * p**k * (1 - p) ** (n - k)


@cache
def _cumulative(n: int, p: float) -> list[float]:
    return list(accumulate(chance_of_exactly(n, k, p) for k in range(n + 1)))


@dataclass(frozen=True)
class Binomial:
    n: int
    p: float

    @property
    def name(self) -> str:
        return message("X ~ B({n}, {p})", n=self.n, p=self.p)

    def at_most(self, x: int) -> float:
        return 0 if x < 0 else 1 if x >= self.n else _cumulative(self.n, self.p)[x]

    def listed(self, x: int) -> str:
        """P(X ≤ x) as the table has it."""
        return f"{self.at_most(x):.4f}"

    def table(self, least: float = 0, most: float = 1) -> Diagram:
        """Of the values of P(X ≤ x) from `least` to `most`."""
        least, most = max(least, SMALLEST_LISTED), min(most, 1 - SMALLEST_LISTED)
        rows = [[str(x), self.listed(x)] for x in range(self.n) if least <= self.at_most(x) <= most]
        caption = message("Cumulative probabilities for {distribution}", distribution=self.name)
        return Diagram.of("lookup", caption, [["x", "P(X ≤ x)"], *rows])


@dataclass(frozen=True)
class Tail:
    """X ≥ `edge` if it is an upper tail, or else X ≤ `edge`."""

    of: Binomial
    is_upper: bool
    edge: int

    def __contains__(self, x: int) -> bool:
        return x >= self.edge if self.is_upper else x <= self.edge

    @property
    def name(self) -> str:
        return f"X {'≥' if self.is_upper else '≤'} {self.edge}"

    @property
    def chance(self) -> float:
        return 1 - self.of.at_most(self.edge - 1) if self.is_upper else self.of.at_most(self.edge)

    @property
    def by_table(self) -> float:
        return round(self.chance, 4)

    @property
    def working(self) -> str:
        """How the table gives its chance."""
        if not self.is_upper:
            return f"P({self.name}) = {self.of.listed(self.edge)}"
        below = self.edge - 1
        return f"P({self.name}) = 1 − P(X ≤ {below}) = 1 − {self.of.listed(below)} = {self.by_table:.4f}"

    def widened(self, steps: int) -> "Tail":
        return Tail(self.of, self.is_upper, self.edge + (-steps if self.is_upper else steps))

    def from_edge(self, edge: Number) -> "Tail":
        """The tail that a student's own critical value gives."""
        if Fraction(edge).denominator != 1:
            raise ValueError("A critical value is a whole number.")
        return Tail(self.of, self.is_upper, int(edge))


def widest_tail(binomial: Binomial, is_upper: bool, limit: float) -> Tail:
    """The widest whose chance is at most `limit`. It may be empty."""
    tail = Tail(binomial, is_upper, binomial.n + 1 if is_upper else -1)
    while tail.widened(1).chance <= limit:
        tail = tail.widened(1)
    return tail
