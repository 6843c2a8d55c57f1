"""`Desk`: one seat's work on the lesson that is open to its class."""

from collections.abc import Callable

from roulette.classroom.coursework import Coursework, UsedLesson
from roulette.classroom.led.lectern import Lectern
from roulette.classroom.marks.markbook import Assignment, Markbook
from roulette.classroom.room import Room
from roulette.errors import refused
from roulette.lessons.marking import Work, is_exercise
from roulette.lessons.questions import AnyQuestion


class Desk:
    """A lesson's `Keeper`. A card shows nothing for an answer that it refuses."""

    def __init__(self, room: Room, seat_id: int, lesson_name: str) -> None:
        self.room, self._seat_id, self._lesson_name = room, seat_id, lesson_name
        self._coursework, self._holder = Coursework(room), room.holder(seat_id)

    def lesson(self) -> UsedLesson:
        """Refuses once the student may no longer work on it."""
        self.room.seat(self._seat_id)
        if self.room.holder(self._seat_id) != self._holder:
            raise refused("This browser no longer has your seat, so that was not saved.")
        lesson = Lectern(self.room).own_pace if self.room.record.open else None
        if not lesson or lesson.key.lesson != self._lesson_name:
            raise refused("Your teacher has closed the lesson, so that was not saved.")
        return lesson

    def save(self, question: AnyQuestion, work: Work) -> Work:
        """Adds to what is stored, which another tab or a reveal may have changed unknown to this page."""
        with self.room.changing():
            lesson, entry = self.lesson(), work.entries[-1]
            kept = self._coursework.work_of(lesson.id, question.id, self._seat_id)
            if not (is_exercise(question) or kept.shown or kept.entries[-1:] == (entry,)):
                kept = type(kept)()  # a change of mind is no second attempt
            kept = kept.with_entry(entry)
            kept = kept.after_showing() if work.shown else kept
            self._coursework.save(lesson.id, question.id, {self._seat_id: kept}, own_pace=True)
            return self._as_marked(lesson, question) or kept

    def recall(self, question: AnyQuestion, restore: Callable[[Work], None]) -> None:
        lesson = self._coursework.lesson(self._lesson_name)
        if lesson and (kept := self._as_marked(lesson, question)):
            restore(kept)

    def mark(self) -> tuple[int, int] | None:
        """From the teacher's own sheet, so that the two always agree."""
        if lesson := self._coursework.lesson(self._lesson_name):
            sheet = Markbook(self.room).sheet(Assignment(lesson, homework=False))
            for student in sheet.rows:
                if self._seat_id in student.seat_ids:
                    return sheet.right(student), len(sheet.counted)
        return None

    def _as_marked(self, lesson: UsedLesson, question: AnyQuestion) -> Work | None:
        (work,) = self._coursework.work_to_mark(lesson, {self._seat_id: None}, question.id).values()
        return work.get(question.id)
