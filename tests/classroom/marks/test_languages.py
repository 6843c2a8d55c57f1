"""A class's marks and files, whichever language its teacher and each student have."""

import shutil

import pytest

from roulette.classroom.activities.one_wheel.model import OneWheel
from roulette.classroom.coursework import Coursework
from roulette.classroom.export import result_rows, spin_rows
from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.marks.markbook import Markbook
from roulette.classroom.marks.views import question_answers
from roulette.classroom.roster.one_student import OneStudent
from roulette.classroom.roster.student_file import student_file
from roulette.lessons.answers.entries import entry_of
from roulette.lessons.drafts.quick import QuickQuestion, ReplyForm
from roulette.lessons.questions.attempts import Step
from roulette.rules.table import Rules
from roulette.store.database import FILE_NAME
from roulette.text.words import Words
from tests.classroom.marks.console import click, marks_tab, markup, said
from tests.classroom.marks.rosters import load
from tests.classroom.pupils import class_of, in_play, launch, school_in
from tests.lessons.driving import document
from tests.store.make_fixture import FIXTURES

ENGLISH, FRENCH, SPANISH = EVERY = [Words(language=code) for code in ("en", "fr", "es")]


def taught(folder, words):
    """Each student types the same characters, which are right only where a comma is a decimal mark."""
    room, seats = class_of(folder, 3)
    coursework = Coursework(room)
    FrontOfClass(room).ask_quickly(QuickQuestion(ReplyForm.NUMBER, "X?", answer="5/2"), words)
    quick, lesson = coursework.lesson("quick"), coursework.use(document(2).key.in_language(words.language))
    for seat, theirs in zip(seats, EVERY, strict=True):
        coursework.record(quick, seat, Step(quick.key.questions[0].id, entry_of("2,500", theirs)))
        coursework.record(lesson, seat, Step(lesson.key.questions[0].id, "0"))
    return room, seats


@pytest.mark.slow
def test_a_class_that_is_started_again_in_another_language_keeps_its_marks(tmp_path):
    room, seats = taught(tmp_path, FRENCH)
    assert Coursework(room).has_current(document(2).key.in_language("es"))
    for words in EVERY:
        book, wanted = Markbook(room), document(2).key.in_language(words.language)
        quick, lesson = map(book.sheet, book.assignments(words))
        assert list(map(quick.right, quick.rows)) == [0, 1, 1]
        assert (quick.key.title, lesson.key) == (words("Quick questions"), wanted)
        console = marks_tab(tmp_path, language=words.language)
        click(console, wanted.questions[0].id)
        assert " ".join(wanted.questions[0].options[0].split()) in said(console)
        assert wanted.questions[0].label in markup(console)
        page = student_file(OneStudent.with_seat(room, seats[1]), words)[1].decode()
        assert f"2,500 {words('(right)')}" in page and wanted.title in page


def test_an_answer_that_the_teacher_would_read_otherwise_says_how_it_was_read(tmp_path):
    room, _ = taught(tmp_path, ENGLISH)
    book = Markbook(room)
    sheet = book.sheet(book.assignments(ENGLISH)[0])
    assert question_answers(sheet, 0, list(sheet.rows), ENGLISH).count("Read as 2.5.") == 2


@pytest.mark.slow
def test_files_for_other_programs_are_the_same_in_every_language(tmp_path):
    def files(words):
        room, seats = taught(tmp_path / words.code, words)
        load(book := Markbook(room), "Name,ID\nAda,1001\n")
        book.give_real_name(seats[0], "Ada")
        lesson = Coursework(room).lesson("2")
        drawn = next(each for each in lesson.key.questions if each.earns_mark)
        Coursework(room).record(lesson, seats[0], Step(drawn.id, None))
        rules = Rules.load("american")
        in_play(launch(OneWheel, room, rules), seats)
        marks = [[name, *rest] for name, _, *rest in book.gradebook(words)]  # a roster's nicknames are random
        return marks, book.school_file().as_csv(words), result_rows(room, words), spin_rows(room, words)

    english, french, spanish = map(files, EVERY)
    assert french == english == spanish
    assert "2. Expected value: Prediction 1" in english[0][0] and b"2. Expected value (out of" in english[1]


@pytest.mark.slow
def test_the_keys_of_the_last_release_are_shown_in_the_teachers_language(tmp_path):
    shutil.copyfile(FIXTURES / "version-2-term" / FILE_NAME, tmp_path / FILE_NAME)
    book = Markbook(school_in(tmp_path).room())
    assert book.gradebook(FRENCH) == book.gradebook(ENGLISH)
    for english, french in zip(
        *(map(book.sheet, book.assignments(words)) for words in EVERY[:2]), strict=True
    ):
        assert list(map(french.right, french.rows)) == list(map(english.right, english.rows))
        assert not set(map(FRENCH.of, french.labels)) & set(english.labels)
        assert (french.key.title == english.key.title) == english.key.lesson.startswith("title: ")
