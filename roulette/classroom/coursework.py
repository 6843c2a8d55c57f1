"""`Coursework`: one class's lessons and its students' attempts at them, led from the front or not."""

from collections import defaultdict
from collections.abc import Hashable, Mapping
from functools import lru_cache
from typing import NamedTuple, TypeVar

import msgspec

from roulette.classroom.marks.editions import after_edit
from roulette.classroom.room import Room
from roulette.lessons.document import AnswerKey
from roulette.lessons.questions.attempts import Attempts, Step
from roulette.store.class_work import LessonRecord, WorkStore

QUICK = "quick"  # the name of the lesson that holds a class's quick questions

Owner = TypeVar("Owner", bound=Hashable)


class UsedLesson(NamedTuple):
    """A lesson that a class has had, with the class's own copy of its key."""

    id: int
    key: AnswerKey
    first_used: float


class Coursework:
    def __init__(self, room: Room) -> None:
        self.room = room
        self._store = WorkStore(room.database)

    def lessons(self) -> list[UsedLesson]:
        """In order of first use."""
        return list(map(_used, self._store.lessons(self.room.id)))

    def lesson(self, name: str) -> UsedLesson | None:
        """By the name in `AnswerKey.lesson`."""
        record = self._store.lesson(self.room.id, name)
        return _used(record) if record else None

    def has_current(self, key: AnswerKey) -> bool:
        """Whether the class's copy is of this very edition. As JSON, an exact 34 differs from 34.0."""
        if not (used := self.lesson(key.lesson)):
            return False
        own = msgspec.structs.replace(used.key, questions=used.key.current_questions, retired=())
        return own.to_json() == key.to_json()

    def use(self, key: AnswerKey) -> UsedLesson:
        """Stores a lesson's key, or its newer one. Answers follow their questions through an edit."""
        with self.room.database.writing():
            if not self.has_current(key):
                with self.room.changing():
                    if before := self.lesson(key.lesson):
                        key = self._follow_edit(before, key)
                    self._store.save_lesson(self.room.id, key.lesson, key.to_json())
            used = self.lesson(key.lesson)
        assert used
        return used

    def attempts(self, lesson: UsedLesson, question_id: str | None = None) -> dict[int, dict[str, Attempts]]:
        """By seat, and then by question. A seat that has done nothing gives an empty dict."""
        found: dict[int, dict[str, Attempts]] = defaultdict(dict)
        for _, question, seat, entry, own_pace in self._store.steps(lesson.id, question_id):
            _add(lesson.key, found[seat], Step(question, entry, not own_pace))
        return found

    def attempts_of(
        self, lesson: UsedLesson, seat_id: int, question_id: str | None = None
    ) -> dict[str, Attempts]:
        """One seat's, by question."""
        return self.attempts_by_owner(lesson, {seat_id: seat_id}, question_id)[seat_id]

    def attempts_by_owner(
        self, lesson: UsedLesson, owners: Mapping[int, Owner], question_id: str | None = None
    ) -> dict[Owner, dict[str, Attempts]]:
        """`owners` is by seat. One owner's seats are joined by time: a second phone gives no second try."""
        found: dict[Owner, dict[str, Attempts]] = {owner: {} for owner in owners.values()}
        for _, question, seat, entry, own_pace in self._store.steps(lesson.id, question_id, owners):
            _add(lesson.key, found[owners[seat]], Step(question, entry, not own_pace))
        return found

    def has_steps(self, lesson: UsedLesson) -> bool:
        """Here and below, steps on More practice count for nothing: its questions are not in the key."""
        return self._store.has_steps(lesson.id, lesson.key.by_id, only_own_pace=False)

    def has_own_pace_steps(self, lesson: UsedLesson) -> bool:
        return self._store.has_steps(lesson.id, lesson.key.by_id, only_own_pace=True)

    def record(self, lesson: UsedLesson, seat_id: int, step: Step) -> None:
        """Stores a step, unless it changes nothing. One that only replaces an entry takes that one's row."""
        with self.room.changing():
            before = self.attempts_of(lesson, seat_id, step.question).get(step.question, Attempts())
            after = lesson.key.question(step.question).record(before, step)
            if after == before:
                return
            if step.entry is not None and not step.led and len(after.entries) <= len(before.entries):
                self._store.delete_last_own_pace_entry(lesson.id, step.question, seat_id)
            self._store.add_steps(lesson.id, [(step.question, seat_id, step.entry, not step.led)])

    def _follow_edit(self, before: UsedLesson, key: AnswerKey) -> AnswerKey:
        key, new_ids = after_edit(before.key, key, self._store.questions_worked_on(before.id))
        for question in before.key.questions:
            if question.id not in new_ids:
                self._store.forget_asking(before.id, question.id)
        self._store.change_question_ids(before.id, new_ids)
        self._carry_reveals(before._replace(key=key))
        return key

    def _carry_reveals(self, lesson: UsedLesson) -> None:
        """Other options do not take back an answer that a student has been shown."""
        questions = lesson.key.by_id
        for old, new in lesson.key.retired:
            if (
                old != new
                and new in questions
                and questions[new].answer_text == questions[old].answer_text != ""
            ):
                for seat, own in self.attempts(lesson).items():
                    if new not in own and old in own and (own[old].shown or own[old].shown_first):
                        self.record(lesson, seat, Step(new, None, led=True))


def _add(key: AnswerKey, attempts: dict[str, Attempts], step: Step) -> None:
    if question := key.by_id.get(step.question):
        attempts[question.id] = question.record(attempts.get(question.id, Attempts()), step)


def _used(record: LessonRecord) -> UsedLesson:
    return UsedLesson(record.id, _decoded(record.answer_key), record.first_used)


_decoded = lru_cache(maxsize=32)(AnswerKey.from_json)
