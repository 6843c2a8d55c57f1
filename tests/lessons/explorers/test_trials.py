"""The quick ways to simulate and to draw, held to the slow ones."""

from itertools import pairwise

import numpy as np
import pytest
from scipy import stats

from roulette import odds, wait
from roulette.lessons.explorers import charts, findings, trials
from roulette.lessons.explorers.trials import AMERICAN, LENGTHS
from roulette.ui.charts.distributions import distribution_chart


def test_longer_runs_begin_as_shorter_ones_do():
    nets = trials.nets(AMERICAN, {"17": 1})
    for (at, short), (longer_at, long) in pairwise(
        trials.running_totals("1", nets, spins) for spins in LENGTHS
    ):
        shared, here, there = np.intersect1d(at, longer_at, return_indices=True)
        assert len(shared) >= 10 and (short[:, here] == long[:, there]).all()


@pytest.mark.parametrize("spins", [10, 500, 100_000])
def test_the_reds_in_a_run_are_binomial(spins):
    red = trials.wins(AMERICAN, "red").astype(int)
    runs = [trials.running_totals(str(seed), red, spins) for seed in range(50)]
    reds, binomial = np.concatenate([totals[:, -1] for _, totals in runs]), stats.binom(spins, 18 / 38)
    assert runs[0][0][-1] == spins
    assert stats.ttest_1samp(reds, binomial.mean()).pvalue > 0.001
    assert reds.std() == pytest.approx(binomial.std(), rel=0.15)


@pytest.mark.parametrize(
    "exact", [odds(AMERICAN, {"red": 1}, 1000), odds(AMERICAN, {"17": 1}, 200), wait(AMERICAN, "17")]
)
def test_leaving_out_what_is_too_small_to_see_changes_no_bar(exact):
    (full,), (quick,) = (distribution_chart(each)["data"] for each in (exact, charts.drawable(exact)))
    assert quick["x"] == full["x"] and quick["y"] == pytest.approx(full["y"], abs=1e-7)


def test_a_finding_with_many_points_keeps_both_ends_and_counts_the_rest():
    said = findings.points(dict.fromkeys(range(10, 61), "1"))
    assert said.startswith("1 at 10; 1 at 15;") and said.endswith("1 at 60; and 40 more between these")
