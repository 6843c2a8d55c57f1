"""Every released version's database still opens. make_fixture.py says what is in one."""

import json
import shutil
import sqlite3
from contextlib import closing
from fractions import Fraction

import pytest

from roulette import systems
from roulette.classroom.activities import current_activity
from roulette.classroom.export import result_rows, spin_rows
from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.library import LessonLibrary
from roulette.classroom.marks.gradebook import gradebook_rows
from roulette.classroom.marks.markbook import Markbook
from roulette.classroom.school import School
from roulette.settings import Settings
from roulette.store.accounts import Accounts
from roulette.store.database import FILE_NAME, Database
from roulette.store.games import Games
from roulette.store.history import History
from roulette.store.migrations import VERSION
from roulette.text.words import Words
from tests.classroom.marks.lesson import handed_in, sheets, take
from tests.classroom.pupils import Handset, csv_rows, school_in
from tests.store.ledger import audit
from tests.store.make_fixture import FIXTURES
from tests.store.people import PASSWORD


@pytest.fixture(params=sorted(FIXTURES.glob("version-*.db")), ids=lambda path: path.stem)
def old(request, tmp_path):
    shutil.copyfile(request.param, tmp_path / FILE_NAME)
    with Database(tmp_path) as database:
        yield database


def schema(database):
    with database.reading() as connection:
        return connection.execute("SELECT name, sql FROM sqlite_master ORDER BY name").fetchall()


def test_it_ends_up_with_todays_schema(old, tmp_path):
    """If this fails, a released schema file was edited: put the change in a new version."""
    old.check()
    with Database(tmp_path / "new") as new:
        assert schema(old) == schema(new)


def test_its_history_reads_the_same(old):
    games = History(old, Accounts(old).log_in("ZOË", PASSWORD).user).games()
    assert [(game.rules.name, game.spins, game.topped_up, game.cash, game.ending) for game in games] == [
        ("outlast", 1, 0, 0, "ruin"),
        ("chance", 2, 50, 400, "left"),
        ("en-prison", 2, 0, 100, None),
    ]
    assert (games[0].rules.numbers, games[0].expected_net) == (10, 40)


def test_its_open_game_plays_on(old):
    game = Games(Accounts(old).log_in("Zoë", PASSWORD)).resume()
    assert game.held == {"red": 10}
    assert game.npcs[2].style == systems.Proportional(fraction=Fraction(1, 5))
    assert game.spin("1").net == 10
    assert [game.spin().pocket for _ in range(3)] == ["23", "16", "4"]  # the same stream as in version 1
    assert len(audit(old.path)) == 9


def test_its_class_reads_the_same(old, request):
    room = School(old).room()
    assert [seat.nickname for seat in room.seats()] == ["Otter", "Wren"]
    assert len(result_rows(room, Words())) == 1 + 3 * 2
    # Since version 2, a hundred spins are played out when the next activity starts.
    hundred = 10 if request.node.callspec.id == "version-1" else 200
    assert len(spin_rows(room, Words())) == 1 + 1 + hundred + 4


def test_its_class_plays_on_from_the_same_phone(old):
    phone = Handset(old.path.parent, "device Wren")
    assert "You: 4 of 190 spins" in phone.wording
    assert phone.send("spin", spins=1) == ""
    activity = current_activity(School(old).room())
    assert [(entry.prediction, entry.spins) for entry in activity.entries()] == [(20, 0), (20, 5)]


