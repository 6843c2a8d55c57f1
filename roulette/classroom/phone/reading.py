"""`ClassReading`: the open class, read once, and what each phone shows of it."""

import math
import time
from functools import cached_property
from typing import Any, NamedTuple

from roulette.classroom import nicknames
from roulette.classroom.activities import current_activity, kinds
from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.led.phone import LedPhones
from roulette.classroom.own_pace.phone import OWN_PACE, BlocksOnPhone, LessonPhones, SeatCopies
from roulette.classroom.phone import seating
from roulette.classroom.phone.drawing_time import DrawingTime
from roulette.classroom.phone.session import PhoneSession
from roulette.classroom.phone.view import PhoneScreen, PhoneView
from roulette.classroom.quizzes.listing import QuizListing, QuizMemory
from roulette.classroom.quizzes.phone import CLASS_HAS_A_QUIZ, HAND_IN_FIRST, QuizPhones
from roulette.classroom.room import Room
from roulette.store.class_rosters import RosterStore
from roulette.store.classes import ClassStore, Seat
from roulette.text.markup import Markup
from roulette.text.messages import message
from roulette.text.words import Words

ViewMemory = dict[int, dict[Words, dict[int, Any]]]  # what views have `remembered`, by activity and language


class Views(NamedTuple):
    """What draws the class for all the phones in one language."""

    words: Words
    led: LedPhones
    lessons: LessonPhones
    quizzes: QuizPhones
    activity: PhoneView[Any] | None


