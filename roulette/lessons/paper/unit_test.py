"""The end-of-unit test. Each lesson names its questions as `EXAM_QUESTIONS`, in units/NAME/worksheet.py."""

from collections.abc import Sequence

from roulette.lessons.bank.generator import Generator
from roulette.lessons.catalogue import LESSONS
from roulette.lessons.entry import CatalogueEntry
from roulette.lessons.paper.printing import PRECISION, Paper, PrintedProblem, Section, TableFacts
from roulette.lessons.paper.version import PaperVersion
from roulette.rules.table import Rules
from roulette.text.messages import joined, message
from roulette.text.words import Words

_EQUIPMENT = message(
    "You need a calculator, and a table of the normal curve unless it has one. Show your working."
)
_HOW_TO_MARK = message(
    "Where a number earns more than one mark, the last is for the answer, and the rest are for a sound "
    "method."
)


def exam_generators() -> dict[CatalogueEntry, Sequence[Generator]]:
    """The test's questions, by the lesson that they test."""
    return {lesson: lesson.part("worksheet", "EXAM_QUESTIONS") for lesson in LESSONS}


def unit_test_paper(version: PaperVersion, words: Words) -> Paper:
    """A table that any lesson refuses is refused."""
    if version.table:
        for lesson in LESSONS:
            lesson.check(version.table)
    asked = [(lesson, each) for lesson, generators in exam_generators().items() for each in generators]
    problems = version.problems("unit-test", [generator for _, generator in asked])
    sections = [
        Section(
            message("Question {number}", number=number),
            [PrintedProblem.of(problem, str(number), with_marks=True)],
            shows_numbers=False,
            note_in_key=message("Lesson {number}: {title}", number=lesson.number, title=lesson.title),
        )
        for number, ((lesson, _), problem) in enumerate(zip(asked, problems, strict=True), 1)
    ]
    return Paper(
        file_stem=f"unit-test-{version.in_file_name(words)}",
        file_ending="questions",
        name=message("Questions"),
        title=message("End-of-unit test"),
        series=message("Probability"),
        version=version.caption,
        facts=TableFacts.of(problems),
        instructions=joined([_EQUIPMENT, PRECISION]),
        marking_instructions=_HOW_TO_MARK,
        sections=sections,
        usual_sides=6,
    )


def unit_test_pages(table: Rules | None, seed: int, words: Words) -> dict[str, str]:
    """The test and its key, by file name."""
    return unit_test_paper(PaperVersion.for_everybody(table, seed), words).pages(words)
