from scipy import special, stats

from tests.lessons.textbook import ONE, RED, tail

DOZEN = 12 / 38


def truth():
    skews = [
        abs(stats.binom(spins, chance).stats("s")) for spins, chance in ((38, RED), (38, ONE), (1000, ONE))
    ]
    wait = stats.geom(ONE)
    assert max(skews) == skews[1] and wait.pmf(1) > wait.pmf(19) > wait.pmf(38)
    assert round(30 * wait.sf(100)) == 2
    return {
        "given": "38 17 1 12 10 30 2 3 5 8 190 6 7 100",
        "claims": [
            f"The chance is {stats.binom.pmf(0, 38, ONE):.0%}",
            f"C(8, 3) = {special.comb(8, 3):.0f} orders",
            f"190 × 12/38 × 26/38 = {stats.binom.var(190, DOZEN):.2f}",
            f"(37/38)³⁸, which is only {wait.sf(38):.0%}",
            f"median wait is {wait.median():.0f} spins",
            f"(37/38)¹⁰⁰, which is {wait.sf(100):.1%}",
        ],
        "answers": [
            "17 in 38 spins",
            "The greens in 20 spins",
            stats.binom.pmf(3, 8, DOZEN),
            tail(2, 8, DOZEN),
            stats.binom.std(190, DOZEN),
            stats.geom.pmf(4, DOZEN),
            stats.geom.sf(6, DOZEN),
            round(wait.mean()),
        ],
    }