class ClassReading:
    """Use it inside the transaction in which it was made, or in one that sees the same revision."""

    def __init__(
        self, room: Room, teachers: Words, memory: ViewMemory, copies: SeatCopies, quizzes: QuizMemory
    ) -> None:
        self.room, self.record, self._teachers, self._copies = room, room.record, teachers, copies
        self._store = ClassStore(room.database)
        self.seats = self._store.seats_by_device(room.id)
        self._personal_codes = room.personal_codes()
        self.front, self.quizzes = FrontOfClass(room), QuizListing(room, quizzes)
        self.activity, self.drawing_time = current_activity(room), DrawingTime()
        self._memory: dict[Words, dict[int, Any]] = {}
        if self.activity:
            self._memory = memory.pop(self.activity.id, {})
            memory.clear()
            memory[self.activity.id] = self._memory
        self._views: dict[Words, Views] = {}
        # For what is the same in every language.
        _, self.led, self.lessons, _, self.view = self.views_in(teachers)
        seconds = self.view and self.view.seconds_valid
        self.expires = time.monotonic() + seconds if seconds else math.inf

    def views_in(self, words: Words) -> Views:
        """They are made when the first phone in that language needs them."""
        if not (views := self._views.get(words)):
            activity, memory = self.activity, self._memory.setdefault(words, {})
            views = self._views[words] = Views(
                words,
                LedPhones(self.front, words),
                LessonPhones(self.front, words, self._copies, self.drawing_time),
                QuizPhones(self.quizzes, words, self._teachers, self.drawing_time),
                kinds()[activity.kind].phone(activity, words, memory) if activity else None,
            )
        return views

    @cached_property
    def has_demo_students(self) -> bool:
        return self.room.is_rehearsal

    @cached_property
    def spare_devices(self) -> frozenset[bytes]:
        """The digests of those whose seat a newcomer may be given, because the class is full."""
        unused = set(self.room.unused_seats() if self.room.is_full else ())
        return frozenset(key for key, seat in self.seats.items() if seat in unused)

    def parts_for(self, session: PhoneSession) -> dict[str, object]:
        seat, name, activity, choices = self.seats.get(session.digest), "", None, Markup()
        code = self._personal_codes.get(seat.id, "") if seat else ""
        session.waits_to_be_drawn = False
        if not seat or seat.removed:
            screen, session.blocks = self._joining(session, removed=bool(seat)), None
            session.chosen = session.notice = ""
            session.quiz = None
        else:
            name, activity, session.last_class = seat.nickname, self.activity, self.room.id
            # Both would be stale by the time that the form came back.
            session.scanned_code = session.offer = ""
            views = self.views_in(session.words)
            bar, session.blocks = self._blocks(views, session, seat)
            screen = self._class_screen(views, session, seat, code) if self.front.quick or not bar else bar
            choices = Markup() if self.front.quick else self._choices(views, seat)
        held = session.quiz or session.blocks
        parts = {
            **screen.parts(),
            "key": f"{self.room.id} {activity and activity.id} {screen.key}",
            "activity": activity.id if activity else 0,
            "script": activity.kind if activity and screen.data else "",
            "nickname": name,
            "code": code,
            "choices": choices,
            "chosen": session.chosen,
            "notice": session.notice,
            "lesson": held and held.part,
            "covered": bool(self.front.quick and (held or session.waits_to_be_drawn)),
        }
        if session.waits_to_be_drawn and "lesson" not in session.shown:
            del parts["lesson"]  # a page that has connected again keeps its quiz, and the focus, meanwhile
        return parts

    def _choices(self, views: Views, seat: Seat) -> Markup:
        lessons = Markup() if self.quizzes.is_working(seat.id) else views.lessons.choices
        return views.quizzes.choices(seat.id) + lessons

    def _blocks(
        self, views: Views, session: PhoneSession, seat: Seat
    ) -> tuple[PhoneScreen | None, BlocksOnPhone | None]:
        """The quiz, the open lesson or the slide's game that the student is in, if any, under its bar."""
        if screen := views.quizzes.screen(session, seat.id):
            return screen, None
        if session.chosen in views.lessons.open and self.quizzes.is_working(seat.id):
            session.chosen, session.notice = "", session.words.of(HAND_IN_FIRST)
        if lesson := views.lessons.open.get(session.chosen):
            blocks = views.lessons.whole_lesson(session, seat, lesson)
            return views.lessons.bar(
                lesson, self._elsewhere, session.waits_to_be_drawn and not blocks
            ), blocks
        if session.chosen.startswith(OWN_PACE):
            session.chosen = ""
            session.notice = session.words("Your teacher has closed the lesson. Your answers are kept.")
        if views.led.play and (self.front.playing or session.chosen == views.led.play):
            if self.front.playing:
                session.chosen = ""  # so that Stop playing stops everybody
            return views.led.playing_bar, views.lessons.slide_to_play(session, seat)
        return None, None

    @cached_property
    def _elsewhere(self) -> str:
        """What a student in an open lesson is missing, unless the class is on a lesson."""
        if self.quizzes.at_front and self.quizzes.at_front.is_open:
            return CLASS_HAS_A_QUIZ
        return message("Your class has an activity.") if self.activity and self.activity.under_way else ""

    def _class_screen(self, views: Views, session: PhoneSession, seat: Seat, code: str) -> PhoneScreen:
        if (
            screen := views.led.screen(seat.id)
            or views.lessons.invitation
            or views.quizzes.invitation(seat.id)
        ):
            return screen
        if views.activity and self.activity:
            typed = (
                session.draft.fields if session.draft and session.draft.activity == self.activity.id else {}
            )
            return views.activity.screen(seat, typed)
        return PhoneScreen(self._choices(views, seat) + seating.waiting_card(session.words, code), "waiting")

    def _joining(self, session: PhoneSession, removed: bool) -> PhoneScreen:
        words, why = session.words, ""
        title = words("Your teacher removed you from the class") if removed else words("Join the class")
        if not removed and session.last_class == self.room.id:
            why = words(
                "This browser no longer has your seat. It was opened in another browser, "
                "or its code was reset, or it was erased, or it was cleared because it had not been used."
            )
        if self.record.roster_only:
            return PhoneScreen(seating.roster_only_card(words, title, why), "joining by personal code")
        if not (removed or why) and (session.last_class or session.digest in self._earlier_devices):
            why = words("Your earlier class has ended. This one has a new code, which is on the projector.")
        session.offer = session.offer or nicknames.suggest(self._nicknames, words)
        card = seating.joining_card(words, title, why, session.scanned_code, session.offer, self._has_roster)
        return PhoneScreen(card, "joining")

    @cached_property
    def _has_roster(self) -> bool:
        return bool(RosterStore(self.room.database).places(self.room.id))

    @cached_property
    def _earlier_devices(self) -> set[bytes]:
        return self._store.sat_elsewhere(self.room.id)

    @cached_property
    def _nicknames(self) -> set[str]:
        return {seat.nickname for seat in self.room.seats()}
