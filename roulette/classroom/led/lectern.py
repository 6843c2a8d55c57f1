"""`Lectern`: the lesson and the quick question that a class has at the front, if any."""

import msgspec

from roulette.classroom.coursework import QUICK, Coursework, UsedLesson
from roulette.classroom.led.asking import CLOSED, OPEN, Asking, too_late
from roulette.classroom.led.quick import QuickQuestion
from roulette.classroom.room import Room
from roulette.errors import refused
from roulette.lessons.questions import AnswerKey, AnyQuestion
from roulette.store.class_activities import ActivityStore
from roulette.store.class_led import Bookmark, LecternRecord, LedStore
from roulette.text.words import Words


class Lectern:
    """As it stood when it was read.

    `shown` is the question on the projector. `open` is the one that takes answers, and stays so while
    the teacher turns to other slides. `own_pace` is the lesson, if students work through it by themselves.
    """

    def __init__(self, room: Room) -> None:
        self.room = room
        self._store, self._coursework = LedStore(room.database), Coursework(room)
        with room.database.reading():
            record = self._current()
            self.lesson = self._coursework.lesson(record.lesson) if record.lesson else None
            self.own_pace = self.lesson if record.own_pace else None
            self.bookmark = self._store.bookmark(self.lesson.id) if self.lesson else Bookmark()
            self.quick = self._coursework.lesson(QUICK) if record.quick_question else None
            holder = self.quick or (None if self.own_pace else self.lesson)
            self.shown = self._asking(holder, record.quick_question or self.bookmark.question)
            self.open = self.shown if self.shown and self.shown.phase == OPEN else None
            self.open = self.open or self._open_in(holder)

    @property
    def in_use(self) -> bool:
        return bool(self.lesson or self.quick)

    def lead(self, key: AnswerKey, own_pace: bool = False) -> None:
        """Takes the lesson up where this class left it."""
        with self.room.changing():
            wanted = LecternRecord(self._latest_activity(), key.lesson, own_pace=own_pace)
            if self._current() != wanted:
                self._put(wanted)
            self._coursework.use(key)

    def turn_to(self, key: AnswerKey, bookmark: Bookmark) -> None:
        """Stores the key too, so that the phones' questions follow a notebook that has been edited."""
        with self.room.changing():
            if self._current().lesson == key.lesson:
                self._store.save_bookmark(self._coursework.use(key).id, bookmark)

    def put_away(self) -> None:
        """The class is back at its activity, or in the lobby. The lesson keeps its place."""
        with self.room.changing():
            self._put(LecternRecord())

    def quick_questions(self) -> tuple[AnyQuestion, ...]:
        """All that the class has been asked, in order."""
        lesson = self._coursework.lesson(QUICK)
        return lesson.key.questions if lesson else ()

    def quick_asking(self, question_id: str) -> Asking:
        if asking := self._asking(self._coursework.lesson(QUICK), question_id):
            return asking
        raise refused("That question is no longer in the lesson.")

    def ask_quickly(self, quick: QuickQuestion, words: Words) -> None:
        with self.room.changing():
            asking = self._store_quick_question(quick, len(self.quick_questions()), words)
            self._put(self._current()._replace(quick_question=asking.question.id))
            asking.ask()

    def correct_quick_question(self, question_id: str, answer: str, words: Words) -> None:
        """Gives it another right answer, as in `QuickQuestion`, or none. Marks follow from the key."""
        with self.room.changing():
            before = self.quick_asking(question_id)
            quick = QuickQuestion(before.form, before.question.text, before.options, answer)
            after = self._store_quick_question(quick, self.quick_questions().index(before.question), words)
            if before.options:
                self._restate_choices(before, after)

    def end_quick_question(self) -> None:
        with self.room.changing():
            if (record := self._current()).quick_question:
                self._put(record._replace(quick_question=""))

    def reply(self, seat_id: int, turn: str, entry: str) -> None:
        """An answer to the lesson's question counts even if a quick question covered it on its way."""
        asking = self.open if self.open and self.open.turn == turn else self._open_in(self.lesson)
        if not asking or asking.turn != turn:
            raise too_late()
        asking.reply(seat_id, entry)

    def _store_quick_question(self, quick: QuickQuestion, place: int, words: Words) -> Asking:
        """In the place of the one that is there, or after the last."""
        question, poll = quick.made(place + 1, words)
        questions = list(self.quick_questions())
        questions[place : place + 1] = [question]
        lesson = self._coursework.use(AnswerKey(QUICK, words("Quick questions"), tuple(questions)))
        options = None if poll is None else msgspec.json.encode(poll).decode()
        self._store.save_asking(Asking(self.room, lesson, question).record._replace(poll=options))
        return Asking(self.room, lesson, question)

    def _restate_choices(self, before: Asking, after: Asking) -> None:
        """The marks hold a poll's choices as words, and a marked question's as places."""
        places = map(str, range(len(before.options)))
        restated = {before.entry_for_marks(place): after.entry_for_marks(place) for place in places}
        self._coursework.restate(after.lesson.id, after.question.id, restated)

    def _current(self) -> LecternRecord:
        record = self._store.lectern(self.room.id)
        return record if record and record.activity_id == self._latest_activity() else LecternRecord()

    def _put(self, record: LecternRecord) -> None:
        """Closes any open question, but for that of a lesson which stays at the front."""
        before = self._current()
        stays = (before.lesson, before.own_pace) == (record.lesson, record.own_pace)
        self._store.move_askings(self.room.id, OPEN, CLOSED, QUICK if stays else None)
        self._store.save_lectern(self.room.id, record._replace(activity_id=self._latest_activity()))

    def _latest_activity(self) -> int:
        latest = ActivityStore(self.room.database).latest(self.room.id)
        return latest.id if latest else 0

    def _open_in(self, lesson: UsedLesson | None) -> Asking | None:
        record = self._store.asking_in(lesson.id, OPEN) if lesson else None
        return self._asking(lesson, record.question) if record else None

    def _asking(self, lesson: UsedLesson | None, question_id: str) -> Asking | None:
        for question in lesson.key.questions if lesson else ():
            if lesson and question.id == question_id:
                return Asking(self.room, lesson, question)
        return None
