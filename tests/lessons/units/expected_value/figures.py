from fractions import Fraction as F


def truth():
    unrounded = -(F(3, 50) + F(24, 50) / 2 - F(25, 50))
    gift = F(24, 50) / 2
    return {
        "given": "38 18 35 1 2 20 4 50 25 3",
        "claims": [
            f"loses {F(20 - 18, 38)} of",
            f"fewer than {35 + 1} pockets",
            f"4 × 1/6 + (−1) × 5/6 = −{-(F(4, 6) - F(5, 6))}",
            f"lose {float(unrounded):.0%} on average",
            f"on {25 - 1} pockets out of 50, worth {100 * gift} cents",
            f"{100 * gift} cents outweighs {100 * unrounded}",
            f"no match for {300 * unrounded}",
        ],
    }
