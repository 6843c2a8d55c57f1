from fractions import Fraction as F

from tests.lessons.textbook import EDGE, RED


def truth():
    timid = 1 / (1 + (20 / 18) ** 20)  # the gambler's ruin formula, from 20 to 40
    lost = (1 - RED) ** 6
    return {
        "given": "100 20 40 1 10 80% 250 0 18 38 63 2 4 8 1,000",
        "claims": [
            f"succeeds {RED:.0%} of the time, against {timid:.0%}",
            f"100 players have {100 * 100:,} between them, and {100 - 80} of them",
            f"keeps {F(2, 38)} of",
            f"${(20 - 40 * timid) / EDGE:.0f} in all, and lose {F(2, 38)}",
            f"{' + '.join(str(2**step) for step in range(6))} = {2**6 - 1}",
            f"about {1 - lost:.0%} of rounds",
            f"loses {F(2, 38)} of a dollar",
        ],
        "answers": [500, 0.4, "It puts far more down in total", 1, 6, 1 - 0.978744, 1 - 64 * lost],
    }
