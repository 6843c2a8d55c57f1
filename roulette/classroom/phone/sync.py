"""`PhoneSync`: keeps the phones in step with the class. It takes their moves, and says what to send each.

It does all of a class's work on the database for the server, so it runs on a thread of its own.
"""

import math
import sys
import time
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from roulette.classroom.activities import current_activity, kinds
from roulette.classroom.activity import moved_on
from roulette.classroom.demo import move_demo_students
from roulette.classroom.led.demo import answer_as_demo_students
from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.led.phone import REPLY
from roulette.classroom.own_pace.demo import work_as_demo_students
from roulette.classroom.own_pace.phone import ACT, SeatCopies
from roulette.classroom.phone import seating
from roulette.classroom.phone.attendance import Attendance
from roulette.classroom.phone.reading import ClassReading, ViewMemory
from roulette.classroom.phone.session import CHOOSE, MAX_CHOICE, PhoneSession
from roulette.classroom.phone.slow_work import SlowWork
from roulette.classroom.phone.view import PhoneMove
from roulette.classroom.quizzes.demo import take_quizzes_as_demo_students
from roulette.classroom.quizzes.listing import QUIZ, QuizMemory
from roulette.classroom.quizzes.phone import START_QUIZ, start_quiz
from roulette.classroom.school import School, opened_before_today
from roulette.errors import RouletteError, refused
from roulette.lessons.student_copy import Reply
from roulette.store.classes import ClassStore, is_busy
from roulette.store.database import StorageError
from roulette.text.messages import message
from roulette.text.words import Words

CHORES_SECONDS = 0.5
CLASSMATES_SECONDS = 1  # how long one student's move may take to show on the others' phones
MOVE_PATIENCE_SECONDS, CHORE_PATIENCE_SECONDS = 5, 0.05  # for a database that another program holds

News = dict[str, object]  # for one phone: changed `parts`, the move `answered`, any `refusal` or `reply`
_NOT_SAVED = message("That could not be saved, so it did not count. Try again, or tell your teacher.")


