"""Each limit in docs/python/probability.md: the limit itself is answered, and one more is refused."""

from fractions import Fraction

import pytest
from scipy import stats

from roulette import (
    Distribution,
    RouletteError,
    Rules,
    longest_streak,
    odds,
    proportion,
    streak_chance,
    wait,
    wins,
)

COIN = Distribution({0: 1, 1: 1})


@pytest.mark.parametrize(
    ("ask", "limit", "truth"),
    [
        (lambda n: odds("chance", {"low": 10}, n)[0], 10**6, stats.binom.pmf(500_000, 10**6, 0.5)),
        (lambda n: wins("european", 17, n).cdf(27_000), 10**6, stats.binom.cdf(27_000, 10**6, 1 / 37)),
        (lambda n: COIN.sum_of(n).quantile(1), 10**6, 10**6),
        (lambda n: len(COIN.sample(n, seed=1)), 10**6, 10**6),
        (
            lambda n: proportion(49_990_000, n, 0.5).p_exact,
            10**8,
            2 * stats.binom.cdf(49_990_000, 10**8, 0.5),
        ),
        (lambda n: streak_chance(1e-6, 1, n), 10**6, 1 - (1 - 1e-6) ** 10**6),
        (lambda n: longest_streak(1e-4, n)[0], 10_000, (1 - 1e-4) ** 10_000),
    ],
)
def test_counts(ask, limit, truth):
    assert ask(limit) == pytest.approx(truth, rel=1e-8)
    with pytest.raises(RouletteError, match=f"at most {limit:,}"):
        ask(limit + 1)


@pytest.mark.slow
def test_two_million_totals():
    def box(size):
        return Distribution(dict.fromkeys(range(size), 1.0))

    many = box(1_990_001)
    assert (many + box(10_000)).cdf(999_999) == pytest.approx(0.5)
    with pytest.raises(RouletteError, match="2,000,000 likely totals"):
        many + box(10_001)


@pytest.mark.slow
def test_two_million_lengths_of_a_wait():
    def once_in(spins):
        return wait(Rules.load("european", weights={1: spins - 36}), 2)

    longest = once_in(7936)
    assert longest.quantile(0.5) == stats.geom.median(1 / 7936)
    assert 1_800_000 < len(longest.values) <= 2_000_000
    with pytest.raises(RouletteError, match="2,000,000 likely lengths"):
        once_in(7937)


@pytest.mark.parametrize("table", ["european", "american", "chance"])
def test_a_thousand_spins_stay_fractions(table):
    assert wins(table, 17, 1000)[1000] == Fraction(1, len(Rules.load(table).pockets) ** 1000)
