import html

import pytest

from roulette.classroom.marks.file_drop import FileDrop
from roulette.classroom.roster import ClassRoster
from roulette.roster import read_roster
from tests.classroom.marks.lesson import handed_in
from tests.classroom.pupils import class_of
from tests.classroom.screens import control, open_page, tree, wording
from tests.roster.samples import CANVAS, names
from tests.wheel_tests.reading.test_workbooks import workbook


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


@pytest.fixture
def console(tmp_path):
    """On the Students tab of a class with one seat."""
    class_of(tmp_path, 1)
    console = open_page(tmp_path, "teacher")
    console.turn_to("Students")
    return console


def paste(console, text):
    control(console, "Paste names, one on each line").value = text
    control(console, "Read the names").click()


def drop(console, name, content, **details):
    receiver = next(widget for widget in tree(console) if isinstance(widget, FileDrop))
    receiver._handle_custom_msg({"first": True}, [content[:50]])
    receiver._handle_custom_msg({"files": [(name, len(content))], "last": True, **details}, [content[50:]])


def choose(console, name, label):
    menu = control(console, name)
    menu.value = next(value for text, value in menu.options if label in text)


def stored(console):
    return ClassRoster(console.school.room()).roster()


def test_a_dropped_roster_is_shown_before_it_is_taken_and_is_not_homework(console):
    console.turn_to("Marks")
    drop(console, "grades.csv", CANVAS.read_bytes())
    assert "Read 4 students" in wording(console) and "007123" in wording(console)
    assert "marked" not in wording(console)
    control(console, "Cancel").click()
    assert not stored(console) and "Lovelace" not in wording(console)
    drop(console, "grades", CANVAS.read_bytes(), roster_wanted=True)
    take = control(console, "Take the roster")
    take.click()
    take.click()
    assert stored(console) == read_roster(CANVAS) and console.school.room().head_count() == 5
    paste(console, "Ada Lovelace\nGrace Hopper")
    for said in ("1 is new: 'Grace Hopper'", "1 is already here", "3 are missing from this list"):
        assert said in html.unescape(wording(console))


def test_homework_that_is_dropped_on_the_students_tab_is_still_homework(console):
    drop(console, "Ada.txt", handed_in("Ada")[1], roster_wanted=True)
    assert "No file was marked" in wording(console)


def test_doubtful_columns_are_asked_about_with_menus(console):
    paste(console, "Lovelace\tAda\t87\nTuring\tAlan\t92")
    assert "No heading says what is in column 1 and column 2" in wording(console)
    for column, role in (("1", "Last name"), ("2", "First name"), ("3", "Id or email")):
        choose(console, f"Column {column}", role)
    control(console, "Take the roster").click()
    assert [student[:2] for student in stored(console).students] == [
        ("Ada Lovelace", ("87",)),
        ("Alan Turing", ("92",)),
    ]


def test_the_sheet_and_the_row_of_headings_can_be_chosen(console):
    drop(console, "sets.xlsx", workbook(Monday=[["Al Roy"]], Friday=[["Wanafunzi"], ["Bo Li"]]))
    assert "could be on any of the sheets" in wording(console)
    choose(console, "Sheet", "Friday")
    choose(console, "Headings", "Wanafunzi")
    control(console, "Take the roster").click()
    assert (stored(console).headings, names(stored(console))) == (("Wanafunzi",), ["Bo Li"])


def test_a_bad_roster_names_its_cause_and_changes_nothing(console):
    drop(console, "photo.png", b"\x89PNG\0", roster_wanted=True)
    assert "not a text file" in console.alert.text
    paste(console, "Name,Email\nAl Roy,home@example.org\nBo Roy,home@example.org")
    control(console, "Take the roster").click()
    assert "home@example.org is on both line 2" in console.alert.text and not stored(console)
    choose(console, "Email", "Other, to keep")
    control(console, "Take the roster").click()
    assert names(stored(console)) == ["Al Roy", "Bo Roy"]


def test_tying_and_erasing_from_the_tab(console):
    paste(console, "Name,ID\nAl Roy,001\nBo Li,002")
    control(console, "Take the roster").click()
    assert "1 other has a seat" in wording(console)
    choose(console, "Student", "Student 0")
    choose(console, "On the roster as", "Bo Li")
    control(console, "Tie to the roster").click()
    control(console, "Show real names").value = True
    control(console, "Search").value = "002"
    assert [text for text, _ in control(console, "Student").options] == ["Choose…", "Student 0 · Bo Li"]
    control(console, "Erase…").click()
    control(console, "Erase for good").click()
    assert names(stored(console)) == ["Al Roy"] and console.school.room().head_count() == 1


def test_the_console_says_when_the_slips_have_an_old_address(console, tmp_path):
    paste(console, "Al Roy")
    control(console, "Take the roster").click()
    control(console, "Print slips").click()
    assert "has changed" not in wording(console)
    moved = open_page(tmp_path, "teacher", join_url="http://other/")
    moved.turn_to("Students")
    assert "The slips have the address http://host/, which has changed" in wording(moved)
