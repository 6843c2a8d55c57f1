"""The file that Export saves: all that is stored about one student, as a page that a person can read."""

import json
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime

from roulette.classroom.activities import all_activities
from roulette.classroom.coursework import Coursework
from roulette.classroom.export import file_stem
from roulette.classroom.marks.sheet import lesson_title
from roulette.classroom.quizzes import Quizzes
from roulette.classroom.quizzes.sitting import Sitting
from roulette.classroom.roster.class_roster import ClassRoster
from roulette.classroom.roster.one_student import OneStudent
from roulette.classroom.roster.stored_names import CODED_VALUES, HEADINGS, TITLES
from roulette.errors import RouletteError
from roulette.lessons.answers.entries import without_markers
from roulette.lessons.questions.question import Question
from roulette.store.student_records import SECRET_COLUMNS, StoredRow
from roulette.text import templates
from roulette.text.markup import html_table
from roulette.text.messages import joined, message, numeric
from roulette.text.words import Words

_ONLY_FOR_THE_PROGRAM = frozenset({"id", "class_id", "revision", "releases_before"})
_YES_OR_NO = frozenset(
    {"demo", "present", "removed", "used", "own_pace", "featured", "finished", "other_numbers"}
)
_TIMES = frozenset({"spun", "stops", "collected_at"})
_FROM_ZERO = frozenset({"question", "part", "place", "team"})
_JSON = frozenset({"ids", "held", "notes", "stakes"})


def student_file(one: OneStudent, words: Words) -> tuple[str, bytes]:
    """The file's name and its content."""
    with one.room.database.reading():
        record, stored, reader = one.room.record, one.rows(), _RowReader(one, words)
    sections = {}
    for table in dict.fromkeys([*TITLES, *stored]):
        if rows := [shown for row in stored.get(table, ()) for shown in reader.readable(row)]:
            columns = list(dict.fromkeys(column for row in rows for column in row))
            cells = ([row.get(column, "") for column in columns] for row in rows)
            sections[words.of(TITLES.get(table, table))] = html_table([columns, *cells])
    page = templates.page(
        "classroom/roster/student_file.html",
        words,
        name=one.student.called,
        class_name=record.name or record.code,
        today=_day(datetime.now()),
        sections=sections,
    )
    return f"{file_stem(one.room, one.student.called)}.html", page.encode()


