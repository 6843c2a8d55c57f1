"""Answers follow their questions through a teacher's edits. test_any_edits.py tries them at random."""

import json

import pytest
from msgspec.structs import replace

from roulette.classroom.coursework import Coursework
from roulette.lessons.questions.attempts import Attempts
from tests.classroom.marks.lesson import (
    GUESS,
    HALF,
    KEY,
    PICK,
    answer,
    column,
    gradebook,
    handed_in,
    take,
    worked,
)

RIGHT, SLIP = {"half": ("0.5",)}, {"half": ("2",)}
REWORDED = replace(HALF, wording="reworded", text="Halve one.")
REPLACED = replace(HALF, wording="replaced", text="1 ÷ 4?", answer="1/4")


def key_of(*questions):
    return replace(KEY, questions=questions)


def edit(book, *questions, **answers):
    """Each keyword is a question's id, with an entry for each of the first students."""
    key = Coursework(book.room).use(key_of(*questions)).key
    for question, entries in answers.items():
        for seat, entry in zip(book.room.seats(), entries, strict=False):
            answer(book.room, seat.id, led=False, **{question: (entry,)})
    return key


def totals(book, sheet="Μισά"):
    names = ("right", "right first time", "out of")
    return [" ".join(row[f"{sheet}: {name}"] for name in names) for row in gradebook(book).values()]


def columns(book):
    """The labels of the questions in the gradebook."""
    row, *_ = gradebook(book).values()
    return [name.split(": ")[1].removesuffix(", answer") for name in row if name.endswith(", answer")]


def test_a_corrected_key_marks_afresh(tmp_path):
    book, _ = worked(tmp_path, SLIP)
    take(book, handed_in("Student 0", **SLIP))
    edit(book, replace(HALF, answer=2))
    assert totals(book) == totals(book, "Μισά (homework)") == ["1 1 1"]


def test_a_reworded_question_keeps_its_one_column_and_its_reveals(tmp_path):
    book, _ = worked(tmp_path, RIGHT, SLIP, {"half": Attempts(("2",), shown=True)})
    edit(book, REWORDED, half=["0.5"] * 3)
    assert columns(book) == ["E1"] and totals(book) == ["1 1 1", "1 0 1", "0 0 1"]


def test_a_replaced_question_counts_once_by_the_latest_that_each_student_answered(tmp_path):
    book, _ = worked(tmp_path, RIGHT, SLIP, RIGHT, RIGHT)
    edit(book, replace(HALF, wording="unanswered", answer=7))
    edit(book, REPLACED, half=("0.25", "0.25", "2"))
    assert totals(book) == ["1 1 1", "1 1 1", "0 0 1", "1 1 1"]
    assert columns(book) == ["E1", "E1 (2)"] and column(book, "Μισά: E1 (2)")["Student 1"] == "wrong"
    edit(book, HALF)  # undone
    assert totals(book) == ["1 1 1", "0 0 1", "1 1 1", "1 1 1"]


def test_a_question_is_followed_when_it_moves_and_not_mistaken_for_one_that_moves_up(tmp_path):
    book, _ = worked(tmp_path, RIGHT | {"pick": ("1",)})
    edit(book, replace(PICK, id="half", wording="pick", label="E1"))
    assert totals(book) == ["2 2 2"]
    edit(book, PICK, replace(HALF, id="moved", wording="half", label="E3"))
    assert totals(book) == ["2 2 2"] and column(book, "Μισά: E3, answer") == {"Student 0": "'0.5"}


def test_a_cell_that_is_saved_empty_on_the_way_to_its_rewording_is_still_one_question(tmp_path):
    book, _ = worked(tmp_path, RIGHT)
    edit(book)
    edit(book, REWORDED)
    assert columns(book) == ["E1"] and totals(book) == ["1 1 1"]


