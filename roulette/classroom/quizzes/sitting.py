"""`Sitting`: one seat's go at a quiz. It has their own version, their answers and the teacher's marking."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property

from roulette.classroom.misconceptions.items import MISCONCEPTIONS
from roulette.classroom.quizzes.questions import QuizPart
from roulette.classroom.quizzes.quiz import Quiz
from roulette.errors import RouletteError, refused
from roulette.lessons.bank.problem import Problem
from roulette.lessons.blocks.block import Action
from roulette.lessons.questions.question import Question, digest_of
from roulette.lessons.questions.written import MAX_WRITING
from roulette.store.class_quizzes import (
    BLANK,
    COLLECTED,
    FOLLOWED,
    HANDED_IN,
    RIGHT,
    UNREAD,
    WORKING,
    WRITTEN,
    WRONG,
    AnswerRecord,
    SittingRecord,
)

GRACE_SECONDS = 10  # after the closing, for a phone to hear of it and send what was being typed
MAX_COMMENT = 500  # characters


class Sitting:
    """It is read once, and moves check again."""

    def __init__(self, quiz: Quiz, seat_id: int) -> None:
        self.quiz, self.seat_id, self._store = quiz, seat_id, quiz.store

    def seed(self, question: int) -> str:
        """Of their version of the question at this place. Stored answers need it never to change."""
        return digest_of(self._student_seed, "quiz", str(self.quiz.id), str(question))

    def problem(self, question: int) -> Problem:
        asked = self.quiz.questions[question]
        if check := self.quiz.check:
            return MISCONCEPTIONS[asked.source].forms[check.form_of(self.seat_id)].problem
        return asked.problem(self.seed(question))

    def question(self, part: QuizPart) -> Question:
        return self.problem(part.question).parts[part.place].question

    def answer(self, part: QuizPart) -> AnswerRecord:
        place = part.question, part.place
        return self._answers.get(place) or AnswerRecord(self.seat_id, *place)

    # The student's moves.

    def start(self, browser: str = "") -> None:
        """Begins it, or carries on with it in this browser."""
        with self.quiz.changing() as quiz:
            if not (record := self._store.sitting(quiz.id, self.seat_id)):
                if not quiz.is_open:
                    raise refused("This quiz has closed.")
                record = SittingRecord(self.seat_id, WORKING, quiz.record.releases, browser)
            changes = record.browser_changes + (record.browser != browser)
            self._store.save_sitting(quiz.id, record._replace(browser=browser, browser_changes=changes))

    def save(self, part: QuizPart, action: Action) -> None:
        """Stores what is in a part's box, even if it is empty or cannot be read."""
        with self._changing() as (quiz, record):
            if record.state != WORKING:
                self._refuse_if_late(quiz, record)
            answers = self._answers_to(part.question)
            answers[part.place] = answers[part.place]._replace(entry=_entry_of(self.question(part), action))
            judged = _judged(self.problem(part.question), answers, quiz.questions[part.question].marks)
            self._store.save_entries(quiz.id, (a for a in judged if a.entry or a.part == part.place))

    def hand_in(self) -> None:
        with self._changing() as (quiz, record):
            self._store.save_sitting(quiz.id, record._replace(state=HANDED_IN))

    # The teacher's moves.

    def let_back_in(self) -> None:
        """Lets them change their answers again, even if the quiz is closed to everybody else."""
        with self._changing() as (quiz, record):
            if quiz.is_released(record):
                raise refused("This student has been given the answers, so they cannot be let back in.")
            quiz.refuse_unless_it_can_reopen()
            self._store.save_sitting(quiz.id, record._replace(state=WORKING))

    def score(self, part: QuizPart, entry: str, score: float | None) -> None:
        """Scores the `entry` that the teacher read. None takes their score away again."""
        if score is not None and score not in scores_for(part):
            raise refused("A score must be from 0 to {most}, in whole or half marks.", most=part.marks)
        with self._marking(part, entry) as answer:
            self._store.save_marking(self.quiz.id, answer._replace(score=score))

    def comment(self, part: QuizPart, entry: str, comment: str) -> None:
        if len(comment := comment.strip()) > MAX_COMMENT:
            raise refused(
                "That is {size:,} characters. Keep to {most:,}.", size=len(comment), most=MAX_COMMENT
            )
        with self._marking(part, entry) as answer:
            self._store.save_marking(self.quiz.id, answer._replace(comment=comment))

    @cached_property
    def _student_seed(self) -> str:
        return self.quiz.room.seeds(self.seat_id).student

    @cached_property
    def _answers(self) -> dict[tuple[int, int], AnswerRecord]:
        return {(each.question, each.part): each for each in self._store.answers(self.quiz.id, self.seat_id)}

    def _answers_to(self, question: int) -> list[AnswerRecord]:
        return [self.answer(part) for part in self.quiz.parts_of(question)]

    def _refuse_if_late(self, quiz: Quiz, record: SittingRecord) -> None:
        """Refuses an answer to a sitting that has ended, but for what was being typed as the quiz closed."""
        if record.state != COLLECTED:
            raise refused("You have handed this quiz in, so that was not saved.")
        if quiz.is_released(record) or not 0 <= time.time() - record.collected_at <= GRACE_SECONDS:
            raise refused("The quiz has closed, so that was not saved.")

    @contextmanager
    def _changing(self) -> Iterator[tuple[Quiz, SittingRecord]]:
        with self.quiz.changing() as quiz:
            if not (record := self._store.sitting(quiz.id, self.seat_id)):
                raise refused("That quiz has not been started from this seat.")
            vars(self).pop("_answers", None)
            yield quiz, record
            vars(self).pop("_answers", None)

    @contextmanager
    def _marking(self, part: QuizPart, entry: str) -> Iterator[AnswerRecord]:
        """The answer to mark, without any marking that was about an earlier one."""
        with self._changing() as (quiz, record):
            answer = self.answer(part)
            if answer.entry != entry:
                raise changed_since_read()
            yield answer if answer.is_as_marked else answer._replace(score=None, comment="")
            self._store.save_sitting(quiz.id, record._replace(revision=record.revision + 1))


