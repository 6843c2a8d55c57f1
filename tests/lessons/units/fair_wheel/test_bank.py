"""What the checks of every generator cannot see: tables of figures, and a slip that is carried through."""

import numpy as np
import pytest
from scipy import stats

from roulette.lessons.units.fair_wheel.bank import chi_square, errors, many_tests, surveys, whole_tests
from roulette.wheel_tests.fairness import power
from tests.lessons.bank.reading import Read
from tests.lessons.units.fair_wheel.truths import counts_and_means, observed_and_expected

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
    assert ("do not reject" in conclusion.working) == (p_value > 0.05)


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


def test_the_table_of_critical_values_is_true():
    for level, values in surveys.CRITICAL_VALUES.items():
        assert values == {freedom: round(stats.chi2.isf(level / 100, freedom), 2) for freedom in values}


@seeds
def test_a_conclusion_follows_from_a_wrong_statistic(seed):
    problem = whole_tests.fair_die.draw(seed)
    statistic, freedom, critical = map(float, problem.questions[2].value)
    wrong = critical / 2 if statistic > critical else critical * 2
    earlier = ["", "", f"{wrong}; {freedom}; {critical}"]
    verdicts = [problem.judge(3, str(place), earlier) for place in range(4)]
    (followed,) = (verdict.answer for verdict in verdicts if verdict.followed)
    assert followed.startswith("Reject H₀. There is" if wrong > critical else "Do not reject H₀. There is")


def test_a_table_to_three_decimal_places_and_its_total_are_right():
    for seed in range(100):
        _, table, summary, _ = whole_tests.claimed_percentages.draw(str(seed)).questions
        observed, expected = observed_and_expected(Read(table))
        terms = np.round((observed - expected) ** 2 / expected, 3)
        entry = "; ".join(f"{mean:g}; {term:.3f}" for mean, term in zip(expected, terms, strict=True))
        assert table.judge(entry).right and summary.boxes[0].judge(f"{terms.sum():.3f}").right
