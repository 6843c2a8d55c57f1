"""A lesson's worksheet as its `Practice` block, for the table and seed that the teacher chose."""

import msgspec

from roulette.errors import RouletteError
from roulette.lessons.blocks.practice import Practice
from roulette.lessons.entry import CatalogueEntry
from roulette.lessons.paper.version import DEFAULT_SEED
from roulette.lessons.paper.worksheet import Worksheet, worksheet_for
from roulette.lessons.questions.question import Question, fingerprint_of
from roulette.rules.table import Rules
from roulette.text.words import Words


def practice_for(lesson: CatalogueEntry, rules: Rules, seed: int | None, words: Words) -> Practice:
    """The block. On a table that does not suit the worksheet it has no questions, and says why."""
    try:
        sheet = worksheet_for(lesson, rules, DEFAULT_SEED if seed is None else seed)
    except RouletteError as error:
        return Practice(facts=words.of(error))
    return Practice(
        facts=words.of(sheet.facts),
        record_text=words.of(sheet.record_text),
        record=sheet.coloured_record(rules),
        questions=tuple(
            _in_wording(number, each, sheet, words) for number, each in enumerate(sheet.questions, 1)
        ),
    )


def _in_wording(number: int, question: Question, sheet: Worksheet, words: Words) -> Question:
    """The question with an id and a label, and with plain text for each message, since a document is JSON."""
    fields = msgspec.to_builtins(question, enc_hook=words.of)
    # Browsers keep answers under this id, so the way that it is made must not change.
    fields["id"] = fingerprint_of(
        "practice", str(number), question.text, sheet.facts, sheet.record_text, *sheet.record
    )
    fields["label"] = words("Question {number}", number=number)
    return question.from_fields(fields)
