"""A whole term that the release with storage format 2 stored is still marked in full.

That release made everything in fixtures/version-2-term/, which is never made again:

- roulette.db has four students. They had the nine lessons, led or at their own pace, with reveals, second
  rounds, pooled spins and homework; quick questions of every kind; and a teacher's own lesson, dice.ipynb,
  whose first question was reworded on the way.
- handed-in/ has Hand in files that the class has not yet been given. One is from before that rewording.
- 2-expected-value.ipynb is that release's lesson 2, as a teacher who copied it still has it.
- marks.csv is the release's own gradebook once it had been given them, and pooled.json its pooled results.

Each answer is plainly right or plainly wrong, so that no finer rule of marking has a say.
"""

import csv
import json
import shutil

import pytest
from click.testing import CliRunner

from roulette.classroom import library
from roulette.classroom.coursework import Coursework
from roulette.classroom.led.asking import REVEALED, UNASKED, Asking
from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.marks.markbook import Markbook
from roulette.classroom.marks.scores import lesson_scores
from roulette.cli import main
from roulette.cli import marks as marks_command
from roulette.lessons.explorers import pooling
from roulette.lessons.fixed_exercises import cells_of_fixed_exercises, with_fixed_exercises
from roulette.lessons.homework import read_paths
from roulette.lessons.notebooks.building import build_document
from roulette.store.database import FILE_NAME
from roulette.text.words import Words
from tests.classroom.marks.console import said, send
from tests.classroom.marks.drawn import homework_file, right
from tests.classroom.marks.lesson import column, gradebook, take
from tests.classroom.pupils import school_in
from tests.classroom.screens import open_page
from tests.lessons.driving import document
from tests.store.make_fixture import FIXTURES
from tests.wording_check import casino_words

TERM = FIXTURES / "version-2-term"
OLD_FILE, OLD_COPY = TERM / "handed-in" / "Late-Comer-Expected-value.json", TERM / "2-expected-value.ipynb"
SAME_NUMBERS = "everybody had the same numbers"


def todays_keys():
    return [*(document(number).key for number in range(1, 10)), build_document(TERM / "dice.ipynb").key]


def released_gradebook():
    with (TERM / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["name"] or row["nickname"]: row for row in csv.DictReader(file)}


def in_order(rows):
    return {who: list(row.items()) for who, row in rows.items()}


def files_for(key):
    pile = read_paths(sorted((TERM / "handed-in").iterdir()))
    return pile._replace(files=[file for file in pile.files if file[1].lesson == key.lesson])


@pytest.fixture(params=["as it was stored", "with each lesson used again"])
def room(request, tmp_path):
    """Using a lesson again gives its questions the ids of their cells."""
    shutil.copyfile(TERM / FILE_NAME, tmp_path / FILE_NAME)
    room = school_in(tmp_path).room()
    for key in todays_keys() if "again" in request.param else ():
        stored = Coursework(room).lesson(key.lesson).key
        assert not Coursework(room).use(key).key.by_id.keys() & stored.by_id.keys()
    return room


def test_the_gradebook_is_the_one_that_the_release_gave(room):
    book = Markbook(room)
    for lesson in Coursework(room).lessons():
        pile = files_for(lesson.key)
        count, remarks = book.homework.take(pile, lesson.key, Words())
        assert count == len(pile.files) and all(SAME_NUMBERS in remark for remark in remarks)
    assert in_order(gradebook(book)) == in_order(released_gradebook())


def test_pooled_spins_give_the_same_results(room):
    coursework = Coursework(room)
    results = {
        f"{lesson.key.lesson} {question.label}": [
            list(pooling.results(question, own[question.id].last))
            for _, own in sorted(coursework.attempts(lesson, question.id).items())
        ]
        for lesson in coursework.lessons()
        for question in lesson.key.questions
        if question.is_experiment
    }
    assert results == json.loads((TERM / "pooled.json").read_text())


def test_the_led_lesson_is_still_at_its_question_with_its_replies(room):
    """The drawn question that takes its place has other numbers, and so has not been asked."""
    shown, coursework = FrontOfClass(room).shown, Coursework(room)
    assert shown.phase == (UNASKED if shown.lesson.key.retired else REVEALED)
    *_, fixed = (each for each in coursework.lesson("2").key.questions if each.label == "Exercise 2")
    assert (shown.lesson.key.lesson, shown.question.id) == ("2", shown.lesson.key.counts_for(fixed))
    assert list(Asking(room, shown.lesson, fixed).entries(1).values()) == ["-1/19", "-1/19", "-1/19"]


@pytest.mark.parametrize("number", range(1, 10))
def test_a_class_that_never_had_the_old_lesson_gives_its_file_the_same_columns(tmp_path, number):
    book, key = Markbook(school_in(tmp_path).room()), document(number).key
    count, (remark,) = book.homework.take(files_for(key), key, Words())
    assert count == 1 and SAME_NUMBERS in remark
    own = [each for each in released_gradebook()["Late Comer"].items() if each[0].startswith(f"{number}. ")]
    assert in_order(gradebook(book))["Late Comer"][3:] == [each for each in own if "(homework)" in each[0]]


