"""`paired_change`: how a share changed when the same people were asked twice, with its interval."""

import math
from statistics import NormalDist
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)
_HALVINGS = 40


class Change(NamedTuple):
    """The later share less the earlier, and the ends of its 95% interval."""

    estimate: float
    low: float
    high: float


def paired_change(gained: int, lost: int, pairs: int) -> Change:
    """Of `pairs` people, `gained` said yes only the second time, and `lost` only the first.

    The interval is Tango's: every change that a score test does not reject. Unlike the textbook one,
    it does not shrink to a point when nobody in a small group changes.

    >>> [round(each, 2) for each in paired_change(0, 0, 10)]
    [0.0, -0.28, 0.28]
    """
    estimate = (gained - lost) / pairs

    def is_plausible(change: float) -> bool:
        # Given this change, the likeliest chance of being among the lost is the root of a quadratic.
        linear = (2 * pairs - gained + lost) * change - gained - lost
        constant = -lost * change * (1 - change)
        chance_lost = (math.sqrt(max(0, linear**2 - 8 * pairs * constant)) - linear) / (4 * pairs)
        variance = (2 * chance_lost + change * (1 - change)) / pairs
        return (estimate - change) ** 2 <= _Z**2 * variance

    def end_towards(outside: float) -> float:
        inside = estimate
        for _ in range(_HALVINGS):
            middle = (inside + outside) / 2
            inside, outside = (middle, outside) if is_plausible(middle) else (inside, middle)
        return inside

    return Change(estimate, end_towards(-1), end_towards(1))
