"""One student's seats are joined by time, and a choice is not marked by trying every option."""

import json
import shutil
import sqlite3
from contextlib import closing
from itertools import product
from pathlib import Path
from random import Random

import pytest

from roulette.classroom.coursework import Coursework
from roulette.classroom.marks.markbook import Assignment, Markbook
from roulette.lessons.questions.attempts import Step
from roulette.store.class_work import CourseworkStore
from roulette.store.database import FILE_NAME
from tests.classroom.marks.lesson import KEY, sheets, worked
from tests.classroom.pupils import school_in

VERSION_2 = Path(__file__).parents[2] / "store" / "fixtures" / "version-2.db"
FIRST, LATER, NO_MARK = "right first time", "right later", "right, but no mark"


def standing(book, question):
    """Of Ada, in class."""
    sheet = book.sheet(Assignment(Coursework(book.room).lesson(KEY.lesson), homework=False))
    (row,) = (row for student, row in sheet.rows.items() if student.name == "Ada")
    return row[[each.id for each in KEY.questions].index(question)].standing.value


def act(book, seat, question, move):
    """A move is "led ENTRY", "own ENTRY" or "reveal"."""
    coursework, (way, *entry) = Coursework(book.room), move.split()
    lesson = coursework.lesson(KEY.lesson)
    coursework.record(lesson, seat, Step(question, entry[0] if entry else None, led=way != "own"))


@pytest.mark.parametrize(
    ("question", "moves", "expected"),
    [
        ("half", ["led 2", "led 0.5", "reveal"], LATER),
        ("half", ["reveal", "own 0.5"], "shown"),
        ("half", ["own 2", "reveal", "own 0.5"], "shown"),
        ("half", ["own 0.5", "reveal"], FIRST),
        ("half", ["own 0.5", "own 2"], FIRST),
        ("half", ["led 0.5", "led 2"], "wrong"),
        ("half", ["own 2", "own 3", "own 0.5"], LATER),
        ("pick", ["own 1"], FIRST),
        ("pick", ["own 0", "own 1"], NO_MARK),
        ("pick", ["led 0", "own 1"], NO_MARK),
        ("pick", ["own 0", "own 1", "led 1"], NO_MARK),
        ("pick", ["led 0", "led 1", "reveal"], LATER),
        ("pick", ["own 0", "led 1"], LATER),
    ],
)
def test_the_standing_is_the_same_whichever_phone_made_each_move(tmp_path, question, moves, expected):
    ways = list(product((0, 1), repeat=len(moves)))
    book, seats = worked(tmp_path, *[{}] * 2 * len(ways))
    with book.room.database.writing():
        for phones, way in zip(zip(seats[::2], seats[1::2], strict=True), ways, strict=True):
            for phone, move in zip(way, moves, strict=True):
                act(book, phones[phone], question, move)
            for seat in phones:
                book.give_real_name(seat, f"Ada {way}")
    (sheet,), place = sheets(book), [each.id for each in KEY.questions].index(question)
    assert [row[place].standing.value for row in sheet.rows.values()] == [expected] * len(ways)


def upgraded(folder, question, work, replies=()):
    """Version 2's class, with this `work` of seats 100 and up, and `replies` in order of time."""
    folder.mkdir(exist_ok=True)
    with closing(sqlite3.connect(shutil.copyfile(VERSION_2, folder / FILE_NAME))) as old, old:
        query = "SELECT id, class_id FROM class_lessons WHERE name = ?"
        lesson, room = old.execute(query, (KEY.lesson,)).fetchone()
        for table in ("class_work", "class_replies", "class_askings"):
            old.execute(f"DELETE FROM {table}")
        old.execute("INSERT INTO class_askings VALUES (?, ?, 2, 'revealed', 1, '', NULL)", (lesson, question))
        for seat, (entries, shown) in work.items():
            old.execute("INSERT INTO class_seats VALUES (?1, ?2, ?1, ?1, NULL, 0, 1, 0)", (seat, room))
            row = (lesson, question, seat, json.dumps(entries), shown)
            old.execute("INSERT INTO class_work VALUES (?, ?, ?, ?, ?)", row)
        for round_, (seat, entry) in enumerate(replies, 1):
            row = (lesson, question, round_, seat, entry)
            old.execute("INSERT INTO class_replies VALUES (NULL, ?, ?, ?, ?, ?, 0)", row)
    book = Markbook(school_in(folder).reopen(room))
    for seat in work:
        book.give_real_name(seat, "Ada")
    return book


def test_the_upgrade_keeps_every_seats_own_answers_in_order(tmp_path):
    luck, work, replies = Random(3), {}, []
    for seat in range(100, 300):
        entries = luck.sample(["2", "0.5", '"Ω"\n', "−1"], luck.randrange(5))
        entries += entries[:1] * (len(entries) > 1 and luck.random() < 0.5)
        replies += [(seat, entry) for entry in entries if luck.random() < 0.4]
        late = not entries or luck.random() < 0.2
        work[seat] = [""] * late + entries, bool(entries) and luck.random() < 0.5
    luck.shuffle(replies)
    room = upgraded(tmp_path, "half", work, replies).room
    steps = CourseworkStore(room.database).steps(Coursework(room).lesson(KEY.lesson).id, "half")
    assert {seat: [entry or "" for _, whose, entry, *_ in steps if whose == seat] for seat in work} == {
        seat: entries + [""] * shown for seat, (entries, shown) in work.items()
    }


@pytest.mark.parametrize(("one", "other"), [(100, 101), (101, 100)])
@pytest.mark.parametrize(("question", "wrong", "right"), [("half", "2", "0.5"), ("pick", "0", "1")])
def test_the_upgrade_orders_two_seats_by_their_replies(tmp_path, one, other, question, wrong, right):
    work = {one: ([wrong], True), other: ([right], True)}
    assert standing(upgraded(tmp_path, question, work, [(one, wrong), (other, right)]), question) == LATER


@pytest.mark.parametrize(
    ("question", "work", "replies", "expected"),
    [
        ("pick", {100: (["0", "1"], False)}, [], NO_MARK),
        ("pick", {100: (["0", "1"], False)}, [(100, "0")], NO_MARK),
        ("pick", {100: (["0", "1"], True)}, [(100, "0"), (100, "1")], LATER),
        ("pick", {100: (["1", "0", "1"], True)}, [(100, "0"), (100, "1")], FIRST),
        # Nothing but the order of joining tells these seats apart.
        ("half", {100: (["2"], False), 101: (["0.5"], False)}, [], LATER),
        ("half", {100: ([""], False), 101: (["0.5"], False)}, [], "shown"),
        ("half", {100: (["0.5"], False), 101: ([""], False)}, [], FIRST),
        ("half", {100: (["2"], True), 101: (["0.5"], False)}, [(100, "2")], "shown"),
        ("half", {100: (["2"], False), 101: (["0.5"], True)}, [(101, "0.5")], LATER),
        ("half", {100: (["", "0.5"], False), 101: (["2"], True)}, [(101, "2")], "shown"),
        ("half", {100: ([""], False), 101: (["0.5"], True)}, [(101, "0.5")], FIRST),
    ],
)
def test_the_upgrade_marks_as_rightly_as_version_2_allows(tmp_path, question, work, replies, expected):
    assert standing(upgraded(tmp_path, question, work, replies), question) == expected
