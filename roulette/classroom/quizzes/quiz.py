"""`Quiz`: one quiz of a class, and what its teacher can do with it."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Self

from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.misconceptions.plan import FIRST_DAY
from roulette.classroom.quizzes import questions
from roulette.classroom.room import Room
from roulette.errors import refused
from roulette.store.class_activities import ActivityStore
from roulette.store.class_quizzes import WORKING, QuizRecord, QuizStore, SittingRecord


class Quiz:
    """It is read once, and moves check again.

    While it `is_open`, students can start it. Each one's sitting then has a state of its own, so one
    student can be let back into a closed quiz, and an absentee can sit a released one.

    With a `check`, it is one day's misconception check, which has no marks and is never released.
    """

    def __init__(self, room: Room, record: QuizRecord) -> None:
        self.room, self.record, self.store = room, record, QuizStore(room.database)
        self.id, self.title, self.is_open = record.id, record.title, bool(record.open)
        self.questions, self.parts, self.check = questions.restored(record.questions)

    @classmethod
    def read(cls, room: Room, quiz_id: int) -> Self:
        if record := QuizStore(room.database).quiz(room.id, quiz_id):
            return cls(room, record)
        raise refused("That quiz has been deleted.")

    @property
    def out_of(self) -> int:
        return sum(part.marks for part in self.parts.values())

    def parts_of(self, question: int) -> list[questions.QuizPart]:
        return [part for part in self.parts.values() if part.question == question]

    @cached_property
    def sittings(self) -> dict[int, SittingRecord]:
        """By seat."""
        return self.store.sittings(self.id)

    def count(self, state: str) -> int:
        """How many sittings are in this state, and have yet to be released."""
        return sum(each.state == state and not self.is_released(each) for each in self.sittings.values())

    @property
    def is_running(self) -> bool:
        """Whether anybody can still answer it."""
        return self.is_open or bool(self.count(WORKING))

    def is_released(self, sitting: SittingRecord) -> bool:
        """Whoever starts after a release waits for the next, as their neighbour may still be working."""
        return sitting.releases_before < self.record.releases

    @property
    def has_feedback_to_release(self) -> bool:
        return not self.check and not all(map(self.is_released, self.sittings.values()))

    @property
    def can_reopen(self) -> bool:
        """A first-day check cannot once there is a last-day one, or "before" could come after."""
        if not (self.check and self.check.day == FIRST_DAY):
            return True
        others = (Quiz(self.room, each) for each in self.store.quizzes(self.room.id) if each.id != self.id)
        return not any(quiz.check for quiz in others)

    def refuse_unless_it_can_reopen(self) -> None:
        if not self.can_reopen:
            raise refused("The last-day check has begun, so the first-day check stays closed.")

    def open(self) -> None:
        """Lets in whoever has not started it."""
        with self.changing() as now:
            now.refuse_unless_it_can_reopen()
            self.store.save(now.record._replace(open=True, was_opened=True))

    def open_at_front(self) -> None:
        with self.changing():
            self.open()
            self.put_at_front()

    def put_at_front(self) -> None:
        """Puts it on the projector and on every phone, in the place of any lesson, and over any activity."""
        with self.changing():
            FrontOfClass(self.room).put_away()
            self.store.put_at_front(self.room.id, self.id, latest_activity(self.room))

    def put_away(self) -> None:
        with self.changing() as now:
            if now.record.front is not None:
                self.store.put_at_front(self.room.id, None)

    def close(self) -> None:
        """What has not been handed in counts as it stands."""
        with self.changing() as now:
            self.store.save(now.record._replace(open=False))
            self.store.collect_sittings(self.id)

    def give_more_time(self) -> None:
        """Opens it again, also for those whose answers the closing collected."""
        with self.changing() as now:
            now.open()
            self.store.hand_back_sittings(now.record)

    def release(self) -> None:
        with self.changing() as now:
            if now.is_running:
                raise refused("Close the quiz first. Feedback would help those who can still answer.")
            if now.has_feedback_to_release:
                self.store.save(now.record._replace(releases=now.record.releases + 1))

    def delete(self) -> None:
        """Leaves no trace of its answers in the file."""
        with self.room.database.erasing(), self.room.changing():
            self.store.delete(self.id)

    @contextmanager
    def changing(self) -> Iterator[Self]:
        """One transaction, with the quiz as it is now."""
        with self.room.changing():
            yield self.read(self.room, self.id)


def latest_activity(room: Room) -> int:
    latest = ActivityStore(room.database).latest(room.id)
    return latest.id if latest else 0
