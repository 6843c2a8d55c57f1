"""What the checks of every generator cannot see: tables of figures, and a slip that is carried through."""

import numpy as np
import pytest
from scipy import stats

from roulette.lessons.units.fair_wheel.bank import chi_square, errors, many_tests
from roulette.wheel_tests.fairness import power
from tests.lessons.bank.reading import Read
from tests.lessons.units.fair_wheel.truths import counts_and_means

seeds = pytest.mark.parametrize("seed", list("abcdefgh"))


def test_the_table_of_powers_is_what_the_explorer_shows():
    for (weight, spins), listed in errors.POWERS.items():
        assert listed == round(100 * power("american", spins, weight))
        assert min(abs(listed - share) for share in errors.ROUGH_SHARES) <= 5


def test_the_table_of_hottest_numbers_is_true():
    """Multinomial counts are independent Poisson counts, given their sum."""
    for (pockets, spins, count), listed in many_tests.SOME_NUMBER_REACHES.items():
        below = np.polynomial.polynomial.polypow(stats.poisson.pmf(range(count), spins / pockets), pockets)
        assert listed == round(100 * (1 - below[spins] / stats.poisson.pmf(spins, spins)))


@seeds
def test_the_friend_has_the_right_chance_for_a_named_number(seed):
    (question,) = many_tests.explain_the_hottest.draw(seed).questions
    spins, pockets, count = map(int, Read(question).find("In # spins of a wheel with # pockets.* up # times"))
    assert f"only {stats.binom.sf(count - 1, spins, 1 / pockets):.1%}," in question.text


@seeds
def test_the_conclusion_gives_the_true_p_value(seed):
    conclusion = chi_square.colour_test_in_words.draw(seed).questions[1]
    p_value = stats.chisquare(*counts_and_means(Read(conclusion))).pvalue
    assert f"its p-value is {p_value:.2g}." in conclusion.working
    assert ("not strong evidence" in conclusion.working) == (p_value > 0.05)


@seeds
def test_taking_the_colours_for_equally_likely_costs_only_one_mark(seed):
    problem = chi_square.colour_test.draw(seed)
    counts, _ = counts_and_means(Read(problem.questions[0]))
    test = stats.chisquare(counts)
    decision = chi_square.EVIDENCE if test.pvalue < 0.05 else chi_square.NO_EVIDENCE
    entries = [
        f"{np.mean(counts):.1f}",
        f"{test.statistic:.3g}",
        str(problem.questions[2].options.index(decision)),
    ]
    marks = [problem.judge(place, entry, entries[:place]).right for place, entry in enumerate(entries)]
    assert marks == [False, True, True]
