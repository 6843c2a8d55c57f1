"""A figure that depends on a tail which was cut off is right, by SciPy or exact fractions, or refused."""

import math
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from roulette import Distribution, Experiment, RouletteError, longest_streak, odds, systems, wait, wins

RED = 18 / 37
WAIT, COUNT = wait("european", "red"), wins("european", "red", 5000)


def or_refused(ask):
    try:
        return ask()
    except RouletteError as refusal:
        if "rare" not in str(refusal):
            raise
        return None


def test_a_wait_has_no_memory_however_it_is_conditioned():
    assert WAIT.given(lambda x: x > 1).given(lambda x: x > 344).mean == pytest.approx(
        344 + 37 / 18, rel=1e-12
    )
    chained, answered = WAIT, 0
    for past in range(10, 800, 10):
        chained = chained and or_refused(lambda: chained.given(lambda x: x > past))  # noqa: B023
        shifted = or_refused(lambda: (2 * WAIT + 1).given(lambda x: x > 2 * past + 1))  # noqa: B023
        if chained and shifted:
            answered = past
            assert (chained.mean - past, chained.variance) == pytest.approx((1 / RED, (1 - RED) / RED**2))
            assert shifted.mean == pytest.approx(2 * chained.mean + 1)
    assert 600 < answered < 700


@pytest.mark.parametrize("least", [2500, 3000, 3600, 3700, 3720, 3721, 4000])
def test_a_count_conditioned_twice(least):
    found = or_refused(lambda: COUNT.given(lambda x: x > 9).given(lambda x: x >= least))
    counts = np.arange(least, 5001)
    logs = stats.binom.logpmf(counts, 5000, RED)
    assert found or least > 3600
    assert not found or found.mean == pytest.approx(np.average(counts, weights=np.exp(logs - logs[0])), 1e-10)


@pytest.mark.parametrize(
    ("make", "least", "greatest"),
    [
        (lambda: COUNT, 0, 5000),
        (lambda: -COUNT / 2 + 1, -2499, 1),
        (lambda: COUNT + wins("european", 17, 1000), 0, 6000),
        (lambda: COUNT - COUNT, -5000, 5000),
        (lambda: COUNT * 0, 0, 0),
        (lambda: COUNT.given(lambda x: x > 2400), 2401, 5000),
        (lambda: COUNT.given(lambda x: x > 2400).given(lambda x: x < 2500), 2401, 2499),
        (lambda: odds("american", {17: 1, "red": 2}, 2000), -6000, 66_000),
        (lambda: Distribution({0: 0.5, 1: 0.25, 2: 0.25}).sum_of(2000), 0, 4000),
        (lambda: Distribution({0: 1.0, 1: 1e-200}).sum_of(3), 0, 3),
        (lambda: WAIT.sum_of(0), 0, 0),
        (lambda: WAIT.given(lambda x: x < 9), 1, 8),
        (lambda: wait("european", "red", 5000).given(lambda x: x < 10_000), 5000, 9999),
        (lambda: longest_streak(RED, 5000), 0, 5000),
        (lambda: flat(5000, spins=2000).final, 3000, 7000),
        (lambda: flat(10, goal=20_000).final, 0, 20_000),
        (lambda: flat(5, goal=10, spins=9000).final, 0, 10),
        (lambda: flat(1200, spins=1300).duration, 1200, 1300),
        (lambda: flat(1, goal=2).duration, 1, 1),
        (lambda: flat(1, goal=2, spins=99).duration, 1, 1),
        (lambda: flat(7, spins=0).final, 7, 7),
    ],
)
def test_the_first_and_last_quantiles_are_the_true_ends(make, least, greatest):
    found = make()
    assert (found.quantile(0), found.quantile(1)) == (least, greatest)


def flat(cash, **terms):
    return Experiment("european", systems.Flat(), cash, **terms).exact()


@pytest.mark.parametrize(
    "ask",
    [
        lambda: WAIT.quantile(1),
        lambda: (-WAIT).quantile(0),
        lambda: (WAIT + COUNT).given(lambda x: x > 2400).quantile(1),
        lambda: WAIT.given(lambda x: x < 5 or x > 2000).quantile(1),
        lambda: WAIT.quantile(1 - Fraction(1, 10**250)),
        lambda: COUNT.given(lambda x: x < 4000).quantile(1),
        lambda: COUNT.given(lambda x: x in (2400, 4321)).quantile(1),
        lambda: COUNT.quantile(Fraction(1, 10**400)),
        lambda: flat(5, goal=10).duration.quantile(1),
        lambda: flat(5, goal=10).duration.given(lambda x: x > 5).given(lambda x: x > 450),
        lambda: flat(5, goal=10, spins=9000).duration.quantile(1),
        lambda: flat(5, goal=10, spins=9000).final.given(lambda x: 0 < x < 10),
    ],
)
def test_what_lies_past_the_cut_is_refused(ask):
    with pytest.raises(RouletteError, match="rare"):
        ask()


@given(st.integers(1, 150))
def test_far_quantiles_are_scipys(digits):
    truth, tail = stats.binom(5000, RED), Fraction(1, 10**digits)
    high, low = COUNT.quantile(1 - tail), COUNT.quantile(float(tail))
    assert truth.sf(high) <= tail < truth.sf(high - 1) and truth.cdf(low - 1) < tail <= truth.cdf(low)
    longest = math.ceil(-digits * math.log(10) / math.log(1 - RED))
    assert WAIT.quantile(1 - tail) == longest
    assert digits > 13 or WAIT.quantile(float(1 - tail)) == longest


def test_a_sum_found_by_fourier_transform():
    rate = 1 / 37
    total = wait("european", 17).sum_of(2000)
    truth, answered = stats.nbinom(2000, rate, loc=2000), 0
    for digits in range(1, 16):
        past = int(truth.isf(10.0**-digits))
        if found := or_refused(lambda: total.given(lambda x: x > past)):  # noqa: B023
            answered, spins = digits, np.arange(past + 1, past + 20_000)
            assert found.mean == pytest.approx(np.average(spins, weights=truth.pmf(spins)), abs=0.005)
    assert 9 <= answered < 15


@pytest.mark.parametrize("chance", [Fraction(18, 37), Fraction(36, 37), Fraction(1, 37)])
def test_both_tails_of_the_longest_streak(chance):
    spins, hit, miss = 120, chance.numerator, chance.denominator - chance.numerator

    def at_most(length):
        ways = [1] + [0] * length  # by the present streak
        for _ in range(spins):
            ways = [miss * sum(ways), *(hit * each for each in ways[:-1])]
        return Fraction(sum(ways), chance.denominator**spins)

    found = longest_streak(chance, spins)
    for length in (1, 2, 3, 5, 10, 30, 60):
        assert found[length] == pytest.approx(float(at_most(length) - at_most(length - 1)), rel=1e-7, abs=0)


def test_an_event_need_not_make_sense_past_the_listed_outcomes():
    assert WAIT.given(lambda spins: 2.0**spins < 9).values == [1, 2, 3]


def test_a_summary_does_not_count_only_some_outcomes_as_all():
    assert "likely outcomes" in repr(COUNT) and "21 outcomes" in repr(wins("european", "red", 20))
