"""Quick questions: their limits, their corrections, and the lesson that they cover."""

import random
import re
import shutil

import pytest

from roulette import Rules
from roulette.classroom.activities.one_wheel.model import OneWheel
from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.marks.markbook import Markbook
from roulette.lessons.drafts.quick import QuickQuestion, ReplyForm
from roulette.store.database import FILE_NAME
from roulette.text.words import Words
from tests.classroom.dice import LedClass, ask_quickly, dice_lesson, squeezed
from tests.classroom.pupils import class_of, launch, school_in
from tests.classroom.screens import contents, control, tree, wording
from tests.store.make_fixture import FIXTURES


@pytest.fixture
def scene(tmp_path):
    return LedClass(tmp_path, dice_lesson(tmp_path))


def quick_sheet(room):
    book = Markbook(room)
    return book.sheet(next(each for each in book.assignments() if each.lesson.key.lesson == "quick"))


def marks(room, place=0):
    """Each student's mark in all, and their answers to one quick question."""
    sheet = quick_sheet(room)
    return [(sheet.right(student), *cells[place].answers) for student, cells in sheet.rows.items()]


def correct(scene, answer):
    control(scene.teacher, "The corrected answer").value = answer
    scene.press("Save the answer")


def test_a_key_that_is_corrected_after_the_reveal_reaches_every_screen_and_the_marks(scene):
    ask_quickly(scene, "A number", "Two sixes?", right="1/12")
    scene.answer("1/36", "1/12")
    control(scene.teacher, "Private view").value = True
    scene.press("Close the question", "Reveal the answer", "Correct the answer")
    assert marks(scene.room) == [(0, "1/36"), (1, "1/12"), (0,)]
    correct(scene, "1/36")
    assert marks(scene.room) == [(1, "1/36"), (0, "1/12"), (0,)]
    for page in (scene.teacher, scene.projector, *scene.phones):
        assert "Answer: 1/36" in wording(page) and "Answer: 1/12" not in wording(page)
    assert "You were right" in scene.phones[0].wording and "Not this time" in scene.phones[1].wording


def test_a_withdrawn_key_leaves_the_answers_and_no_mark(scene):
    ask_quickly(scene, "A choice", "Likelier?", "Seven\nTwelve", "Twelve")
    scene.answer("0", "1", "0")
    scene.press("Close the question", "Reveal the answer", "Correct the answer", "Withdraw the answer")
    assert marks(scene.room) == [(0, "Seven"), (0, "Twelve"), (0, "Seven")]
    assert not quick_sheet(scene.room).counted
    assert "Seven 2 (67%) B Twelve 1 (33%)" in squeezed(scene.projector)
    for page in (scene.projector, *scene.phones):
        assert "has been withdrawn" in wording(page) and not re.search("✓|Not this time", wording(page))


def test_a_poll_can_be_given_a_key_while_it_is_open_and_the_class_is_not_told_it(scene):
    ask_quickly(scene, "A number", "Pockets?")
    scene.answer("38")
    scene.press("Correct the answer")
    correct(scene, "3737")
    assert scene.phones[1].look().send("reply", answer="3737") == ""
    scene.press("Close the question")
    assert "3737" not in (contents(scene.projector) + contents(scene.teacher)).replace(",", "")
    scene.press("Reveal the answer")
    assert marks(scene.room) == [(0, "38"), (1, "3737"), (0,)]


def test_a_key_of_another_kind_of_number_can_still_show_every_answer(scene):
    ask_quickly(scene, "A number", "How much?", right="$5")
    scene.answer("$5", "1/2", "-3")
    scene.press("Close the question", "Reveal the answer", "Correct the answer")
    correct(scene, "50%")
    assert [mark for mark, *_ in marks(scene.room)] == [0, 1, 0]
    assert "Answers (3)" in wording(scene.projector) and "Not this time" in scene.phones[0].wording


def test_a_question_that_was_put_away_is_corrected_from_the_tab(scene):
    ask_quickly(scene, "A choice", "Likelier?", "Seven\nTwelve", "Twelve")
    scene.answer("0", "1")
    ask_quickly(scene, "A sentence", "Why?")
    scene.press("Back to the lesson")
    scene.teacher.turn_to("Quick question")
    assert "Twelve" not in wording(scene.teacher)
    menu = control(scene.teacher, "An earlier question")
    menu.label = "2. Why?"
    assert "no right answer to correct" in wording(scene.teacher)
    menu.label = "1. Likelier?"
    correct(scene, "Seven")
    assert marks(scene.room) == [(1, "Seven"), (0, "Twelve"), (0,)]
    assert "as it stands Seven." in squeezed(scene.teacher) and "A die has six" in wording(scene.projector)


