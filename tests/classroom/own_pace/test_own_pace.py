"""A lesson at their own pace, through the console, a projector and each seat's cards, with no browser."""

import os
import re
from itertools import product
from pathlib import Path

import pytest

from roulette import Rules
from roulette.classroom.activities.one_wheel.model import OneWheel
from roulette.classroom.coursework import Coursework
from roulette.classroom.marks.gradebook import gradebook_rows
from roulette.classroom.marks.markbook import Markbook
from roulette.classroom.own_pace import demo
from roulette.classroom.own_pace.desk import Desk
from roulette.classroom.own_pace.notebook import student_notebook
from roulette.classroom.own_pace.student import CALLED, DISMISSED, WORKING, Usher
from roulette.classroom.phone.switchboard import Switchboard
from roulette.classroom.shelf import shelf
from roulette.lessons.hosting import Host, hosted_by
from roulette.lessons.marking import Work, assess
from roulette.settings import Settings
from roulette.text.words import Words
from roulette.ui import kit
from tests.classroom.dice import CELLS, LedClass, ask_quickly, dice_lesson, squeezed, write_notebook
from tests.classroom.marks.lesson import sheets
from tests.classroom.pupils import Handset, csv_rows, launch, school_in
from tests.classroom.screens import contents, control, open_page, wording
from tests.harness import wait_until
from tests.text.pseudo import english_words
from tests.wording_check import casino_words

OPEN = "Open at their own pace"


class LessonPage(kit.Box):
    """The cards of the dice lesson, as one load of a student's page makes them."""

    def __init__(self, scene, student=0, cells=CELLS):
        desk, names = Desk(scene.room, scene.seats[student], "title: Dice"), {}
        self.usher = Usher(desk, Words())
        with hosted_by(Host(desk)):
            exec(cells[0], names)
        super().__init__(*(eval(cell, names) for cell in cells[1:] if cell[0] != "#"))

    def enter(self, field, text, name):
        control(self, field).value = text
        control(self, name).click()
        return squeezed(self)

    def look(self):
        self.usher.look()

    @property
    def alert(self):
        return kit.Alert()


@pytest.fixture
def scene(tmp_path):
    return LedClass(tmp_path, dice_lesson(tmp_path), way=OPEN)


def work_of(scene, student=0):
    used = Coursework(scene.room).lesson("title: Dice")
    work = Coursework(scene.room).work(used.id)
    return [work[question.id].get(scene.seats[student]) for question in used.key.questions]


def test_answers_are_stored_as_they_are_given_and_come_back_on_a_new_page(scene):
    assert "Open the lesson" in scene.phones[0].wording
    page = LessonPage(scene)
    control(page, "Twelve").click()
    assert "You have added." in page.enter("Your answer", "1/3", "Check")
    assert work_of(scene) == [Work(("1",)), Work(("1/3",)), None, None]
    page = LessonPage(scene)
    assert "1/3? Not yet" in wording(page) and "Multiply" not in contents(page)
    page.enter("Your answer", "1/36", "Check")
    assert work_of(scene)[1] == Work(("1/3", "1/36"))
    assert "Multiply them" in wording(LessonPage(scene))
    assert not re.search("1/3|Multiply|Hand in", contents(LessonPage(scene, student=1)))


def standings(scene, place):
    (sheet,) = sheets(Markbook(scene.room))
    return [row[place].standing.value for row in sheet.rows.values()]


def test_an_answer_after_the_reveal_earns_no_mark_unless_its_student_was_away(scene, tmp_path):
    scene.seats += [scene.room.join(f"device {n}", f"Student {n}").id for n in (3, 4, 5)]
    LessonPage(scene, 4).enter("Your answer", "1/3", "Check")
    scene.room.mark_present(scene.seats[3:], False)
    scene.press("Lead from the front", "Next", "Next", "Ask the class")
    scene.answer("1/36", "1/3")
    scene.press("Close the question", "Reveal the answer")
    assert "Multiply them" in Handset(tmp_path, "device 5").wording  # who comes in while it is up
    scene.press(OPEN)
    assert standings(scene, 1)[2:] == ["not tried", "not tried", "wrong", "not tried"]
    assert "3 of 5 have started" in wording(scene.projector)
    for student in range(6):
        assert "Correct." in LessonPage(scene, student).enter("Your answer", "1/36", "Check")
    first, later = "right first time", "right later"
    assert standings(scene, 1) == [first, "shown", "shown", first, later, "shown"]
    assert "Correct." in wording(LessonPage(scene, 2))
    assert ["it earns no mark" in wording(LessonPage(scene, n)) for n in (2, 3)] == [True, False]


