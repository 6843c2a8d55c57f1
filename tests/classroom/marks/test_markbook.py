import io
import time

import pytest
from msgspec.structs import replace
from python_calamine import CalamineWorkbook

from roulette import RouletteError
from roulette.classroom.coursework import Coursework
from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.marks.gradebook import gradebook_rows
from roulette.classroom.marks.reteach import weaknesses
from roulette.lessons.drafts.quick import QuickQuestion, ReplyForm
from roulette.lessons.questions.attempts import Attempts
from roulette.text.spreadsheet import to_xlsx
from roulette.text.words import Words
from tests.classroom.marks.lesson import HALF, KEY, column, gradebook, handed_in, sheets, take, worked
from tests.classroom.pupils import school_in

RIGHT, SLIP = {"half": ("0.5",)}, {"half": ("2",)}


def test_the_gradebook_has_every_standing_and_what_was_typed(tmp_path):
    later, shown = {"half": ("2", "50%")}, {"half": Attempts(("3",), shown=True)}
    book, _ = worked(tmp_path, RIGHT, later, shown, SLIP, {"guess": ("0",)}, {})
    headings = ["Μισά: E1", "Μισά: E1, answer", "Μισά: right", "Μισά: right first time", "Μισά: out of"]
    assert [[row[heading] for heading in headings] for row in gradebook(book).values()] == [
        ["right first time", "'0.5", "1", "1", "1"],
        ["right later", "'50%", "1", "0", "1"],
        ["shown", "3", "0", "0", "1"],
        ["wrong", "2", "0", "0", "1"],
        ["not tried", "", "0", "0", "1"],  # a right prediction earns nothing, and nobody was asked E2
        ["not tried", "", "", "", ""],  # absent, which is not a 0
    ]


def test_no_name_or_answer_becomes_a_formula(tmp_path):
    book, (seat,) = worked(tmp_path, {"why": ("=HYPERLINK(1)",)})
    book.give_real_name(seat, "@Ada")
    assert gradebook(book)["'@Ada"]["Μισά: W1, answer"] == "'=HYPERLINK(1)"
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(to_xlsx(gradebook_rows(sheets(book), Words()))))
    _, row = workbook.get_sheet_by_index(0).to_python()
    assert (row[0], row[-1]) == ("@Ada", "=HYPERLINK(1)")


def test_a_student_on_a_second_phone_is_one_student_with_one_first_try(tmp_path):
    book, seats = worked(tmp_path, SLIP, RIGHT | {"pick": ("1",)})
    for seat, name in zip(seats, ("Zoë Ito", " zoë  ito"), strict=True):
        book.give_real_name(seat, name)
    (row,) = gradebook(book).values()
    assert [row[heading] for heading in ("nickname", "Μισά: E1", "Μισά: E2")] == [
        *("Student 0, Student 1", "right later", "right first time")
    ]
    book.give_real_name(seats[1], "")
    assert column(book, "Μισά: E1") == {"Student 1": "right first time", "Zoë Ito": "wrong"}


def test_homework_earns_nothing_by_trying_every_option(tmp_path):
    book, _ = worked(tmp_path)
    take(book, handed_in("Ada", pick=("0", "1"), half=("2", "0.5")), handed_in("Bo", pick=("1",)))
    assert column(book, "Μισά (homework): E2") == {"Ada": "right, but no mark", "Bo": "right first time"}
    assert column(book, "Μισά (homework): right") == {"Ada": "1", "Bo": "1"}


@pytest.mark.parametrize("name", ["x" * 61, "a\0b", "\u200b"])
def test_an_unfit_real_name_is_refused_and_the_last_is_kept(tmp_path, name):
    book, (seat,) = worked(tmp_path, {})
    book.give_real_name(seat, "Ada")
    with pytest.raises(RouletteError):
        book.give_real_name(seat, name)
    assert book.real_names() == {seat: "Ada"}


def test_homework_joins_its_students_row_and_leaves_their_answers_in_class_alone(tmp_path):
    book, seats = worked(tmp_path, SLIP, SLIP, SLIP)
    book.give_real_name(seats[0], "Ada")
    assert take(book, *(handed_in(name, **RIGHT) for name in ("ADA", "Student 1", "Cy"))) == (3, [])
    assert column(book, "Μισά: right") == {"Ada": "0", "Cy": "", "Student 1": "0", "Student 2": "0"}
    assert column(book, "Μισά (homework): right") == {
        "Ada": "1",
        "Cy": "1",
        "Student 1": "1",
        "Student 2": "",
    }
    book.give_real_name(seats[2], "Cy")
    assert column(book, "Μισά (homework): out of") == {"Ada": "2", "Cy": "2", "Student 1": "2"}
    assert book.room.head_count() == 3


@pytest.mark.parametrize(("take_second", "mark"), [(True, "1"), (False, "0")])
def test_a_second_file_waits_until_the_teacher_chooses(tmp_path, take_second, mark):
    book, _ = worked(tmp_path)
    take(book, handed_in("Ada", **SLIP), handed_in("Bo", **SLIP))
    again = handed_in("Bo", **SLIP), handed_in("ada", **RIGHT), handed_in("ada", **RIGHT)
    assert take(book, *again) == (
        0,
        [f"{name}-Μισά.json was given before, and counts once." for name in ("Bo", "ada")],
    )
    assert column(book, "Μισά (homework): right") == {"Ada": "0", "Bo": "0"}
    ((lesson, _),) = book.assignments()
    waiting = book.homework.second_files(lesson.id)
    book.homework.choose(lesson.id, waiting, take_second)
    book.homework.choose(lesson.id, waiting, not take_second)  # on a console that is out of date
    assert list(column(book, "Μισά (homework): right").values()) == [mark, "0"]
    assert len(waiting) == 1 and book.homework.second_files(lesson.id) == []


