"""Seats that never took part keep nobody out, and no other seat is ever dropped."""

import pytest

from roulette import RouletteError, Rules
from roulette.classroom import room as room_module
from roulette.classroom.activities.beat_the_wheel.model import BeatTheWheel
from roulette.classroom.activities.one_wheel.model import OneWheel
from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.marks.markbook import Markbook
from roulette.classroom.phone.seating import JOIN
from roulette.play.recipe import Reaction, Recipe
from roulette.store.classes import SIGNS_OF_USE, ClassStore
from roulette.store.throttle import digest
from tests.classroom.dice import LedClass, dice_lesson
from tests.classroom.marks.lesson import handed_in, take, worked
from tests.classroom.pupils import Handset, class_of, launch, school_in
from tests.classroom.screens import control, open_page, wording

AMERICAN = Rules.load("american")


def nicknames(room):
    return [seat.nickname for seat in room.seats()]


def fill(room, seats):
    """As a script would, but quickly."""
    with room.database.writing():
        for number in range(room.head_count(), seats):
            ClassStore(room.database).add_seat(room.id, f"Script {number}", f"script {number}")


def test_students_join_a_class_that_a_script_has_filled_and_only_the_script_loses_seats(tmp_path):
    room, _ = class_of(tmp_path, 5)
    fill(room, 1999)
    for number in range(5, 10):
        assert Handset(tmp_path, f"device {number}").send(JOIN, code=room.record.code) == ""
        assert room.head_count() == 2000
    assert all(room.seat_of(f"device {number}") for number in range(10))


def test_2000_seats_that_have_taken_part_fill_the_class(tmp_path):
    room = school_in(tmp_path).room()
    fill(room, 2000)
    wheel = launch(OneWheel, room, AMERICAN)
    with room.database.writing():
        wheel.enrol()
        for entry in wheel.store.entries(wheel.id):
            wheel.store.save_entry(wheel.id, entry._replace(prediction=0))
    with pytest.raises(RouletteError, match="full: it has 2,000 seats"):
        room.join("one more")
    assert len(wheel.entries()) == 2000


def test_a_script_that_goes_on_never_takes_the_seat_of_an_open_page(tmp_path, monkeypatch):
    monkeypatch.setattr(room_module, "MAX_SEATS", 5)
    room = school_in(tmp_path).room()
    fill(room, 5)
    student = room.join("student")
    for number in range(20):
        room.join(f"more script {number}", connected={digest("student")})
    assert student in room.seats()


def test_a_join_that_is_refused_costs_nobody_a_seat(tmp_path, monkeypatch):
    monkeypatch.setattr(room_module, "MAX_SEATS", 2)
    room, _ = class_of(tmp_path, 2)
    assert Handset(tmp_path, "new").send(JOIN, code=room.record.code, nickname="Student 0")
    assert nicknames(room) == ["Student 0", "Student 1"]


def test_work_a_real_name_or_homework_keeps_a_seat(tmp_path):
    book, seats = worked(tmp_path, {"half": ("2",)}, {}, {}, {})
    book.give_real_name(seats[1], "Ada")
    take(book, handed_in("STUDENT 2", half=("0.5",)))
    book.room.seat_demo_students(1)
    book.room.clear_unused_seats()
    assert nicknames(book.room) == ["Student 0", "Student 1", "Student 2", "Demo 1"]


def test_a_prediction_or_a_system_keeps_a_seat_and_being_given_a_team_does_not(tmp_path):
    room, seats = class_of(tmp_path, 3)
    launch(OneWheel, room, AMERICAN).predict(seats[0], 0)
    recipe = Recipe({"red": 1}, 1, Reaction("keep"), Reaction("keep"))
    launch(BeatTheWheel, room, AMERICAN, 110, 5).submit(seats[1], recipe, 0)
    room.clear_unused_seats()
    assert nicknames(room) == ["Student 0", "Student 1"]
    assert room.join("device 2").id not in seats


def test_an_answer_keeps_a_seat_and_sitting_through_a_reveal_does_not(tmp_path):
    scene = LedClass(tmp_path, dice_lesson(tmp_path))
    scene.press("Next", "Next", "Ask the class")
    scene.answer("1/3")
    asking = FrontOfClass(scene.room).shown
    asking.close()
    asking.reveal()
    scene.room.clear_unused_seats()
    assert nicknames(scene.room) == ["Student 0"]
    assert "had not been used" in scene.phones[1].wording


def test_whatever_is_stored_about_a_seat_is_looked_at_before_it_is_dropped(tmp_path):
    with school_in(tmp_path).database.reading() as connection:
        tables = connection.execute(
            "SELECT own.name FROM sqlite_master AS own, pragma_foreign_key_list(own.name) AS parent"
            " WHERE parent.\"table\" = 'class_seats'"
        ).fetchall()
    assert {name for (name,) in tables} == {*SIGNS_OF_USE, "class_personal_codes"}


def test_the_teacher_clears_them_at_once_after_a_question(tmp_path):
    room, seats = class_of(tmp_path, 2)
    Markbook(room).give_real_name(seats[0], "Ada")
    fill(room, 2000)
    room.mark_present([seat.id for seat in room.seats()[3:]], False)
    console = open_page(tmp_path, "teacher")
    console.turn_to("Students")
    control(console, "Clear unused seats").click()
    assert "1,999 seats have not taken part" in wording(console)
    assert "2 of them are here now" in wording(console) and room.head_count() == 2000
    control(console, "Yes, clear them").click()
    assert nicknames(room) == ["Student 0"]
