from scipy import stats

from tests.lessons.textbook import RED, tail


def margin(reds, spins):
    return stats.norm.ppf(0.975) * stats.bernoulli.std(reds / spins) / spins**0.5


def truth():
    sd = stats.binom.std(100, RED) / 100
    z = (0.58 - RED) / sd
    both_tails = sum(
        stats.binom.pmf(reds, 100, RED) for reds in range(101) if abs(reds / 100 - RED) >= 0.58 - RED
    )
    his_z = (0.6 - RED) / (stats.binom.std(25, RED) / 25)
    assert round(2 * stats.norm.sf(his_z), 1) == round(stats.binomtest(15, 25, RED).pvalue, 1) == 0.2
    assert 0.6 - margin(15, 25) < RED < 0.58 - margin(58, 100)
    return {
        "given": "100 30 95% 5% 18 38 25 1 0 0.60 15 17 10 58 0.58 580 1,000 6",
        "claims": [
            f"The chance is {tail(1, 30, 0.05):.0%}",
            f"{RED:.3f}",
            f"{stats.norm.ppf(0.975):.2f}",
            f"× √(0.58 × {1 - 0.58:.2f} ÷ 100), or {margin(58, 100):.3f}",
            f"÷ {sd:.5f}, or {z:.2f}",
            f"runs from {0.58 - margin(58, 100):.3f} to {0.58 + margin(58, 100):.3f}",
            f"has {stats.norm.sf(z):.1%} of its area beyond",
            f"the p-value is {2 * stats.norm.sf(z):.3f}",
            f"in the picture is {both_tails:.3f}",
            "p-value is about 0.2",
            f"± {margin(15, 25):.2f}, from {0.6 - margin(15, 25):.2f} to {0.6 + margin(15, 25):.2f}",
        ],
    }
