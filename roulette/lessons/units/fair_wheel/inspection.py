"""The tests that an inspector has for a wheel."""

from itertools import count

import numpy as np

from roulette.lessons.explorers import trials
from roulette.libraries import scipy_part
from roulette.wheel_tests.power import LEVEL
from roulette.wheel_tests.statistics import Floats, at_least


def chi_squares(tallies: trials.Ints) -> Floats:
    """The statistic of each row of counts, against equal chances."""
    expected = tallies.mean(axis=1, keepdims=True)
    return np.asarray(((tallies - expected) ** 2 / expected).sum(axis=1))


def critical_value(categories: int) -> float:
    return float(scipy_part("special").chdtri(categories - 1, LEVEL))


def suspicious_count(spins: int, pockets: int) -> int:
    """The least count that is significant for a pocket named in advance."""
    return next(hits for hits in count() if at_least(hits, spins, 1 / pockets) < LEVEL)