def test_what_was_revealed_unasked_is_shown_and_is_not_marked_out_of(scene):
    scene.press("Lead from the front", *["Next", "Reveal the answer", "Reveal it"] * 4, OPEN)
    page = LessonPage(scene)
    control(page, "Seven").click(), control(page, "Take my turn").click()
    page.enter("Your answer", "1/36", "Check"), page.enter("Your explanation", "As told", "Save my answer")
    assert [standings(scene, place)[0] for place in range(4)] == ["shown", "shown", "shown", "answered"]
    (sheet,) = sheets(Markbook(scene.room))
    assert sheet.counted == [] and list(map(sheet.took_part, sheet.rows)) == [True, False, False]


QUIZ = [
    CELLS[0],
    *(f'lesson.choose("Choice {n}?", ["A{n}", "B{n}", "C{n}"], "C{n}")' for n in range(3)),
    *(f'lesson.exercise("Number {n}?", {n})' for n in range(1, 6)),
    "lesson.review()",
]


@pytest.fixture
def quiz(tmp_path):
    lesson = dice_lesson(tmp_path)
    write_notebook(Path(lesson.path), QUIZ)
    return LedClass(tmp_path, lesson, way=OPEN)


def marks_of(room):
    """The first student's, in the grid and in the gradebook file."""
    (sheet,) = sheets(Markbook(room))
    row = csv_rows(gradebook_rows([sheet], Words()))[0]
    return sheet.score(next(iter(sheet.rows))), f"{row['Dice: right']} of {row['Dice: out of']}"


def review_of(page):
    control(page, "Check my predictions").click()
    return " of ".join(re.search(r"solved (\d) of (?:the )?(\d)", wording(page)).groups())


def test_trying_every_option_earns_nothing_and_the_mark_is_out_of_all_that_was_set(quiz, tmp_path):
    page = LessonPage(quiz, cells=QUIZ)
    for number, letter in product(range(3), "ABC"):
        control(page, f"{letter}{number}").click()
    page.enter("Your answer", "1", "Check")
    assert {review_of(page), review_of(LessonPage(quiz, cells=QUIZ)), *marks_of(quiz.room)} == {"1 of 8"}
    quiz.press("Close the lesson")
    another_day = school_in(tmp_path).begin()
    assert marks_of(another_day) == ("1 of 8", "1 of 8")


def test_led_rounds_earn_as_ever_and_the_review_knows_what_was_led(quiz):
    quiz.press("Lead from the front", "Ask the class")
    quiz.answer("0")
    quiz.press("Close the question", "Show the spread", "Ask again")
    quiz.answer("2")
    quiz.press("Close the question", "Next", "Reveal the answer", "Reveal it")
    assert marks_of(quiz.room) == ("1 of 1", "1 of 1")  # opening it by mistake had set nothing
    quiz.press(OPEN)
    page = LessonPage(quiz, cells=QUIZ)
    control(page, "C1").click()
    assert {review_of(page), *marks_of(quiz.room)} == {"1 of 7"}  # nobody could try the second


def test_a_second_tab_gives_no_second_first_try(scene):
    for student in (0, 1):
        first, second = LessonPage(scene, student), LessonPage(scene, student)
        first.enter("Your answer", "1/3", "Check")
        if student:
            control(first, "Show me how").click()
        second.enter("Your answer", "1/36", "Check")
    assert standings(scene, 1) == ["right later", "shown", "not tried"]


def test_the_model_answer_opens_only_after_the_students_own(scene):
    page = LessonPage(scene)
    control(page, "Compare your answer with ours").click()
    assert "independent" not in contents(page)
    page.enter("Your explanation", "No memory", "Save my answer")
    assert "independent" not in contents(LessonPage(scene))
    control(page, "Compare your answer with ours").click()
    assert "independent" in contents(LessonPage(scene))
    assert work_of(scene)[2] == Work(("No memory",), shown=True)


