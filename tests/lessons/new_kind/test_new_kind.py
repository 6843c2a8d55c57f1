"""A kind of question that only added/interval.py defines works everywhere, with no edit to the product."""

import sys

import pytest
from bs4 import BeautifulSoup

from roulette.classroom.library import LessonFile
from roulette.classroom.marks.gradebook import gradebook_rows
from roulette.classroom.marks.markbook import Markbook
from roulette.lessons import Lesson
from roulette.lessons.homework import read_files
from roulette.lessons.kinds import question_from
from roulette.lessons.notebooks.building import build_document
from roulette.lessons.paper.handout import handout_pages
from roulette.text.words import Words
from tests.classroom.dice import LedClass, squeezed
from tests.classroom.pupils import Handset, class_of, csv_rows
from tests.classroom.screens import contents
from tests.lessons.driving import in_widget, on_page, student_copy
from tests.lessons.reading import write_notebook

ASKED, WORKING = "Between what ends does the total of two dice lie?", "Two ones, or two sixes."
FIELDS = {"text": ASKED, "low": 2, "high": 12, "working": WORKING}


@pytest.fixture
def notebook(tmp_path):
    return write_notebook(
        tmp_path / "totals.ipynb",
        "from roulette.lessons import Lesson\nlesson = Lesson(title='Totals')",
        f"from roulette.lessons.questions.interval import IntervalQuestion\n"
        f"lesson.ask(IntervalQuestion(**{FIELDS!r}))",
        "lesson.exercise('How many faces has a die?', 6)",
        "lesson.review()",
    )


@pytest.fixture
def lesson_file(notebook):
    return LessonFile("title: Totals", "Totals", "", str(notebook), None)


def check(shown, low, high):
    shown.fill("Lower end", low)
    shown.fill("Upper end", high)
    return shown.press("Check")


def marks(room):
    """Each student's standing, last answer and mark, from the gradebook file."""
    book = Markbook(room)
    rows = csv_rows(gradebook_rows([book.sheet(each) for each in book.assignments()], Words()))
    columns = (": Exercise 1", ": Exercise 1, answer", ": right")
    return [[cell for end in columns for name, cell in row.items() if name.endswith(end)] for row in rows]


def test_it_is_found_by_being_in_the_folder():
    assert "roulette.lessons.questions.interval" not in sys.modules
    assert question_from({"kind": "interval", **FIELDS}).judge("2 to 12").right


def test_in_a_notebook():
    lesson = Lesson(title="Totals")
    lesson.exercise("How many faces has a die?", 6)
    shown = in_widget(lesson.ask(question_from({"kind": "interval", **FIELDS})))
    review = in_widget(lesson.review())
    assert shown.text.startswith(f"Exercise 2 {ASKED}")
    assert "Give both ends." in check(shown, "2", "")
    assert "12 to 2? Not yet. The lower end comes first." in check(shown, "12", "2")
    assert shown.control("Lower end")["value"] == "12" and WORKING not in shown.text
    assert f"Correct. {WORKING} Answer: 2 to 12." in check(shown, "2", "12")
    assert "You have solved 1 of the 2 exercises." in review.press("Check my predictions")


def test_led_from_the_front_and_then_in_the_marks(tmp_path, lesson_file):
    scene = LedClass(tmp_path, lesson_file)
    scene.press("Ask the class")
    assert ASKED in squeezed(scene.projector)
    right, reversed_ends, silent = (phone.look() for phone in scene.phones)
    form = BeautifulSoup(right.shown["html"], "html.parser").select_one("form[data-move=reply]")
    assert [field["name"] for field in form.select("input")] == ["low", "high"]
    assert silent.send("reply", low="2", high="") == "Give both ends."
    assert right.send("reply", low="2", high="12.0") == reversed_ends.send("reply", low="12", high="2") == ""
    assert "2 of 3 have answered" in squeezed(scene.projector) and "You said 12 to 2" in squeezed(
        reversed_ends
    )
    scene.press("Close the question")
    assert WORKING not in scene.public() and "2 to 12" not in contents(scene.projector)
    scene.press("Reveal the answer")
    for page in (scene.projector, *scene.phones):
        assert f"{WORKING} Answer: 2 to 12." in squeezed(page)
    assert "You were right" in right.wording and "The lower end comes first." in reversed_ends.wording
    assert marks(scene.room) == [
        ["right first time", "2 to 12.0", "1"],
        ["shown", "12 to 2", "0"],
        ["not tried", "", ""],
    ]
    scene.teacher.turn_to("Marks")
    assert "1 answered “12 to 2”. The lower end comes first." in contents(scene.teacher)


def test_at_their_own_pace_and_then_in_the_marks(tmp_path, lesson_file):
    scene = LedClass(tmp_path, lesson_file, way="Open at their own pace")
    ada, bo, _ = scene.phones
    shown = ada.open_lesson().questions[0]
    assert "Give both ends." in check(shown, "", "12")
    assert "12 to 2? Not yet. The lower end comes first." in check(shown, "12", "2")
    assert WORKING not in ada.received and "2 to 12" not in ada.received
    after_a_restart = Handset(tmp_path).open_lesson().questions[0]
    assert after_a_restart.control("Upper end")["value"] == "2"
    assert f"Correct. {WORKING}" in check(after_a_restart, "2", "12")
    gave_up = bo.open_lesson().questions[0]
    check(gave_up, "1", "6")
    assert WORKING in gave_up.press("Show me how")
    assert marks(scene.room) == [
        ["right later", "2 to 12", "1"],
        ["shown", "1 to 6", "0"],
        ["not tried", "", ""],
    ]


def test_on_paper(notebook):
    pages = handout_pages(build_document(notebook).key, Words())
    sheet, key = (BeautifulSoup(page, "html.parser").section.get_text(" ", True) for page in pages.values())
    assert sheet == f"Exercise 1 {ASKED} Lower end Upper end"
    assert key == f"Exercise 1 {ASKED} 2 to 12 {WORKING}"


def test_in_a_hand_in_file_and_then_in_the_marks(tmp_path, notebook):
    document, files = build_document(notebook), []
    question, _, last = document.blocks
    left_in_the_boxes = {f"{question.id} low": "2", f"{question.id} high": "12"}
    for name, drafts in (("Ada", left_in_the_boxes), ("Bo", {})):
        copy = student_copy(document)
        check(on_page(copy, question), "1", "12")
        review = on_page(copy, last)
        review.fill("Your name", name)
        review.press("Hand in", **drafts)
        files.append((review.file.name, review.file.text.encode()))
    room, _ = class_of(tmp_path, 0)
    _, problems = Markbook(room).homework.take(read_files(files), document.key, document.words)
    assert problems == []
    assert marks(room) == [["right later", "2 to 12", "1"], ["wrong", "1 to 12", "0"]]
