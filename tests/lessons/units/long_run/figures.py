import math
from fractions import Fraction as F

from tests.lessons.textbook import RED, tail


def truth():
    assert tail(60, 100, RED) < 0.01
    return {
        "given": "38 18 0 00 60% 10 100 1,000 10,000 13 20 180 85 1,900 40,000 0.001",
        "claims": [
            f"{tail(6, 10, RED):.0%} in 10 spins, and under 1% in 100",
            f"it was {math.sqrt(100 * RED * (1 - RED)):.0f} ÷ 100",
            f"½ × √40,000 = ½ × {math.isqrt(40_000)}",
            f"√n = {0.5 / 0.001:.0f}",
        ],
        "answers": [F(13, 20), F(98, 200), "10 times larger", F(18, 38), 900, 100, F(1, 400), 250_000],
    }
