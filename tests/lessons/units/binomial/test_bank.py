"""What this lesson's questions need beyond a true key."""

import pytest
from scipy import stats

from roulette.lessons.units.binomial.bank import p_values, regions
from roulette.lessons.units.binomial.bank.recognising import BELLS, LOPSIDED
from roulette.lessons.units.binomial.bank.waits import longer_than_the_mean
from roulette.lessons.units.binomial.explorers import BETS, SPIN_COUNTS
from tests.lessons.bank.reading import Read
from tests.lessons.units.binomial.truths import chance, region_of, under_the_claim


@pytest.mark.parametrize("seed", "123456")
def test_the_share_of_waits_that_are_longer_than_the_mean_is_true(seed):
    (guess,) = longer_than_the_mean.draw(seed).questions
    p, mean = chance(Read(guess)), int(Read(guess).find("is about #"))
    assert abs(mean - stats.geom.mean(p)) <= 0.5 + 1e-9
    assert f"Only {stats.geom.sf(mean, p):.1%}" in guess.working


def test_the_explorer_can_show_every_shape_that_is_asked_about():
    assert all(bet in BETS and spins in SPIN_COUNTS for bet, spins in (*LOPSIDED, *BELLS))


@pytest.mark.parametrize("seed", "12345678")
def test_the_written_tests_model_answers_are_true(seed):
    hypotheses, _, _, conclusion = regions.written_test.draw(seed).questions
    read = Read(conclusion)
    ((side, region),), (_, p) = region_of(read).items(), under_the_claim(read).args
    assert hypotheses.working == f"H₀: p = {p}, H₁: p {'<' if side == 'less' else '>'} {p}."
    assert ("Reject H₀" in conclusion.working) == (read.find("result is X = #") in region)


@pytest.mark.parametrize("seed", "1234")
def test_the_actual_level_follows_from_a_critical_value_that_is_one_out(seed):
    problem = regions.critical_region.draw(seed)
    read = Read(problem.questions[0])
    ((side, region),) = region_of(read).items()
    wrong = max(region) + 1 if side == "less" else min(region) - 1
    level = f"{under_the_claim(read).pmf([*region, wrong]).sum():.4f}"
    assert "over the limit" in problem.judge(0, str(wrong)).slip
    assert problem.judge(1, level, [str(wrong)]).followed
    assert not any(problem.judge(1, level, [silly]).right for silly in ("-3", "2.5", "1000000000"))


@pytest.mark.parametrize("generator", [p_values.one_tailed_test, p_values.two_tailed_test])
def test_about_half_of_the_tests_reject(generator):
    conclusions = [generator.draw(str(seed)).questions[2].answer_text for seed in range(96)]
    assert 30 < sum(each.startswith("Reject") for each in conclusions) < 66