class PhoneSync:
    def __init__(self, school: School, words: Words, demo_students: int = 0) -> None:
        """`words` are the teacher's. Each session has its own."""
        self.seated: frozenset[bytes] = frozenset()  # the digests of the devices with a seat
        self.spare: frozenset[bytes] = frozenset()  # of those whose seat, in a full class, is unused
        self._school, self._words, self._demo_students = school, words, demo_students
        self._store = ClassStore(school.database)
        self._slow_work = SlowWork()
        self._memory: ViewMemory = {}
        self._copies: SeatCopies = {}
        self._quizzes: QuizMemory = {}
        self._reading: ClassReading | None = None
        self._others_version = -1
        self._everyone_due = self._chores_due = -math.inf
        self._connected: frozenset[bytes] = frozenset()
        self._attendance = Attendance()
        self._fault = ""

    def step(
        self, sessions: Sequence[PhoneSession], moves: Sequence[tuple[PhoneSession, PhoneMove]] = ()
    ) -> dict[PhoneSession, News]:
        """Every move is answered, and only once it is on the disk."""
        self._connected = frozenset(session.digest for session in sessions)
        moves = sorted(moves, key=lambda taken: taken[1].name != ACT)  # before others make the reading stale
        answers: list[News] = [{"refusal": session.words.of(_NOT_SAVED)} for session, _ in moves]
        with self._reporting_faults():
            answers = self._take(moves) if moves else []
        news: dict[PhoneSession, News] = {
            session: {"answered": move.number, **answer}
            for (session, move), answer in zip(moves, answers, strict=True)
        }
        with self._reporting_faults(but_for_locks=True):
            self._do_chores(sessions)
        with self._reporting_faults(), self._school.database.reading():
            for session, changed in self._draw(sessions, news):
                news.setdefault(session, {})["parts"] = changed
        return news

    def close(self) -> None:
        self._slow_work.close()

    def _take(self, moves: Sequence[tuple[PhoneSession, PhoneMove]]) -> list[News]:
        """One transaction for them all, since the disk takes longer than the moves do."""
        self._store.wait_for_locks(MOVE_PATIENCE_SECONDS)
        answers: list[News] = []
        with self._school.database.writing():
            for session, move in moves:
                try:
                    if move.name == ACT:
                        answers.append({"refusal": "", "reply": self._act(session, move)})
                    else:
                        self._take_one(session, move)
                        answers.append({"refusal": ""})
                except StorageError:
                    raise
                except RouletteError as refusal:
                    answers.append({"refusal": session.words.of(refusal)})
                except Exception:  # a fault in one move must not cost the others theirs
                    traceback.print_exc()
                    answers.append({"refusal": session.words.of(_NOT_SAVED)})
        return answers

    def _act(self, session: PhoneSession, move: PhoneMove) -> Reply:
        """Work at a student's own pace shows on no other phone, so the reading outlasts the change."""
        reading = self._read()
        if not (seat := reading.seats.get(session.digest)):
            raise refused("This browser no longer has your seat, so that was not saved.")
        if seat.removed:
            raise refused("That seat is no longer in the class.")
        with self._store.undone_on_failure():
            if not self._store.is_new_move(seat.id, move.page, move.number):
                return Reply()  # the page has connected again, and so is drawn afresh
            views = reading.views_in(session.words)
            if move[QUIZ]:
                reply = views.quizzes.take(seat.id, move)
            else:
                views.quizzes.refuse_lessons_during_a_quiz(seat.id)
                reply = views.lessons.take(seat, move)
        reading.record = reading.room.record
        reading.spare_devices -= {session.digest}
        return reply

    def _take_one(self, session: PhoneSession, move: PhoneMove) -> None:
        if move.name == "draft":
            session.draft = move
        elif move.name == CHOOSE:
            session.chosen, session.notice = move["what"][:MAX_CHOICE], ""
        elif move.name == seating.JOIN:
            # A wrong code stays counted.
            room = self._school.unlock(move["code"], session.device, session.address)
            offered = move["nickname"] == session.offer
            room.join(session.device, move["nickname"], offered, self._connected, session.words)
        elif move.name == seating.TAKE_SEAT:
            self._school.take_seat(move[seating.PERSONAL_CODE], session.device, session.address)
        elif move.name == seating.LEAVE_SEAT:
            self._school.room().leave(session.device)
            session.last_class = session.draft = None
        else:
            room = self._school.room()
            seat = room.seat_of(session.device)
            if not seat or seat.removed:
                raise refused("That seat is no longer in the class.")
            with self._store.undone_on_failure():
                if move.name == START_QUIZ:  # sent again, it changes nothing but where the page is
                    start_quiz(room, seat.id, session, move)
                    return
                if not self._store.is_new_move(seat.id, move.page, move.number):
                    return
                if move.name == REPLY:
                    FrontOfClass(room).reply(seat.id, move.turn, move.fields, session.words)
                else:
                    activity = current_activity(room)
                    if not activity or activity.id != move.activity:
                        raise moved_on()
                    kinds()[activity.kind].phone(activity, session.words).take(seat.id, move)

    def _do_chores(self, sessions: Sequence[PhoneSession]) -> None:
        now = time.monotonic()
        due = now >= self._chores_due
        if not due and all(session.shown.get("nickname") for session in sessions):
            return
        self._store.wait_for_locks(CHORE_PATIENCE_SECONDS)
        self._attendance.record(sessions, self._read())
        if due:
            self._chores_due = now + CHORES_SECONDS
            reading = self._read()
            self.spare = reading.spare_devices
            if opened_before_today(reading.record) and self.seated.isdisjoint(self._attendance.last_here):
                self._school.reopen(reading.room.id)  # the server was left on overnight
            if self._demo_students or reading.has_demo_students:
                move_demo_students(reading.room, self._demo_students)
                answer_as_demo_students(reading.room, self._words)
                work_as_demo_students(reading.room, self._words)
                take_quizzes_as_demo_students(reading.room, self._words)
                # A thousand of them must leave the database to the teacher for half of the time.
                self._chores_due += 2 * (time.monotonic() - now)
            if reading.activity:
                self._slow_work.attend(reading.activity)

    def _read(self) -> ClassReading:
        """The last reading, unless the class has changed. The teacher's changes go to everyone at once."""
        with self._school.database.reading():
            room, version, before = self._school.room(), self._store.others_version(), self._reading
            if version != self._others_version or (before and time.monotonic() >= before.expires):
                self._others_version, self._everyone_due = version, -math.inf
            elif before and before.record == room.record:
                return before
            self._everyone_due = min(self._everyone_due, time.monotonic() + CLASSMATES_SECONDS)
            self._reading = reading = ClassReading(
                room, self._words, self._memory, self._copies, self._quizzes
            )
        self.seated = frozenset(key for key, seat in reading.seats.items() if not seat.removed)
        return reading

    def _draw(
        self, sessions: Sequence[PhoneSession], movers: dict[PhoneSession, News]
    ) -> Iterator[tuple[PhoneSession, News]]:
        reading = self._read()
        if everyone := time.monotonic() >= self._everyone_due:
            self._everyone_due = math.inf
        reading.drawing_time.renew()
        for session in sessions:
            if everyone or session in movers or session.waits_to_be_drawn or not session.shown:
                with self._reporting_faults():
                    before, session.shown = session.shown, reading.parts_for(session)
                    self._attendance.note_screen(session, reading)
                    if changed := {
                        part: now for part, now in session.shown.items() if _differs(before, part, now)
                    }:
                        yield session, changed

    @contextmanager
    def _reporting_faults(self, but_for_locks: bool = False) -> Iterator[None]:
        """The room carries on, and the terminal is told of each fault once."""
        try:
            yield
        except Exception as error:
            if but_for_locks and is_busy(error):  # the teacher's page is writing, and chores can wait
                return
            said = self._words.of(error) if isinstance(error, RouletteError) else traceback.format_exc()
            if said != self._fault:
                print(said, file=sys.stderr, flush=True)
            self._fault = said


def _differs(before: News, part: str, now: object) -> bool:
    """The large parts are shared objects, which need no comparing."""
    return part not in before or (before[part] is not now and before[part] != now)
