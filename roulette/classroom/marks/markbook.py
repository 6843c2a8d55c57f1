"""`Markbook`: one class's students under their real names, and its mark sheets."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import msgspec

from roulette.classroom.coursework import Coursework, UsedLesson
from roulette.classroom.marks.sheet import MarkSheet, Student
from roulette.classroom.room import Room
from roulette.lessons.document import AnswerKey
from roulette.lessons.hand_in import MAX_NAME, Homework, Pile, by_student, mark_pile
from roulette.lessons.questions.attempts import Attempts
from roulette.lessons.saved_answers import SavedAnswer
from roulette.names import name_key, tidy_name
from roulette.store.class_marks import MarksStore
from roulette.store.classes import Seat
from roulette.store.open_lessons import OpenLessonStore
from roulette.text.messages import Message


class Assignment(NamedTuple):
    """Homework has a sheet of its own, so that it never overwrites what was done in the room."""

    lesson: UsedLesson
    homework: bool


class SecondFile(NamedTuple):
    """Homework with other answers than the same student's `marked` file. It waits for the teacher."""

    id: int
    second: Homework
    marked: Homework


class Markbook:
    def __init__(self, room: Room) -> None:
        self.room = room
        self._store, self._coursework = MarksStore(room.database), Coursework(room)

    def real_names(self) -> dict[int, str]:
        """By seat."""
        return self._store.real_names(self.room.id)

    def give_real_name(self, seat_id: int, typed: str) -> None:
        """An empty one takes the name away."""
        name = tidy_name(typed, MAX_NAME) if typed.strip() else ""
        with self.room.changing():
            self._store.save_real_name(self.room.seat(seat_id).id, name)

    def students(self) -> list[Student]:
        """Seats with the same real name are one student."""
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
        """In order of first use."""
        found = []
        for lesson in self._coursework.lessons():
            in_class, at_home = self._coursework.has_steps(lesson), self._store.has_homework(lesson.id)
            found += [Assignment(lesson, False)] * (in_class or not at_home)
            found += [Assignment(lesson, True)] * at_home
        return found

    def sheet(self, assignment: Assignment) -> MarkSheet:
        lesson, homework = assignment
        with self.room.database.reading():
            if homework:
                return MarkSheet(lesson.key, self._work_at_home(lesson.id), homework=True)
            return MarkSheet(lesson.key, self._work_in_class(lesson), own_pace=self.was_set_whole(lesson))

    def take_homework(self, pile: Pile, key: AnswerKey) -> tuple[int, list[Message]]:
        """How many files were marked, and a sentence about each that was not read in full.

        A student's second file is kept but not marked: see `second_files`.
        """
        with self.room.changing():
            before = self._coursework.lesson(key.lesson) and self._coursework.use(key)
            had = list(self._homework(before.id).values()) if before else []
            taken, problems = mark_pile(pile, key, had)
            if taken:
                lesson = self._coursework.use(key)
                for homework in taken:
                    own = {
                        id_: SavedAnswer(each.entries, each.shown) for id_, each in homework.attempts.items()
                    }
                    work = msgspec.json.encode(own).decode()
                    self._store.add_homework(lesson.id, homework.file, homework.name, work)
        return len(by_student(taken).keys() - by_student(had).keys()), problems

    def second_files(self, lesson_id: int) -> list[SecondFile]:
        """In order of arrival."""
        files = self._homework(lesson_id)
        own = by_student(files.values())
        pairs = (SecondFile(id_, each, own[name_key(each.name)][0]) for id_, each in files.items())
        return [pair for pair in pairs if pair.second is not pair.marked]

    def choose_homework(self, lesson_id: int, files: Iterable[SecondFile], take_second: bool) -> None:
        """Erases these files, or else their students' earlier ones. One that no longer waits is skipped."""
        with self.room.changing():
            still_waiting = {each.id for each in self.second_files(lesson_id)}
            chosen = [each for each in files if each.id in still_waiting]
            unwanted = [each.id for each in chosen]
            if take_second:
                newest = {name_key(each.second.name): each.id for each in chosen}
                stored = self._homework(lesson_id).items()
                unwanted = [id_ for id_, each in stored if id_ < newest.get(name_key(each.name), 0)]
            for homework_id in unwanted:
                self._store.delete_homework(homework_id)

    def remove_homework(self, lesson_id: int, student: Student | None = None) -> None:
        """One student's, or else everybody's."""
        with self.room.changing():
            for homework_id, homework in self._homework(lesson_id).items():
                if not student or name_key(homework.name) == name_key(student.called):
                    self._store.delete_homework(homework_id)

    def _homework(self, lesson_id: int) -> dict[int, Homework]:
        return {
            id_: Homework(
                file,
                name,
                {
                    question: Attempts(each.entries, each.shown)
                    for question, each in msgspec.json.decode(work, type=dict[str, SavedAnswer]).items()
                },
            )
            for id_, file, name, work in self._store.homework(lesson_id)
        }

    def _work_in_class(self, lesson: UsedLesson) -> dict[Student, dict[str, Attempts]]:
        owners = {seat_id: student for student in self.students() for seat_id in student.seat_ids}
        return self._coursework.attempts_by_owner(lesson, owners)

    def was_set_whole(self, lesson: UsedLesson) -> bool:
        """A lesson that was opened by mistake, and closed before anybody answered, was not."""
        is_open = OpenLessonStore(self.room.database).is_open(lesson.id)
        return is_open or self._coursework.has_own_pace_steps(lesson)

    def _work_at_home(self, lesson_id: int) -> dict[Student, dict[str, Attempts]]:
        """A file goes to the student with its name, or else with that nickname and no real name yet.

        A bare nickname is not listed as missing, since its owner's file may be here under their real name.
        """
        students = self.students()
        known = {name_key(one.called): one for one in sorted(students, key=lambda one: bool(one.name))}
        work: dict[Student, dict[str, Attempts]] = {one: {} for one in students if one.name}
        for key, (homework, *_) in by_student(self._homework(lesson_id).values()).items():
            work[known.get(key, Student(homework.name))] = dict(homework.attempts)
        return work
