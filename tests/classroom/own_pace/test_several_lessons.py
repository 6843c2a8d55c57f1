"""Several lessons open at once, so that a student can catch up while the room does today's."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from roulette import Rules
from roulette.classroom.activities.one_wheel.model import OneWheel
from roulette.classroom.coursework import Coursework
from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.own_pace import demo
from roulette.classroom.room import Room
from roulette.lessons.document import Document
from roulette.lessons.questions.number import NumberQuestion
from roulette.store.database import FILE_NAME, Database
from tests.classroom.dice import LedClass, ask_quickly, dice_lesson, squeezed
from tests.classroom.pupils import Handset, launch
from tests.classroom.screens import wording

COINS = Document("title: Coins", "Coins", (NumberQuestion(id="heads", text="Heads?", answer="1/2"),))


@pytest.fixture
def scene(tmp_path):
    """The room is led through Dice, and its first student is catching up on Coins."""
    scene = LedClass(tmp_path, dice_lesson(tmp_path))
    scene.teacher.library.keep(COINS)
    FrontOfClass(scene.room).open_for_catching_up(COINS.key)
    scene.phones[0].open_lesson()
    return scene


def who_was_shown_it(scene):
    used = Coursework(scene.room).lesson("title: Dice")
    attempts = Coursework(scene.room).attempts(used, used.key.questions[1].id)
    return [bool(attempts[seat]) for seat in scene.seats]


def test_one_student_catches_up_while_the_room_is_led_and_a_quick_question_reaches_both(scene):
    catching_up, following, _ = scene.phones
    scene.press("Next", "Next", "Ask the class")
    assert "Two sixes?" in following.wording and "Your class is on another lesson" in catching_up.wording
    assert "Correct." in catching_up.block("heads").answer("0.5") and "Two sixes?" not in catching_up.received
    assert "0 of 2 have answered" in wording(scene.projector)
    ask_quickly(scene, "A sentence", "Who is stuck?")
    assert all("Who is stuck?" in phone.wording for phone in scene.phones)
    assert "0 of 3 have answered" in wording(scene.projector)
    scene.press("Back to the lesson")
    assert "Correct." in catching_up.wording
    assert "Two sixes?" in catching_up.press("Back to the class").wording


def test_opening_leading_and_starting_an_activity_close_no_other_lesson(scene, tmp_path):
    scene.press("Open at their own pace")
    assert "Also open Coins" in squeezed(scene.phones[1]) and "Dice" in scene.phones[1].open_lesson().wording
    launch(OneWheel, scene.room, Rules.load("american"))
    assert "Your class has an activity" in scene.phones[1].wording and "Predict" in scene.phones[2].wording
    assert "Open at their own pace: Dice Close the lesson Coins Close the lesson" in squeezed(scene.teacher)
    assert FrontOfClass(scene.room).lessons_in_use() == {"title: Dice", "title: Coins"}
    after_a_restart = Handset(tmp_path, chosen=scene.phones[0].shown["chosen"])
    assert "Correct." in after_a_restart.block("heads").answer("1/2")
    scene.press("Close the lesson")
    assert [bool(phone.look().shown["lesson"]) for phone in scene.phones] == [True, False, False]


def test_a_lesson_is_never_both_led_and_open(scene):
    scene.press("Open for catching up")
    assert "would give its answers away" in scene.teacher.alert.text
    scene.press("Put the lesson away", "Open for catching up")
    assert "Class code" in wording(scene.projector) and FrontOfClass(scene.room).is_open("title: Dice")
    scene.press("Lead from the front")
    assert [lesson.key.title for lesson in FrontOfClass(scene.room).open_lessons] == ["Coins"]


def test_a_reveal_passes_over_whoever_was_catching_up_but_not_one_who_left_after_the_question(scene):
    scene.press("Next", "Next", "Ask the class")
    scene.phones[1].open_lesson()
    for phone in scene.phones:
        phone.look()
    scene.press("Close the question", "Reveal the answer")
    assert "Multiply" not in scene.phones[0].look().received
    assert who_was_shown_it(scene) == [False, True, True]
    assert "Multiply" in scene.phones[0].press("Back to the class").wording
    assert who_was_shown_it(scene) == [True, True, True]


def test_demo_students_work_on_a_lesson_that_is_not_at_the_front(scene, monkeypatch):
    monkeypatch.setattr(demo, "SLOWEST", 1), monkeypatch.setattr(demo, "FASTEST", 1)
    scene.room.seat_demo_students(5)
    scene.phones[0].look()
    assert len(Coursework(scene.room).attempts(Coursework(scene.room).lesson(COINS.lesson))) == 5


@pytest.mark.parametrize(
    ("change", "still_open"),
    [("own_pace = 0", []), ("own_pace = 1", ["Μισά"]), ("own_pace = 1, activity_id = 1", [])],
    ids=["led", "open", "closed by an activity"],
)
def test_a_lesson_that_was_open_under_format_2_is_still_open(tmp_path, change, still_open):
    shutil.copy(Path(__file__).parents[2] / "store/fixtures/version-2.db", tmp_path / FILE_NAME)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as old, old:
        old.execute(f"UPDATE class_lecterns SET {change}")
    assert [
        lesson.key.title for lesson in FrontOfClass(Room(Database(tmp_path), 1)).open_lessons
    ] == still_open
