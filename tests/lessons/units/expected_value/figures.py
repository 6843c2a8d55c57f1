from fractions import Fraction as F


def truth():
    unrounded = -(F(3, 50) + F(24, 50) / 2 - F(25, 50))
    gift = F(24, 50) / 2
    return {
        "given": "38 18 35 1 2 20 17 0 00 4 5 76 50 25 3",
        "claims": [
            f"loses {F(20 - 18, 38)} of",
            f"fewer than {35 + 1} pockets",
            f"4 × 1/6 + (−1) × 5/6 = −{-(F(4, 6) - F(5, 6))}",
            f"5 × 76 = {5 * 76}, and expect to lose {F(2, 38)}",
            f"rounding {F(18 - 20, 38)} to".replace("-", "−"),
            f"(−1) × {38 - 1}/38 = 0",
            f"make up for {38 - 1} losses",
            f"the {25 - 1} others",
            f"3 × 1/50 + 1 × 24/50 + (−1) × 25/50 = +{F(3 + 24 - 25, 50)}",
            f"lose {float(unrounded):.0%} on average",
            f"on {25 - 1} pockets out of 50, worth {100 * gift} cents",
            f"{100 * gift} cents outweighs {100 * unrounded}",
            f"no match for {300 * unrounded}",
        ],
        "answers": [F(-1, 19), F(-1, 19), -20, 34, 37, F(-2, 5), 1],
    }
