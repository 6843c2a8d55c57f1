from scipy import stats

from tests.lessons.textbook import ONE


def truth():
    wait = stats.geom(ONE)
    assert wait.pmf(1) > wait.pmf(19) > wait.pmf(38)
    assert round(30 * wait.sf(100)) == 2
    return {
        "given": "38 17 1 12 10 30 100",
        "claims": [
            f"The chance is {stats.binom.pmf(0, 38, ONE):.0%}",
            f"(37/38)³⁸, which is only {wait.sf(38):.0%}",
            f"median wait is {wait.median():.0f} spins",
            f"(37/38)¹⁰⁰, which is {wait.sf(100):.1%}",
        ],
    }
