import math
from fractions import Fraction as F

from scipy import stats

from tests.lessons.textbook import EDGE, ONE, RED, tail


def truth():
    sd_red = math.sqrt(1 - EDGE**2)
    return {
        "given": "38 18 17 35 36 1 0 500 100",
        "claims": [
            f"lose {F(2, 38)} of",
            f"{tail(251, 500, RED):.0%} on red and {tail(14, 500, ONE):.0%} on 17",
            f"from {tail(1, 35, ONE):.0%} to {tail(2, 36, ONE):.0%}",
            f"1 − ({F(2, 38)})², and the SD is {sd_red:.4f}",
            f"ahead {tail(1, 35, ONE):.0%} of the time",
            f"the other {(1 - ONE) ** 35:.0%} of the time",
            f"−{35 * EDGE:.2f} dollars",
            f"{stats.binom.pmf(1, 36, ONE):.0%} of all players",
            f"drops to {tail(2, 36, ONE):.0%}",
            f"pays {36 // 12 - 1} to 1",
            f'"17/20"`, which pays {36 // 2 - 1} to 1',
        ],
    }
