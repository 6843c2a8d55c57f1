"""The test's questions. Each lesson sets its own in worksheet.py, and none repeats a worksheet's numbers."""

from dataclasses import dataclass
from typing import NamedTuple

from roulette.lessons.answers.values import Number
from roulette.lessons.catalogue import LESSONS
from roulette.lessons.entry import CatalogueEntry
from roulette.lessons.worksheets.sheet import NumberKey, Setter


@dataclass(frozen=True)
class ExamPart(NumberKey):
    """Without an `answer` it is answered in words, and its `working` says what earns the marks."""

    text: str
    marks: int
    working: str
    answer: Number | None = None


class ExamQuestion(NamedTuple):
    setting: str
    parts: list[ExamPart]


def set_questions(setter: Setter) -> dict[CatalogueEntry, ExamQuestion]:
    """By the lesson that each tests. A table that any lesson refuses is refused."""
    for lesson in LESSONS:
        lesson.check(setter.rules)
    return {lesson: lesson.part("worksheet", "exam_question")(setter) for lesson in LESSONS}
