"""Marks for the gradebook, and the matching of seats and files to a roster."""

import pytest
from msgspec.structs import replace

from roulette import RouletteError
from roulette.classroom.coursework import QUICK, Coursework
from roulette.classroom.marks.one_mark import mark_of
from roulette.classroom.marks.register import Register
from roulette.classroom.marks.school_file import SchoolFile
from roulette.classroom.marks.scores import ScoreColumn, StudentScores
from roulette.lessons.questions.attempts import Step
from roulette.roster import Enrolled, Roster
from roulette.text.words import Words
from tests.classroom.marks.importers import canvas_import, moodle_import
from tests.classroom.marks.lesson import KEY, answer, column, handed_in, sheets, take, worked
from tests.classroom.marks.rosters import CANVAS, MOODLE, load, rostered
from tests.classroom.pupils import csv_rows

HALF_RIGHT, HALF_WRONG, PICK_RIGHT = {"half": ("0.5",)}, {"half": ("2",)}, {"pick": ("1",)}
CANVAS_IDS = ("52", "17", "33")


def written(book, *quizzes):
    return book.school_file(quizzes).as_csv(Words())


def scores(book):
    """The first column of scores, in the roster's order."""
    ((_, by_id), *_) = canvas_import(written(book), CANVAS_IDS).values()
    return list(by_id.values())


def taught(folder, roster):
    """Sam and Zoë took part, the other Sam did not, and so did somebody who is not on the roster."""
    book, (sam, zoe, _) = rostered(folder, roster)
    visitor = book.room.join("phone", "Otter").id
    for seat, answers in {sam: HALF_RIGHT | PICK_RIGHT, zoe: HALF_WRONG, visitor: HALF_RIGHT}.items():
        answer(book.room, seat, **answers)
    return book, ScoreColumn("Quiz", 12.0, {sam: 7.5, zoe: None, visitor: 3})


def test_canvas_gets_its_own_columns_back_with_a_score_for_each_lesson_and_quiz(tmp_path):
    book, quiz = taught(tmp_path, CANVAS)
    assert written(book, quiz).decode().splitlines() == [
        "Student,ID,SIS User ID,SIS Login ID,Section,Μισά,Quiz",
        "Points Possible,,,,,2,12",
        '"Lee, Sam",52,007123,slee,Period 3,2,7.5',
        '"Ito, Zoë",17,1e5,zito,Period 3,0,',
        '"Lee, Sam",33,007124,slee2,Period 3,,',
    ]
    assert canvas_import(written(book, quiz), CANVAS_IDS) == {
        "Μισά": (2, {"52": 2, "17": 0, "33": None}),
        "Quiz": (12, {"52": 7.5, "17": None, "33": None}),
    }
    assert book.school_file([quiz]).who_is_left_out() == [
        "Left out, as they are not matched to the roster: Otter."
    ]


@pytest.mark.parametrize(
    ("map_from", "users"),
    [
        ("ID number", ("007123", "1e5", "007124")),
        ("Email address", ("sam@example.org", "zoe@example.org", "sam2@example.org")),
    ],
)
def test_moodle_gets_no_row_that_it_cannot_match(tmp_path, map_from, users):
    book, quiz = taught(tmp_path, MOODLE)
    answer(book.room, load(book, "Name\nNew Comer\n")[-1], **HALF_RIGHT)
    assert moodle_import(written(book, quiz), map_from, users, first_item=6) == {
        "Μισά (out of 2)": dict(zip(users, (2, 0, None), strict=True)),
        "Quiz (out of 12)": dict(zip(users, (7.5, None, None), strict=True)),
    }
    assert "no id for the platform to go by: New Comer." in book.school_file().who_is_left_out()[1]


def file_for(headings, cells, titles):
    register = Register(Roster(tuple(headings), (Enrolled("Ada", ("7",), tuple(cells)),)))
    columns = [StudentScores(title, 3, {register.students[0]: 2 / 3}) for title in titles]
    return SchoolFile(register, columns).as_csv(Words())


AWKWARD = ["Final Score", "Unit test (2)", "Dice", "Dice", "ID", 'A \\"b",\nc', "=A1", "1;=A1"]


@pytest.mark.parametrize(
    "headings",
    [
        "Student,ID,Section",
        "Student,ID,SIS Login ID,Section,Group",
        "LastName,FirstName,ID,SIS User ID,SIS Login ID,Integration ID,Root Account,Section",
    ],
)
def test_canvas_takes_every_column_whatever_its_title(headings):
    content = file_for(headings.split(","), ["7"] * len(headings.split(",")), AWKWARD)
    assert list(canvas_import(content, {"7"}).values()) == [(3, {"7": 0.67})] * len(AWKWARD)
    assert content.count(b"'=") == content.count(b"=") == 2


def test_moodle_takes_every_column_and_a_list_with_ids_is_not_taken_for_canvas():
    content = file_for(["Student", "ID"], ["=Ada", "7"], AWKWARD)
    assert list(moodle_import(content, "ID", {"7"}, first_item=2).values()) == [{"7": 0.67}] * len(AWKWARD)
    assert content.count(b"'=") == content.count(b"=") == 3


def test_an_exercise_counts_once_if_it_was_solved_in_class_or_at_home(tmp_path):
    book, (sam, zoe, _) = rostered(tmp_path)
    answer(book.room, sam, **HALF_RIGHT)
    answer(book.room, zoe, **HALF_RIGHT)
    assert canvas_import(written(book), CANVAS_IDS)["Μισά"][0] == 1
    take(book, handed_in("007123", **HALF_WRONG, **PICK_RIGHT), handed_in("Ito Zoë", **HALF_RIGHT))
    take(book, handed_in("slee2"))
    assert canvas_import(written(book), CANVAS_IDS) == {"Μισά": (2, {"52": 2, "17": 1, "33": 0})}


