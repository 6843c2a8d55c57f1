import numpy as np
import pytest
from scipy import stats

from roulette.lessons.explorers.explorer import Results
from roulette.lessons.explorers.trials import mean_text, share_text
from roulette.probability.margins import margin_of_a_share
from roulette.text.words import Words


@pytest.mark.parametrize("tries", [30, 200, 2000])
def test_a_shares_margin_reaches_the_truth_about_95_times_in_100_even_for_a_rare_event(tries):
    hits = np.arange(tries + 1)
    margins = np.array([margin_of_a_share(each / tries, tries) for each in hits])
    chances = np.geomspace(0.0001, 0.5, 60)
    caught = [stats.binom.pmf(hits, tries, p)[abs(hits / tries - p) <= margins].sum() for p in chances]
    assert min(caught) > 0.91
    assert caught[-1] == pytest.approx(0.95, abs=0.015)


@pytest.mark.parametrize("tries", [1, 10, 2000, 10**7])
def test_a_share_of_none_or_all_never_shows_a_margin_of_zero(tries):
    for hits in (0, tries):
        assert float(share_text(hits, tries).partition(" ± ")[2].rstrip("%")) > 0


def test_a_means_margin_is_half_of_its_95_percent_interval():
    values = np.random.default_rng(1).geometric(1 / 38, 500)
    low, high = stats.norm.interval(0.95, values.mean(), stats.sem(values))
    assert mean_text(values, 2) == f"{values.mean():.2f} ± {(high - low) / 2:.2f}"


def test_an_explorer_says_what_its_plus_or_minus_is():
    assert "margin of error" in Results({"Ahead": share_text(5, 10)}, {}).html(Words())
    assert "margin of error" not in Results({"Ahead": "50%"}, {}).html(Words())
