"""`ClassHomework`: the Hand in files that a class has been given, and the choice between a student's two."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

import msgspec

from roulette.classroom.coursework import Coursework
from roulette.classroom.marks.register import Register
from roulette.classroom.marks.sheet import Student
from roulette.classroom.room import Room
from roulette.errors import refused
from roulette.lessons.document import AnswerKey
from roulette.lessons.homework import Homework, Pile, by_student, mark_pile
from roulette.lessons.questions.attempts import Attempts
from roulette.store.class_marks import HomeworkRecord, MarksStore
from roulette.text.messages import Message
from roulette.text.words import Words


class _StoredAnswer(msgspec.Struct):
    entries: tuple[str, ...] = ()  # a drawn question's hold their seeds and verdicts
    shown: bool = False


_decode = msgspec.json.Decoder(dict[str, _StoredAnswer]).decode


class SecondFile(NamedTuple):
    """Homework with other answers than the same student's `marked` file. It waits for the teacher."""

    id: int
    student: Student
    second: Homework
    marked: Homework


class ClassHomework:
    """One class's homework. Of a student's files for a lesson, the first is the one that is marked."""

    def __init__(self, room: Room) -> None:
        self._room, self._store, self._coursework = room, MarksStore(room.database), Coursework(room)

    def take(self, pile: Pile, key: AnswerKey, words: Words) -> tuple[int, list[Message]]:
        """Stores files. Gives how many were marked, and a sentence about each that needs one.

        The class takes up `key` only if a file is stored. A student's second file is stored but not marked.
        """
        with self._room.database.reading():
            before, (revised, new_ids) = self._coursework.lesson(key.lesson), self._coursework.revision(key)
            had = [_renamed(each, new_ids) for each in self._files(before.id).values()] if before else []
            register = Register.of_class(self._room)
        # Drawing everybody's numbers takes seconds, for which a transaction would hold up every phone.
        revised = pile.key_to_mark_by(revised.in_language(words.language), words)
        taken, problems = mark_pile(pile, revised, words, had, register.owner_of)
        with self._room.changing():
            if self._coursework.lesson(key.lesson) != before:
                raise refused("The lesson changed while the files were being marked. Drop them again.")
            if taken:
                lesson = self._coursework.keep_retired(self._coursework.use(key), revised)
                for each in taken:
                    self._store.add_homework(
                        lesson.id, each.file, each.name, _encoded(each), each.other_numbers
                    )
        newcomers = by_student(taken, register.owner_of).keys() - by_student(had, register.owner_of).keys()
        return len(newcomers), [*problems, *filter(None, map(register.why_unmatched, taken))]

    def marked_files(self, lesson_id: int, register: Register) -> dict[Student, Homework]:
        return {
            student: next(iter(own.values()))
            for student, own in self._by_student(lesson_id, register).items()
        }

    def second_files(self, lesson_id: int) -> list[SecondFile]:
        """The files that wait for the teacher's choice, in order of arrival."""
        waiting = []
        for student, own in self._by_student(lesson_id).items():
            (_, marked), *later = own.items()
            waiting += [SecondFile(id_, student, second, marked) for id_, second in later]
        return sorted(waiting, key=lambda each: each.id)

    def choose(self, lesson_id: int, files: Iterable[SecondFile], take_second: bool) -> None:
        """Erases these files, or else their students' earlier ones. One that no longer waits is skipped."""
        with self._room.changing():
            chosen, unwanted = {each.id for each in files}, []
            for first, *later in self._by_student(lesson_id).values():
                own = [id_ for id_ in later if id_ in chosen]
                unwanted += [id_ for id_ in (first, *later) if own and id_ < own[-1]] if take_second else own
            for homework_id in unwanted:
                self._store.delete_homework(homework_id)

    def give(self, lesson_id: int, student: Student, seat_id: int | None) -> None:
        """Moves the files in a student's row to a seat's. With None, their names say whose they are."""
        with self._room.changing():
            seat_id = seat_id and self._room.seat(seat_id).id
            for homework_id in self._ids(lesson_id, student):
                self._store.give_homework(homework_id, seat_id)

    def remove(self, lesson_id: int, student: Student | None = None) -> None:
        """Erases this student's files, or else everybody's."""
        with self._room.changing():
            for homework_id in self._ids(lesson_id, student):
                self._store.delete_homework(homework_id)

    def owners(self) -> dict[int, Student]:
        """Whose each stored file is, by its id, in all of the class's lessons."""
        with self._room.database.reading():
            register, lessons = Register.of_class(self._room), self._coursework.lessons()
            files = (each for lesson in lessons for each in self._files(lesson.id).items())
            return {homework_id: register.owner_of(file) for homework_id, file in files}

    def _ids(self, lesson_id: int, student: Student | None) -> list[int]:
        everybody = self._by_student(lesson_id).items()
        return [
            id_
            for owner, own in everybody
            if not student or owner.identity == student.identity
            for id_ in own
        ]

    def _by_student(
        self, lesson_id: int, register: Register | None = None
    ) -> dict[Student, dict[int, Homework]]:
        """Each student's files for the lesson by their ids, in order of arrival."""
        register = register or Register.of_class(self._room)
        found: dict[Student, dict[int, Homework]] = {}
        for homework_id, file in self._files(lesson_id).items():
            found.setdefault(register.owner_of(file), {})[homework_id] = file
        return found

    def _files(self, lesson_id: int) -> dict[int, Homework]:
        return {record.id: _file(record) for record in self._store.homework(lesson_id)}


def _renamed(homework: Homework, new_ids: Mapping[str, str]) -> Homework:
    return homework._replace(attempts={new_ids[id_]: own for id_, own in homework.attempts.items()})


def _encoded(homework: Homework) -> str:
    answers = {id_: _StoredAnswer(own.entries, own.shown) for id_, own in homework.attempts.items()}
    return msgspec.json.encode(answers).decode()


def _file(record: HomeworkRecord) -> Homework:
    answers = _decode(record.answers).items()
    attempts = {id_: Attempts(own.entries, own.shown) for id_, own in answers if own.entries}
    return Homework(record.file, record.name, attempts, bool(record.other_numbers), record.seat_id)
