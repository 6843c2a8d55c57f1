"""Every figure in a lesson's words is either given, or worked out here without the engine.

A number that is added to a lesson fails these tests until it is listed as one or the other, in
NAME/figures.py.
"""

import re
from functools import cache
from importlib import import_module

import pytest

from roulette.lessons.answers.values import restored
from roulette.lessons.catalogue import find
from roulette.lessons.notebooks import path_of
from roulette.lessons.outline import outline
from roulette.lessons.widgets.cards import ExerciseCard
from tests.lessons.reading import every_lesson, notebook, of_kind, opening_sum, press


@cache
def truth(number):
    return import_module(f"tests.lessons.{find(number).slug.replace('-', '_')}.figures").truth()


@cache
def sections(number):
    return outline(path_of(find(number)), questions_only=True).sections


def questions(number):
    return [section.question for section in sections(number) if section.question]


def prose(number):
    """Without the sums that open a working, which have a test of their own."""
    parts = [cell.source for cell in notebook(number).cells if cell.cell_type == "markdown"]
    for question in questions(number):
        working = getattr(question, "working", "")
        if found := opening_sum(working):
            working = working.removeprefix(found[0])
        parts += [getattr(question, part, "") for part in ("text", "hint", "because", "model")]
        parts += [working, *(remark for _, remark in getattr(question, "slips", ()))]
    return "\n".join(parts)


@every_lesson
def test_every_figure_is_given_or_true(number):
    text = prose(number)
    assert [claim for claim in truth(number)["claims"] if claim not in text] == []
    for claim in truth(number)["claims"]:
        text = text.replace(claim, " ")
    assert set(re.findall(r"\d+(?:[.,]\d+)*%?", text)) - set(truth(number)["given"].split()) == set()


@every_lesson
def test_the_exercises_accept_the_true_answers(number):
    exercises = [card for section in sections(number) for card in of_kind(section.widget, ExerciseCard)]
    for exercise, answer in zip(exercises, truth(number)["answers"], strict=True):
        if isinstance(answer, str):
            press(exercise, answer)
        else:
            exercise.field.value = f"{float(answer):.10f}"
            press(exercise, "Check")
            assert restored(exercise.question.answer) == pytest.approx(answer, rel=1e-4)
        assert exercise.remark.text == "Correct."
