"""`Markbook`: one class's students under their real names, and its mark sheets."""

import gc
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from roulette.classroom.coursework import Coursework, UsedLesson
from roulette.classroom.marks.gradebook import gradebook_rows
from roulette.classroom.marks.homework import ClassHomework
from roulette.classroom.marks.sheet import MarkSheet, Student
from roulette.classroom.room import Room
from roulette.lessons.hand_in import MAX_NAME
from roulette.names import name_key, tidy_name
from roulette.store.class_marks import MarksStore
from roulette.store.classes import Seat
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
        """The class's students. Seats with the same real name are one student."""
        names = self.real_names()
        people: dict[object, list[Seat]] = defaultdict(list)
        for seat in self.room.seats():
            people[name_key(names[seat.id]) if seat.id in names else seat.id].append(seat)
        return [
            Student(
                names.get(seats[0].id, ""),
                tuple(seat.nickname for seat in seats),
                tuple(seat.id for seat in seats),
                any(seat.demo for seat in seats),
            )
            for seats in people.values()
        ]

    def assignments(self) -> list[Assignment]:
        """The class's assignments, in order of first use."""
        found = []
        for lesson in self._coursework.lessons():
            in_class, at_home = self._coursework.has_steps(lesson), self._store.has_homework(lesson.id)
            found += [Assignment(lesson, False)] * (in_class or not at_home)
            found += [Assignment(lesson, True)] * at_home
        return found

    def sheet(self, assignment: Assignment) -> MarkSheet:
        lesson, homework = assignment
        with self.room.database.reading():
            return self._sheet_at_home(lesson) if homework else self._sheet_in_class(lesson)

    def gradebook(self, words: Words) -> list[list[object]]:
        """The rows of the gradebook file, for every assignment that anybody took part in."""
        with self.room.database.reading(), _garbage_collector_paused():
            sheets = (
                each for each in map(self.sheet, self.assignments()) if any(map(each.took_part, each.rows))
            )
            return gradebook_rows(list(sheets), words, self.students())

    def was_set_whole(self, lesson: UsedLesson) -> bool:
        """Whether the lesson was set at their own pace: it is open now, or somebody answered it that way."""
        is_open = OpenLessonStore(self.room.database).is_open(lesson.id)
        return is_open or self._coursework.has_own_pace_steps(lesson)

    def _sheet_in_class(self, lesson: UsedLesson) -> MarkSheet:
        owners = {seat_id: student for student in self.students() for seat_id in student.seat_ids}
        attempts = self._coursework.attempts_by_owner(lesson, owners)
        return MarkSheet(lesson.key, attempts, self.was_set_whole(lesson))

    def _sheet_at_home(self, lesson: UsedLesson) -> MarkSheet:
        """The homework. A file goes to the student with its name, or else that nickname and no real name yet.

        A bare nickname is not listed as missing, since its owner's file may be here under their real name.
        """
        students = self.students()
        known = {name_key(one.called): one for one in sorted(students, key=lambda one: bool(one.name))}
        marked = self.homework.marked_files(lesson.id)
        files = {known.get(name_key(file.name), Student(file.name)): file for file in marked}
        return MarkSheet.of_homework(lesson.key, files, others=(one for one in students if one.name))


@contextmanager
def _garbage_collector_paused() -> Iterator[None]:
    """It would spend a fifth of a large gradebook's time on looking through cells that are all in use."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
