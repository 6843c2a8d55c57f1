"""What this lesson's generators promise beyond their keys."""

from fractions import Fraction

import pytest

from roulette.lessons.bank.generator import generators_of
from roulette.lessons.catalogue import find
from roulette.lessons.units.expected_value.bank.dice import unusual_dice
from roulette.lessons.units.expected_value.bank.tables import raffle
from tests.lessons.reading import opening_sum


def test_a_working_that_opens_with_an_expected_value_adds_up_to_its_answer():
    problems = [each.draw(str(seed)) for each in generators_of(find(2)).values() for seed in range(6)]
    asked = [each for problem in problems for each in problem.questions if each.working.startswith("E(")]
    assert len(asked) >= 60
    for question in asked:
        _, total = opening_sum(question.working.partition(" = ")[2])
        assert total == pytest.approx(float(question.value)), question.working


def test_to_give_every_total_the_same_probability_gets_its_own_remark():
    verdict = unusual_dice.draw("0").judge(0, "1/4; 1/4; 1/4; 1/4")
    assert not verdict.right and "not equally likely" in verdict.slip


def test_a_mean_follows_through_from_a_table_that_forgot_the_price():
    problem = raffle.draw("0")
    *nets, large, small, none = problem.questions[0].value
    prizes = [net - nets[-1] for net in nets]
    table = "; ".join(map(str, [*prizes, large, small, none]))
    assert "price of the ticket" in problem.judge(0, table).slip
    assert problem.judge(1, str(Fraction(prizes[0] * large + prizes[1] * small)), [table]).followed
