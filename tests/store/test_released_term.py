"""A whole term that the release with storage format 2 stored is still marked in full.

That release made everything in fixtures/version-2-term/, which is never made again:

- roulette.db has four students. They had the nine lessons, led or at their own pace, with reveals, second
  rounds, pooled spins and homework; quick questions of every kind; and a teacher's own lesson, dice.ipynb,
  whose first question was reworded on the way.
- handed-in/ has Hand in files that the class has not yet been given. One is from before that rewording.
- marks.csv is the release's own gradebook once it had been given them, and pooled.json its pooled results.

Each answer is plainly right or plainly wrong, so that no finer rule of marking has a say.
"""

import csv
import json
import shutil

import pytest

from roulette.classroom.coursework import Coursework
from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.marks.markbook import Markbook
from roulette.lessons.explorers import pooling
from roulette.lessons.hand_in import read_paths
from roulette.lessons.notebooks.building import build_document
from roulette.store.database import FILE_NAME
from roulette.text.words import Words
from tests.classroom.marks.lesson import gradebook
from tests.classroom.pupils import school_in
from tests.lessons.driving import document
from tests.store.make_fixture import FIXTURES

TERM = FIXTURES / "version-2-term"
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
    shown = FrontOfClass(room).shown
    assert (shown.lesson.key.lesson, shown.question.label, shown.phase) == ("2", "Exercise 2", "revealed")
    assert list(shown.entries(1).values()) == ["-1/19", "-1/19", "-1/19"]


@pytest.mark.parametrize("number", range(1, 10))
def test_a_class_that_never_had_the_old_lesson_gives_its_file_the_same_columns(tmp_path, number):
    book, key = Markbook(school_in(tmp_path).room()), document(number).key
    count, (remark,) = book.homework.take(files_for(key), key, Words())
    assert count == 1 and SAME_NUMBERS in remark
    own = [each for each in released_gradebook()["Late Comer"].items() if each[0].startswith(f"{number}. ")]
    assert in_order(gradebook(book))["Late Comer"][3:] == [each for each in own if "(homework)" in each[0]]
