import pytest

from tests.classroom.pupils import class_of
from tests.classroom.screens import control, open_page, wording


@pytest.fixture
def asking(tmp_path):
    """The room and its seats, and a console that has asked whether to remove the second."""
    room, seats = class_of(tmp_path, 3)
    console = open_page(tmp_path, "teacher")
    console.turn_to("Students")
    control(console, "Student").value = seats[1]
    control(console, "Remove").click()
    return room, seats, console


def test_the_remove_question_stays_while_others_come_and_go(asking):
    room, seats, console = asking
    newcomer = room.join("newcomer")
    assert "Take Student 1 out" in wording(console)
    room.remove(seats[0])
    assert "Take Student 1 out" in wording(console)
    control(console, "Yes, take them out").click()
    assert [seat.id for seat in room.seats()] == [seats[2], newcomer.id]


def test_the_remove_question_never_falls_on_another_student(asking):
    room, seats, console = asking
    control(console, "Student").value = seats[2]
    assert "Yes, take them out" not in wording(console)
    control(console, "Remove").click()
    room.remove(seats[2])
    assert "Yes, take them out" not in wording(console)
