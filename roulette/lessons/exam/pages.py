"""Lays the end-of-unit test and its key out as HTML that needs no other file."""

from roulette.lessons.exam.questions import set_questions
from roulette.lessons.units.conditional.worksheet import layout_facts
from roulette.lessons.worksheets.pages import printed
from roulette.lessons.worksheets.sheet import Setter
from roulette.rules.table import Rules
from roulette.text.messages import joined, message

_STREAM = 0  # no lesson has this number, so the test draws other numbers than any worksheet
_NAMED = message("Where there are others, this one is called the first wheel.")


def unit_test_pages(rules: Rules, seed: int, neutral: bool) -> dict[str, str]:
    """The test and the key, by file name. Different versions have different names."""
    setter = Setter(rules, _STREAM, seed)
    questions = set_questions(setter)
    return printed(
        "exam/page.html",
        ("unit-test", "questions"),
        rules,
        seed,
        neutral,
        questions=questions,
        facts=joined([setter.bet_facts("red", "dozen 1", "17"), layout_facts(setter), _NAMED]),
        total=sum(part.marks for question in questions.values() for part in question.parts),
    )
