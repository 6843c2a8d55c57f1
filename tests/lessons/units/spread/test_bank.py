"""What this lesson's generators promise beyond their keys."""

import pytest
from scipy import stats

from roulette import Rules, odds
from roulette.lessons.questions.number import NumberQuestion
from roulette.lessons.units.spread.bank.central_limit import ahead_after_many, heavy_load
from roulette.lessons.units.spread.bank.deviations import normal_estimate, standard_deviation
from roulette.lessons.units.spread.bank.in_words import predict_ahead
from roulette.lessons.units.spread.bank.normal_curve import normal_areas
from roulette.text.numbers import percent
from tests.lessons.bank.games import mean_of, sd_of
from tests.lessons.bank.reading import Read
from tests.lessons.units.spread.truths import nets_of_bet


def test_a_table_of_the_normal_curve_earns_the_mark_and_is_in_the_key():
    for seed in range(30):
        question = normal_estimate.draw(str(seed)).questions[-1]
        read = Read(question)
        z = (
            -float(mean_of(nets_of_bet(read)))
            * float(read.find("after # spins")) ** 0.5
            / sd_of(nets_of_bet(read))
        )
        by_table, exact = f"{stats.norm.sf(round(z, 2)):.4f}", f"{stats.norm.sf(z):.4g}"
        assert f"Φ({z:.2f}) = {stats.norm.cdf(round(z, 2)):.4f}" in question.hint
        assert question.judge(by_table).right and question.judge(exact).right
        assert question.answer_text == exact + f", or {by_table} from a table" * (
            float(exact) != float(by_table)
        )


def test_a_table_that_agrees_but_for_a_last_zero_is_not_named_in_the_key():
    assert NumberQuestion(text="Chance?", answer=0.17701, also=(0.177,)).answer_text == "0.177"


def test_a_total_that_builds_on_a_variance_given_for_the_standard_deviation_follows():
    problem = standard_deviation.draw("0")
    variance = float(problem.questions[0].value) ** 2
    total = float(Read(problem.questions[1]).find("You play # rounds")) ** 0.5 * variance
    assert not problem.judge(1, f"{total:.4f}").right
    assert problem.judge(1, f"{total:.4f}", [f"{variance:.4f}"]).followed


@pytest.mark.parametrize("table", ["american", "french"])
def test_the_predictions_model_answer_has_the_exact_chances(table):
    for seed in range(3):
        (question,) = predict_ahead.draw(str(seed), Rules.load(table)).questions
        spins, stake, *bets = Read(question).find(
            "each of # spins, one player puts # on @ and another puts .* on @"
        )
        for bet in bets:
            chance = odds(table, {bet: int(stake)}, int(spins)).probability(lambda net: net > 0)
            assert f"{percent(chance)} on {bet}" in question.working


@pytest.mark.parametrize("generator", [ahead_after_many, heavy_load], ids=lambda each: each.name)
def test_the_part_of_the_table_that_is_shown_is_true_and_earns_the_mark(generator):
    for seed in range(20):
        question = generator.draw(str(seed)).questions[-1]
        (_, *columns), *rows = question.diagram.rows
        table = {
            f"{float(row) + float(column):.2f}": area
            for row, *areas in rows
            for column, area in zip(columns, areas, strict=True)
        }
        assert table == {z: f"{stats.norm.cdf(float(z)):.4f}" for z in table}
        area = float(table[f"{stats.norm.isf(float(question.value)):.2f}"])
        assert question.judge(f"{1 - area:.4f}").right


def test_each_area_can_be_read_from_the_part_of_the_table_that_is_shown():
    for seed in range(30):
        left, right, negative, between = normal_areas.draw(str(seed)).questions
        areas = [float(area) for _, *row in left.diagram.rows[1:] for area in row]
        assert round(float(left.value), 4) in areas
        assert all(round(1 - float(tail.value), 4) in areas for tail in (right, negative))
        assert between.judge(f"{round(float(left.value), 4) - round(float(negative.value), 4):.4f}").right


def test_a_tables_value_is_right_even_when_its_fourth_figure_takes_it_past_every_rounding():
    assert NumberQuestion(text="Chance?", answer=0.13933, also=(0.1401,)).judge("0.1401").right
