"""What this lesson's questions need beyond a true key."""

import pytest
from scipy import stats

from roulette import Rules
from roulette.lessons.blocks.block import Action
from roulette.lessons.units.sampling.bank.alternatives import one_sided_test
from roulette.lessons.units.sampling.bank.distributions import exact_tail
from roulette.lessons.units.sampling.bank.hypotheses import interval_and_test
from roulette.lessons.units.sampling.bank.normal_curve import tail_by_the_curve
from roulette.lessons.units.sampling.explorers import samples
from roulette.text.words import Words
from tests.lessons.bank.reading import Read
from tests.lessons.paper.reading import TABLES
from tests.lessons.units.sampling.truths import null, sd, size_and_hits


@pytest.mark.parametrize("table", ["american", "european"])
def test_the_two_standard_errors_are_told_apart_and_a_printed_table_earns_the_mark(table):
    decisions = set()
    for seed in range(60):
        margin, z, p_value, decision = interval_and_test.draw(str(seed), TABLES[table]).questions
        (size, hits), claim = size_and_hits(Read(z)), null(Read(z))
        own, claimed, gap = sd(hits / size, size), sd(claim, size), hits / size - claim
        for question, right, slip in ((margin, 1.96 * own, 1.96 * claimed), (z, gap / claimed, gap / own)):
            for figures in (2, 3, 4):
                assert question.judge(f"{right:.{figures}g}").right
                assert not question.judge(f"{slip:.{figures}g}").right
        tail = round(stats.norm.sf(abs(round(gap / claimed, 2))), 4)
        assert p_value.judge(f"{2 * tail:.4f}").right
        assert (
            (decision.answer == 0) == (2 * tail < 0.05) == (stats.binomtest(hits, size, claim).pvalue < 0.05)
        )
        decisions.add(decision.answer)
    assert decisions == {0, 1}


def test_a_wrong_z_is_followed_through_to_the_p_value_and_the_decision():
    problems = (interval_and_test.draw(str(seed)) for seed in range(20))
    problem = next(each for each in problems if each.questions[3].answer == 0)
    assert problem.judge(2, "0.617", ["", "0.5"]).followed
    assert problem.judge(3, "1", ["", "0.5", "0.617"]).followed
    assert not problem.judge(3, "3", ["", "0.5", "0.617"]).right


def test_a_one_sided_test_worked_as_the_lesson_works_it_earns_its_marks_and_agrees_with_the_exact_test():
    for seed in range(60):
        problem = one_sided_test.draw(str(seed))
        read = Read(problem.questions[0])
        (size, hits), claim = size_and_hits(read), null(read)
        z = (round(hits / size, 4) - claim) / float(f"{sd(claim, size):.4g}")
        tail = 1 - round(stats.norm.cdf(abs(round(z, 2))), 4)
        exact = stats.binomtest(hits, size, claim, "greater" if z > 0 else "less").pvalue
        entries = [f"{z:.2f}", f"{tail:.4f}", "0" if exact < 0.05 else "1"]
        assert all(problem.judge(place, entries[place], entries[:place]).right for place in range(3)), seed
        assert not problem.judge(1, f"{2 * tail:.4f}", entries[:1]).right


def test_a_tail_worked_as_the_lesson_works_it_earns_the_mark():
    for seed in range(60):
        (question,) = tail_by_the_curve.draw(str(seed)).questions
        chance, size, cut = Read(question).find(r" is #\. We take a random sample of # .* than #")
        z = round(float(cut - chance) / float(f"{sd(chance, int(size)):.4g}"), 2)
        assert question.judge(f"{1 - round(stats.norm.cdf(abs(z)), 4):.4f}").right, seed


@pytest.mark.parametrize("seed", range(12))
def test_the_explorer_shows_a_right_answer_to_the_tail_question(seed):
    (question,) = exact_tail.draw(str(seed)).questions
    read = Read(question)
    bet, size, side, cut = read.find(
        r"wheel, a bet on (.*?) wins.*samples of (\d+) .* at (least|most) ([\d.]+)\?"
    )
    state = samples.start("")
    for name, fields in (
        ("settings", {"statistic": "0", "bet": bet, "size": size}),
        ("draw", {"value": "0"}),
        ("side", {"value": "2" if side == "least" else "0"}),
        ("type cut", {"cut": cut}),
    ):
        state = samples.update(state, Action(name, fields))
    shown = samples.view(state, Words()).partition("The exact chance is ")[2].partition("%")[0]
    assert question.judge(f"{shown}%").right


def test_a_wheel_with_too_few_wins_for_the_normal_curve_is_not_sampled():
    table = Rules.load("european", weights={"0": 1000})
    assert not any("wheel" in interval_and_test.draw(str(seed), table).setting for seed in range(12))
