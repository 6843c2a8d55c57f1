"""A lesson's worksheet as its `Practice` block, on the table that the teacher chose, if they chose one."""

from msgspec.structs import replace

from roulette.errors import RouletteError
from roulette.lessons.blocks.practice import Practice
from roulette.lessons.entry import CatalogueEntry
from roulette.lessons.paper.worksheet import Worksheet
from roulette.lessons.questions.drawn import DrawnQuestion
from roulette.rules.table import Rules
from roulette.text.messages import message
from roulette.text.words import Words


def practice_for(lesson: CatalogueEntry, table: Rules | None, words: Words) -> Practice:
    """On a table that does not suit the worksheet it has no questions, and says why."""
    try:
        if table:
            lesson.check(table)
    except RouletteError as error:
        return Practice(problem=error.args[0]).remembering(words)
    sheet: Worksheet = lesson.part("worksheet", "WORKSHEET")
    parts = (
        part
        for generator in (*sheet.observe, *sheet.calculate)
        for part in DrawnQuestion.parts_of(generator, words, practice=True, table=table).values()
    )
    labelled = (
        replace(part, label=message("Question {number}", number=at)).remembering(words)
        for at, part in enumerate(parts, 1)
    )
    return Practice(questions=tuple(labelled))
