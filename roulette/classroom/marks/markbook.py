"""`Markbook`: one class's students under their real names, and its mark sheets."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, groupby
from typing import NamedTuple

from roulette.classroom.coursework import QUICK, Coursework, UsedLesson
from roulette.classroom.marks.gradebook import gradebook_rows
from roulette.classroom.marks.homework import ClassHomework
from roulette.classroom.marks.register import Register
from roulette.classroom.marks.school_file import SchoolFile
from roulette.classroom.marks.scores import ScoreColumn, lesson_scores
from roulette.classroom.marks.sheet import MarkSheet, Student
from roulette.classroom.room import Room
from roulette.lessons.hand_in import MAX_NAME
from roulette.names import tidy_name
from roulette.store.class_marks import MarksStore
from roulette.store.open_lessons import OpenLessonStore
from roulette.text.words import Words


class Assignment(NamedTuple):
    """A lesson as it was done in class, or as homework. Each has a sheet, so neither hides the other."""

    lesson: UsedLesson
    homework: bool


class Markbook:
    """One class's students, its homework, and a mark sheet for each of its assignments."""

    def __init__(self, room: Room) -> None:
        self.room, self.homework = room, ClassHomework(room)
        self._store, self._coursework = MarksStore(room.database), Coursework(room)

    def real_names(self) -> dict[int, str]:
        """The real names that the teacher has given, by seat."""
        return self._store.real_names(self.room.id)

    def give_real_name(self, seat_id: int, typed: str) -> None:
        """Stores a seat's real name. An empty one takes the name away."""
        name = tidy_name(typed, MAX_NAME) if typed.strip() else ""
        with self.room.changing():
            self._store.save_real_name(self.room.seat(seat_id).id, name)

    def students(self) -> list[Student]:
        return Register.of_class(self.room).students

    def assignments(self, words: Words | None = None) -> list[Assignment]:
        """The class's assignments, in order of first use. Without `words`, their keys are as stored."""
        found = []
        for stored in self._coursework.lessons():
            lesson = stored.in_words(words) if words else stored
            in_class, at_home = self._coursework.has_steps(lesson), self._store.has_homework(lesson.id)
            found += [Assignment(lesson, False)] * (in_class or not at_home)
            found += [Assignment(lesson, True)] * at_home
        return found

    def sheet(self, assignment: Assignment, register: Register | None = None) -> MarkSheet:
        lesson, homework = assignment
        with self.room.database.reading():
            register = register or Register.of_class(self.room)
            return (self._sheet_at_home if homework else self._sheet_in_class)(lesson, register)

    def gradebook(self, words: Words, quizzes: Sequence[ScoreColumn] = ()) -> list[list[object]]:
        """The rows of Download marks, for every assignment that anybody took part in."""
        with self.room.database.reading(), _garbage_collector_paused():
            register = Register.of_class(self.room)
            sheets = (self.sheet(assignment, register) for assignment in self.assignments(words.for_files))
            used = [sheet for sheet in sheets if any(map(sheet.took_part, sheet.rows))]
            return gradebook_rows(used, words, register.students, quizzes)

    def school_file(self, quizzes: Sequence[ScoreColumn] = ()) -> SchoolFile:
        """Marks for the gradebook. Quick questions are not a lesson, and have no column in it."""
        with self.room.database.reading(), _garbage_collector_paused():
            register = Register.of_class(self.room)
            in_english = self.assignments(Words().for_files)
            lessons = (
                lesson_scores(*(self.sheet(assignment, register) for assignment in assignments))
                for name, assignments in groupby(in_english, key=lambda each: each.lesson.key.lesson)
                if name != QUICK
            )
            return SchoolFile(
                register, chain(lessons, (quiz.by_student(register.students) for quiz in quizzes))
            )

    def was_set_whole(self, lesson: UsedLesson) -> bool:
        """Whether the lesson was set at their own pace: it is open now, or somebody answered it that way."""
        is_open = OpenLessonStore(self.room.database).is_open(lesson.id)
        return is_open or self._coursework.has_own_pace_steps(lesson)

    def _sheet_in_class(self, lesson: UsedLesson, register: Register) -> MarkSheet:
        owners = {seat_id: student for student in register.students for seat_id in student.seat_ids}
        attempts = self._coursework.attempts_by_owner(lesson, owners)
        return MarkSheet(lesson.key, attempts, self.was_set_whole(lesson))

    def _sheet_at_home(self, lesson: UsedLesson, register: Register) -> MarkSheet:
        """A bare nickname is not listed as missing: its owner's file may be here under their real name."""
        files = self.homework.marked_files(lesson.id, register)
        return MarkSheet.of_homework(lesson.key, files, others=(one for one in register.students if one.name))


@contextmanager
def _garbage_collector_paused() -> Iterator[None]:
    """It would spend a fifth of a large gradebook's time on looking through cells that are all in use."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
