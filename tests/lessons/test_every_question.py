"""In every lesson, worksheet and test, the taught method earns the mark and no listed slip does."""

import re

import pytest
from msgspec.structs import replace
from scipy import stats

from roulette.lessons.answers.accepted import Mark
from roulette.lessons.answers.reading import read_number
from roulette.lessons.answers.values import restored
from roulette.lessons.catalogue import LESSONS
from roulette.lessons.paper.unit_test import exam_questions
from roulette.lessons.paper.worksheet import worksheet_for, worksheet_pages
from roulette.lessons.questions.number import NumberQuestion
from tests.lessons.paper.reading import TABLES, text_of
from tests.lessons.reading import every_lesson, opening_sum
from tests.lessons.test_figures import questions, truth

VERSIONS = [
    pytest.param("american", range(10), id="american-first"),
    pytest.param("american", range(10, 90), id="american-more", marks=pytest.mark.slow),
    *(
        pytest.param(name, range(25), id=name, marks=pytest.mark.slow)
        for name in TABLES
        if name != "american"
    ),
]


def is_right(accepted, typed):
    return accepted.mark(read_number(typed)) is Mark.RIGHT


def as_typed(value, accepted):
    """In full, and at every precision that the box allows."""
    forms = [f"{float(value):.{figures}g}" for figures in (10, *range(accepted.figures or 10, 6))]
    return forms + [f"{float(value):.2f}"] * (accepted.to_the_cent and abs(value) > 0.005)


def check(question):
    """Papers ask for three figures, so no question may need more. A working's sum is the taught method."""
    accepted = question.accepted
    assert (accepted.figures or 0) <= 3 or accepted.answer == int(accepted.answer)
    assert all(is_right(accepted, typed) for typed in as_typed(accepted.answer, accepted))
    if found := opening_sum(question.working):
        assert is_right(accepted, f"{found[1]:.10g}"), found
    for slip in (restored(slip) for slip, _ in question.slips):
        assert not any(is_right(accepted, typed) for typed in as_typed(slip, accepted)), (slip, accepted)


@every_lesson
def test_a_lessons_exercises(number):
    exercises = [question for question in questions(number) if isinstance(question, NumberQuestion)]
    true_answers = [answer for answer in truth(number)["answers"] if not isinstance(answer, str)]
    for question, true_answer in zip(exercises, true_answers, strict=True):
        check(question)
        assert is_right(question.accepted, f"{float(true_answer):.10g}")
        # A teacher's copy, or a class's stored key, may name no quantity.
        unnamed = replace(question, quantity=None).accepted
        assert (unnamed.low, unnamed.high) == (question.accepted.low, question.accepted.high)
        if question.quantity == "money":
            assert unnamed.misfit(read_number("$1")) is None


@pytest.mark.parametrize(("table", "seeds"), VERSIONS)
def test_every_worksheet_and_test_question(table, seeds):
    for seed in seeds:
        asked = [each for lesson in LESSONS for each in worksheet_for(lesson, TABLES[table], seed).questions]
        asked += [
            part.question for each in exam_questions(TABLES[table], seed).values() for part in each.parts
        ]
        for question in asked:
            if isinstance(question, NumberQuestion):
                check(question)


def numbers_in(text):
    return [float(found.replace(",", "")) for found in re.findall(r"\d[\d,]*(?:\.\d+)?", text)]


@pytest.mark.parametrize("seed", range(30))
def test_a_table_of_the_normal_curve_earns_the_mark_and_is_in_the_key(seed):
    question = worksheet_for(LESSONS[2], TABLES["american"], seed).questions[5]
    (spins,) = numbers_in(question.text)
    z = (spins / 19) / (2 * stats.binom.std(spins, 18 / 38))
    by_table, exact = f"{stats.norm.sf(round(z, 2)):.4f}", f"{stats.norm.sf(z):.4g}"
    assert all(is_right(question.accepted, typed) for typed in (by_table, exact))
    _, key = worksheet_pages(LESSONS[2], TABLES["american"], seed, neutral=False).values()
    assert f"{exact}, or {by_table} from a table" in text_of(key)


@pytest.mark.parametrize(("table", "null"), [("american", 18 / 38), ("european", 18 / 37)])
def test_worksheet_9_tells_the_two_standard_errors_apart(table, null):
    decisions = set()
    for seed in range(90):
        margin, z, p_value, decision = worksheet_for(LESSONS[8], TABLES[table], seed).questions[2:6]
        reds, spins = numbers_in(margin.text)[:2]
        own, claimed = (stats.bernoulli.std(chance) / spins**0.5 for chance in (reds / spins, null))
        gap = reds / spins - null
        for question, right, slip in ((margin, 1.96 * own, 1.96 * claimed), (z, gap / claimed, gap / own)):
            for figures in (2, 3, 4):
                assert is_right(question.accepted, f"{right:.{figures}g}")
                assert not is_right(question.accepted, f"{slip:.{figures}g}")
        tail = round(stats.norm.sf(abs(round(gap / claimed, 2))), 4)
        assert is_right(p_value.accepted, f"{2 * tail:.4f}")
        assert (decision.answer == 0) == (2 * tail < 0.05)
        decisions.add(decision.answer)
    assert decisions == {0, 1}
