"""A class's quizzes, who has sat each, and their answers. The rules are in `roulette.classroom.quizzes`."""

import time
from collections.abc import Iterable
from typing import NamedTuple

from roulette.store.queries import Queries, matching

WORKING, HANDED_IN, COLLECTED = "working", "handed in", "collected"  # a sitting's states
BLANK, UNREAD, WRONG, RIGHT, FOLLOWED, WRITTEN = "blank", "unread", "wrong", "right", "followed", "written"

# What an answer is worth. It is NULL while it waits for the teacher.
_MARK = "coalesce(CASE WHEN marked_entry = entry THEN score END, earned)"
_IS_ANSWERED = f"outcome NOT IN ('{BLANK}', '{UNREAD}')"
_IN_THE_CLASS = "seat_id IN (SELECT id FROM class_seats WHERE NOT removed)"
_ANSWER_KEY = "quiz_id, seat_id, question, part"


class QuizRecord(NamedTuple):
    id: int
    title: str
    questions: str
    open: bool
    was_opened: bool
    releases: int
    front: int | None
    revision: int


class SittingRecord(NamedTuple):
    seat_id: int
    state: str
    releases_before: int
    browser: str
    browser_changes: int = 0
    collected_at: float = 0
    revision: int = 0


class AnswerRecord(NamedTuple):
    seat_id: int
    question: int
    part: int
    entry: str = ""
    outcome: str = BLANK
    earned: int | None = 0
    marked_entry: str | None = None
    score: float | None = None
    comment: str = ""
    mark: float | None = 0  # the teacher's score if that holds, or else what it earned

    @property
    def is_answered(self) -> bool:
        return self.outcome not in (BLANK, UNREAD)

    @property
    def is_as_marked(self) -> bool:
        """Whether the teacher's score and comment are about the answer as it is now."""
        return self.marked_entry == self.entry


class Totals(NamedTuple):
    """Of one sitting's answers."""

    marks: float = 0
    unscored: int = 0
    answered: int = 0
    touched: int = 0  # answered or not