@pytest.mark.parametrize(
    ("ending", "refusal"),
    [
        (lambda scene: scene.press("Close the lesson"), "closed the lesson"),
        (lambda scene: scene.press("Lead from the front"), "closed the lesson"),
        (lambda scene: launch(OneWheel, scene.room, Rules.load("american")), "closed the lesson"),
        (lambda scene: scene.room.remove(scene.seats[0]), "no longer in the class"),
        (lambda scene: scene.room.move_seat(scene.seats[0], "another browser"), "no longer has your seat"),
        (lambda scene: scene.teacher.school.new_class(), "class has ended"),
    ],
    ids=["closed", "led", "an activity", "removed", "moved", "a new class"],
)
def test_a_page_that_stays_can_save_and_learn_nothing_more(scene, ending, refusal):
    page = LessonPage(scene)
    page.enter("Your answer", "1/3", "Check")
    ending(scene)
    assert refusal in page.enter("Your answer", "1/36", "Check")
    control(page, "Show me how").click()
    assert "Multiply" not in contents(page) and page.usher.state == DISMISSED
    assert "Open the lesson" not in scene.phones[0].wording
    with scene.room.database.reading() as connection:
        assert connection.execute("SELECT entry FROM class_work").fetchall() == [("1/3",)]


def test_a_quick_question_lies_over_the_lesson_and_then_gives_it_back(scene):
    page = LessonPage(scene)
    ask_quickly(scene, "A sentence", "Who is stuck?")
    page.look()
    assert page.usher.state == CALLED and "Who is stuck?" in scene.phones[0].wording
    scene.press("Back to the lesson")
    page.look()
    assert page.usher.state == WORKING and "have started" in wording(scene.projector)


def test_the_room_sees_progress_and_only_the_teacher_sees_whose(scene):
    page = LessonPage(scene)
    control(page, "Twelve").click(), control(page, "Take my turn").click()
    page.enter("Your answer", "1/3", "Check"), page.enter("Your explanation", "Marmalade", "Save my answer")
    control(LessonPage(scene, student=2), "Seven").click()
    shown = squeezed(scene.projector)
    assert "Prediction 1 2 Exercise 1 1" in shown and "2 of 3 have started, and 1 " in shown
    assert not re.search(r"Student \d|Marmalade|1/3", contents(scene.projector) + contents(scene.teacher))
    control(scene.teacher, "Private view").value = True
    assert "Student 1 0 Student 2 1 Student 0 4" in squeezed(scene.teacher)


def test_the_teacher_is_told_the_limit_and_warned_when_the_class_is_over_it(scene, tmp_path):
    console = open_page(tmp_path, "teacher", lesson=scene.teacher.ticket.lesson, lesson_places=2)
    assert "3 students, but the lesson can be open on only 2" in wording(console)
    console.turn_to("Lessons")
    assert "up to 2 at once" in wording(console) and "only" not in wording(scene.teacher)


@pytest.mark.slow
def test_students_get_the_notebook_as_it_was_last_saved_and_a_failing_cell_is_named_to_the_teacher(scene):
    lesson = scene.teacher.ticket.lesson
    assert "A die has six faces" in str(student_notebook(lesson, Settings()))
    os.utime(write_notebook(Path(lesson.path), [*CELLS, "1 / 0"]), (1, 1))
    wait_until(lambda: "Cell 9 of dice.ipynb failed" in wording(scene.teacher))
    assert student_notebook(lesson, Settings()) is None


def test_demo_students_work_through_it_in_every_way_that_real_ones_do(tmp_path, monkeypatch):
    monkeypatch.setattr(demo, "SLOWEST", 1), monkeypatch.setattr(demo, "FASTEST", 1)
    school_in(tmp_path).room().seat_demo_students(100)
    scene = LedClass(tmp_path, dice_lesson(tmp_path), way=OPEN)
    for _ in range(4):
        Switchboard(school_in(tmp_path), Words()).step([])
    assert "100 of 103 have started, and 100 " in wording(scene.projector)
    used = Coursework(scene.room).lesson("title: Dice")
    exercise = used.key.questions[1]
    marked = [assess(exercise, work) for work in Coursework(scene.room).work(used.id)[exercise.id].values()]
    assert {each.standing.name for each in marked} == {"RIGHT_FIRST_TIME", "RIGHT_LATER", "SHOWN", "WRONG"}
    assert "You have added." in {each.slip for each in marked}
    assert work_of(scene) == [None] * 4


def test_its_screens_are_neutral(tmp_path):
    scene = LedClass(tmp_path, shelf(Words(neutral=True))[1], neutral=True, way=OPEN)
    for page in (scene.teacher, scene.projector, scene.phones[0]):
        assert casino_words(wording(page)) == []


def test_no_text_of_its_screens_bypasses_the_catalogue(tmp_path, pseudo_locale):
    scene = LedClass(tmp_path, shelf(Words())[1], way=OPEN)
    control(scene.teacher, scene.teacher.words("Private view")).value = True
    for page in (scene.teacher, scene.projector, scene.phones[0]):
        assert english_words(wording(page), "Student", "http", "host", scene.room.record.code) == []
