import itertools
import math
import pickle
from collections import Counter
from fractions import Fraction
from statistics import NormalDist

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from roulette import Distribution, RouletteError, odds, wait, wins
from roulette.text.numbers import chance_text

DIE = Distribution(dict.fromkeys(range(1, 7), 1))
boxes = st.lists(st.integers(-9, 9) | st.fractions(-3, 3, max_denominator=4), min_size=1, max_size=5)


def of(tickets):
    return Distribution(Counter(tickets))


@given(boxes, boxes, st.integers(-3, 3), st.integers(0, 3))
def test_arithmetic_is_that_of_every_pair_of_tickets(a, b, k, n):
    pairs = list(itertools.product(a, b))
    for found, tickets in [
        (of(a) + of(b), [x + y for x, y in pairs]),
        (of(a) - of(b), [x - y for x, y in pairs]),
        (-of(a), [-x for x in a]),
        (k - of(a) * k + 5, [k - x * k + 5 for x in a]),
        (of(a) / 1000, [Fraction(x, 1000) for x in a]),
        (of(a).sum_of(n), map(sum, itertools.product(a, repeat=n))),
        (of(a).given(lambda x: x >= a[0]), [x for x in a if x >= a[0]]),
    ]:
        wanted = of(tickets)
        assert (found, found.mean, found.variance) == (wanted, wanted.mean, wanted.variance)
        assert all(isinstance(chance, Fraction) for _, chance in found.items())


def test_a_box_model_is_exact_and_matches_the_bets():
    box = Distribution({17: 2, -1: 36}).sum_of(100)
    assert box[-100] == Fraction(18, 19) ** 100
    assert dict(box.items()) == pytest.approx(dict(odds("american", {"17/20": 1}, 100).items()), rel=1e-9)
    assert "/" not in Distribution({17: 2, -1: 36}).sum_of(10)._repr_html_().replace("</", "")


def test_the_odds_of_several_spins_stay_floats():
    assert f"{odds('american', {'red': 1}, 2)[2]:.3f}" == "0.224"


def test_large_sums_turn_to_floats_and_keep_exact_moments():
    both = wins("american", "red", 1000) + wins("american", "red", 20_000)
    assert both[9900] == pytest.approx(stats.binom.pmf(9900, 21_000, 18 / 38), rel=1e-9)
    assert both.mean == Fraction(9, 19) * 21_000
    twice = wait("european", 17) / 2 + wait("european", 17) / 2
    assert twice[10.5] == pytest.approx(stats.nbinom.pmf(19, 2, 1 / 37), rel=1e-9)
    rolls = DIE.sum_of(10_000)
    assert (rolls.mean, rolls.cdf(35_000) - rolls[35_000] / 2) == (35_000, pytest.approx(0.5))


def test_a_typed_decimal_means_that_decimal():
    count = wins("chance", "low", 10)
    share = count / 10
    assert share[0.3] == count[3] and (count * 0.1)[0.3] == count[3] and (count / 3)[1 / 3] == count[1]
    assert share.cdf(0.3) == share.probability(lambda p: p <= 0.3) == count.cdf(3)
    assert share.probability(lambda p: p >= 0.1) == 1 - count[0]
    assert share.probability(lambda p: abs(p - 0.5) <= 0.3) == count.probability(lambda n: 2 <= n <= 8)
    assert share.probability(lambda p: math.sqrt(p) > 0.9) == count[9] + count[10]


def test_numpy_numbers_and_sum_work_on_either_side():
    assert np.int64(2) * DIE == DIE * np.float32(2) == DIE * 2
    assert sum([DIE, DIE, DIE]) == DIE.sum_of(3)
    assert Distribution({np.int32(2**31 - 1): np.int32(2**30), 0: np.int32(2**30)}).mean == 2**30 - 0.5
    assert Distribution({1: np.float32(0.25), 2: Fraction(3, 4)}).items() == [(1, 0.25), (2, 0.75)]


def test_samples_follow_the_chances_and_repeat_with_a_seed():
    box = Distribution({-1: 1, 0: 2, 5: 7})
    drawn = Counter(box.sample(10_000, seed=1))
    assert stats.chisquare([drawn[-1], drawn[0], drawn[5]], [1000, 2000, 7000]).pvalue > 0.01
    assert box.sample(50, seed=1) == box.sample(50, seed=1) != box.sample(50, seed=2)


def test_the_normal_curve():
    assert DIE.normal() == NormalDist(3.5, math.sqrt(35 / 12))
    average = DIE.sum_of(10) / 10
    assert len(average.plot(normal=True).data) == len(average.plot().data) + 1
    assert average.to_frame()["value"].dtype == float


def test_it_cannot_be_changed_or_listed_for_ever():
    total = DIE.sum_of(2)
    with pytest.raises(AttributeError):
        total.mean = 0
    with pytest.raises(TypeError):
        list(total)
    assert pickle.loads(pickle.dumps(total)) == total


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: DIE * DIE, "must be a number"),
        (lambda: DIE + "5", "must be a number"),
        (lambda: DIE / 0, "divided by 0"),
        (lambda: DIE.given(lambda x: x > 6), "never happens"),
        (lambda: wait("european", 17).given(lambda n: n > 16_500), "too rarely"),
        (lambda: DIE.sum_of(-1), "number of draws"),
        (lambda: (DIE * 0).normal(), "no spread"),
        (lambda: Distribution([1, 2]), "outcomes with their weights"),
        (lambda: Distribution({"red": 1}), "An outcome must be a number"),
    ],
)
def test_refusals_name_their_cause(ask, cause):
    with pytest.raises(RouletteError, match=cause):
        ask()


@pytest.mark.parametrize(
    ("chance", "text"),
    [
        (0, "0.00%"),
        (0.0001, "0.01%"),
        (1 / 37_649, "1 in 37,649"),
        (Fraction(1, 38**5), "1 in 79,235,168"),
        (Fraction(1, 2**100), "1 in 1.3 × 10³⁰"),
        (Fraction(1, 10**400 - 1), "1 in 1.0 × 10⁴⁰⁰"),
        (1e-17, "under 1 in a trillion"),
    ],
)
def test_tiny_chances_are_one_in_so_many(chance, text):
    assert chance_text(chance) == text