def test_the_command_gives_an_old_file_the_same_columns(tmp_path, monkeypatch):
    monkeypatch.setattr(marks_command, "read_document", lambda *_: document(2))
    result = CliRunner().invoke(main, ["marks", str(OLD_FILE), "-o", str(tmp_path / "marks.csv")])
    assert SAME_NUMBERS in result.stderr
    with (tmp_path / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    assert row.items() <= released_gradebook()["Late Comer"].items() and len(row) == 3 + 3 + 2 * 11


def test_homework_from_a_teachers_copy_of_an_old_notebook_is_marked_and_named(tmp_path):
    book, key = Markbook(school_in(tmp_path).room()), document(2).key
    count, (problem,) = take(book, homework_file(build_document(OLD_COPY).key, "Ada", {3: "-1/19"}), key=key)
    assert count == 1 and "everybody had the same numbers" in problem
    assert gradebook(book)["Ada"]["2. Expected value (homework): right"] == "1"


def test_a_class_that_last_had_the_old_lesson_takes_files_for_todays(tmp_path, monkeypatch):
    shutil.copyfile(TERM / FILE_NAME, tmp_path / FILE_NAME)
    monkeypatch.setattr(library, "read_document", lambda *_: document(2))
    console, book = open_page(tmp_path, "teacher"), Markbook(school_in(tmp_path).room())
    send(
        console,
        homework_file(document(2).key, "New Comer", {3: right}),
        (OLD_FILE.name, OLD_FILE.read_bytes()),
    )
    assert "Marked 2 files" in said(console)
    heading = "2. Expected value (homework): right"
    before = {who: row[heading] for who, row in released_gradebook().items() if who != "Early Bird"}
    assert column(book, heading) == before | {"New Comer": "1"}


def test_a_fixed_exercise_shares_its_mark_with_the_drawn_one_in_its_cell(room):
    for number in range(1, 10):
        key, cells = Coursework(room).use(document(number).key).key, cells_of_fixed_exercises(str(number))
        assert {key.by_id[old].fingerprint: new for old, new in key.retired} == cells


def test_an_old_mark_keeps_its_total_beside_marks_for_the_longer_lesson(tmp_path):
    book, key = Markbook(school_in(tmp_path).room()), document(2).key
    exercises = [place for place, each in enumerate(key.questions) if each.earns_mark]
    first_number = next(place for place in exercises if key.questions[place].has_own_numbers)
    files = (OLD_FILE.name, OLD_FILE.read_bytes()), homework_file(key, "New Comer", {first_number: right})
    take(book, *files, key=key)
    released = released_gradebook()["Late Comer"]
    old_right, old_total = (released[f"2. Expected value (homework): {each}"] for each in ("right", "out of"))
    assert column(book, "2. Expected value (homework): right") == {"Late Comer": old_right, "New Comer": "1"}
    totals = column(book, "2. Expected value (homework): out of")
    assert totals == {"Late Comer": old_total, "New Comer": str(len(exercises))}
    (sheet,) = map(book.sheet, book.assignments())
    (old, _), scores = sheet.rows, lesson_scores(sheet)
    assert scores.scores[old] / scores.out_of == pytest.approx(int(old_right) / int(old_total))
    assert f"without {len(exercises) - int(old_total)} of these exercises" in str(sheet.remarks_on(old))
    for label, question in zip(sheet.labels, sheet.questions, strict=True):
        assert label.removesuffix(" (2)") == key.by_id[sheet.key.counts_for(question)].label


def test_a_teachers_copy_of_an_old_notebook_keeps_its_fixed_exercises(room):
    book, key = Markbook(room), build_document(OLD_COPY).key
    assert with_fixed_exercises(key, Words()) == key
    assert take(book, (OLD_FILE.name, OLD_FILE.read_bytes()), key=key) == (1, [])
    marked, released = gradebook(book)["Late Comer"], released_gradebook()["Late Comer"]
    assert all(marked[heading] == cell for heading, cell in released.items() if heading.startswith("2. "))


def test_the_fixed_exercises_have_a_neutral_wording_in_a_copy_and_in_the_marks(tmp_path):
    (copy := tmp_path / "copy.ipynb").write_bytes(
        OLD_COPY.read_bytes().replace(b"Lesson(2)", b"Lesson(2, neutral=True)")
    )
    keys = [build_document(copy).key, with_fixed_exercises(document(2).key, Words(neutral=True))]
    for key in keys:
        fixed = [each for each in key.questions if each.earns_mark and not each.has_own_numbers]
        assert len(fixed) == 7
        assert not casino_words(
            " ".join(f"{each.text} {each.hint} {each.working} {each.slips}" for each in fixed)
        )