def test_demo_students_and_quick_questions_are_not_in_it(tmp_path):
    book, (sam, *_) = rostered(tmp_path)
    book.room.seat_demo_students(2)
    named, unnamed = (seat.id for seat in book.room.seats() if seat.demo)
    book.give_real_name(named, "Zoë Ito")
    for seat in (named, unnamed):
        answer(book.room, seat, **HALF_RIGHT)
    quick = Coursework(book.room).use(replace(KEY, lesson=QUICK))
    Coursework(book.room).record(quick, sam, Step("half", "0.5", led=True))
    with pytest.raises(RouletteError, match=r"has a score yet, so no file was made\.$"):
        written(book)


def test_with_no_roster_it_says_what_to_do(tmp_path):
    with pytest.raises(RouletteError, match="this class has no roster"):
        written(worked(tmp_path, HALF_RIGHT)[0])


def test_download_marks_has_each_quizs_totals_and_keeps_two_of_one_name_apart(tmp_path):
    book, quiz = taught(tmp_path, CANVAS)
    rows = csv_rows(book.gradebook(Words(), [quiz]))
    assert [(row["name"], row["Μισά: right"], row["Quiz: score"], row["Quiz: out of"]) for row in rows] == [
        ("Ito, Zoë", "0", "", ""),
        ("Lee, Sam (33)", "", "", ""),
        ("Lee, Sam (52)", "2", "7.5", "12"),
        ("", "1", "3", "12"),
    ]


def test_a_students_own_mark_follows_the_roster_as_the_sheet_does(tmp_path):
    book, (sam, _, other_sam) = rostered(tmp_path)
    second_phone = book.room.join("phone", "Otter").id
    book.give_real_name(second_phone, "007123")
    answer(book.room, sam, **HALF_RIGHT)
    answer(book.room, second_phone, **PICK_RIGHT)
    lesson = book.assignments()[0].lesson
    for _ in range(2):
        assert [mark_of(book.room, lesson, seat)[0] for seat in (sam, second_phone, other_sam)] == [2, 2, 0]
        assert scores(book) == [2, None, None]
        load(book, CANVAS)  # which puts the second seat on the roster too


def test_a_file_under_an_id_and_one_under_a_name_are_one_students_two(tmp_path):
    book, _ = rostered(tmp_path)
    files = handed_in("zito", **HALF_WRONG), handed_in("zoë ito", **HALF_RIGHT), handed_in("17", **HALF_WRONG)
    assert take(book, *files) == (1, ["17-Μισά.json repeats zito-Μισά.json, and counts once."])
    lesson = book.assignments()[0].lesson
    assert scores(book) == [None, 0, None]
    book.homework.choose(lesson.id, book.homework.second_files(lesson.id), take_second=True)
    assert scores(book) == [None, 1, None]


def test_a_file_that_fits_nobody_or_two_is_named_and_waits_for_the_teacher(tmp_path):
    book, (sam, zoe, other_sam) = rostered(tmp_path)
    files = [
        ("a.json", handed_in("Sam Lee", **HALF_RIGHT)[1]),
        ("b.json", handed_in("Sam Lee", **HALF_WRONG)[1]),
        ("c.json", handed_in("Zoe Itoh", **HALF_RIGHT, **PICK_RIGHT)[1]),
    ]
    assert take(book, *files)[1] == [
        "a.json has the name “Sam Lee”, which fits 2 students on the roster.",
        "b.json has the name “Sam Lee”, which fits 2 students on the roster.",
        "c.json has the name “Zoe Itoh”, which is not on the roster.",
    ]
    lesson = book.assignments()[0].lesson
    assert book.homework.second_files(lesson.id) == []
    with pytest.raises(RouletteError, match=r"Sam Lee \(a.json\); Sam Lee \(b.json\); Zoe Itoh"):
        written(book)
    for student, seat in zip(sheets(book)[0].files, (other_sam, sam, zoe), strict=True):
        book.homework.give(lesson.id, student, seat)
    assert take(book, *files)[0] == 0 and scores(book) == [0, 2, 1]

    assert [owner.seat_ids for owner in book.homework.owners().values()] == [(other_sam,), (sam,), (zoe,)]
    book.homework.remove(lesson.id, Register.of_class(book.room).students[0])
    assert scores(book) == [None, 2, 1]


@pytest.mark.parametrize(
    "later",
    [CANVAS.replace("Ito, Zoë", "Abe, Zoë"), CANVAS + '"Ito, Zoë",90,090,zito2,Period 3,,\n'],
    ids=["a new name", "a namesake"],
)
def test_homework_stays_its_students_when_the_roster_is_loaded_again(tmp_path, later):
    book, _ = rostered(tmp_path)
    take(book, handed_in("Zoë Ito", **HALF_RIGHT))
    load(book, later)
    ((_, by_id),) = canvas_import(written(book), (*CANVAS_IDS, "90")).values()
    assert {id_: score for id_, score in by_id.items() if score is not None} == {"17": 1}


def test_homework_from_before_the_roster_finds_its_student(tmp_path):
    book, _ = worked(tmp_path)
    take(book, handed_in("7124", **HALF_RIGHT))
    assert column(book, "Μισά (homework): right") == {"7124": "1"}
    load(book, CANVAS)
    assert scores(book) == [None, None, 1]


def test_a_quizs_zero_is_written_as_a_lessons_is(tmp_path):
    book, quiz = taught(tmp_path, CANVAS)
    zeros = ScoreColumn("Quiz", 12.0, dict.fromkeys(quiz.scores, 0.0))
    assert '"Ito, Zoë",17,1e5,zito,Period 3,0,0' in written(book, zeros).decode().splitlines()
