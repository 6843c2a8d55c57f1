"""The statistics against published values, SciPy, enumeration and simulation; then the words."""

import itertools
import math
import random
from collections import Counter

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from roulette import RouletteError, Rules, fairness
from roulette.wheel_tests.fairness import power, runs_test, spins_needed
from roulette.wheel_tests.statistics import any_at_least, band
from tests.text.pseudo import english_words

EUROPEAN = Rules.load("european")


def spun(count, seed=1, **weights):
    chances = [weights.get(f"_{pocket}", 1) for pocket in EUROPEAN.pockets]
    return random.Random(seed).choices(EUROPEAN.pockets, chances, k=count)


def test_penn_state_example():
    """Penn State, STAT 200: 44 red, 49 black and 7 green on an American wheel."""
    for spins in ({"red": 44, "black": 49, "green": 7}, ["Red"] * 44 + ["black"] * 49 + ["green"] * 7):
        test = fairness(spins, "american")
        assert (test.n, test.df, round(test.chi2, 6), round(test.p_value, 3)) == (100, 2, 0.868889, 0.648)
        assert test.hottest is None


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(EUROPEAN.pockets), min_size=1, max_size=400))
def test_agrees_with_scipy(spins):
    test = fairness(spins, "european")
    reference = stats.chisquare([spins.count(pocket) for pocket in EUROPEAN.pockets])
    assert (test.chi2, test.p_value) == pytest.approx((reference.statistic, reference.pvalue))
    assert fairness(Counter(spins), "european").chi2 == test.chi2
    hot = test.hottest
    assert hot.p_naive == pytest.approx(stats.binomtest(hot.count, len(spins), 1 / 37, "greater").pvalue)
    # Counts are negatively associated, which bounds the corrected value from both sides.
    assert 1 - (1 - hot.p_naive) ** 37 - 1e-9 <= hot.p_corrected <= min(1, 37 * hot.p_naive) + 1e-9
    assert test.verdict in " ".join(str(test).split())


@pytest.mark.parametrize(("spins", "chance"), [(1, 1 / 37), (50, 1 / 38), (1461, 1 / 37), (10**9, 18 / 38)])
def test_band(spins, chance):
    assert band(spins, chance) == stats.binom.interval(0.95, spins, chance)


def test_monte_carlo_against_every_possible_record():
    rules = Rules.load("outlast", numbers=2)
    observed = ["0", "0", "0", "0", "1", "2"]

    def squares(record):
        return sum(count**2 for count in Counter(record).values())

    exact = np.mean([squares(record) >= squares(observed) for record in itertools.product("abcd", repeat=6)])
    test = fairness(observed, rules, seed=3)
    assert test.small_counts
    assert test.p_monte_carlo == pytest.approx(exact, abs=0.01)
    assert test.p_value == pytest.approx(stats.chi2.sf(6, 3))
    assert test.p_monte_carlo == fairness(observed, rules, seed=3).p_monte_carlo
    assert test.p_monte_carlo != fairness(observed, rules, seed=-3).p_monte_carlo


def test_the_verdict_goes_by_monte_carlo_where_counts_are_small():
    """One repeat in three spins has chance 1 - 36 * 35 / 37 ** 2 = 0.080. The curve says under 0.05."""
    test = fairness([17, 17, 5])
    assert test.p_value < 0.05
    assert test.p_monte_carlo == pytest.approx(1 - 36 * 35 / 37**2, abs=0.01)
    assert test.verdict.startswith("Too few spins to tell")


def test_the_corrected_p_value_solves_the_birthday_problems():
    """Two of 23 people share a birthday with chance 0.507297; three of 88, with chance 0.511065."""
    assert any_at_least(2, 23, 365) == pytest.approx(0.507297, abs=1e-6)
    assert any_at_least(3, 88, 365) == pytest.approx(0.511065, abs=1e-6)


@pytest.mark.parametrize(("count", "spins"), [(24, 500), (27_450, 10**6)])
def test_the_corrected_p_value_against_simulation(count, spins):
    hottest = np.random.default_rng(2).multinomial(spins, [1 / 37] * 37, 40_000).max(axis=1)
    assert any_at_least(count, spins, 37) == pytest.approx((hottest >= count).mean(), abs=0.007)


@pytest.mark.parametrize(("first", "second"), [(1, 1), (1, 6), (4, 7), (6, 6)])
def test_runs_against_every_order(first, second):
    size = first + second
    orders = [[i in places for i in range(size)] for places in itertools.combinations(range(size), first)]
    runs = np.array([len(list(itertools.groupby(order))) for order in orders])
    for count, order in dict(zip(runs, orders, strict=True)).items():
        test = runs_test(order)
        assert (test.runs, test.expected, test.sd) == pytest.approx((count, runs.mean(), runs.std()))
        assert (test.p_fewer, test.p_more) == pytest.approx(((runs <= count).mean(), (runs >= count).mean()))


def test_runs_in_a_long_record_follow_the_normal_curve():
    test = runs_test(random.Random(4).choices("RB", k=200_000))
    assert test.p_value == pytest.approx(math.erfc(abs(test.z) / math.sqrt(2)), abs=0.005)
    assert runs_test("R" * 50_000 + "B" * 50_000).p_value == 0


def test_runs_leave_out_zeros_and_need_the_order():
    assert fairness([1, 0, 3, 2, "00", 4, 1], "american").runs.runs == 3
    assert fairness([1, 2, 3], "chance").runs.runs == 3
    assert fairness({"1": 4, "2": 3}).runs is None
    assert fairness([1, 3, 0]).runs is None
    with pytest.raises(RouletteError, match="two different values"):
        runs_test("RBG")


