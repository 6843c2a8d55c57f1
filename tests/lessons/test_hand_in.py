import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from roulette.lessons import Lesson
from roulette.lessons.hand_in import hand_in_file
from roulette.lessons.homework import mark_pile, read_files, read_paths
from roulette.lessons.questions.attempts import Attempts, Standing
from roulette.text.words import Words
from tests.lessons.driving import in_widget

LESSON = Lesson(1)
ONE, WHY = LESSON.exercise("One?", 1).block, LESSON.write("Why?").block
KEY = LESSON.document.key
GOOD = hand_in_file(KEY, "Zoë", {ONE.id: Attempts(("2", "1"))}).text.encode()


def marked(*files):
    return mark_pile(read_files(files), KEY, Words())


def standings(homework):
    return [each.assess(homework.attempts.get(each.id, Attempts())).standing for each in KEY.questions]


def saved_as(title, name):
    return hand_in_file(Lesson(title=title).document.key, name, {})


def changed(**fields):
    return json.dumps(json.loads(GOOD) | fields).encode()


def hand_in(review, name, left_in_boxes):
    """`left_in_boxes` has what was typed and not sent, by question."""
    review.fill("Your name", name)
    review.press("Hand in", **{f"{question.id} answer": text for question, text in left_in_boxes.items()})
    return review.file


def entries_in(file):
    return [work["entries"] for work in json.loads(file.text)["work"].values()]


def test_a_page_hands_in_what_was_entered():
    lesson = Lesson(1)
    one, why, review = map(in_widget, (lesson.exercise("One?", 1), lesson.write("Why?"), lesson.review()))
    one.answer("1")
    assert hand_in(review, "", {}) is None and "Type your name" in review.refusal
    name, text = hand_in(review, " ../Łukasz \u202e 李 ", {why: "Typed, and never saved."})
    (homework,), problems = marked((name, text.encode()))
    assert (name, homework.name, problems) == ("Łukasz-李-Chance-and-the-long-run.json", "../Łukasz 李", [])
    assert standings(homework) == [Standing.RIGHT_FIRST_TIME, Standing.ANSWERED]
    assert homework.attempts[WHY.id].last == "Typed, and never saved."


def numbered_questions(count):
    """Each one's answer is its number. The review comes last."""
    lesson = Lesson(1)
    questions = [in_widget(lesson.exercise(f"{number}?", number)) for number in range(1, count + 1)]
    return questions, in_widget(lesson.review())


def test_numbers_that_were_typed_and_not_checked_are_handed_in():
    questions, review = numbered_questions(6)
    questions[3].answer("9"), questions[4].answer("5"), questions[5].answer("9")
    questions[5].press("Show me how")
    typed = dict(zip(questions, ("1", " ", "7", "4", "stray keys", "6"), strict=True))
    for _ in range(2):
        assert entries_in(hand_in(review, "Ada", typed)) == [["1"], ["7"], ["9", "4"], ["5"], ["9"]]
    assert "Questions answered: 5 of 6" in review.text


def test_every_typed_answer_that_cannot_be_read_is_named_before_anything_is_saved():
    (one, two, three), review = numbered_questions(3)
    assert hand_in(review, "Ada", {one: "dunno", two: "2", three: "3/0"}) is None
    assert re.findall(r"Exercise \d", review.refusal) == ["Exercise 1", "Exercise 3"]
    assert "No file was saved" in review.refusal and "0 underneath" in review.refusal
    assert entries_in(hand_in(review, "Ada", {two: "2", three: "3"})) == [["2"], ["3"]]


def test_a_mark_in_the_file_counts_for_nothing():
    content = changed(work={ONE.id: {"entries": ["7"], "standing": "right first time", "answer": 7}})
    (homework,), _ = marked(("a", content))
    assert standings(homework) == [Standing.WRONG, Standing.NOT_TRIED]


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
        (changed(version=3, work=[]), "later version"),
        (changed(lesson="2", title="Expected\x1b value"), "another lesson: Expected  value"),
        (changed(work={"number-0": {"entries": ["1"]}}), "another version of this lesson"),
        (changed(name="ZOË"), "repeats good.json"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_and_the_rest_are_read(content, cause):
    files = [("good.json", GOOD), ("bad.json", content), ("last.json", changed(name="Sam"))]
    homeworks, (problem,) = marked(*files)
    assert [homework.name for homework in homeworks] == ["Zoë", "Sam"]
    assert problem.startswith("bad.json ") and cause in problem


def test_a_file_of_exactly_256_kb_is_read(tmp_path):
    (tmp_path / "a").write_bytes(GOOD.ljust(256 * 1024))
    assert [hand_in.name for _, hand_in in read_paths([tmp_path / "a"]).files] == ["Zoë"]


@pytest.mark.parametrize("names", [("रीमा", "रोमा"), ("นิด", "นุด"), ("கலா", "கலை"), ("Zoe", "Zoë")])
def test_names_that_differ_by_a_vowel_sign_save_to_different_files(names):
    assert [saved_as("Dice", name).name for name in names] == [f"{n}-Dice.json" for n in names]


def test_the_longest_name_and_title_make_a_file_that_can_be_saved(tmp_path):
    name, text = saved_as("री" * 60, "री" * 30)
    (tmp_path / name).write_text(text, encoding="utf-8")
    assert name.startswith("री" * 30) and read_paths([tmp_path / name]).problems == []


def test_an_answer_to_an_edited_question_is_not_dropped_in_silence():
    content = changed(work={ONE.id: {"entries": ["1"]}, "number-0": {"entries": ["1"]}})
    (homework,), (problem,) = marked(("a", content))
    assert standings(homework)[0].right and "answers 1 question that" in problem


def test_paths_that_cannot_be_read_are_named(tmp_path):
    for name, content in {"a": changed(lesson="2"), "b": GOOD, "c": GOOD}.items():
        (tmp_path / name).write_bytes(content)
    pile = read_paths([tmp_path, *(tmp_path / name for name in "abcd")])
    assert len(pile.problems) == 2 and pile.commonest_lesson({"1", "2"}) == "1"


@given(st.integers(0, len(GOOD)), st.binary(max_size=4), st.integers(0, 4))
def test_any_damage_is_marked_or_named(place, inserted, removed):
    homeworks, problems = marked(("a", GOOD[:place] + inserted + GOOD[place + removed :]))
    assert homeworks or problems
