"""The lessons that a class has used, and its students' steps. `classroom.coursework` gives them meaning."""

import json
import time
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from roulette.store.queries import Queries, matching

_SEATED = "NOT (SELECT removed FROM class_seats WHERE class_seats.id = seat_id)"
_LISTED = "(SELECT value FROM json_each(?))"  # takes a list of any length, as JSON


class LessonRecord(NamedTuple):
    """A row of class_lessons."""

    id: int
    name: str
    answer_key: str
    first_used: float


# An answer that a student gave, or a time that they were shown the right one: the question's id, the seat's,
# the entry or else None, whether it was at their own pace, and its `draw`. A plain tuple, for speed.
StepRecord = tuple[str, int, str | None, bool, int]


class CourseworkStore(Queries):
    """The queries of class_lessons and class_work."""

    def lessons(self, class_id: int) -> list[LessonRecord]:
        """A class's lessons, in order of first use."""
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
        self, lesson_id: int, question: str | None = None, seat_ids: Iterable[int] | None = None
    ) -> list[StepRecord]:
        """A lesson's steps, in order of time. Here and below, removed students' are left out."""
        where, values = matching(lesson_id=lesson_id, question=question)
        columns = "question, seat_id, entry, own_pace, draw"
        if seat_ids is None:
            return self._read(
                f"SELECT {columns} FROM class_work WHERE {where} AND {_SEATED} ORDER BY id", *values
            )
        return self._read(
            f"SELECT {columns} FROM class_work INDEXED BY class_work_by_seat WHERE {where}"
            f" AND seat_id IN (SELECT id FROM class_seats WHERE id IN {_LISTED} AND NOT removed) ORDER BY id",
            *(*values, json.dumps(list(seat_ids))),
        )

    def has_steps(self, lesson_id: int, questions: Iterable[str], only_own_pace: bool) -> bool:
        where = f"lesson_id = ? AND question IN {_LISTED} AND own_pace >= ? AND {_SEATED}"
        query = f"SELECT 1 FROM class_work WHERE {where} LIMIT 1"
        return bool(self._read(query, lesson_id, json.dumps(list(questions)), only_own_pace))

    def seats_that_began(self, lesson_id: int, question: str, by_being_shown: bool) -> Iterator[int]:
        """The seats whose first step was an entry, or else a reveal. Each is looked for when it is wanted."""
        query = (
            "SELECT seat_id, min(id) FROM class_work WHERE lesson_id = ? AND question = ? AND seat_id > ?"
            f" GROUP BY seat_id HAVING (entry IS NULL) = ? AND {_SEATED} ORDER BY seat_id LIMIT 1"
        )
        seat_id = 0
        while rows := self._read(query, lesson_id, question, seat_id, by_being_shown):
            yield (seat_id := rows[0][0])

    def questions_answered(self, lesson_id: int) -> set[str]:
        """The ids of the questions that have any step in the room, or any answer in homework."""
        rows = self._read(
            "SELECT question FROM class_work WHERE lesson_id = ?"
            " UNION SELECT key FROM class_homework, json_each(work)"
            " WHERE lesson_id = ? AND json_array_length(value, '$.entries')",
            *(lesson_id, lesson_id),
        )
        return {question for (question,) in rows}

    def add_steps(self, lesson_id: int, steps: Iterable[StepRecord]) -> None:
        rows = ((lesson_id, *step) for step in steps)
        self._write_each("INSERT INTO class_work VALUES (NULL, ?, ?, ?, ?, ?, ?)", rows)

    def delete_last_own_pace_entry(self, lesson_id: int, question: str, seat_id: int) -> None:
        self._write(
            "DELETE FROM class_work WHERE id = (SELECT max(id) FROM class_work"
            " WHERE lesson_id = ? AND question = ? AND seat_id = ? AND own_pace AND entry IS NOT NULL)",
            *(lesson_id, question, seat_id),
        )

    def delete_own_pace_reveals_and_draws(self, lesson_id: int, question: str, seat_id: int) -> None:
        where = "lesson_id = ? AND question = ? AND seat_id = ? AND own_pace AND entry IS NULL"
        self._write(f"DELETE FROM class_work WHERE {where}", lesson_id, question, seat_id)

    def change_question_ids(self, lesson_id: int, new_by_old: Mapping[str, str]) -> None:
        """Renames questions in all that is stored about them. Two may swap their ids."""
        changed = {old: new for old, new in new_by_old.items() if old != new}
        # Each goes by way of its new id with a space in front, which no question has.
        moves = [(f" {new}", old) for old, new in changed.items()]
        moves += [(new, f" {new}") for new in changed.values()]
        with self.database.writing() as connection:
            connection.execute("PRAGMA defer_foreign_keys = ON")  # a reply refers to its asking
            for table in ("class_work", "class_askings", "class_replies", "class_bookmarks"):
                update = f"UPDATE {table} SET question = ? WHERE question = ? AND lesson_id = ?"
                connection.executemany(update, ((*move, lesson_id) for move in moves))
            files = "SELECT id, work FROM class_homework WHERE lesson_id = ?"
            for file_id, answers in connection.execute(files, (lesson_id,)).fetchall() if changed else ():
                kept = {new_by_old[old]: own for old, own in json.loads(answers).items() if old in new_by_old}
                connection.execute(
                    "UPDATE class_homework SET work = ? WHERE id = ?", (json.dumps(kept), file_id)
                )

    def move_bookmark(self, lesson_id: int, question: str, to_question: str) -> None:
        """If the lesson's bookmark is at `question`."""
        update = "UPDATE class_bookmarks SET question = ? WHERE question = ? AND lesson_id = ?"
        self._write(update, to_question, question, lesson_id)

    def forget_asking(self, lesson_id: int, question: str) -> None:
        self._write("DELETE FROM class_askings WHERE lesson_id = ? AND question = ?", lesson_id, question)
