import numpy as np
import pytest
from scipy import optimize, special, stats

from roulette.probability.paired import paired_change


def test_it_agrees_with_the_r_package_contingencytables():
    # Its test of Tango's interval on the table [[59, 6], [16, 80]], in tests/testthat/test-ch8.R.
    assert paired_change(gained=6, lost=16, pairs=161) == pytest.approx((-0.0621, -0.1240, -0.0054), abs=5e-5)


@pytest.mark.parametrize("counts", [(1, 7, 13), (0, 4, 6), (0, 0, 10), (3, 3, 1), (5, 0, 25)])
def test_at_each_end_the_best_fitting_chances_are_just_rejected_by_chi_square(counts):
    """Pearson's statistic is the score statistic, here with the chances fitted by a numerical search."""
    for change in paired_change(*counts[:2], sum(counts))[1:]:

        def chances(lost, change=change):
            return np.array([lost + change, lost, 1 - 2 * lost - change])

        best = optimize.minimize_scalar(
            lambda lost: -special.xlogy(counts, chances(lost)).sum(),
            bounds=(max(0, -change), (1 - change) / 2),
            options={"xatol": 1e-10},
        )
        assert stats.chisquare(counts, sum(counts) * chances(best.x)).statistic == pytest.approx(
            3.8415, abs=1e-3
        )


@pytest.mark.parametrize("pairs", [10, 30])
@pytest.mark.parametrize("gain, loss", [(0.02, 0.02), (0.2, 0.2), (0.05, 0.3), (0.1, 0.5), (0.01, 0.8)])
def test_it_catches_the_true_change_in_about_95_classes_of_100(pairs, gain, loss):
    classes = np.random.default_rng(20).multinomial(pairs, [gain, loss, 1 - gain - loss], size=5000)
    tables, times = np.unique(classes, axis=0, return_counts=True)
    changes = [paired_change(gained, lost, pairs) for gained, lost, _ in tables.tolist()]
    caught = times[[each.low <= gain - loss <= each.high for each in changes]].sum()
    assert caught / 5000 > 0.93


def test_every_small_table_has_a_wide_interval_around_its_estimate_which_mirrors():
    for pairs in range(1, 8):
        for gained in range(pairs + 1):
            for lost in range(pairs + 1 - gained):
                estimate, low, high = paired_change(gained, lost, pairs)
                assert -1 <= low <= estimate <= high <= 1 and high - low > 0.5
                assert paired_change(lost, gained, pairs) == pytest.approx((-estimate, -high, -low))
