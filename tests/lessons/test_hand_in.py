import json
import re

import ipywidgets as widgets
import pytest
from hypothesis import given
from hypothesis import strategies as st

from roulette.lessons import Lesson
from roulette.lessons.authoring import Author
from roulette.lessons.hand_in import hand_in_file, mark_pile, read_files, read_paths
from roulette.lessons.marking import Standing, Work
from roulette.lessons.questions import AnswerKey
from roulette.lessons.widgets.review import HandInForm
from roulette.text.words import Words
from tests.lessons.reading import answer, of_kind, press, said

AUTHOR = Author(None, Words())
ONE, WHY = AUTHOR.number("One?", 1, "", "", {}), AUTHOR.writing("Why?", "")
KEY = AnswerKey("1", "Chance", (ONE, WHY))
_, GOOD = hand_in_file("1", "Chance", "Zoë", {ONE.id: Work(("2", "1"))})


def changed(**fields):
    return json.dumps(json.loads(GOOD) | fields).encode()


def test_a_page_hands_in_what_was_entered():
    lesson = Lesson(1)
    one, why, review = lesson.exercise("One?", 1), lesson.write("Why?"), lesson.review()
    (form,) = of_kind(review, HandInForm)
    answer(one, "1")
    of_kind(why, widgets.Textarea)[0].value = "Typed, and never saved."
    assert form.make_file() is None and "Type your name" in said(review)
    form.field.value = " ../Łukasz \u202e 李 "
    name, content = form.make_file()
    (homework,), problems = mark_pile(read_files([(name, content)]), KEY)
    assert (name, homework.name, problems) == ("Łukasz-李-Chance-and-the-long-run.json", "../Łukasz 李", [])
    assert homework.marks[ONE.id].standing is Standing.RIGHT_FIRST_TIME
    assert homework.marks[WHY.id].answer == "Typed, and never saved."


def typed_into(lesson, *typed):
    """A lesson whose numbers are typed and not checked. Each one's answer is its number."""
    pieces = [lesson.exercise(f"{number}?", number) for number in range(1, len(typed) + 1)]
    for piece, text in zip(pieces, typed, strict=True):
        of_kind(piece, widgets.Text)[0].value = text
    (form,) = of_kind(lesson.review(), HandInForm)
    form.field.value = "Ada"
    return pieces, form


def entries_in(form):
    return [work["entries"] for work in json.loads(form.make_file()[1])["work"].values()]


def test_numbers_that_were_typed_and_not_checked_are_handed_in():
    pieces, form = typed_into(Lesson(1), "1", " ", "7", "", "", "")
    answer(pieces[3], "9"), answer(pieces[4], "5"), answer(pieces[5], "9"), press(pieces[5], "Show me how")
    for piece, text in zip(pieces[3:], ("4", "stray keys", "6"), strict=True):
        of_kind(piece, widgets.Text)[0].value = text
    assert entries_in(form) == entries_in(form) == [["1"], ["7"], ["9", "4"], ["5"], ["9"]]
    assert "Questions answered: 5 of 6" in said(form)


def test_every_typed_answer_that_cannot_be_read_is_named_before_anything_is_saved():
    pieces, form = typed_into(Lesson(1), "dunno", "2", "3/0")
    assert form.make_file() is None
    assert re.findall(r"Exercise \d", form.alert.text) == ["Exercise 1", "Exercise 3"]
    assert "No file was saved" in form.alert.text and "0 underneath" in said(pieces[2])
    for piece, text in ((pieces[0], ""), (pieces[2], "3")):
        of_kind(piece, widgets.Text)[0].value = text
    assert entries_in(form) == [["2"], ["3"]] and not form.alert.text


def test_a_mark_in_the_file_counts_for_nothing():
    content = changed(work={ONE.id: {"entries": ["7"], "standing": "right first time", "answer": 7}})
    (homework,), _ = mark_pile(read_files([("a", content)]), KEY)
    assert [marked.standing for marked in homework.marks.values()] == [Standing.WRONG, Standing.NOT_TRIED]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_saved_again_reads_the_same(encoding):
    again = (
        json.dumps(json.loads(GOOD), indent=2, ensure_ascii=False).replace("\n", "\r\n") + "\r\n"
    ).encode(encoding)
    assert read_files([("a", again)]) == read_files([("a", GOOD)])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        *[
            (content, "is damaged")
            for content in (
                GOOD[:-9],
                b"\x89PNG\r\n",
                b"[]",
                b"[" * 200_000,
                b'{"cells": []}',
                changed(name=" "),
                changed(name="\ud800x"),
                changed(version="1"),
                changed(format="other"),
                changed(work={ONE.id: {"entries": [1]}}),
                changed(work={ONE.id: {"entries": ["1"] * 21}}),
            )
        ],
        (b"", "is empty"),
        (GOOD.ljust(256 * 1024 + 1), "is over 256 kB"),
        (changed(version=2, work=[]), "later version"),
        (changed(lesson="2", title="Expected\x1b value"), "another lesson: Expected  value"),
        (changed(work={"number-0": {"entries": ["1"]}}), "another version of this lesson"),
        (changed(name="ZOË"), "repeats good.json"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_and_the_rest_are_read(content, cause):
    files = [("good.json", GOOD), ("bad.json", content), ("last.json", changed(name="Sam"))]
    homeworks, (problem,) = mark_pile(read_files(files), KEY)
    assert [homework.name for homework in homeworks] == ["Zoë", "Sam"]
    assert problem.startswith("bad.json ") and cause in problem


def test_a_file_of_exactly_256_kb_is_read(tmp_path):
    (tmp_path / "a").write_bytes(GOOD.ljust(256 * 1024))
    assert [hand_in.name for _, hand_in in read_paths([tmp_path / "a"]).files] == ["Zoë"]


@pytest.mark.parametrize("names", [("रीमा", "रोमा"), ("นิด", "นุด"), ("கலா", "கலை"), ("Zoe", "Zoë")])
def test_names_that_differ_by_a_vowel_sign_save_to_different_files(names):
    assert [hand_in_file("1", "Dice", name, {})[0] for name in names] == [f"{n}-Dice.json" for n in names]


def test_the_longest_name_and_title_make_a_file_that_can_be_saved(tmp_path):
    name, content = hand_in_file("1", "री" * 60, "री" * 30, {})
    (tmp_path / name).write_bytes(content)
    assert name.startswith("री" * 30) and read_paths([tmp_path / name]).problems == []


def test_an_answer_to_an_edited_question_is_not_dropped_in_silence():
    content = changed(work={ONE.id: {"entries": ["1"]}, "number-0": {"entries": ["1"]}})
    (homework,), (problem,) = mark_pile(read_files([("a", content)]), KEY)
    assert homework.marks[ONE.id].standing.right and "answers 1 question that" in problem


def test_paths_that_cannot_be_read_are_named(tmp_path):
    for name, content in {"a": changed(lesson="2"), "b": GOOD, "c": GOOD}.items():
        (tmp_path / name).write_bytes(content)
    pile = read_paths([tmp_path, *(tmp_path / name for name in "abcd")])
    assert len(pile.problems) == 2 and pile.commonest_lesson({"1", "2"}) == "1"


@given(st.integers(0, len(GOOD)), st.binary(max_size=4), st.integers(0, 4))
def test_any_damage_is_marked_or_named(place, inserted, removed):
    homeworks, problems = mark_pile(
        read_files([("a", GOOD[:place] + inserted + GOOD[place + removed :])]), KEY
    )
    assert homeworks or problems