def test_a_name_is_one_row_from_any_keyboard_and_the_rows_are_alphabetical(tmp_path):
    book, seats = worked(tmp_path, SLIP, RIGHT)
    for seat, name in zip(seats, ("O'Neil", "O’Neil"), strict=True):
        book.give_real_name(seat, name)
    latin = ["Ægir", "Đorđe", "Luca", "Łucja", "Lucy", "O\u02bcNeil", "Øystein", "Zoe"]
    names = [*latin, "Ἀλέξης", "Борис", "Вика"]
    take(book, *(handed_in(name, **RIGHT) for name in reversed(names)))
    assert list(gradebook(book)) == [name.replace("\u02bc", "'") for name in names]


def test_an_exact_key_is_not_taken_for_the_same_number_rounded(tmp_path):
    book, _ = worked(tmp_path, {"half": ("34.01",)})
    for key, standing in ((34, "wrong"), (34.0, "right first time"), (34, "wrong")):
        Coursework(book.room).use(replace(KEY, questions=(replace(HALF, answer=key, quantity="number"),)))
        assert column(book, "Μισά: E1") == {"Student 0": standing}


def test_what_needs_teaching_again_comes_worst_first_with_its_slips(tmp_path):
    halves = [("2",), ("2.0", "1/2"), ("7",), *[("0.5",)] * 7]
    picks = ["0"] * 6 + ["1"] * 4
    students = (
        {"half": half, "pick": (pick,), "guess": ("1",)} for half, pick in zip(halves, picks, strict=True)
    )
    (sheet,) = sheets(worked(tmp_path, *students)[0])
    assert [(sheet.labels[place], tally, slips) for place, tally, slips in weaknesses(sheet)] == [
        ("E2", "4 of 10 right first time, and 0 later.", ["6 answered “ξ”."]),
        ("E1", "7 of 10 right first time, and 1 later.", ["2 gave answers such as “2”. Ανάποδα."]),
    ]


def test_one_students_miss_does_not_come_before_half_the_class(tmp_path):
    students = [{"half": ("7",)}, *[{"pick": (pick,)} for pick in "000111"]]
    (sheet,) = sheets(worked(tmp_path, *students)[0])
    assert [sheet.labels[each.place] for each in weaknesses(sheet)] == ["E2", "E1"]


def test_a_question_that_two_in_three_got_right_needs_no_teaching(tmp_path):
    (sheet,) = sheets(worked(tmp_path, RIGHT, RIGHT, SLIP, {})[0])
    assert weaknesses(sheet) == []


@pytest.mark.parametrize(("slips", "right", "listed"), [(2, 8, True), (2, 9, False), (1, 4, False)])
def test_a_slip_needs_teaching_if_a_fifth_made_it_and_at_least_two(tmp_path, slips, right, listed):
    (sheet,) = sheets(worked(tmp_path, *[SLIP] * slips, *[RIGHT] * right)[0])
    assert bool(weaknesses(sheet)) == listed


def test_a_removed_student_leaves_the_marks_and_takes_their_name(tmp_path):
    book, seats = worked(tmp_path, RIGHT, SLIP)
    book.give_real_name(seats[1], "Ada")
    book.room.remove(seats[1])
    assert (list(gradebook(book)), book.real_names()) == (["Student 0"], {})


def test_a_class_with_nothing_but_homework_is_kept(tmp_path):
    book, _ = worked(tmp_path)
    take(book, handed_in("Ada", **RIGHT))
    school_in(tmp_path).new_class()
    assert list(gradebook(book)) == ["Ada"]


@pytest.mark.parametrize(("seconds", "carried_on"), [(12 * 3600 - 1, True), (12 * 3600 + 1, False)])
def test_a_rehearsal_is_carried_on_for_12_hours(tmp_path, monkeypatch, seconds, carried_on):
    school, now = school_in(tmp_path), time.time()
    monkeypatch.setattr(time, "time", lambda: now)
    rehearsal = school.begin(rehearsal=True)
    rehearsal.seat_demo_students(1)
    now += seconds
    assert (school.begin(rehearsal=True).id == rehearsal.id) == carried_on


def test_deleting_a_class_erases_all_of_it_and_nothing_of_another(tmp_path):
    book, (seat,) = worked(tmp_path, {"why": ("Marmalade " * 190,)})
    school = school_in(tmp_path)
    school.rename(book.room.id, "Period Nine")
    for name in ("Mistyped Lovelace", "Ada Lovelace"):
        book.give_real_name(seat, name)
    take(book, ("essay.json", handed_in("Grace Hopper", why=("Quince",))[1]))
    FrontOfClass(book.room).ask_quickly(QuickQuestion(ReplyForm.WRITING, "Which fruit?"), Words())
    FrontOfClass(book.room).open.take(seat, "Damson")
    school.new_class().join("phone", "Bystander")

    def traces():
        texts = (
            "Marmalade",
            "Period Nine",
            "Lovelace",
            "Hopper",
            "essay.json",
            "Quince",
            "Which fruit",
            "Damson",
        )
        everything = b"".join(file.read_bytes() for file in tmp_path.iterdir())
        return [text for text in (*texts, "Student 0", "Bystander") if text.encode() in everything]

    assert len(traces()) == 10
    school.delete(book.room.id)
    assert traces() == ["Bystander"]
