"""A teacher's lesson as a file, on paper and in the marks, and which version of a lesson is used."""

import pytest

from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.library import LessonLibrary
from roulette.classroom.marks.markbook import Markbook
from roulette.lessons.drafts.text_file import read_lesson
from roulette.settings import Settings
from roulette.store.database import Database
from tests.classroom.editor.teacher import COINS, NAME, Teacher
from tests.classroom.marks.lesson import column, handed_in
from tests.classroom.pupils import class_of
from tests.classroom.screens import control, wording

OTHER = COINS.replace(b"Toss them", b"Flip them")


def restarted(folder, lesson=None):
    library = LessonLibrary(Database(folder), Settings())
    library.start(lesson and str(lesson))
    return library


@pytest.mark.slow
def test_a_drop_asks_before_it_replaces_the_teachers_work(tmp_path):
    teacher = Teacher.with_coins(tmp_path)
    for choice, first_words in (("Cancel", "Toss"), ("Keep both", "Toss"), ("Replace it", "Flip")):
        teacher.drop(OTHER)
        assert "Toss" in teacher.own.draft(NAME).to_json()
        teacher.press(choice)
        assert first_words in restarted(tmp_path).read(NAME).to_json()
    assert [record.title for record in teacher.own.all()] == ["Coins", "Coins (2)"]
    teacher.own.undo(NAME)
    assert "Toss" in teacher.own.draft(NAME).to_json()


@pytest.mark.parametrize(
    ("content", "name", "refusal"),
    [
        (COINS.replace(b"(1/2)^2", b"1/(2"), "coins.txt", "Line 10 of coins.txt"),
        (COINS.replace(b"Title", b"Tite").decode().encode("utf-16"), "coins.txt", "Line 1 of coins.txt"),
        (b"PK\x03\x04", "coins.docx", "not plain text"),
        (b'{"cells": []}', "coins.ipynb", "A notebook is a program"),
    ],
)
@pytest.mark.slow
def test_a_file_that_is_no_good_lesson_is_refused(tmp_path, content, name, refusal):
    teacher = Teacher(tmp_path)
    assert refusal in teacher.drop(content, name, among_lessons=not name.endswith(".txt"))
    assert teacher.own.all() == []


@pytest.mark.slow
def test_an_edited_copy_is_used_in_place_of_the_named_file_until_the_teacher_goes_back(tmp_path):
    (path := tmp_path / "coins.txt").write_bytes(COINS + b"\n[Quick question]\nTea?\n")
    teacher = Teacher(tmp_path, lesson=restarted(tmp_path, path).named)
    teacher.press("Quick question", "Ask", "Put the question away", "Lessons", "Edit")
    teacher.type("intro", "text", "My own words.")
    teacher.send("done")
    assert "in place of coins.txt" in wording(teacher.page)
    assert "My own words." in restarted(tmp_path, path).read(NAME).to_json()
    teacher.press("Go back to the original", "Go back")
    assert "Toss them" in teacher.page.library.read(NAME).to_json()
    teacher.press("Edit")
    assert teacher.draft.parts[0].typed("text").endswith("together.")
    teacher.send("undo")
    assert teacher.draft.parts[0].typed("text") == "My own words."


@pytest.mark.slow
def test_a_copy_of_ours_prints_its_own_questions_and_marks_their_hand_in_files(tmp_path):
    room, seats = class_of(tmp_path, 1)
    Markbook(room).give_real_name(seats[0], "Ada")
    teacher = Teacher(tmp_path)
    teacher.drop(COINS.replace(b"Coins\n", b"Coins\nCopy of lesson: 1\nMarks kept under: 1\n", 1))
    assert "in the place of our lesson 1" in wording(teacher.page)
    teacher.press("Open for catching up", "Close the lesson", "Edit")
    part = teacher.add("number", question="Three heads?", answer="1/8")
    teacher.send("done")
    assert b"Three heads?" in teacher.download("Worksheet")[1]
    control(teacher.page, "Questions from").value = True
    assert teacher.download("Worksheet")[0].startswith("lesson-1-")
    key = read_lesson(*teacher.download("Download")[::-1]).key
    name, content = handed_in("Ada", "1", key, **{part: ("0.125",)})
    assert teacher.drop(content, name, among_lessons=True) == ""
    assert column(Markbook(room), "1. Coins (homework): right") == {"Ada": "1"}


@pytest.mark.slow
def test_a_copy_of_one_of_ours_has_the_same_questions_and_keeps_our_parts(tmp_path):
    room, _ = class_of(tmp_path, 1)
    teacher = Teacher(tmp_path)
    teacher.press("Lead from the front")
    before = FrontOfClass(room).lesson.key.questions
    teacher.press("Lessons", "Edit")
    for part in teacher.draft.parts:
        assert teacher.send("select", part.id) == ""
    assert "Hide it instead" in teacher.send("delete", teacher.draft.parts[0].id)
    teacher.send("done")
    assert "(yours)" in wording(teacher.page) and FrontOfClass(room).lesson.key.questions == before