@pytest.mark.parametrize(("typed", "refusal"), [(" ", "corrected answer first"), ("lots", "one number")])
def test_a_correction_that_cannot_be_read_changes_nothing(scene, typed, refusal):
    ask_quickly(scene, "A number", "Pockets?", right="38")
    scene.answer("38")
    scene.press("Correct the answer")
    correct(scene, typed)
    assert refusal in scene.teacher.alert.text and marks(scene.room)[0] == (1, "38")


def test_only_a_quick_question_with_options_or_a_number_offers_a_correction(scene):
    def offered():
        return "r-hidden" not in control(scene.teacher, "Correct the answer")._dom_classes

    scene.press("Next", "Next", "Ask the class")
    assert not offered()
    ask_quickly(scene, "A sentence", "Why?")
    assert not offered()
    ask_quickly(scene, "A number", "Pockets?", right="38")
    assert offered()
    assert not any(getattr(part, "description", "") == "Save the answer" for part in tree(scene.teacher))


@pytest.mark.parametrize("seed", range(5))
def test_after_any_corrections_the_marks_are_those_of_the_last_key(tmp_path, seed):
    """The options are the digits of each other's places, so a place taken for an option would show."""
    luck, options, words = random.Random(seed), ("1", "2", "0"), Words()
    room, seats = class_of(tmp_path, 6)
    FrontOfClass(room).ask_quickly(QuickQuestion(ReplyForm.CHOICE, "Which?", options), words)
    question_id, chosen = FrontOfClass(room).open.question.id, []
    for seat in seats:
        chosen.append(luck.choice(options))
        FrontOfClass(room).open.take(seat, str(options.index(chosen[-1])))
        key = luck.choice(("", "", *options))
        FrontOfClass(room).correct_quick_question(question_id, key, words)
        assert marks(room)[: len(chosen)] == [(int(option == key), option) for option in chosen]


def test_a_poll_that_format_2_stored_can_be_given_a_key_and_its_lesson_keeps_its_place(tmp_path):
    shutil.copyfile(FIXTURES / "version-2.db", tmp_path / FILE_NAME)
    school = school_in(tmp_path)
    room = school.reopen(next(each.record.id for each in school.listings() if each.record.name == "Period 3"))
    front = FrontOfClass(room)
    assert front.bookmark == (2, front.shown.question.id, "[]", False)
    front.correct_quick_question(front.quick_questions()[0].id, "No", Words())
    assert marks(room) == [(0,), (1, "No")]


def test_the_lessons_question_is_open_again_with_its_answers_after_quick_questions(scene):
    scene.press("Next", "Next", "Ask the class")
    scene.answer("1/36")
    on_its_way = scene.phones[1].look().move("reply", answer="1/3")
    ask_quickly(scene, "A sentence", "Stuck?")
    assert scene.phones[1].look(on_its_way).refusal == "" and "Stuck?" in scene.phones[1].wording
    ask_quickly(scene, "A sentence", "Still stuck?")
    late = scene.phones[2].look().move("reply", answer="Yes")
    scene.press("Back to the lesson")
    assert "Too late" in scene.phones[2].look(late).refusal
    assert "2 of 3 have answered" in wording(scene.projector) and "Closed" not in wording(scene.projector)
    assert scene.phones[2].send("reply", answer="0.5") == ""
    assert [reply.entry for reply in FrontOfClass(scene.room).open.replies] == ["1/36", "1/3", "0.5"]


@pytest.mark.parametrize("leaving", ["Put the lesson away", "an activity"])
def test_a_lesson_that_leaves_the_front_closes_its_question(scene, leaving):
    scene.press("Next", "Next", "Ask the class")
    if leaving == "an activity":
        launch(OneWheel, scene.room, Rules.load("american"))
    else:
        scene.press(leaving)
    ask_quickly(scene, "A sentence", "Stuck?")
    scene.teacher.turn_to("Lessons")
    scene.press("Lead from the front")
    assert FrontOfClass(scene.room).open is None and "Closed." in wording(scene.projector)


@pytest.mark.parametrize(
    ("text", "options", "refusal"),
    [
        ("?", ["a", "b"], ""),
        ("?" * 300, [letter * 100 for letter in "abcdef"], ""),
        ("?", ["a"], "from 2 to 6"),
        ("?", list("abcdefg"), "from 2 to 6"),
        ("?" * 301, ["a", "b"], "300 characters"),
        ("?", ["a", "b" * 101], "100 characters"),
    ],
)
def test_a_quick_question_is_taken_up_to_its_limits(scene, text, options, refusal):
    said = ask_quickly(scene, "A choice", text, "\n".join(options), options[-1])
    if refusal:
        assert refusal in said and FrontOfClass(scene.room).quick is None
    else:
        scene.answer(str(len(options) - 1))
        assert marks(scene.room)[0] == (1, options[-1])