def changed_since_read() -> RouletteError:
    return refused("The student has just changed that answer. Read it again.")


def scores_for(part: QuizPart) -> list[float]:
    """What the teacher can give."""
    return [halves / 2 for halves in range(2 * part.marks + 1)]


def _entry_of(question: Question, action: Action) -> str:
    """What `new_entry` refuses is kept as it was typed.

    Its reason is dropped, since it can tell of the key: only an answer under 1 takes a % sign.
    """
    with suppress(RouletteError):
        return question.new_entry(action)
    if len(typed := question.typed_in(action)) > MAX_WRITING:
        raise refused("That is {size:,} characters. Keep to {most:,}.", size=len(typed), most=MAX_WRITING)
    return typed


def _judged(problem: Problem, answers: Sequence[AnswerRecord], marks: Sequence[int]) -> list[AnswerRecord]:
    """All of a problem's answers afresh, since a later part may follow from the one that has changed."""
    judged: list[AnswerRecord] = []
    for answer, worth in zip(answers, marks, strict=True):
        outcome = _outcome(problem, answer, [each.entry if each.is_answered else "" for each in judged])
        earned = None if outcome == WRITTEN and worth else worth * (outcome in (RIGHT, FOLLOWED))
        judged.append(answer._replace(outcome=outcome, earned=earned))
    return judged


def _outcome(problem: Problem, answer: AnswerRecord, earlier: Sequence[str]) -> str:
    if not answer.entry:
        return BLANK
    try:
        verdict = problem.judge(answer.part, answer.entry, earlier)
    except RouletteError:
        return UNREAD
    if verdict.right is None:
        return WRITTEN
    return FOLLOWED if verdict.followed else RIGHT if verdict.right else WRONG