class _RowReader:
    """Puts titles for ids, and words for what is stored as JSON."""

    def __init__(self, one: OneStudent, words: Words) -> None:
        room, self._words = one.room, words
        roster = ClassRoster(room).roster()
        self._headings = roster.headings if roster else ()
        self._keys = {lesson.id: lesson.in_words(words).key for lesson in Coursework(room).lessons()}
        self._quizzes = {quiz.id: quiz for quiz in Quizzes(room).all()}
        self._titles: dict[str, dict[int, str]] = {
            "seat_id": dict(zip(one.student.seat_ids, one.student.nicknames, strict=True)),
            "lesson_id": {id_: lesson_title(key) for id_, key in self._keys.items()},
            "activity_id": {
                each.id: message("{number}. {title}", number=each.record.number, title=each.title)
                for each in all_activities(room)
            },
            "quiz_id": {quiz.id: quiz.title for quiz in self._quizzes.values()},
        }

    def readable(self, row: StoredRow) -> Iterator[dict[str, str]]:
        """A stored row as cells by heading. A Hand in file makes a row of each of its answers."""
        if "work" not in row:
            yield self._cells(row)
            return
        file = {column: value for column, value in row.items() if column != "work"}
        answers = [
            file | {"question": question, "entry": entry}
            for question, own in json.loads(row["work"]).items()
            for entry in [*own.get("entries", ()), *[None] * own.get("shown", False)]
        ]
        yield from map(self._cells, answers or [file])

    def _cells(self, row: StoredRow) -> dict[str, str]:
        words = self._words
        values = {column: self._value(column, value) for column, value in row.items()}
        if "lesson_id" in row and "entry" in row:
            values["question"], values["entry"] = self._answer(row)
        elif "quiz_id" in row and "entry" in row:
            values |= self._quiz_answer(row)
        cells = {
            words.of(HEADINGS.get(column, column)): words.of(value)
            for column, value in values.items()
            if column not in _ONLY_FOR_THE_PROGRAM and column != "cells"
        }
        on_roster = zip(self._headings, json.loads(row.get("cells", "[]")), strict=False)
        return cells | {words("“{heading}”", heading=heading): cell for heading, cell in on_roster}

    def _value(self, column: str, value: object) -> str:
        if value is None or (column in _TIMES and not value):
            return ""
        if column in _YES_OR_NO:
            return message("yes") if value else message("no")
        if column in CODED_VALUES:
            return CODED_VALUES[column][str(value)]
        if column in _TIMES and isinstance(value, float):
            moment = datetime.fromtimestamp(value)
            return joined([_day(moment), f"{moment:%H:%M:%S}"])
        if column in self._titles and isinstance(value, int):
            return self._titles[column].get(value, "")
        if column in _FROM_ZERO and isinstance(value, int):
            return str(value + 1)
        if isinstance(value, float):
            return numeric(f"{value:.10g}")
        return _in_words(json.loads(str(value))) if column in _JSON else without_markers(str(value))

    def _answer(self, row: StoredRow) -> tuple[str, str]:
        """The question with the student's own numbers, and their answer to it."""
        question = self._keys[row["lesson_id"]].by_id.get(row["question"])
        asked = _labelled(question.label, question) if question else str(row["question"])
        if row["entry"] is None:
            return asked, "" if row.get("draw") else message("(was shown the answer)")
        entry = str(row["entry"])
        with suppress(RouletteError):
            if question:
                verdict = question.judge(entry)
                right = {None: "", True: message("(right)"), False: message("(wrong)")}[verdict.right]
                return _labelled(question.label, question.version_of(entry)), joined([verdict.answer, right])
        with suppress(ValueError, RecursionError):  # More practice is in no key, and has seeds in its entries
            if isinstance(parts := json.loads(entry), dict):
                return asked, _in_words(parts)
        return asked, question.as_typed(entry) if question else without_markers(entry)

    def _quiz_answer(self, row: StoredRow) -> dict[str, str]:
        """The cells that need the student's own numbers. What cannot be read stays as it was typed."""
        quiz, readable = self._quizzes[row["quiz_id"]], dict[str, str]()
        if quiz.check:
            readable["earned"] = message("not marked")
        with suppress(RouletteError):
            part = quiz.parts_of(row["question"])[row["part"]]
            question = Sitting(quiz, row["seat_id"]).problem(part.question).questions[part.place]
            readable["part"] = _labelled(part.label, question)
            readable |= {
                each: question.as_typed(row[each]) for each in ("entry", "marked_entry") if row.get(each)
            }
            for column in filter(row.get, ("entry", "marked_entry")):
                readable[column] = question.judge(row[column]).answer
        return readable


def _day(when: datetime) -> str:
    return message("{year}-{month}-{day}", year=f"{when:%Y}", month=f"{when:%m}", day=f"{when:%d}")


def _labelled(label: str, version: Question) -> str:
    """A student's own numbers are mostly in the setting and the spins."""
    spins = ", ".join(pocket for pocket, _ in version.spins)
    given = [version.setting, spins, version.diagram.as_text if version.diagram else ""]
    return message("{label}: {text}", label=label, text=joined([*given, version.text], "\n"))


def _in_words(value: object) -> str:
    """JSON as a phrase, without its secrets.

    >>> _in_words({"seed": "x", "given": "1/2", "stakes": {"red": 5}, "earlier": []})
    'given: 1/2; stakes: red: 5'
    """
    if isinstance(value, dict):
        said = {key: _in_words(each) for key, each in value.items() if key not in SECRET_COLUMNS}
        return joined(
            (message("{label}: {text}", label=key, text=each) for key, each in said.items() if each), "; "
        )
    if isinstance(value, list):
        return joined(map(_in_words, value), ", ")
    if isinstance(value, float):
        return numeric(str(value))
    return "" if value is None else without_markers(str(value))