@pytest.mark.parametrize(
    ("options", "standing", "marks"),
    [(("ψ", "δ"), "shown", ["1 1 1", "0 0 1", "0 0 1"]), (("ξ", "ψ"), "right first time", ["1 1 1"] * 3)],
)
def test_a_reveal_outlasts_other_options_that_keep_the_right_one(tmp_path, options, standing, marks):
    seen = Attempts(("1",), shown=True), Attempts(("0",), shown=True), Attempts(shown_first=True)
    book, _ = worked(tmp_path, *({"pick": attempts} for attempts in seen))
    edit(book, replace(PICK, wording="other options", options=options), pick=["1"] * 3)
    assert set(column(book, "Μισά: E2").values()) == {standing} and totals(book) == marks


def test_a_prediction_that_was_settled_cannot_be_made_again_among_other_options(tmp_path):
    book, _ = worked(tmp_path, {"guess": Attempts(("1",), shown=True)})
    edit(book, replace(GUESS, wording="other options", options=("λ", "ψ")), guess=["0"])
    assert column(book, "Μισά: P1") == {"Student 0": "shown"}


def test_a_question_that_the_first_release_stored_shares_a_mark_with_one_that_takes_its_number(tmp_path):
    book, _ = worked(tmp_path, RIGHT, {"half": Attempts(shown_first=True)})
    edit(book, replace(REWORDED, id="cell"), cell=["0.5"] * 2)
    assert columns(book) == ["E1", "E1 (2)"] and totals(book) == ["1 1 1", "0 0 1"]


def without_ids(file):
    """The file as the first release would have saved it."""
    fields = json.loads(file[1])
    fields["work"] = {wording: {"entries": saved["entries"]} for wording, saved in fields["work"].items()}
    return file[0], json.dumps(fields).encode()


@pytest.mark.parametrize("saved_as", [tuple, without_ids])
@pytest.mark.parametrize(
    "editions",
    [[REWORDED], [REWORDED, replace(REWORDED, id="new cell")], [REPLACED], [REWORDED, REPLACED]],
    ids=["reworded", "and moved", "replaced", "both"],
)
def test_a_file_that_was_saved_before_an_edit_is_marked_after_it(tmp_path, saved_as, editions):
    book, _ = worked(tmp_path)
    for question in editions[:-1]:
        edit(book, question)
    assert take(book, saved_as(handed_in("Ada", **RIGHT)), key=key_of(editions[-1])) == (1, [])
    assert totals(book, "Μισά (homework)") == ["1 1 1"]


def test_a_reworded_questions_file_is_marked_by_a_class_that_never_had_its_words(tmp_path):
    book, _ = worked(tmp_path)
    assert take(book, handed_in("Ada", key=key_of(REWORDED), **RIGHT)) == (1, [])
    assert column(book, "Μισά (homework): E1") == {"Ada": "right first time"}


def test_homework_is_not_marked_out_of_a_question_that_only_the_room_answered(tmp_path):
    book, _ = worked(tmp_path, {"pick": ("1",)})
    take(book, handed_in("Ada", **RIGHT), handed_in("Blank"), key=key_of(HALF))
    assert totals(book, "Μισά (homework)") == ["1 1 1", "0 0 1", "  "]


@pytest.mark.parametrize(
    "file",
    [
        ("torn.json", b"{"),
        handed_in("Bo", "3", **RIGHT),
        handed_in("Bo", key=key_of(replace(HALF, id="stranger")), stranger=("1",)),
        handed_in("Ada", **RIGHT),
    ],
    ids=["damaged", "another lesson", "other questions", "repeated"],
)
def test_a_file_that_marks_nothing_leaves_the_classs_key_alone(tmp_path, file):
    book, _ = worked(tmp_path)
    take(book, handed_in("Ada", **RIGHT))
    count, (_problem,) = take(book, file, key=key_of(replace(HALF, id="new cell", wording="half", answer=2)))
    assert count == 0 and Coursework(book.room).lesson(KEY.lesson).key == KEY


def test_marking_by_the_classs_own_key_brings_no_replaced_question_back(tmp_path):
    book, _ = worked(tmp_path, SLIP)
    key = edit(book, REPLACED)
    assert take(book, handed_in("Student 0", **RIGHT), key=key) == (1, [])
    assert Coursework(book.room).lesson(KEY.lesson).key == key
    assert totals(book, "Μισά (homework)") == ["1 1 1"]
