from scipy import stats

from tests.lessons.textbook import RED

REDS = {1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36}
COLUMN_3 = set(range(3, 37, 3))


def truth():
    ordinary, repainted = stats.binom.pmf(5, 5, [RED, 24 / 38])
    posterior = 0.1 * repainted / (0.1 * repainted + 0.9 * ordinary)
    reds = 38 * 24 / 38, 342 * RED
    return {
        "given": "38 18 1 2 3 6 9 36 19 24 12 380 342",
        "claims": [
            f"{len(REDS & COLUMN_3)} of the 12 in the column, but only {len(REDS & COLUMN_3)} of",
            f"The chance is {posterior:.0%}",
            f"{reds[0]:.0f} reds from the repainted wheels, and {reds[1]:.0f} from",
            f"{reds[0]:.0f} of the {sum(reds):.0f} reds",
            f"is {reds[0]:.0f}/{sum(reds):.0f}, or about {reds[0] / sum(reds):.0%}",
            f"only {ordinary:.1%} of the time",
            f"only a {ordinary:.1%} chance",
            f"The {ordinary:.1%} is",
            f"five reds: {repainted:.1%} of the time",
            f"Of 1,000 wheels, expect about {900 * ordinary:.0f} of the 900",
            f"about {100 * repainted:.0f} of the 100",
            f"is still {1 - posterior:.0%}",
        ],
    }
