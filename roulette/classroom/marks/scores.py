"""`ScoreColumn`: one lesson's or quiz's scores. `StudentScores` has the same by student."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from roulette.classroom.marks.sheet import MarkSheet, Student, lesson_title


class ScoreColumn(NamedTuple):
    """A student who is not in `scores`, or who has None there, has no score. That is not a 0."""

    title: str
    out_of: float
    scores: Mapping[int, float | None]  # by seat id

    def by_student(self, students: Iterable[Student]) -> "StudentScores":
        """A student with several seats has the first score among them."""
        found = {
            student: score
            for student in students
            for seat_id in reversed(student.seat_ids)
            if (score := self.scores.get(seat_id)) is not None
        }
        return StudentScores(self.title, self.out_of, found)


class StudentScores(NamedTuple):
    """A column of scores, of only those students who have one."""

    title: str
    out_of: float
    scores: Mapping[Student, float]


def lesson_scores(sheet: MarkSheet, *others: MarkSheet) -> StudentScores:
    """One score from a lesson's sheets, in class and as homework: the exercises solved on either.

    A column has one total, so the score of a student who had a shorter edition is scaled up to it.
    """
    solved: dict[Student, set[str]] = defaultdict(set)
    never_offered: dict[Student, set[str]] = {}
    exercises: set[str] = set()
    for each in (sheet, *others):
        if took_part := list(filter(each.took_part, each.rows)):
            exercises |= each.counted.keys()
        for student in took_part:
            solved[student] |= each.solved(student)
            here = each.never_offered(student)
            never_offered[student] = never_offered.get(student, here) & here
    scores: dict[Student, float] = {}
    for student, own in solved.items():
        offered = len(exercises - never_offered[student])
        scores[student] = len(own) * len(exercises) / offered if offered else 0
    return StudentScores(lesson_title(sheet.key), len(exercises), scores)


def as_written(score: float) -> float:
    """To two places, and a whole number without any.

    >>> as_written(7.0), as_written(2 / 3)
    (7, 0.67)
    """
    return int(score) if score == int(score) else round(score, 2)


def told_apart(titles: Iterable[str], taken: Iterable[str] = ()) -> list[str]:
    """The titles, with a number after any that is `taken` or has come before.

    >>> told_apart(["Dice", "ID", "Dice"], taken=["ID"])
    ['Dice', 'ID #2', 'Dice #2']
    """
    used, found = set(taken), []
    for title in titles:
        distinct, number = title, 1
        while distinct in used:
            number += 1
            distinct = f"{title} #{number}"
        used.add(distinct)
        found.append(distinct)
    return found
