"""The end-of-unit test. Each lesson writes one question of it, in units/NAME/worksheet.py."""

from typing import NamedTuple

from roulette.lessons.bank.facts import bet_facts, red_numbers_fact
from roulette.lessons.bank.version import Version
from roulette.lessons.catalogue import LESSONS
from roulette.lessons.entry import CatalogueEntry
from roulette.lessons.paper.printing import PRECISION, Paper, Part, Section
from roulette.rules.table import Rules
from roulette.text.messages import joined, message
from roulette.text.words import Words

_NO_LESSON = 0  # no lesson has this number, so the test draws other numbers than any worksheet
_FIRST_WHEEL = message("Where there are others, this one is called the first wheel.")
_EQUIPMENT = message(
    "You need a calculator, and a table of the normal curve unless it has one. Show your working."
)
_HOW_TO_MARK = message(
    "Where a number earns more than one mark, the last is for the answer, and the rest are for a sound "
    "method. Do not take a mark twice for one slip that is carried forward."
)


class ExamQuestion(NamedTuple):
    """One numbered question of the test: a situation, and the parts (a), (b) that ask about it."""

    setting: str
    parts: list[Part]


def exam_questions(rules: Rules, seed: int) -> dict[CatalogueEntry, ExamQuestion]:
    """The test's questions, by the lesson that each tests. A table that any lesson refuses is refused."""
    for lesson in LESSONS:
        lesson.check(rules)
    version = Version(rules, seed, _NO_LESSON)
    return {lesson: lesson.part("worksheet", "exam_question")(version) for lesson in LESSONS}


def unit_test_pages(rules: Rules, seed: int, neutral: bool) -> dict[str, str]:
    """The test and its key, by file name."""
    words, version = Words(neutral), Version(rules, seed, _NO_LESSON)
    sections = [
        Section(
            message("Question {number}", number=number),
            question.parts,
            introduction=question.setting,
            numbering="a",
            note_in_key=message("Lesson {number}: {title}", number=lesson.number, title=lesson.title),
        )
        for number, (lesson, question) in enumerate(exam_questions(rules, seed).items(), 1)
    ]
    return Paper(
        file_stem=f"unit-test-{version.in_file_name(words)}",
        file_ending="questions",
        name=message("Questions"),
        title=message("End-of-unit test"),
        series=message("Probability"),
        version=version.caption,
        facts=joined([bet_facts(rules, "red", "dozen 1", "17"), red_numbers_fact(rules), _FIRST_WHEEL]),
        instructions=joined([_EQUIPMENT, PRECISION]),
        marking_instructions=_HOW_TO_MARK,
        sections=sections,
    ).pages(words)
