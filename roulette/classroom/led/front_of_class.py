"""`FrontOfClass`: the lesson and the quick question that a class has at the front, if any."""

from collections.abc import Mapping
from functools import cached_property

from roulette.classroom.coursework import QUICK, Coursework, UsedLesson
from roulette.classroom.led.asking import CLOSED, OPEN, Asking, too_late
from roulette.classroom.led.slides import Slide, slides_of, translated_slide
from roulette.classroom.library import stored_document
from roulette.classroom.room import Room
from roulette.errors import refused
from roulette.lessons.blocks.sources import StoredMessage
from roulette.lessons.document import AnswerKey
from roulette.lessons.drafts.quick import QuickQuestion
from roulette.lessons.questions.question import Question
from roulette.store.class_activities import ActivityStore
from roulette.store.class_led import Bookmark, FrontRecord, LedStore
from roulette.store.open_lessons import OpenLessonStore
from roulette.text.messages import message
from roulette.text.words import Words


class FrontOfClass:
    """What the projector has in place of the class's activity. It is read once, and moves check again.

    `shown` is the question on the projector. `open` is the one that takes answers, and stays so while
    the teacher turns to other slides. `own_pace` is the lesson, if students work through it by themselves
    and the projector shows their progress. Other lessons can be open beside whatever is at the front.
    """

    def __init__(self, room: Room) -> None:
        self.room = room
        self._store, self._coursework = LedStore(room.database), Coursework(room)
        self._open_lessons = OpenLessonStore(room.database)
        with room.database.reading():
            record = self._current()
            self.lesson = self._coursework.lesson(record.lesson) if record.lesson else None
            self.own_pace = self.lesson if record.own_pace else None
            self.bookmark = self._store.bookmark(self.lesson.id) if self.lesson else Bookmark()
            self.quick = self._coursework.lesson(QUICK) if record.quick_question else None
            holder = self.quick or (None if self.own_pace else self.lesson)
            document = stored_document(room.database, record.lesson) if holder and not self.quick else None
            self.slides = slides_of(document) if document else None
            self.place = self.slides.place(self.bookmark) if self.slides else 0
            self.slide = self.slides.all[self.place] if self.slides else None
            on_slide = self.slide.block.id if self.slide else self.bookmark.question
            self.shown = self._asking(holder, record.quick_question or on_slide)
            self.open = self.shown if self.shown and self.shown.phase == OPEN else None
            self.open = self.open or self._open_in(holder)

    @property
    def in_use(self) -> bool:
        return bool(self.lesson or self.quick)

    @property
    def playing(self) -> bool:
        """Whether the teacher has put this slide's game or explorer on every phone."""
        return bool(self.slide and self.slide.playable and self.bookmark.playing)

    @property
    def is_led(self) -> bool:
        """Whether the projector has a lesson's slides."""
        return bool(self.lesson and not self.own_pace and not self.quick)

    @cached_property
    def open_lessons(self) -> list[UsedLesson]:
        """Those that students can work through at their own pace, in order of first use."""
        return list(filter(None, map(self._coursework.lesson, self._open_lessons.names(self.room.id))))

    def is_open(self, name: str) -> bool:
        return name in self._open_lessons.names(self.room.id)

    def lessons_in_use(self) -> set[str]:
        """The names of the lessons that a page may be showing."""
        return {lesson.key.lesson for lesson in (self.lesson, *self.open_lessons) if lesson}

    def lead(self, key: AnswerKey, own_pace: bool = False) -> None:
        """Takes the lesson up where this class left it.

        A lesson that is led is not open, or a phone could fetch the working of the question being asked.
        """
        with self.room.changing():
            wanted = FrontRecord(self._latest_activity(), key.lesson, own_pace=own_pace)
            if self._current() != wanted:
                self._put(wanted)
            lesson = self._coursework.use(key)
            (self._open_lessons.open if own_pace else self._open_lessons.close)(lesson.id)

    def open_for_catching_up(self, key: AnswerKey) -> None:
        """Opens a lesson at the students' own pace, and leaves the front as it is."""
        with self.room.changing():
            if (record := self._current()).lesson == key.lesson and not record.own_pace:
                raise refused("You are leading this lesson, and opening it would give its answers away.")
            self._open_lessons.open(self._coursework.use(key).id)

    def close_lesson(self, name: str) -> None:
        """Nothing more can be saved in it. Every answer is kept."""
        with self.room.changing():
            if lesson := self._coursework.lesson(name):
                self._open_lessons.close(lesson.id)
            if (record := self._current()).own_pace and record.lesson == name:
                # A quick question stays as it is, which `_put` would close.
                self._store.save_front(self.room.id, record._replace(lesson="", own_pace=False))

    def turn_to(self, place: int, playing: bool = False) -> None:
        """Turns to a slide of the lesson that was led when this was read, if it still is."""
        with self.room.changing():
            if self.lesson and self.slides and self._current().lesson == self.lesson.key.lesson:
                self._store.save_bookmark(
                    self.lesson.id, self.slides.bookmark(place)._replace(playing=playing)
                )

    def put_away(self) -> None:
        """The class is back at its activity, or in the lobby. The lesson keeps its place."""
        with self.room.changing():
            self._put(FrontRecord())

    def quick_questions(self) -> tuple[Question, ...]:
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
            before = self.quick_asking(question_id).question
            quick = QuickQuestion.behind(before)._replace(answer=answer)
            self._store_quick_question(quick, self.quick_questions().index(before), words)

    def end_quick_question(self) -> None:
        with self.room.changing():
            if (record := self._current()).quick_question:
                self._put(record._replace(quick_question=""))

    def reply(self, seat_id: int, turn: str, fields: Mapping[str, str], words: Words) -> None:
        """An answer to the lesson's question counts even if a quick question covered it on its way."""
        asking = self.open if self.open and self.open.turn == turn else self._open_in(self.lesson)
        if not asking or asking.turn != turn:
            raise too_late()
        asking.in_words(words).reply(seat_id, fields, words)

    def slide_in(self, words: Words) -> Slide | None:
        if not (self.slides and self.slide):
            return None
        theirs = self.slides.document.in_language(words.language)
        return self.slide if theirs is self.slides.document else translated_slide(self.slide, theirs)

    def _store_quick_question(self, quick: QuickQuestion, place: int, words: Words) -> Asking:
        """In the place of the one that is there, or after the last."""
        question = quick.made(place + 1, words)
        questions = list(self.quick_questions())
        questions[place : place + 1] = [question]
        title = message("Quick questions")
        key = AnswerKey(QUICK, words.of(title), tuple(questions), our_title=StoredMessage.of(title))
        lesson = self._coursework.use(key)
        return Asking(self.room, lesson, question)

    def _current(self) -> FrontRecord:
        record = self._store.front(self.room.id)
        return record if record and record.activity_id == self._latest_activity() else FrontRecord()

    def _put(self, record: FrontRecord) -> None:
        """Closes any open question, but for that of a lesson which stays at the front."""
        before = self._current()
        stays = (before.lesson, before.own_pace) == (record.lesson, record.own_pace)
        self._store.move_askings(self.room.id, OPEN, CLOSED, QUICK if stays else None)
        self._store.save_front(self.room.id, record._replace(activity_id=self._latest_activity()))

    def _latest_activity(self) -> int:
        latest = ActivityStore(self.room.database).latest(self.room.id)
        return latest.id if latest else 0

    def _open_in(self, lesson: UsedLesson | None) -> Asking | None:
        record = self._store.asking_in(lesson.id, OPEN) if lesson else None
        return self._asking(lesson, record.question) if record else None

    def _asking(self, lesson: UsedLesson | None, question_id: str) -> Asking | None:
        edited_out = not lesson or question_id in dict(lesson.key.retired)
        question = lesson.key.by_id.get(question_id) if lesson and not edited_out else None
        return Asking(self.room, lesson, question) if lesson and question else None
