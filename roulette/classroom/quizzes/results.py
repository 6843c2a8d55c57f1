"""`Result`: how one student stands in a quiz."""

from collections.abc import Iterable
from typing import NamedTuple

from roulette.classroom.marks.sheet import Student
from roulette.classroom.quizzes.quiz import Quiz
from roulette.store.class_quizzes import WORKING, SittingRecord, Totals


class Result(NamedTuple):
    student: Student
    sitting: SittingRecord | None = None  # the one that counts
    totals: Totals = Totals()
    other_sittings: int = 0  # from their other seats

    @property
    def has_finished(self) -> bool:
        return bool(self.sitting and self.sitting.state != WORKING)

    @property
    def waits_for_scoring(self) -> bool:
        return self.has_finished and bool(self.totals.unscored)

    @property
    def score(self) -> float | None:
        """None unless it is final. A part of a score would pass for a low one."""
        return self.totals.marks if self.has_finished and not self.totals.unscored else None


def results_of(quiz: Quiz, students: Iterable[Student]) -> list[Result]:
    """A student who sat it from two seats has one result, which is not chosen by its mark.

    A sitting that began after they had their feedback never counts. Of the rest, the one with the most
    answers counts, or else the earlier seat's.
    """
    totals, results = quiz.store.totals(quiz.id), []
    for student in (each for each in students if each.seat_ids):
        sat = [
            (quiz.sittings[at], totals.get(at, Totals())) for at in student.seat_ids if at in quiz.sittings
        ]
        sat.sort(key=lambda each: (each[0].releases_before, -each[1].answered, each[0].seat_id))
        results.append(Result(student, *sat[0], len(sat) - 1) if sat else Result(student))
    return results
