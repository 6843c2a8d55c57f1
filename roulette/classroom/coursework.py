"""`Coursework`: one class's lessons and its students' work on them, led from the front or not."""

from collections import defaultdict
from collections.abc import Hashable, Mapping
from functools import lru_cache
from typing import NamedTuple, TypeVar

import msgspec

from roulette.classroom.marks.rewording import gives_away, revised
from roulette.classroom.marks.steps import Step, entries_of, replayed, work_to_mark
from roulette.classroom.room import Room
from roulette.errors import refused
from roulette.lessons.marking import LateWork, Work
from roulette.lessons.questions import AnswerKey, AnyQuestion
from roulette.store.class_work import LessonRecord, StepRecord, WorkStore

QUICK = "quick"  # the name of the lesson that holds a class's quick questions

Owner = TypeVar("Owner", bound=Hashable)


class UsedLesson(NamedTuple):
    id: int
    key: AnswerKey
    first_used: float

    def question(self, question_id: str) -> AnyQuestion:
        for question in self.key.questions:
            if question.id == question_id:
                return question
        raise refused("That question is no longer in the lesson.")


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

    def use(self, key: AnswerKey) -> UsedLesson:
        """Stores a lesson's key, or its newer one. A question that was edited out stays if it has work."""
        with self.room.database.writing():
            before = self.lesson(key.lesson)
            if before and before.key != key:
                key = revised(before.key, key, self._store.questions_worked_on(before.id))
            if not before or before.key != key:
                with self.room.changing():
                    self._store.save_lesson(self.room.id, key.lesson, msgspec.json.encode(key).decode())
                    if before:
                        self._carry_reveals(before._replace(key=key))
            used = self.lesson(key.lesson)
        assert used
        return used

    def work(
        self, lesson_id: int, question_id: str | None = None, seat_id: int | None = None
    ) -> dict[str, dict[int, Work]]:
        """By question, and then by seat. A question that nobody has tried gives an empty dict."""
        found: dict[str, dict[int, Work]] = defaultdict(dict)
        for (question, seat), steps in self._steps(lesson_id, question_id, seat_id).items():
            found[question][seat] = replayed(step.entry for step in steps)
        return found

    def work_of(self, lesson_id: int, question_id: str, seat_id: int) -> Work:
        return self.work(lesson_id, question_id, seat_id)[question_id].get(seat_id, Work())

    def work_to_mark(
        self, lesson: UsedLesson, owners: Mapping[int, Owner], question_id: str | None = None
    ) -> dict[Owner, dict[str, Work]]:
        """By owner, and then by question. `owners` is by seat, and one owner's seats are joined by time."""
        only_seat = next(iter(owners)) if len(owners) == 1 else None
        steps: dict[tuple[Owner, str], list[Step]] = defaultdict(list)
        for _, question, seat, entry, own_pace in self._store.steps(lesson.id, question_id, only_seat):
            if seat in owners:
                steps[owners[seat], question].append((entry, own_pace))
        questions = {each.id: each for each in lesson.key.questions}
        found: dict[Owner, dict[str, Work]] = {owner: {} for owner in owners.values()}
        for (owner, question), taken in steps.items():
            if question in questions:
                found[owner][question] = work_to_mark(questions[question], tuple(taken))
        return found

    def has_own_pace_work(self, lesson_id: int) -> bool:
        return self._store.has_own_pace_steps(lesson_id)

    def save(
        self, lesson_id: int, question_id: str, by_seat: Mapping[int, Work], own_pace: bool = False
    ) -> None:
        """Replaces these seats' work. To add to it, read and save inside one `room.changing()`.

        What a seat had already keeps its place in time, and the rest is taken to have happened now.
        """
        with self.room.changing():
            stored = self._steps(lesson_id, question_id, next(iter(by_seat)) if len(by_seat) == 1 else None)
            replaced: list[StepRecord] = []
            added: list[tuple[int, str | None]] = []
            for seat, work in by_seat.items():
                old, new = stored[question_id, seat], entries_of(work)
                while old and new and old[0].entry == new[0]:
                    del old[0], new[0]
                replaced += old
                added += [(seat, entry) for entry in new]
            self._store.delete_steps(replaced)
            self._store.add_steps(lesson_id, question_id, added, own_pace)

    def restate(self, lesson_id: int, question_id: str, new_by_old: Mapping[str, str]) -> None:
        """Writes everybody's entries another way. Each keeps its place in time."""
        with self.room.changing():
            steps = self._store.steps(lesson_id, question_id)
            self._store.save_entries({step.id: new_by_old[step.entry] for step in steps if step.entry})

    def _steps(
        self, lesson_id: int, question_id: str | None, seat_id: int | None
    ) -> dict[tuple[str, int], list[StepRecord]]:
        """By question and seat."""
        steps = defaultdict(list)
        for step in self._store.steps(lesson_id, question_id, seat_id):
            steps[step.question, step.seat_id].append(step)
        return steps

    def _carry_reveals(self, lesson: UsedLesson) -> None:
        """Other words do not take back an answer that a student has been shown."""
        work, questions = self.work(lesson.id), {each.id: each for each in lesson.key.questions}
        for old, new in lesson.key.retired:
            if new in questions and gives_away(questions[old], questions[new]):
                saw = (seat for seat, done in work[old].items() if done.shown or isinstance(done, LateWork))
                self.save(lesson.id, new, {seat: LateWork() for seat in saw if seat not in work[new]})


def _used(record: LessonRecord) -> UsedLesson:
    return UsedLesson(record.id, _decoded(record.answer_key), record.first_used)


@lru_cache(maxsize=32)
def _decoded(answer_key: str) -> AnswerKey:
    return msgspec.json.decode(answer_key, type=AnswerKey)
