"""A lesson at their own pace, through the console, a projector and the phones, with no browser."""

import gzip
import os
import re
import sqlite3
from contextlib import closing
from itertools import product
from pathlib import Path

import pytest

from roulette.classroom.coursework import Coursework
from roulette.classroom.marks.gradebook import gradebook_rows
from roulette.classroom.marks.markbook import Markbook
from roulette.classroom.own_pace import demo
from roulette.classroom.phone import large_parts, sync
from roulette.classroom.phone.reading import ClassReading
from roulette.classroom.phone.sync import PhoneSync
from roulette.lessons.questions.attempts import Attempts
from roulette.text.words import Words
from tests.classroom.dice import CELLS, LedClass, ask_quickly, dice_lesson, squeezed, write_notebook
from tests.classroom.marks.lesson import sheets
from tests.classroom.pupils import Handset, csv_rows, school_in
from tests.classroom.screens import contents, control, wording
from tests.text.pseudo import english_words
from tests.wording_check import casino_words

OPEN = "Open at their own pace"


def opened(folder, cells=CELLS, **more):
    lesson = dice_lesson(folder)
    write_notebook(Path(lesson.path), cells)
    return LedClass(folder, lesson, way=OPEN, **more)


@pytest.fixture
def scene(tmp_path):
    return opened(tmp_path)


def new_page(scene, student=0):
    """On a server that has just started, so all that it shows has come from the disk."""
    return Handset(scene.room.database.path.parent, f"device {student}").open_lesson()


def attempts_of(scene, student=0):
    used = Coursework(scene.room).lesson("title: Dice")
    own = Coursework(scene.room).attempts_of(used, scene.seats[student])
    return [own.get(question.id) for question in used.key.questions]


def write(block, text):
    block.fill("Your explanation", text)
    return block.press("Save my answer")


def test_answers_are_stored_as_they_are_given_and_come_back_on_a_new_page(scene):
    guess, exercise, *_ = new_page(scene).questions
    guess.press("Twelve")
    assert "You have added." in exercise.answer("1/3")
    assert attempts_of(scene) == [Attempts(("1",)), Attempts(("1/3",)), None, None]
    page = new_page(scene)
    assert "1/3? Not yet" in page.wording and "Multiply" not in page.received
    page.questions[1].answer("1/36")
    assert attempts_of(scene)[1] == Attempts(("1/3", "1/36"))
    assert "Multiply them" in new_page(scene).wording
    assert not re.search("1/3|Multiply|Hand in", new_page(scene, student=1).received)


def test_a_check_that_is_sent_again_counts_once(scene):
    page = new_page(scene)
    page.questions[1].answer("1/3")
    first = page.last_move
    page.questions[1].answer("1/4")
    new_page(scene).look(first)
    assert attempts_of(scene)[1].entries == ("1/3", "1/4")


def test_a_check_that_cannot_be_stored_is_refused_and_shows_nothing(scene, monkeypatch):
    monkeypatch.setattr(sync, "MOVE_PATIENCE_SECONDS", 0)
    page = new_page(scene)
    with closing(sqlite3.connect(scene.room.database.path)) as holder:
        holder.execute("BEGIN IMMEDIATE")
        assert "did not count" in page.questions[1].answer("1/36")
    assert "Multiply" not in page.received and attempts_of(scene)[1] is None
    assert "Multiply" in page.questions[1].answer("1/36")


def test_a_check_neither_reads_the_class_again_nor_draws_another_phone(scene, tmp_path, monkeypatch):
    monkeypatch.setattr(sync, "CLASSMATES_SECONDS", 0)
    page = new_page(scene)
    other = Handset(tmp_path, "device 1", sync=page.sync).open_lesson()
    exercise, reading, drawn, draw = page.look().questions[1], page.sync._reading, [], ClassReading.parts_for
    monkeypatch.setattr(ClassReading, "parts_for", lambda *given: drawn.append(given[1]) or draw(*given))
    assert "Not yet" in exercise.answer("1/3")
    assert page.sync.step([page.session, other.session]) == {}
    assert page.sync._reading is reading and drawn == [page.session]


def standings(scene, place):
    (sheet,) = sheets(Markbook(scene.room))
    return [row[place].standing.value for row in sheet.rows.values()]


def test_an_answer_after_the_reveal_earns_no_mark_unless_its_student_was_away(scene, tmp_path):
    scene.seats += [scene.room.join(f"device {n}", f"Student {n}").id for n in (3, 4, 5)]
    new_page(scene, 4).questions[1].answer("1/3")
    scene.room.mark_present(scene.seats[3:], False)
    scene.press("Lead from the front", "Next", "Next", "Ask the class")
    scene.answer("1/36", "1/3")
    scene.press("Close the question", "Reveal the answer")
    assert "Multiply them" in Handset(tmp_path, "device 5").wording  # who comes in while it is up
    scene.press(OPEN)
    assert standings(scene, 1)[2:] == ["not tried", "not tried", "wrong", "not tried"]
    assert "3 of 5 have started" in wording(scene.projector)
    for student in range(6):
        assert "Correct." in new_page(scene, student).questions[1].answer("1/36")
    first, later = "right first time", "right later"
    assert standings(scene, 1) == [first, "shown", "shown", first, later, "shown"]
    assert ["it earns no mark" in new_page(scene, n).wording for n in (2, 3)] == [True, False]


