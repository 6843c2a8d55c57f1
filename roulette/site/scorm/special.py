"""The three functions of `scipy.special` that the explorers call, for the arguments that they give.

A package has this file in place of SciPy, which would more than double its size.
"""

import math
from typing import Any

import numpy as np

_HALVINGS = 60


def chdtrc(df: int, statistic: Any) -> Any:
    """The chi-square distribution's upper tail, which for whole degrees of freedom is a finite sum."""
    half = np.maximum(np.asarray(statistic, dtype=float) / 2, np.finfo(float).tiny)
    tail = np.vectorize(math.erfc)(np.sqrt(half)) if df % 2 else np.zeros_like(half)
    for power in np.arange(df % 2 / 2, df / 2):
        tail = tail + np.exp(power * np.log(half) - half - math.lgamma(power + 1))
    return np.minimum(tail, 1.0)


def chdtri(df: int, tail: float) -> float:
    """The statistic that has this upper tail."""
    low, high = 0.0, float(df)
    while chdtrc(df, high) > tail:
        high *= 2
    for _ in range(_HALVINGS):
        middle = (low + high) / 2
        low, high = (middle, high) if chdtrc(df, middle) > tail else (low, middle)
    return high


def betainc(least: int, rest: int, chance: float) -> float:
    """The chance of `least` hits or more in `least + rest - 1` tries."""
    tries = least + rest - 1
    if chance in (0, 1):
        return float(chance)
    ways = math.lgamma(tries + 1) - math.lgamma(least + 1) - math.lgamma(rest)
    first = ways + least * math.log(chance) + (tries - least) * math.log1p(-chance)
    hits = np.arange(least, tries)
    steps = np.log((tries - hits) / (hits + 1) * chance / (1 - chance))
    return min(1.0, float(np.exp(first + np.cumsum([0.0, *steps])).sum()))
