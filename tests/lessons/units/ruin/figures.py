from fractions import Fraction as F

from tests.lessons.textbook import RED


def truth():
    timid = 1 / (1 + (20 / 18) ** 20)  # the gambler's ruin formula, from 20 to 40
    stakes = [2**losses for losses in range(6)]
    return {
        "given": "100 20 40 1 10 18 38 63 1,000",
        "claims": [
            f"succeeds {RED:.0%} of the time, against {timid:.0%}",
            f"keeps {F(2, 38)} of",
            f"Six losses in a row would use it all up, since {' + '.join(map(str, stakes))} = {sum(stakes)}",
            f"loses {F(2, 38)} of a dollar",
        ],
    }