def rows_by_table(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.row_factory = sqlite3.Row
        tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {table: [*map(dict, connection.execute(f"SELECT * FROM {table}"))] for (table,) in tables}


def test_the_upgrade_from_version_1_keeps_every_value(tmp_path):
    path = shutil.copyfile(FIXTURES / "version-1.db", tmp_path / FILE_NAME)
    before = rows_by_table(path)
    with Database(tmp_path) as database, database.reading() as connection:
        assert connection.execute("PRAGMA foreign_key_check").fetchall() == []
    after = rows_by_table(path)
    assert len({row.pop("seed") for row in after["classes"]} - {""}) == len(before["classes"])
    added = {"classes": {"name": "", "roster_only": 0}, "class_entries": {"notes": "{}"}}
    assert len(before["class_entries"]) == 6
    for table, rows in before.items():
        assert after[table] == [row | added.get(table, {}) for row in rows]


def test_a_quick_key_that_version_2_stored_is_taken_as_its_teacher_rounded_it(tmp_path):
    path = shutil.copyfile(FIXTURES / "version-2.db", tmp_path / FILE_NAME)
    keys = [0.47, -0.5, 2.5e-7, 18, "1/3"]
    questions = [{"kind": "number", "id": str(key), "label": "", "text": "É?", "answer": key} for key in keys]
    with closing(sqlite3.connect(path)) as connection, connection:
        (stored,) = connection.execute("SELECT answer_key FROM class_lessons WHERE name = 'quick'").fetchone()
        key = json.loads(stored)
        key["questions"] += questions
        connection.execute("UPDATE class_lessons SET answer_key = ? WHERE name = 'quick'", [json.dumps(key)])
    school = school_in(tmp_path)
    poll, *numbers = FrontOfClass(school.reopen(school.listings()[0].record.id)).quick_questions()
    assert [poll.text, *(question.text for question in numbers)] == ["Tea?", *["É?"] * len(keys)]
    for entries, right in (("18/38 -0.504 2.54e-7 18 0.33", True), ("18/37 -0.51 2.6e-7 18.01 0.3", False)):
        pairs = zip(numbers, entries.split(), strict=True)
        assert {question.judge(entry).right for question, entry in pairs} == {right}


def test_a_lesson_from_the_editor_of_version_3_is_read_and_undone(tmp_path):
    shutil.copyfile(FIXTURES / "version-3.db", tmp_path / FILE_NAME)
    library = LessonLibrary(Database(tmp_path), Settings())
    lesson = library.read("own-fixture")
    assert (lesson.title, library.own.draft("own-fixture").title) == ("Coins", "Two coins")
    assert lesson.key.questions[0].judge("25%").right and "data:image/gif" in lesson.to_json()
    library.own.undo("own-fixture")
    assert library.own.draft("own-fixture").title == "Coins"


def test_its_class_carries_on_and_takes_marks(old):
    book = Markbook(School(old).begin())
    book.give_real_name(book.room.seat_of("device Wren").id, "Ada")
    take(book, handed_in("Ada", half=("0.5",)))
    (row,) = csv_rows(gradebook_rows(sheets(book), Words()))
    assert (row["nickname"], row["Μισά (homework): right"]) == ("Wren", "1")


def test_the_latest_fixture_has_a_row_in_every_table_of_a_class(tmp_path):
    rows = rows_by_table(shutil.copyfile(FIXTURES / f"version-{VERSION}.db", tmp_path / FILE_NAME))
    assert [table for table in rows if table.startswith("class") and not rows[table]] == []


@pytest.mark.parametrize("version", range(2, VERSION + 1))
def test_a_unit_reads_the_same_goes_on_and_is_deleted_whole(tmp_path, version):
    path = shutil.copyfile(FIXTURES / f"version-{version}.db", tmp_path / FILE_NAME)
    school = school_in(tmp_path)
    unit, other = (listing.record for listing in school.listings())
    book = Markbook(school.reopen(unit.id))
    assert Handset(tmp_path, "device Lynx").send("reply", answer="2") == ""
    headings = (
        "name",
        "Μισά: E1",
        "Μισά (homework): W1, answer",
        "Quick questions: Quick question 1, answer",
    )
    assert [[row[name] for name in headings] for row in csv_rows(book.gradebook(Words()))] == [
        ["Ada Lovelace", "right first time", "Because.", ""],
        *[["Alan Turing", "not tried", "", ""]] * (version >= 3),  # who is on the roster, and never came
        ["", "wrong", "", "No"],
    ]
    assert {row["name"] for row in csv_rows(result_rows(book.room, Words()))} == {
        "Catch the truth",
        "Beat the wheel",
    }
    assert [solved.guess for solved in current_activity(book.room).solved()] == [60]
    for record in (unit, other):
        school.delete(record.id)
    assert {table for table, rows in rows_by_table(path).items() if rows and "class_" in table} == {
        "class_teachers"
    }
