import math

import numpy as np
from scipy import optimize, stats

from tests.lessons.textbook import ONE, tail


def some_number_reaches(count, spins=380):
    """By the generating function of the multinomial, in whole numbers."""
    ways = [1] + [0] * spins
    for _ in range(38):
        ways = [
            sum(math.comb(n, k) * ways[n - k] for k in range(min(n + 1, count))) for n in range(spins + 1)
        ]
    return 1 - ways[spins] / 38**spins


def failing(spins, weight, wheels=100_000):
    chances = np.array([weight] + [1] * 37) / (weight + 37)
    counts = np.random.default_rng(1).multinomial(spins, chances, wheels)
    return (stats.chisquare(counts, axis=1).pvalue < 0.05).mean()


def truth():
    named = tail(16, 380, ONE)
    needed = optimize.brentq(lambda spins: failing(round(spins), 1.5, 20_000) - 0.8, 4000, 5000, xtol=20)
    assert abs(needed - 4600) < 100 and 3 < 4600 / 60 / 24 < 4
    colours = stats.chisquare([81, 93, 16], [90, 90, 10])
    return {
        "given": "38 380 10 16 1.5 19 20 5% 18 2 190 81 93 23",
        "claims": [
            f"The chance is {some_number_reaches(16):.0%}",
            f"only {named:.1%}",
            "about 4,600",
            f"which is {stats.chi2.isf(0.05, 37):.1f} for 38",
            f"190 × 2/38 = {190 * 2 // 38} greens, and {190 * 18 // 38} of each",
            f"(81 − 90)²/90 + (93 − 90)²/90 + (16 − 10)²/10 = {colours.statistic:.1f}",
            f"critical value is {stats.chi2.isf(0.05, 2):.2f}",
            f"statistic of {colours.statistic:.1f} has a p-value of {colours.pvalue:.2f}",
            f"about {tail(18, 380, ONE):.0%},",
            f"that is {some_number_reaches(18):.0%}",
        ],
    }
