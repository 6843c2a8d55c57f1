"""Where values are drawn: bins that suit the values that can occur, and dots that stay on theirs."""

import math
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple, SupportsFloat, TypeAlias

Weights: TypeAlias = Mapping[int, SupportsFloat]  # chances or counts, by value

MOST_BARS = 51
_TAIL = 1e-4  # beyond this the bars would be invisible, and would squeeze the rest
_WIDTHS_TRIED = 40
_FEWEST_TO_JUDGE = 16  # with fewer bars, every outline looks ragged


class Bin(NamedTuple):
    """One bar of a histogram: the least and the greatest value that it stands for."""

    low: int
    high: int

    @property
    def middle(self) -> float:
        return (self.low + self.high) / 2


class Bins:
    """Equal bins for some distributions, each holding equally many of the values that can occur.

    Values that fit get a bin each. So does a pile at either end, such as ruin or the goal. No bin holds
    both `edge` and a greater value. `low` and `high` bound the values that are likely enough to draw.

    >>> bins = Bins({0: 9, 1: 1, 3: 2, 5: 3, 7: 3, 9: 2, 11: 1}, most=4)
    >>> bins.width, [tuple(bins.of(value)) for value in (0, 1, 7)]
    (4, [(0, 0), (1, 3), (5, 7)])
    """

    def __init__(self, *shown: Weights, most: int = MOST_BARS, edge: int | None = None) -> None:
        shares = [_shares(weights) for weights in shown]
        ranges = [_likely_range(each) for each in shares]
        self.low, self.high = min(low for low, _ in ranges), max(high for _, high in ranges)
        self._values = values = sorted(set[int]().union(*shares))
        self._apart: set[int] = set()
        self._step = self.width = math.gcd(*(value - values[0] for value in values)) or 1
        self._origin = self.low
        if (self.high - self.low) // self._step >= most:
            self._widen(max(shares, key=len), most, edge)

    def of(self, value: int) -> Bin:
        """The bin of a value, even of one that was not shown."""
        if value in self._apart:
            return Bin(value, value)
        start = value - (value - self._origin) % self.width
        held = self._between(start, start + self.width) or [value]
        if self.width == self._step or self._is_alone(value):
            return Bin(min(held[0], value), max(held[-1], value))
        low, high = max(start, self._values[0]), min(start + self.width - self._step, self._values[-1])
        return Bin(min(low, value), max(high, held[-1], value))

    def width_of(self, cell: Bin) -> int:
        """The width at which a bin is drawn.

        One that an end cuts short is narrower, or its lower bar would read as a dip.
        """
        if cell.low in self._apart or self._is_alone(cell.low):
            return self.width
        return min(cell.high - cell.low + self._step, self.width)

    def shares(self, weights: Weights) -> dict[Bin, float]:
        """Each bin's share of the `weights`, in order, without the bins beyond `low` and `high`."""
        groups: defaultdict[tuple[int, bool], list[tuple[int, float]]] = defaultdict(list)
        for value, share in _shares(weights).items():
            apart = value in self._apart
            groups[value if apart else (value - self._origin) // self.width, apart].append((value, share))
        binned = {self.of(group[-1][0]): math.fsum(share for _, share in group) for group in groups.values()}
        return {
            each: share for each, share in binned.items() if self.low <= each.high and each.low <= self.high
        }

    def _widen(self, shares: dict[int, float], most: int, edge: int | None) -> None:
        """Ruin and the goal lie off the others' lattice, so its step is the usual gap and not the gcd."""
        gaps = Counter(high - low for low, high in pairwise(self._values))
        usual = max(gaps, key=lambda gap: (gaps[gap], -gap))
        self._step = step = usual if gaps[usual] > 2 else self._step
        [(phase, _)] = Counter(value % step for value in self._values).most_common(1)
        for end, beside in (self._values[:2], self._values[:-3:-1]):
            if end % step != phase or shares.get(end, 0) > 2 * shares.get(beside, 0):
                self._apart.add(end)
        self._values = inner = [value for value in self._values if value not in self._apart] or self._values
        self._origin = self.low + (phase - self.low) % step
        if edge is not None:
            on_lattice = edge + 1 + (phase - edge - 1) % step
            self._origin = edge + 1 if self._between(edge + 1, on_lattice) else on_lattice
        least = -(-((self.high - self.low) // step + 1) // most)
        # Chances can ripple along the lattice too, as under la partage. A width in step with that hides it.
        widths = range(least * step, min(2 * least, least + _WIDTHS_TRIED) * step + 1, step)
        below = [0.0, *accumulate(shares.get(value, 0) for value in inner)]

        def raggedness(width: int) -> float:
            start = self.low - (self.low - self._origin) % width
            changes = [below[bisect_left(inner, cut)] for cut in range(start, self.high + width + 1, width)]
            for _ in range(4):  # the bars' heights, and then their third differences
                changes = [after - before for before, after in pairwise(changes)]
            return sum(map(abs, changes))

        self.width = min(widths, key=raggedness) if least > 1 and most >= _FEWEST_TO_JUDGE else widths[0]

    def _is_alone(self, value: int) -> bool:
        start = value - (value - self._origin) % self.width
        return len(self._between(start - self.width, start + 2 * self.width)) == 1

    def _between(self, start: int, stop: int) -> list[int]:
        return self._values[bisect_left(self._values, start) : bisect_left(self._values, stop)]


def dot_rows(values: Iterable[float], room: float) -> list[int]:
    """For a dot plot with every dot at its own value: the lowest row where it has `room` on both sides.

    >>> dot_rows([5, 5, 6, 20], room=2)
    [0, 1, 2, 0]
    """
    places = list(values)
    rows = [0] * len(places)
    lasts: list[float] = []
    for index in sorted(range(len(places)), key=places.__getitem__):
        free = (row for row, last in enumerate(lasts) if places[index] - last >= room)
        rows[index] = row = next(free, len(lasts))
        lasts[row : row + 1] = [places[index]]
    return rows


def _shares(weights: Weights) -> dict[int, float]:
    total = math.fsum(map(float, weights.values()))
    return {value: float(weights[value]) / total for value in sorted(weights) if weights[value]}


def _likely_range(shares: dict[int, float]) -> Sequence[int]:
    values, below = list(shares), list(accumulate(shares.values()))
    return [values[bisect_left(below, level)] for level in (_TAIL, 1 - _TAIL)]