def test_what_was_revealed_unasked_is_shown_and_is_not_marked_out_of(scene):
    scene.press("Lead from the front", *["Next", "Reveal the answer", "Reveal it"] * 4, OPEN)
    guess, exercise, writing, experiment = new_page(scene).questions
    guess.press("Seven"), exercise.answer("1/36"), write(writing, "As told"), experiment.press("Take my turn")
    assert [standings(scene, place)[0] for place in range(4)] == ["shown", "shown", "shown", "answered"]
    (sheet,) = sheets(Markbook(scene.room))
    assert not sheet.counted and list(map(sheet.took_part, sheet.rows)) == [True, False, False]


QUIZ = [
    CELLS[0],
    *(f'lesson.choose("Choice {n}?", ["A{n}", "B{n}", "C{n}"], "C{n}")' for n in range(3)),
    *(f'lesson.exercise("Number {n}?", {n})' for n in range(1, 6)),
    "lesson.review()",
]


@pytest.fixture
def quiz(tmp_path):
    return opened(tmp_path, QUIZ)


def marks_of(room):
    """The first student's, in the grid and in the gradebook file."""
    (sheet,) = sheets(Markbook(room))
    row = csv_rows(gradebook_rows([sheet], Words()))[0]
    return sheet.score(next(iter(sheet.rows))), f"{row['Dice: right']} of {row['Dice: out of']}"


def review_of(page):
    said = page.block(-1).press("Check my predictions")
    return " of ".join(re.search(r"solved (\d) of (?:the )?(\d)", said).groups())


def test_trying_every_option_earns_nothing_and_the_mark_is_out_of_all_that_was_set(quiz, tmp_path):
    page = new_page(quiz)
    for number, letter in product(range(3), "ABC"):
        page.block(number).press(f"{letter}{number}")
    page.block(3).answer("1")
    assert {review_of(page), review_of(new_page(quiz)), *marks_of(quiz.room)} == {"1 of 8"}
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
    page = new_page(quiz)
    page.block(1).press("C1")
    assert {review_of(page), *marks_of(quiz.room)} == {"1 of 7"}  # nobody could try the second


def test_more_practice_is_kept_and_neither_earns_a_mark_nor_sets_the_lesson(tmp_path):
    start = CELLS[0].replace("Lesson(title", "Lesson(2, title")
    scene = opened(tmp_path, [start, *QUIZ[4:6], "lesson.practice()"])
    scene.press("Lead from the front", "Ask the class")
    scene.answer("1")
    scene.press(OPEN)
    page = new_page(scene)
    question = (
        page.session.blocks.document.blocks[-1].questions[0].own_version(page.session.blocks.copy.context)
    )
    page.block(-1).press("Show the questions")
    assert "Correct." in page.block(-1).part(0).answer(question.demo_entry(True, None, Words()))
    assert "Correct." in new_page(scene).block(-1).part(0).text
    assert "Show the questions" in new_page(scene, 1).wording
    scene.press("Close the lesson")
    assert marks_of(scene.room) == ("1 of 1", "1 of 1")


def test_a_second_tab_gives_no_second_first_try(scene):
    for student in (0, 1):
        first, second = (new_page(scene, student).questions[1] for _ in range(2))
        first.answer("1/3")
        if student:
            first.press("Show me how")
        second.answer("1/36")
    assert standings(scene, 1) == ["right later", "shown", "not tried"]


def test_the_model_answer_opens_only_after_the_students_own(scene):
    page = new_page(scene)
    page.questions[2].press("Compare your answer with ours")
    write(page.questions[2], "No memory")
    assert "independent" not in page.received + new_page(scene).received
    page.questions[2].press("Compare your answer with ours")
    assert "independent" in new_page(scene).wording
    assert attempts_of(scene)[2] == Attempts(("No memory",), shown=True)


@pytest.mark.parametrize(
    ("ending", "refusal", "told"),
    [
        (lambda scene: scene.press("Close the lesson"), "closed the lesson", "closed the lesson"),
        (lambda scene: scene.press("Lead from the front"), "closed the lesson", "closed the lesson"),
        (lambda scene: scene.room.remove(scene.seats[0]), "no longer in the class", "removed you"),
        (
            lambda scene: scene.room.move_seat(scene.seats[0], "other"),
            "no longer has your",
            "another browser",
        ),
        (lambda scene: scene.teacher.school.new_class(), "no longer has your seat", "class has ended"),
    ],
    ids=["closed", "led", "removed", "moved", "a new class"],
)
def test_a_page_that_stays_can_save_and_learn_nothing_more(scene, ending, refusal, told):
    page = new_page(scene)
    exercise, chosen = page.questions[1], page.shown["chosen"]
    exercise.answer("1/3")
    ending(scene)
    assert refusal in exercise.answer("1/36") and refusal in exercise.press("Show me how")
    assert told in page.wording and "Open the lesson" not in page.wording
    page.send("choose", what=chosen)
    assert "Multiply" not in page.received and not page.shown["lesson"]
    with scene.room.database.reading() as connection:
        assert connection.execute("SELECT entry FROM class_work").fetchall() == [("1/3",)]


