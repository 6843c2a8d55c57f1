"""`ClassHomework`: the Hand in files that a class has been given, and the choice between a student's two."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

import msgspec

from roulette.classroom.coursework import Coursework
from roulette.classroom.room import Room
from roulette.lessons.document import AnswerKey
from roulette.lessons.hand_in import Homework, Pile, by_student, mark_pile
from roulette.lessons.questions.attempts import Attempts
from roulette.names import name_key
from roulette.store.class_marks import MarksStore
from roulette.text.messages import Message
from roulette.text.words import Words


class _StoredAnswer(msgspec.Struct):
    entries: tuple[str, ...] = ()
    shown: bool = False


_decode = msgspec.json.Decoder(dict[str, _StoredAnswer]).decode


class SecondFile(NamedTuple):
    """Homework with other answers than the same student's `marked` file. It waits for the teacher."""

    id: int
    second: Homework
    marked: Homework


class ClassHomework:
    """One class's homework. Of a student's files for a lesson, the first is the one that is marked."""

    def __init__(self, room: Room) -> None:
        self._room, self._store, self._coursework = room, MarksStore(room.database), Coursework(room)

    def take(self, pile: Pile, key: AnswerKey) -> tuple[int, list[Message]]:
        """Stores files. Gives how many were marked, and a sentence about each that was not read in full.

        The class takes up `key` only if a file is stored. A student's second file is stored but not marked.
        """
        with self._room.changing():
            before, (revised, new_ids) = self._coursework.lesson(key.lesson), self._coursework.revision(key)
            had = [_renamed(each, new_ids) for each in self._files(before.id).values()] if before else []
            taken, problems = mark_pile(pile, revised, Words(), had)
            if taken:
                lesson = self._coursework.use(key)
                for homework in taken:
                    self._store.add_homework(lesson.id, homework.file, homework.name, _encoded(homework))
        return len(by_student(taken).keys() - by_student(had).keys()), problems

    def marked_files(self, lesson_id: int) -> list[Homework]:
        return [first for first, *_ in by_student(self._files(lesson_id).values()).values()]

    def second_files(self, lesson_id: int) -> list[SecondFile]:
        """The files that wait for the teacher's choice, in order of arrival."""
        files = self._files(lesson_id)
        own = by_student(files.values())
        pairs = (SecondFile(id_, each, own[name_key(each.name)][0]) for id_, each in files.items())
        return [pair for pair in pairs if pair.second is not pair.marked]

    def choose(self, lesson_id: int, files: Iterable[SecondFile], take_second: bool) -> None:
        """Erases these files, or else their students' earlier ones. One that no longer waits is skipped."""
        with self._room.changing():
            still_waiting = {each.id for each in self.second_files(lesson_id)}
            chosen = [each for each in files if each.id in still_waiting]
            unwanted = [each.id for each in chosen]
            if take_second:
                newest = {name_key(each.second.name): each.id for each in chosen}
                stored = self._files(lesson_id).items()
                unwanted = [id_ for id_, each in stored if id_ < newest.get(name_key(each.name), 0)]
            for homework_id in unwanted:
                self._store.delete_homework(homework_id)

    def remove(self, lesson_id: int, name: str | None = None) -> None:
        """Erases the files with this student's name, or else everybody's."""
        with self._room.changing():
            for homework_id, homework in self._files(lesson_id).items():
                if name is None or name_key(homework.name) == name_key(name):
                    self._store.delete_homework(homework_id)

    def _files(self, lesson_id: int) -> dict[int, Homework]:
        """The lesson's files by their ids, in order of arrival."""
        records = self._store.homework(lesson_id)
        return {each.id: Homework(each.file, each.name, _decoded(each.answers)) for each in records}


def _renamed(homework: Homework, new_ids: Mapping[str, str]) -> Homework:
    return homework._replace(attempts={new_ids[id_]: own for id_, own in homework.attempts.items()})


def _encoded(homework: Homework) -> str:
    answers = {id_: _StoredAnswer(own.entries, own.shown) for id_, own in homework.attempts.items()}
    return msgspec.json.encode(answers).decode()


def _decoded(answers: str) -> dict[str, Attempts]:
    return {id_: Attempts(own.entries, own.shown) for id_, own in _decode(answers).items() if own.entries}
