"""What holds for every question of the bank. Each lesson's truths.py works the answers out by other means.

A truth is given only the words that a student reads, so a question that lacks a fact fails too.
"""

import re
from importlib import import_module

import pytest

from roulette.lessons.answers.accepted import Mark
from roulette.lessons.answers.reading import read_number
from roulette.lessons.answers.values import restored
from roulette.lessons.bank.generator import generators_of
from roulette.lessons.bank.simulation import TRIES
from roulette.lessons.catalogue import LESSONS
from roulette.lessons.questions.choice import ChoiceQuestion
from roulette.lessons.questions.fill_in import FillInQuestion
from roulette.lessons.questions.number import NumberQuestion
from roulette.text.words import Words
from tests.lessons.bank.reading import Read
from tests.lessons.paper.reading import TABLES
from tests.lessons.reading import opening_sum

BANK = [each for lesson in LESSONS for each in generators_of(lesson).values()]
every_generator = pytest.mark.parametrize("generator", BANK, ids=lambda each: each.name)


def truths(generator):
    folder, name = generator.name.replace("-", "_").split("/")
    return import_module(f"tests.lessons.units.{folder}.truths"), name


def marked(problem):
    return [question for question in problem.questions if question.earns_mark]


def is_right(accepted, typed):
    return accepted.mark(read_number(typed)) is Mark.RIGHT


def as_typed(value, accepted):
    """In full, and at every precision that the box allows."""
    forms = [f"{float(value):.{figures}g}" for figures in (10, *range(accepted.figures or 10, 6))]
    return forms + [f"{float(value):.2f}"] * (accepted.to_the_cent and abs(value) > 0.005)


def check_number(question):
    """Papers ask for three figures, so no question may need more. A working's sum is the taught method."""
    accepted = question.accepted
    assert (accepted.figures or 0) <= 3 or accepted.answer == int(accepted.answer)
    assert all(is_right(accepted, typed) for typed in as_typed(accepted.answer, accepted))
    assert question.quantity != "chance" or 0 <= accepted.answer <= 1
    if found := opening_sum(question.working):
        assert is_right(accepted, f"{found[1]:.10g}"), found
    for slip in (restored(slip) for slip, _ in question.slips):
        assert not any(is_right(accepted, typed) for typed in as_typed(slip, accepted)), (slip, accepted)


def check(generator, seed, table=None):
    problem, (module, name) = generator.draw(str(seed), table), truths(generator)
    shape = [
        [(part.question.kind, part.marks) for part in each.parts] for each in (problem, generator.sample)
    ]
    assert shape[0] == shape[1]
    for place, (part, question) in enumerate(zip(problem.parts, problem.questions, strict=True)):
        if part.follows:
            followed = part.follows(*(earlier.value for earlier in problem.questions[:place]))
            assert float(followed) == pytest.approx(float(question.value), rel=2e-3), seed
        assert question.has_solution and "{" not in question.asked(Words()) + question.solution(Words())
    if not marked(problem):
        return
    found = getattr(module, name)(*(Read(question) for question in marked(problem)))
    for question, truth in zip(marked(problem), found, strict=True):
        assert question.hint and question.working
        if isinstance(question, ChoiceQuestion):
            assert question.answer_text == truth, (seed, question.setting, question.text)
            assert len(set(question.options)) == len(question.options)
        elif isinstance(question, FillInQuestion):
            assert question.value == pytest.approx(tuple(truth), rel=1e-6), (seed, question.setting)
            assert len({box.text for box in question.boxes}) == len(question.boxes)
            assert question.answer_box(Words()).count("<input") == len(question.boxes)
            for box in question.boxes:
                check_number(box)
        else:
            assert float(question.value) == pytest.approx(float(truth), rel=1e-6), (seed, question.text)
            check_number(question)


@every_generator
def test_its_keys_are_true(generator):
    for seed in range(6):
        check(generator, seed)


@pytest.mark.slow
@every_generator
def test_its_keys_are_true_over_many_seeds_and_on_every_table(generator):
    for seed in range(6, 200):
        check(generator, seed)
    for table in TABLES.values():
        for seed in range(12):
            check(generator, seed, table)


@every_generator
@pytest.mark.slow
def test_32_versions_have_16_answers(generator):
    """A choice must have more than one answer, and several wordings."""
    module, name = truths(generator)
    for start in (0, 32, 64):
        versions = [marked(generator.draw(str(seed))) for seed in range(start, start + 32)]
        for place, questions in enumerate(zip(*versions, strict=True)):
            if isinstance(questions[0], NumberQuestion):
                answers = {f"{float(question.value):.3g}" for question in questions}
                assert len(answers) >= 16 or (name, place) in getattr(module, "SAMENESS_IS_THE_POINT", ()), (
                    place
                )
            elif isinstance(questions[0], FillInQuestion):
                assert len({question.value for question in questions}) >= 16
            else:
                assert len({question.answer_text for question in questions}) >= 2
                assert len({question.answer for question in questions}) >= 2
                assert len({(each.given, each.text, frozenset(each.options)) for each in questions}) >= 8


@every_generator
def test_a_part_gives_no_later_answer_away(generator):
    """Its working shows as soon as it is solved. A coincidence in a few versions is harmless."""
    leaks = 0
    for seed in range(12):
        questions = marked(generator.draw(str(seed)))
        for place, later in enumerate(questions):
            if isinstance(later, NumberQuestion):
                said = " ".join(each.working for each in questions[:place])
                numbers = re.findall(r"−?\d[\d,]*(?:\.\d+)?(?:/\d+|%)?(?![\d/])", said)
                leaks += any(
                    is_right(later.accepted, number.strip(",").replace(",", "")) for number in numbers
                )
    assert leaks <= 3


@pytest.mark.parametrize("seeds", [range(1), pytest.param(range(1, 25), marks=pytest.mark.slow)])
@every_generator
def test_its_simulations_agree_with_its_keys(generator, seeds):
    for seed in seeds:
        for part in generator.draw(str(seed)).parts:
            if simulation := part.simulation:
                estimate, key = simulation.estimate(simulation.results(str(seed))), float(part.question.value)
                leeway = max(0.15 * abs(key), 0.02) if simulation.approximate else 0
                assert estimate.counted >= 100
                assert abs(estimate.value - key) <= 2.4 * estimate.margin + leeway, (seed, part.question.text)


@every_generator
def test_a_simulation_that_keeps_only_some_tries_says_which(generator):
    """Its finding speaks of "the tries that fitted"."""
    for part in generator.sample.parts:
        if simulation := part.simulation:
            assert (len(simulation.results("sample")) < TRIES) == ("It fits if" in simulation.one_try)


def test_an_answer_may_name_what_its_question_counts():
    questions = (each for generator in BANK for each in generator.sample.questions if each.kind == "number")
    asked = " ".join(each.asked(Words()) for each in questions)
    units = set(re.findall(r"(?:How many|X is the number of) ([a-z]+s)\b", asked))
    assert len(units) > 5 and {read_number(f"3 {unit}").value for unit in units} == {3}


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda each: each.slug)
def test_a_third_of_each_lessons_questions_are_away_from_the_wheel(lesson):
    def is_away(generator):
        questions = (each for seed in range(6) for each in generator.draw(str(seed)).questions)
        said = " ".join(each.asked(Words()) for each in questions)
        return not re.search(r"\b(wheel|pocket|spin|roulette)", said, re.I)

    bank = generators_of(lesson).values()
    assert 3 * sum(map(is_away, bank)) >= len(bank)
