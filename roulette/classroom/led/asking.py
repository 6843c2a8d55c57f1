"""`Asking`: one question put to the whole class, in one round or two."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto
from functools import cached_property, lru_cache
from typing import Any

import msgspec

from roulette.classroom.coursework import Coursework, UsedLesson
from roulette.classroom.room import Room
from roulette.errors import RouletteError, refused
from roulette.lessons.marking import LateWork, Verdict, Work, judge, refuse_misfit
from roulette.lessons.questions import (
    AnyQuestion,
    ChoiceQuestion,
    NumberQuestion,
    PooledSpins,
    Prediction,
    WrittenQuestion,
)
from roulette.play.streams import fresh_seed, stream
from roulette.store.class_led import AskingRecord, LedStore, Reply
from roulette.store.classes import Seat

UNASKED, OPEN, CLOSED, SPREAD, REVEALED = "unasked", "open", "closed", "spread", "revealed"
MOST_FEATURED = 4


class ReplyForm(Enum):
    CHOICE = auto()
    NUMBER = auto()
    WRITING = auto()
    SPINS = auto()


class Asking:
    """A question as it stood when it was read. Every move checks the database again.

    A teacher's move that has been overtaken, by a second click or on another screen, does nothing.
    A `poll` has no right answer, so the marks know it as a written question.
    """

    def __init__(self, room: Room, lesson: UsedLesson, question: AnyQuestion) -> None:
        self.room, self.lesson, self.question = room, lesson, question
        self._store = LedStore(room.database)
        self.record = self._stored()
        self.poll = None if (poll := self.record.poll) is None else tuple(msgspec.json.decode(poll))

    @property
    def phase(self) -> str:
        return self.record.phase

    @property
    def round(self) -> int:
        return self.record.round

    @property
    def turn(self) -> str:
        """Comes back with a reply, so that a late one is never taken for an answer to something else."""
        return f"{self.lesson.id} {self.question.id} {self.round}"

    @property
    def options(self) -> tuple[str, ...]:
        question = self.question
        return question.options if isinstance(question, Prediction | ChoiceQuestion) else self.poll or ()

    @property
    def form(self) -> ReplyForm:
        if self.options:
            return ReplyForm.CHOICE
        if isinstance(self.question, NumberQuestion) or self.poll is not None:
            return ReplyForm.NUMBER
        return ReplyForm.SPINS if isinstance(self.question, PooledSpins) else ReplyForm.WRITING

    @property
    def has_spread(self) -> bool:
        return self.form in (ReplyForm.CHOICE, ReplyForm.NUMBER)

    @property
    def has_truth(self) -> bool:
        return not isinstance(self.question, WrittenQuestion) or bool(self.question.model)

    @property
    def withdrawn(self) -> bool:
        """Whether the teacher has taken back an answer that the class had seen."""
        return self.phase == REVEALED and not self.has_truth

    @property
    def can_ask_again(self) -> bool:
        discussed = SPREAD if self.has_spread else CLOSED
        return self.form is not ReplyForm.SPINS and (self.round, self.phase) == (1, discussed)

    @cached_property
    def replies(self) -> list[Reply]:
        return self._store.replies(self.lesson.id, self.question.id)

    def attending(self) -> list[Seat]:
        """Who counts in its totals."""
        answered = {reply.seat_id for reply in self.replies}
        return self.room.attending(answered.__contains__)

    def entries(self, of_round: int) -> dict[int, str]:
        """By seat."""
        return {reply.seat_id: reply.entry for reply in self.replies if reply.round == of_round}

    def verdict(self, entry: str) -> Verdict:
        """Refuses an entry that cannot be read."""
        return _verdict(self.question, self.poll, entry)

    def entry_for_marks(self, entry: str) -> str:
        """A poll's choice is put in words, since the marks know nothing of its options."""
        said = self.verdict(entry).answer  # refuses what cannot be read
        return said if self.poll else entry.strip()

    def ask(self, seed: int | None = None) -> None:
        """Opens the question, or opens it again for latecomers. `seed` makes pooled spins repeatable."""
        with self._move():
            if self.phase == UNASKED:
                self._open(round=1, seed=fresh_seed() if seed is None else f"{seed}:{self.question.id}")
            elif self.phase == CLOSED:
                self._open()

    def ask_again(self) -> None:
        with self._move():
            if self.can_ask_again:
                self._open(round=2)

    def close(self) -> None:
        with self._move():
            if self.phase == OPEN:
                self._save(phase=CLOSED)

    def show_spread(self) -> None:
        with self._move():
            if self.phase == CLOSED and self.has_spread:
                self._save(phase=SPREAD)

    def label_slips(self, labelled: bool) -> None:
        with self._move():
            self._save(slips_labelled=labelled)

    def reveal(self) -> None:
        with self._move():
            if self.phase in (UNASKED, CLOSED, SPREAD) and self.has_truth:
                self._save(phase=REVEALED)
                self.note_who_sees()

    def note_who_sees(self) -> None:
        """Whoever is here while the answer is up cannot earn its mark later. It writes only for newcomers."""
        if self.phase == REVEALED and self.form is not ReplyForm.SPINS and self._newly_shown():
            with self._move():
                Coursework(self.room).save(self.lesson.id, self.question.id, self._newly_shown())

    def feature(self, reply_id: int, featured: bool) -> None:
        """Puts a written answer on the projector, or takes it off."""
        with self._move():
            if featured and sum(r.featured for r in self.replies if r.id != reply_id) >= MOST_FEATURED:
                raise refused("The projector holds {most} answers. Take one off first.", most=MOST_FEATURED)
            self._store.feature(reply_id, featured)

    def reply(self, seat_id: int, entry: str) -> None:
        """Final for the round. For pooled spins the entry is drawn here, whatever was sent."""
        turn, ids = self.turn, (self.lesson.id, self.question.id)
        with self._move():
            seat = self.room.seat(seat_id)
            if self.phase != OPEN or self.turn != turn:
                raise too_late()
            if self.form is ReplyForm.SPINS:
                entry = stream(self.record.seed, "spins", seat.number).randbytes(8).hex()
            refuse_misfit(self.question, entry)
            for_marks, entry = self.entry_for_marks(entry), entry.strip()
            for earlier in self._store.replies(*ids, seat_id):
                if earlier.round == self.round:
                    if earlier.entry != entry:
                        raise refused("Your answer is already in.")
                    return
            self._store.add_reply(self.record, seat_id, entry)
            coursework = Coursework(self.room)
            work = coursework.work_of(*ids, seat_id).with_entry(for_marks)
            coursework.save(*ids, {seat_id: work})

    @contextmanager
    def _move(self) -> Iterator[None]:
        with self.room.changing():
            self.record = self._stored()
            vars(self).pop("replies", None)
            yield
        vars(self).pop("replies", None)

    def _newly_shown(self) -> dict[int, Work]:
        before = Coursework(self.room).work(self.lesson.id, self.question.id)[self.question.id]
        here = ((seat.id, before.get(seat.id, Work())) for seat in self.attending())
        after = ((seat, work.after_showing() if work.entries else LateWork()) for seat, work in here)
        return {seat: work for seat, work in after if work != before.get(seat)}

    def _stored(self) -> AskingRecord:
        ids = self.lesson.id, self.question.id
        return self._store.asking(*ids) or AskingRecord(*ids, round=0, phase=UNASKED)

    def _open(self, **changes: Any) -> None:
        """A lesson has one question open at a time. A quick question only covers it."""
        self._store.move_askings(self.room.id, OPEN, CLOSED, self.lesson.key.lesson)
        self._save(phase=OPEN, **changes)

    def _save(self, **changes: Any) -> None:
        self.record = self.record._replace(**changes)
        self._store.save_asking(self.record)


def too_late() -> RouletteError:
    return refused("Too late: that question has closed.")


@lru_cache(maxsize=4096)
def _verdict(question: AnyQuestion, poll: tuple[str, ...] | None, entry: str) -> Verdict:
    if poll is None:
        return judge(question, entry)
    # A stand-in of the same form refuses whatever a real question would.
    blank: dict[str, Any] = {"id": "", "label": "", "text": "", "answer": 0}
    stand_in = ChoiceQuestion(options=poll, **blank) if poll else NumberQuestion(**blank)
    return Verdict(None, judge(stand_in, entry).answer)
