"""`Worksheet`: a lesson's printed questions. Each lesson writes its own, in units/NAME/worksheet.py."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from roulette.lessons.bank.generator import Generator
from roulette.lessons.entry import CatalogueEntry
from roulette.lessons.paper.printing import PRECISION, Paper, PrintedProblem, Section, TableFacts
from roulette.lessons.paper.version import PaperVersion
from roulette.rules.table import Rules
from roulette.text.messages import message
from roulette.text.words import Words

ROOM_TO_COUNT, ROOM_TO_CALCULATE = 11, 25  # millimetres


@dataclass(frozen=True, kw_only=True)
class Worksheet:
    """The questions of the bank that make a lesson's worksheet, under each of its headings."""

    predict: Sequence[Generator] = ()  # a guess in writing
    observe: Sequence[Generator] = ()  # about a record of spins, or other data
    calculate: Sequence[Generator] = ()
    explain: Sequence[Generator] = ()  # in writing


def worksheet_paper(lesson: CatalogueEntry, version: PaperVersion, words: Words) -> Paper:
    """Refuses a table on which the lesson's questions would make no sense."""
    if version.table:
        lesson.check(version.table)
    sheet: Worksheet = lesson.part("worksheet", "WORKSHEET")
    problems = version.problems(
        lesson.slug, [*sheet.predict, *sheet.observe, *sheet.calculate, *sheet.explain]
    )
    has_record = any(generator.sample.spins for generator in sheet.observe)
    in_turn, numbers = iter(problems), map(str, count(1))

    def section(heading: str, generators: Sequence[Generator], room: int = 0) -> Section:
        """Only those with room for a calculation are numbered."""
        printed = [PrintedProblem.of(next(in_turn), next(numbers) if room else "") for _ in generators]
        return Section(heading, printed, room)

    return Paper(
        file_stem=f"lesson-{lesson.number}-{version.in_file_name(words)}",
        title=lesson.title,
        series=message("Lesson {number}", number=lesson.number),
        version=version.caption,
        facts=TableFacts.of(problems),
        instructions=PRECISION,
        sections=[
            section(message("Predict"), sheet.predict),
            section(message("Observe"), sheet.observe, ROOM_TO_COUNT if has_record else ROOM_TO_CALCULATE),
            section(message("Calculate"), sheet.calculate, ROOM_TO_CALCULATE),
            section(message("Explain"), sheet.explain),
        ],
    )


def worksheet_pages(lesson: CatalogueEntry, table: Rules | None, seed: int, words: Words) -> dict[str, str]:
    """The worksheet and its key, by file name."""
    return worksheet_paper(lesson, PaperVersion.for_everybody(table, seed), words).pages(words)
