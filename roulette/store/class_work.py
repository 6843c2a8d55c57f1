"""The lessons that a class has used, and its students' work. `classroom.coursework` gives them meaning."""

import time
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from roulette.store.queries import Queries, matching

_SEATED = "NOT (SELECT removed FROM class_seats WHERE class_seats.id = seat_id)"


class LessonRecord(NamedTuple):
    id: int
    name: str
    answer_key: str
    first_used: float


class StepRecord(NamedTuple):
    id: int  # in order of time
    question: str
    seat_id: int
    entry: str | None  # None for being shown the answer
    own_pace: bool


class WorkStore(Queries):
    def lessons(self, class_id: int) -> list[LessonRecord]:
        """In order of first use."""
        return self._all(LessonRecord, "class_lessons WHERE class_id = ? ORDER BY id", class_id)

    def lesson(self, class_id: int, name: str) -> LessonRecord | None:
        return self._first(LessonRecord, "class_lessons WHERE class_id = ? AND name = ?", class_id, name)

    def save_lesson(self, class_id: int, name: str, answer_key: str) -> None:
        self._write(
            "INSERT INTO class_lessons VALUES (NULL, ?, ?, ?, ?)"
            " ON CONFLICT (class_id, name) DO UPDATE SET answer_key = excluded.answer_key",
            *(class_id, name, answer_key, time.time()),
        )

    def steps(
        self, lesson_id: int, question: str | None = None, seat_id: int | None = None
    ) -> list[StepRecord]:
        """In order of time. Removed students' are left out."""
        where, values = matching(lesson_id=lesson_id, question=question, seat_id=seat_id)
        return self._all(StepRecord, f"class_work WHERE {where} AND {_SEATED} ORDER BY id", *values)

    def has_own_pace_steps(self, lesson_id: int) -> bool:
        query = f"SELECT 1 FROM class_work WHERE lesson_id = ? AND own_pace AND {_SEATED} LIMIT 1"
        return bool(self._read(query, lesson_id))

    def questions_worked_on(self, lesson_id: int) -> set[str]:
        """In the room or at home."""
        rows = self._read(
            "SELECT question FROM class_work WHERE lesson_id = ?"
            " UNION SELECT key FROM class_homework, json_each(work)"
            " WHERE lesson_id = ? AND json_array_length(value, '$.entries')",
            *(lesson_id, lesson_id),
        )
        return {question for (question,) in rows}

    def add_steps(
        self, lesson_id: int, question: str, entries: Iterable[tuple[int, str | None]], own_pace: bool
    ) -> None:
        """Each entry comes after its seat's id."""
        rows = ((lesson_id, question, seat_id, entry, own_pace) for seat_id, entry in entries)
        self._write_each("INSERT INTO class_work VALUES (NULL, ?, ?, ?, ?, ?)", rows)

    def save_entries(self, by_step: Mapping[int, str]) -> None:
        rows = ((entry, step_id) for step_id, entry in by_step.items())
        self._write_each("UPDATE class_work SET entry = ? WHERE id = ?", rows)

    def delete_steps(self, steps: Iterable[StepRecord]) -> None:
        self._write_each("DELETE FROM class_work WHERE id = ?", ((step.id,) for step in steps))
