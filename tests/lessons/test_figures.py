"""Every figure in a lesson's words is either given, or worked out here without the engine.

A number that is added to a lesson fails these tests until it is listed as one or the other, in
units/NAME/figures.py. The exercises are drawn from the bank, which bank/test_every_generator.py checks.
"""

import re
from functools import cache
from importlib import import_module

from roulette.lessons.catalogue import find
from roulette.lessons.questions.drawn import DrawnQuestion
from tests.lessons.driving import document
from tests.lessons.reading import every_lesson, notebook


@cache
def truth(number):
    return import_module(f"tests.lessons.units.{find(number).slug.replace('-', '_')}.figures").truth()


def prose(number):
    """The notebook's own words: its Markdown, its diagrams, and the questions that everybody shares."""
    parts = [cell.source for cell in notebook(number).cells if cell.cell_type == "markdown"]
    diagrams = (block for block in document(number).blocks if block.kind == "diagram")
    parts += [part for each in diagrams for part in (each.caption, each.rows)]
    for question in document(number).key.questions:
        if not isinstance(question, DrawnQuestion):
            parts += [getattr(question, part, "") for part in ("text", "because", "model")]
    return "\n".join(parts)


@every_lesson
def test_every_figure_is_given_or_true(number):
    text = prose(number)
    assert [claim for claim in truth(number)["claims"] if claim not in text] == []
    for claim in truth(number)["claims"]:
        text = text.replace(claim, " ")
    assert set(re.findall(r"\d+(?:[.,]\d+)*%?", text)) - set(truth(number)["given"].split()) == set()
