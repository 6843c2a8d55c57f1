"""A lesson's worksheet as its `Practice` block, for the table and seed that the teacher chose."""

from typing import Any

from roulette.errors import RouletteError
from roulette.lessons.answers.values import stored
from roulette.lessons.blocks.practice import Practice
from roulette.lessons.entry import CatalogueEntry
from roulette.lessons.questions.choice import ChoiceQuestion
from roulette.lessons.questions.number import NumberQuestion
from roulette.lessons.questions.question import Question, fingerprint_of
from roulette.lessons.worksheets.pages import DEFAULT_SEED, set_sheet
from roulette.lessons.worksheets.sheet import Problem, Worksheet
from roulette.rules.table import Rules
from roulette.text.words import Words


def practice_for(lesson: CatalogueEntry, rules: Rules, seed: int | None, words: Words) -> Practice:
    """On a table that does not suit the worksheet it has no questions, and says why."""
    try:
        sheet = set_sheet(lesson, rules, DEFAULT_SEED if seed is None else seed)
    except RouletteError as error:
        return Practice(facts=words.of(error))
    return Practice(
        facts=words.of(sheet.facts),
        record_text=words.of(sheet.record_text),
        record=tuple((pocket, rules.colours[pocket]) for pocket in sheet.record),
        questions=tuple(
            _question(number, each, sheet, words) for number, each in enumerate(sheet.questions, 1)
        ),
    )


def _question(number: int, problem: Problem, sheet: Worksheet, words: Words) -> Question:
    asked = (str(number), problem.text, sheet.facts, sheet.record_text, *sheet.record)
    parts: dict[str, Any] = {
        "id": fingerprint_of("practice", *asked),
        "label": words("Question {number}", number=number),
        "text": words.of(problem.text),
        "hint": words.of(problem.hint),
        "working": words.of(problem.working),
    }
    if options := tuple(map(words.of, problem.options)):
        return ChoiceQuestion(options=options, answer=int(problem.answer), **parts)
    parts |= {"quantity": problem.quantity, "also": tuple(map(float, problem.by_table))}
    slips = tuple((stored(slip), words.of(remark)) for slip, remark in problem.slips)
    return NumberQuestion(answer=stored(problem.answer), slips=slips, **parts)
