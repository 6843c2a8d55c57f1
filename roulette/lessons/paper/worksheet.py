"""`Worksheet`: a lesson's printed questions. Each lesson writes its own, in units/NAME/worksheet.py."""

from collections.abc import Sequence
from dataclasses import dataclass

from roulette.lessons.bank.generator import Generator
from roulette.lessons.bank.version import Version
from roulette.lessons.entry import CatalogueEntry
from roulette.lessons.paper.printing import PRECISION, Paper, Part, Section
from roulette.rules.table import Rules
from roulette.text.messages import joined, message
from roulette.text.words import Words

ROOM_TO_COUNT, ROOM_TO_CALCULATE = 11, 25  # millimetres


@dataclass(frozen=True, kw_only=True)
class Worksheet:
    """The questions of the bank that make a lesson's worksheet, under each of its headings."""

    predict: Sequence[Generator] = ()  # a guess in writing
    observe: Sequence[Generator] = ()  # about a record of spins, or other data
    calculate: Sequence[Generator] = ()
    explain: Sequence[Generator] = ()  # in writing


def worksheet_for(lesson: CatalogueEntry, rules: Rules, seed: int) -> Worksheet:
    """Refuses a table on which the lesson's questions would make no sense."""
    lesson.check(rules)
    sheet: Worksheet = lesson.part("worksheet", "worksheet")(Version(rules, seed, lesson.number))
    return sheet


def worksheet_pages(lesson: CatalogueEntry, rules: Rules, seed: int, neutral: bool) -> dict[str, str]:
    """The worksheet and its key, by file name."""
    words, version = Words(neutral), Version(rules, seed, lesson.number)
    sheet = worksheet_for(lesson, rules, seed)
    parts = [Part(question) for question in sheet.questions]
    observe = Section(
        message("Observe"),
        parts[: sheet.on_record],
        introduction=sheet.record_text,
        record=sheet.coloured_record(rules),
        numbering="1",
        room=ROOM_TO_COUNT if sheet.record else ROOM_TO_CALCULATE,
    )
    calculate = Section(
        message("Calculate"),
        parts[sheet.on_record :],
        numbering="1",
        first_number=sheet.on_record + 1,
        room=ROOM_TO_CALCULATE,
    )
    return Paper(
        file_stem=f"lesson-{lesson.number}-{version.in_file_name(words)}",
        title=lesson.title,
        series=message("Lesson {number}", number=lesson.number),
        version=version.caption,
        facts=joined([sheet.facts, PRECISION]),
        sections=[
            Section(message("Predict"), [Part(sheet.predict)]),
            observe,
            calculate,
            Section(message("Explain"), [Part(sheet.explain)]),
        ],
    ).pages(words)