@pytest.mark.parametrize(("spins", "weight"), [(1000, 1), (1000, 2), (5000, 1.5), (100, 4), (500, 0)])
def test_power_against_simulation(spins, weight):
    counts = np.random.default_rng(1).multinomial(
        spins, np.array([weight] + [1] * 36) / (36 + weight), 20_000
    )
    noticed = (stats.chisquare(counts, axis=1).pvalue < 0.05).mean()
    assert power("european", spins, weight) == pytest.approx(noticed, abs=0.015)


def test_power_for_colours_against_simulation():
    counts = np.random.default_rng(1).multinomial(800, np.array([22.5, 18, 2]) / 42.5, 20_000)
    noticed = (stats.chisquare(counts, np.array([18, 18, 2]) * 800 / 38, axis=1).pvalue < 0.05).mean()
    assert power("american", 800, 1.25, colour="red") == pytest.approx(noticed, abs=0.015)


def test_spins_needed():
    needed = spins_needed("european", 1.5)
    assert power("european", needed - 1, 1.5) < 0.8 <= power("european", needed, 1.5)
    # For a slight bias, the textbook's noncentral chi-square holds.
    effect = (1.02 / 37.02 - 1 / 37) ** 2 / (1 / 37 * 36 / 37)
    noncentrality = spins_needed("european", 1.02) * effect
    assert stats.ncx2.sf(stats.chi2.isf(0.05, 36), 36, noncentrality) == pytest.approx(0.8, abs=0.005)
    for weight in (1, -1, math.nan, "2"):
        with pytest.raises(RouletteError, match="weight"):
            spins_needed("european", weight)


@pytest.mark.parametrize(
    ("spins", "headline", "remark"),
    [
        (spun(2000), "No evidence of bias", "does not prove the wheel fair"),
        (spun(20), "Too few spins to tell", "does not prove the wheel fair"),
        (spun(2000, _17=3), "Strong evidence of bias", "Pocket 17 stands out"),
        (dict.fromkeys(EUROPEAN.pockets, 100) | {"17": 140}, "Some evidence of bias", "It is not proof"),
        (dict.fromkeys(EUROPEAN.pockets, 100) | {"17": 135}, "No clear evidence", "17 is rather high"),
        (dict.fromkeys(EUROPEAN.pockets, 100), "No evidence of bias", "more even than chance"),
        (["red", "black"] * 50 + ["green"] * 3, "No evidence of bias", "changes too often"),
    ],
)
def test_verdicts(spins, headline, remark):
    verdict = fairness(spins, "european").verdict
    assert verdict.startswith(headline)
    assert remark in verdict


@pytest.mark.slow
def test_fair_wheels_are_seldom_accused():
    """About 1 in 20, although the verdict draws on two tests."""
    records = np.random.default_rng(5).multinomial(1000, [1 / 37] * 37, 2000).tolist()
    verdicts = [fairness(dict(zip(EUROPEAN.pockets, counts, strict=True))).verdict for counts in records]
    assert 0.035 < np.mean([not verdict.startswith("No ") for verdict in verdicts]) < 0.07


def test_a_biased_table_is_still_tested_against_equal_chances():
    spins = spun(2000, _17=3)
    assert fairness(spins, Rules.load("european", weights={"17": 3})).p_value == fairness(spins).p_value


def test_a_notebook_shows_the_report():
    markup = fairness(["17"] * 50, neutral=True)._repr_html_()
    assert "<b>Strong evidence of bias.</b> A fair spinner" in markup
    assert "p &lt; 0.0001" in markup


def test_labels_as_python_gives_them():
    test = fairness([17, 17.0, "17", np.int64(17), " 07", "00", 0], "american")
    assert {label: n for label, n in test.counts.items() if n} == {"17": 4, "7": 1, "00": 1, "0": 1}


@pytest.mark.parametrize(
    ("spins", "message"),
    [
        ([], "no spins"),
        ([1, 37], "Spin 2: '37' is not on this wheel"),
        ([1, True], "Spin 2: 'True'"),
        (["00"], "'00' is not on this wheel"),
        ([1, "red"], "a colour among numbers"),
        ({"1": -1}, "count of 1 must be at least 0"),
        ("wheel.csv", "read_spins"),
        (None, "Give a list"),
    ],
)
def test_refusals(spins, message):
    with pytest.raises(RouletteError, match=message):
        fairness(spins, "european")


@pytest.mark.parametrize(
    ("counts", "missing"),
    [({"red": 93}, "black, green"), ({"red": 9, "black": 7}, "green"), ({17: 93}, "0, ")],
)
def test_part_of_a_tally_does_not_convict_the_wheel(counts, missing):
    test = fairness(counts, "american")
    assert test.verdict.startswith("Check the record first")
    assert f"no count for {missing}" in test.warnings[0]


def test_counts_that_are_whole_get_no_warning():
    assert fairness({"red": 93, "black": 0, "green": 0}, "american").verdict.startswith("Strong")
    assert not fairness(Counter(spun(60))).warnings


def test_pandas_counts_are_counts():
    spins = pd.Series(spun(300))
    assert fairness(spins.value_counts()).counts == fairness(spins).counts


@pytest.mark.parametrize(
    "spins",
    [
        itertools.count(),
        np.array(5),
        np.ones((2, 2)),
        [10**5000],
        [[1, 2]],
        {"red": "x"},
        bytearray(b"\1"),
        5,
    ],
    ids=lambda spins: type(spins).__name__,
)
def test_odd_spins_are_refused(spins):
    with pytest.raises(RouletteError):
        fairness(spins)


def test_no_text_of_the_report_bypasses_the_catalogue(pseudo_locale):
    for spins in (spun(30), spun(2000, _17=3), {"red": 9, "black": 7}):
        assert english_words(str(fairness(spins))) == []
