"""Every figure in a lesson's words is either given, or worked out here without the engine.

A number that is added to a lesson fails these tests until it is listed as one or the other, in
units/NAME/figures.py.
"""

import re
from functools import cache
from importlib import import_module

import pytest

from roulette.lessons.answers.values import restored
from roulette.lessons.catalogue import find
from tests.lessons.driving import document, on_page, student_copy
from tests.lessons.reading import every_lesson, notebook, opening_sum


@cache
def truth(number):
    return import_module(f"tests.lessons.units.{find(number).slug.replace('-', '_')}.figures").truth()


def questions(number):
    return document(number).key.questions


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
    copy = student_copy(document(number))
    exercises = [question for question in questions(number) if question.earns_mark]
    for question, answer in zip(exercises, truth(number)["answers"], strict=True):
        exercise = on_page(copy, question)
        if isinstance(answer, str):
            said = exercise.press(answer)
        else:
            said = exercise.answer(f"{float(answer):.10f}")
            assert restored(question.answer) == pytest.approx(answer, rel=1e-4)
        assert "Correct." in said
