"""`Asking`: one question put to the whole class, in one round or two."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from functools import cached_property
from typing import Any, Self

from roulette.classroom.coursework import Coursework, UsedLesson
from roulette.classroom.library import stored_document
from roulette.classroom.room import Room
from roulette.errors import RouletteError, refused
from roulette.lessons.blocks.block import Action
from roulette.lessons.questions.attempts import Attempts, Step
from roulette.lessons.questions.question import ANSWER, Question, digest_of
from roulette.play.streams import fresh_seed
from roulette.store.class_led import AskingRecord, LedStore, Reply
from roulette.store.classes import Seat
from roulette.text.markup import Markup, tag
from roulette.text.words import Words

UNASKED, OPEN, CLOSED, SPREAD, REVEALED = "unasked", "open", "closed", "spread", "revealed"
MOST_FEATURED = 4


class Asking:
    """A question that is put to the class: its phase, its round and its replies.

    Its `question` is the version that the room shares.

    It is read once, and every move checks the database again. A teacher's move that has been overtaken,
    by a second click or on another screen, does nothing.
    """

    def __init__(self, room: Room, lesson: UsedLesson, question: Question) -> None:
        self.room, self.lesson, self.question = room, lesson, question.shared_version(room.seeds())
        self._store = LedStore(room.database)
        self.record = self._stored()

    @property
    def phase(self) -> str:
        return self.record.phase

    @property
    def round(self) -> int:
        return self.record.round

    @property
    def turn(self) -> str:
        """A name for this round. A reply brings it back, so that a late one answers nothing else."""
        return f"{self.lesson.id} {digest_of(self.question.fingerprint)} {self.round}"

    @property
    def can_ask_again(self) -> bool:
        discussed = SPREAD if self.question.has_spread else CLOSED
        return not self.question.is_experiment and (self.round, self.phase) == (1, discussed)

    @cached_property
    def replies(self) -> list[Reply]:
        return self._store.replies(self.lesson.id, self.question.id)

    def in_words(self, words: Words) -> Self:
        """The same asking, with its question in a student's language."""
        if (
            question := self.lesson.key.in_language(words.language).question(self.question.id)
        ) == self._in_key:
            return self
        worded = copy(self)
        worded.question = question.shared_version(self.room.seeds())
        return worded

    def attending(self) -> list[Seat]:
        """Who counts in its totals."""
        answered = {reply.seat_id for reply in self.replies}
        return self.room.attending(answered.__contains__)

    def entries(self, of_round: int) -> dict[int, str]:
        """By seat."""
        return {reply.seat_id: reply.entry for reply in self.replies if reply.round == of_round}

    def spread(self, rounds: int, words: Words, *, truth: bool, slips: bool) -> Markup:
        """The answers of the first `rounds` rounds, as bars."""
        if not (self.question.has_spread and rounds > 0):
            return Markup()
        tallies = [Counter(self.entries(number + 1).values()) for number in range(rounds)]
        return self.question.spread(tallies, truth, words).table(words, slips=slips)

    def revealed(self, words: Words) -> Markup:
        """What the class is shown once the answer has been revealed, unless the teacher has withdrawn it."""
        withdrawn = words("The answer has been withdrawn, so this question earns no mark.")
        return self.question.solution(words) or tag("div", tag("p", withdrawn), classes="r-solution")

    def ask(self, seed: int | None = None) -> None:
        """Opens the question, or opens it again for latecomers. `seed` makes pooled spins repeatable."""
        with self._move():
            if self.phase == UNASKED:
                self._open(
                    round=1, seed=fresh_seed() if seed is None else f"{seed}:{self.question.fingerprint}"
                )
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
            if self.phase == CLOSED and self.question.has_spread:
                self._save(phase=SPREAD)

    def label_slips(self, labelled: bool) -> None:
        with self._move():
            self._save(slips_labelled=labelled)

    def reveal(self) -> None:
        with self._move():
            if self.phase in (UNASKED, CLOSED, SPREAD) and self.question.has_solution:
                self._save(phase=REVEALED)
                self.note_who_sees()

    def note_who_sees(self) -> None:
        """Whoever is here while the answer is up cannot earn its mark later. It writes only for newcomers."""
        if self.phase == REVEALED and not self.question.is_experiment and self._yet_to_see():
            with self._move():
                for seat_id in self._yet_to_see():
                    Coursework(self.room).record(self.lesson, seat_id, Step(self.question.id, None, led=True))

    def feature(self, reply_id: int, featured: bool) -> None:
        """Puts a written answer on the projector, or takes it off."""
        with self._move():
            if featured and sum(r.featured for r in self.replies if r.id != reply_id) >= MOST_FEATURED:
                raise refused("The projector holds {most} answers. Take one off first.", most=MOST_FEATURED)
            self._store.feature(reply_id, featured)

    def reply(self, seat_id: int, fields: Mapping[str, str], words: Words) -> None:
        """Takes what a student put in the question's `answer_box`. It is final for the round."""
        seed = f"{self.record.seed}/{self.room.seat(seat_id).number}"
        self.take(seat_id, self.question.new_entry(Action(ANSWER, fields, seed, words)))

    def take(self, seat_id: int, entry: str) -> None:
        """Stores an entry that the question has already checked."""
        turn = self.turn
        with self._move():
            if self.phase != OPEN or self.turn != turn:
                raise too_late()
            for earlier in self._store.replies(self.lesson.id, self.question.id, seat_id):
                if earlier.round == self.round:
                    if earlier.entry != entry:
                        raise refused("Your answer is already in.")
                    return
            self._store.add_reply(self.record, seat_id, entry)
            coursework, question = Coursework(self.room), self._in_key
            if question.has_own_numbers:
                context = coursework.context_of(self.lesson, seat_id, self._lesson_words())
                entry = question.stored_entry(entry, context, led=True)
            coursework.record(self.lesson, seat_id, Step(question.id, entry, led=True))

    def followed_through(self) -> set[int]:
        """The seats whose answer is right only because it follows from their own earlier one."""
        question = self._in_key
        if not question.has_own_numbers:
            return set()
        everybody = Coursework(self.room).attempts(self.lesson, question.id).items()
        last = {seat: own[question.id].last for seat, own in everybody}
        return {seat for seat, entry in last.items() if entry and question.judge(entry).followed}

    @property
    def _in_key(self) -> Question:
        return self.lesson.key.question(self.question.id)

    def _lesson_words(self) -> Words:
        document = stored_document(self.room.database, self.lesson.key.lesson)
        return document.words if document else Words()

    @contextmanager
    def _move(self) -> Iterator[None]:
        with self.room.changing():
            if Coursework(self.room).lesson(self.lesson.key.lesson) != self.lesson:
                self._follow_edit()
            self.record = self._stored()
            vars(self).pop("replies", None)
            yield
        vars(self).pop("replies", None)

    def _follow_edit(self) -> None:
        """The lesson was saved again after this was read, so its id may now be another question's."""
        lesson, reference = Coursework(self.room).lesson(self.lesson.key.lesson), self._in_key.reference
        question = lesson and lesson.key.same_questions([reference]).get(reference)
        if not (lesson and question):
            raise refused("That question is no longer in the lesson.")
        self.lesson, self.question = lesson, question.shared_version(self.room.seeds())

    def _yet_to_see(self) -> list[int]:
        question, everybody = self._in_key, Coursework(self.room).attempts(self.lesson, self.question.id)
        here = ((seat.id, everybody[seat.id].get(question.id, Attempts())) for seat in self.attending())
        return [seat for seat, own in here if question.record(own, Step(question.id, None, led=True)) != own]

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