class QuizStore(Queries):
    def quizzes(self, class_id: int) -> list[QuizRecord]:
        return self._all(QuizRecord, "class_quizzes WHERE class_id = ? ORDER BY id", class_id)

    def quiz(self, class_id: int, quiz_id: int) -> QuizRecord | None:
        return self._first(QuizRecord, "class_quizzes WHERE class_id = ? AND id = ?", class_id, quiz_id)

    def add(self, class_id: int, title: str, questions: str) -> int:
        insert = "INSERT INTO class_quizzes (class_id, title, questions) VALUES (?, ?, ?)"
        return self._write(insert, class_id, title, questions)

    def save(self, quiz: QuizRecord) -> None:
        self._write(
            "UPDATE class_quizzes SET open = ?, was_opened = ?, releases = ? WHERE id = ?",
            *(quiz.open, quiz.was_opened, quiz.releases, quiz.id),
        )

    def put_at_front(self, class_id: int, quiz_id: int | None, activity_id: int = 0) -> None:
        """In the place of any other."""
        statement = "UPDATE class_quizzes SET front = CASE id WHEN ? THEN ? END WHERE class_id = ?"
        self._write(statement, quiz_id, activity_id, class_id)

    def delete(self, quiz_id: int) -> None:
        self._write("DELETE FROM class_quizzes WHERE id = ?", quiz_id)

    def sittings(self, quiz_id: int) -> dict[int, SittingRecord]:
        """By seat, without those of students who were removed."""
        source = f"class_quiz_sittings WHERE quiz_id = ? AND {_IN_THE_CLASS}"
        return {sitting.seat_id: sitting for sitting in self._all(SittingRecord, source, quiz_id)}

    def sitting(self, quiz_id: int, seat_id: int) -> SittingRecord | None:
        source = "class_quiz_sittings WHERE quiz_id = ? AND seat_id = ?"
        return self._first(SittingRecord, source, quiz_id, seat_id)

    def is_working(self, seat_id: int) -> bool:
        """Whether the seat is in the middle of any quiz."""
        query = "SELECT 1 FROM class_quiz_sittings WHERE seat_id = ? AND state = ?"
        return bool(self._read(query, seat_id, WORKING))

    def save_sitting(self, quiz_id: int, sitting: SittingRecord) -> None:
        columns, values = ", ".join(SittingRecord._fields), ", ?" * len(sitting)
        insert = f"INSERT OR REPLACE INTO class_quiz_sittings (quiz_id, {columns}) VALUES (?{values})"
        self._write(insert, quiz_id, *sitting)
        self._touch(quiz_id)

    def collect_sittings(self, quiz_id: int) -> None:
        statement = (
            "UPDATE class_quiz_sittings SET state = ?, collected_at = ? WHERE quiz_id = ? AND state = ?"
        )
        self._write(statement, COLLECTED, time.time(), quiz_id, WORKING)
        self._touch(quiz_id)

    def hand_back_sittings(self, quiz: QuizRecord) -> None:
        """Those that were collected, and have not been released."""
        collected = "quiz_id = ? AND state = ? AND releases_before = ?"
        statement = f"UPDATE class_quiz_sittings SET state = ? WHERE {collected}"
        self._write(statement, WORKING, quiz.id, COLLECTED, quiz.releases)
        self._touch(quiz.id)

    def answers(
        self, quiz_id: int, seat_id: int | None = None, question: int | None = None, part: int | None = None
    ) -> list[AnswerRecord]:
        wanted, values = matching(quiz_id=quiz_id, seat_id=seat_id, question=question, part=part)
        source = f"(SELECT *, {_MARK} AS mark FROM class_quiz_answers WHERE {wanted})"
        return self._all(AnswerRecord, source, *values)

    def save_entries(self, quiz_id: int, answers: Iterable[AnswerRecord]) -> None:
        """Stores what the student gave and what it earned, and leaves the teacher's marking as it is."""
        self._write_each(
            f"INSERT INTO class_quiz_answers ({_ANSWER_KEY}, entry, outcome, earned)"
            f" VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT ({_ANSWER_KEY}) DO UPDATE"
            " SET entry = excluded.entry, outcome = excluded.outcome, earned = excluded.earned",
            ((quiz_id, a.seat_id, a.question, a.part, a.entry, a.outcome, a.earned) for a in answers),
        )

    def save_marking(self, quiz_id: int, answer: AnswerRecord) -> None:
        """Stores the teacher's score and comment, as being about the answer's entry."""
        self._write(
            f"INSERT INTO class_quiz_answers ({_ANSWER_KEY}, marked_entry, score, comment)"
            f" VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT ({_ANSWER_KEY}) DO UPDATE"
            " SET marked_entry = excluded.marked_entry, score = excluded.score, comment = excluded.comment",
            *(quiz_id, answer.seat_id, answer.question, answer.part),
            *(answer.entry, answer.score, answer.comment),
        )

    def totals(self, quiz_id: int) -> dict[int, Totals]:
        """By seat. One that has touched no part is left out."""
        rows = self._read(
            f"SELECT seat_id, total({_MARK}), count(*) - count({_MARK}), sum({_IS_ANSWERED}), count(*)"
            " FROM class_quiz_answers WHERE quiz_id = ? GROUP BY seat_id",
            quiz_id,
        )
        return {seat_id: Totals(*totals) for seat_id, *totals in rows}

    def marks(self, quiz_id: int) -> list[tuple[int, int, int, float | None]]:
        """Every answer's seat, question, part and mark, without its text."""
        query = f"SELECT seat_id, question, part, {_MARK} FROM class_quiz_answers WHERE quiz_id = ?"
        return self._read(query, quiz_id)

    def seats_that_answered(self, quiz_id: int) -> dict[int, int]:
        """How many have answered some part of each question, by its place."""
        query = (
            "SELECT question, count(DISTINCT seat_id) FROM class_quiz_answers"
            f" WHERE quiz_id = ? AND {_IS_ANSWERED} AND {_IN_THE_CLASS} GROUP BY question"
        )
        return dict(self._read(query, quiz_id))

    def _touch(self, quiz_id: int) -> None:
        self._write("UPDATE class_quizzes SET revision = revision + 1 WHERE id = ?", quiz_id)