def test_a_quick_question_lies_over_the_lesson_and_then_gives_it_back(scene):
    page = new_page(scene)
    lesson = page.shown["lesson"]
    ask_quickly(scene, "A sentence", "Who is stuck?")
    assert "Who is stuck?" in page.wording and page.shown["covered"]
    assert page.send("reply", answer="I am") == ""
    scene.press("Back to the lesson")
    assert "Two sixes?" in page.wording and page.shown["lesson"] is lesson
    assert "have started" in wording(scene.projector)


def test_the_room_sees_progress_and_only_the_teacher_sees_whose(scene):
    guess, exercise, writing, experiment = new_page(scene).questions
    guess.press("Twelve"), exercise.answer("1/3"), write(writing, "Marmalade")
    assert "That was your turn" in experiment.press("Take my turn")
    new_page(scene, student=2).questions[0].press("Seven")
    shown = squeezed(scene.projector)
    assert "Prediction 1 2 Exercise 1 1" in shown and "2 of 3 have started, and 1 " in shown
    assert not re.search(r"Student \d|Marmalade|1/3", contents(scene.projector) + contents(scene.teacher))
    control(scene.teacher, "Private view").value = True
    assert "Student 1 0 Student 2 1 Student 0 4" in squeezed(scene.teacher)


def save(scene, cells, moment):
    os.utime(write_notebook(Path(scene.teacher.ticket.lesson.path), cells), (moment, moment))
    scene.follow_saves()


def test_an_open_page_follows_a_saved_edit_and_keeps_the_last_save_that_worked(scene):
    page = new_page(scene)
    as_it_was = page.questions[1]
    as_it_was.answer("1/3")
    cells = [*CELLS[:2], "# News\n\nA coin has two.", "lesson.exercise('Heads?', 0.5)", *CELLS[2:]]
    save(scene, cells, 1)
    assert "just changed the lesson" in as_it_was.answer("1/36")
    assert "A coin has two." in page.wording and "1/3? Not yet" in page.questions[2].text
    assert "Correct." in page.questions[2].answer("1/36")
    save(scene, [*cells, "1 / 0"], 2)
    assert "Cell 11 of dice.ipynb failed" in wording(scene.teacher)
    assert "A coin has two." in new_page(scene, 1).wording


def test_a_large_picture_is_fetched_apart_from_the_lesson_and_from_its_slide(tmp_path):
    picture = "data:image/png;base64," + "A" * 400_000
    scene = opened(tmp_path, [CELLS[0], f"# Look\n\n![A die]({picture})", CELLS[3]])
    page = new_page(scene)
    scene.press("Lead from the front")
    assert len(page.look().received) < 20_000
    first, second = re.findall(r"phone/part/(\w+)", page.received)
    assert first == second and picture.encode() in gzip.decompress(large_parts.packed_part(first))


def test_demo_students_work_through_it_in_every_way_that_real_ones_do(tmp_path, monkeypatch):
    monkeypatch.setattr(demo, "SLOWEST", 1), monkeypatch.setattr(demo, "FASTEST", 1)
    school_in(tmp_path).room().seat_demo_students(100)
    scene = opened(tmp_path)
    for _ in range(4):
        PhoneSync(school_in(tmp_path), Words()).step([])
    assert "100 of 103 have started, and 100 " in wording(scene.projector)
    used = Coursework(scene.room).lesson("title: Dice")
    exercise = used.key.questions[1]
    marked = [exercise.assess(own[exercise.id]) for own in Coursework(scene.room).attempts(used).values()]
    assert {each.standing.name for each in marked} == {"RIGHT_FIRST_TIME", "RIGHT_LATER", "SHOWN", "WRONG"}
    assert "You have added." in {each.verdicts[0].slip for each in marked}
    assert attempts_of(scene) == [None] * 4


def test_its_screens_are_neutral(tmp_path):
    scene = LedClass(tmp_path, None, neutral=True, way="Lessons")
    scene.press(OPEN)
    for page in (scene.teacher, scene.projector, scene.phones[0], scene.phones[1].open_lesson()):
        assert casino_words(wording(page)) == []


def test_no_text_of_its_screens_bypasses_the_catalogue(tmp_path, pseudo_locale):
    cells = [CELLS[0].replace("Dice", "Ζάρια"), "lesson.exercise('1 + 1?', 2)", "lesson.review()"]
    scene = opened(tmp_path, cells)
    control(scene.teacher, scene.teacher.words("Private view")).value = True
    inside = scene.phones[1].press(scene.teacher.words("Open the lesson"))
    for page in (scene.teacher, scene.projector, scene.phones[0], inside):
        assert english_words(wording(page), "Student", "Dice", "http", "host", scene.room.record.code) == []
