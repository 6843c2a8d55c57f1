import math
from fractions import Fraction as F

from scipy import stats

from tests.lessons.textbook import EDGE, ONE, RED, tail


def truth():
    sd_red, variance = math.sqrt(1 - EDGE**2), 36**2 * ONE * (1 - ONE)
    assert all(stats.binom.cdf((n - 1) // 2, n, 1 - RED) < 1 / 500 for n in range(57**2, 57**2 + 500))
    assert 1 < 400 * EDGE / (20 * sd_red) < 1.1
    within = stats.norm.cdf(1) - stats.norm.cdf(-1)
    return {
        "given": "38 18 17 35 36 1 0 500 100 400 3",
        "claims": [
            f"lose {F(2, 38)} of",
            f"{tail(251, 500, RED):.0%} on red and {tail(14, 500, ONE):.0%} on 17",
            f"from {tail(1, 35, ONE):.0%} to {tail(2, 36, ONE):.0%}",
            f"1 − ({F(2, 38)})², and the SD is {sd_red:.4f}",
            f"the other {38 - 1}",
            f"35² × 1/38 + 1 × 37/38 − (1/19)² = {variance:.2f}",
            f"−{400 * EDGE:.2f}",
            f"about {within:.0%} of its area",
            f"the other {1 - within:.0%}",
            f"exact chance is {tail(201, 400, RED):.1%}",
            f"{38 + 1} spins would give more than 1",
            f"n/{1 / EDGE:.0f}",
            f"√n = {3 / EDGE:.0f}",
            f"ahead {tail(1, 35, ONE):.0%} of the time",
            f"the other {(1 - ONE) ** 35:.0%} of the time",
            f"−{35 * EDGE:.2f} dollars",
            f"{stats.binom.pmf(1, 36, ONE):.0%} of all players",
            f"drops to {tail(2, 36, ONE):.0%}",
            f"pays {36 // 12 - 1} to 1",
            f'"17/20"`, which pays {36 // 2 - 1} to 1',
        ],
        "answers": [
            5.762617,  # Wizard of Odds
            20 * sd_red,
            f"{stats.norm.sf(400 * EDGE / (20 * sd_red)):.0%}",
            1,
            tail(1, 35, ONE),
            2,
            3249,
        ],
    }
