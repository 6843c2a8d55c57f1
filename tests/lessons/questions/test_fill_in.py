"""A diagram that a student fills in."""

from collections import Counter
from fractions import Fraction
from random import Random

import msgspec
import pytest
from bs4 import BeautifulSoup

from roulette.errors import RouletteError
from roulette.lessons import Lesson
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.writing import fill_in_question, number_question
from roulette.lessons.blocks.block import Action
from roulette.lessons.kinds import question_from
from roulette.text.words import Words
from tests.lessons.driving import in_widget

PUT_BACK = "That puts the first one back."
FIRST = number_question("Red first", Fraction(3, 5), quantity="chance")
SECOND = number_question("Red again", Fraction(1, 2), quantity="chance", slips=[(Fraction(3, 5), PUT_BACK)])
TREE = fill_in_question(
    "Three of five counters are red. Take two.",
    "tree",
    [["Red", FIRST, "Red", SECOND], ["", "", "Blue", "2/4"], ["Blue", "2/5", "Red", "3/4"]],
    "Count what is left.",
    "Four counters are left.",
)


def test_a_student_is_told_which_box_to_mend_and_keeps_what_they_typed():
    shown = in_widget(Lesson(title="Counters").ask(TREE))

    def check(first, second):
        shown.fill("Red first", first)
        shown.fill("Red again", second)
        return shown.press("Check")

    assert "“Red again” is still empty." in check("3/5", " ")
    assert "Red first: " in check("lots", "1/2")
    assert "Red first: " in check("0.6; 0.5", "1/2")
    assert f"1 box is wrong. Look again at “Red again”. {PUT_BACK}" in check("3/5", "0.6")
    assert shown.control("Red first")["value"] == "3/5" and "Four counters" not in shown.text
    assert "Correct. Four counters are left." in check("60%", "0,5")
    assert [each.get_text() for each in shown.soup.select(".r-filled")] == ["0.6", "0.5"]


def test_a_half_filled_diagram_comes_back_as_it_was_typed():
    entry = TREE.typed_in(Action("answer", {"box1": '"2/'}))
    boxes = BeautifulSoup(TREE.answer_box(Words(), entry), "html.parser").select("input")
    assert [box["value"] for box in boxes] == ["", '"2/']
    assert TREE.typed_in(Action("answer", {"box0": " "})) == ""


@pytest.mark.parametrize("entry", ["", "0.6", "0.6; 0.5; 0.5", "0.6; " + "1" * 61])
def test_an_entry_that_no_page_makes_is_refused(entry):
    with pytest.raises(RouletteError):
        TREE.judge(entry)


def test_a_later_part_follows_through_from_its_boxes():
    both = number_question("Two reds?", Fraction(3, 10), quantity="chance")
    problem = Problem([Part(TREE), Part(both, follows=lambda boxes: boxes[0] * boxes[1])])
    assert problem.judge(1, "0.36", ["0.6; 0.6"]).followed
    assert not problem.judge(1, "0.36", ["0.6; 0.5"]).right


def test_a_class_is_counted_by_its_first_wrong_box():
    entries = Counter({"0.6; 0.5": 4, "3/5; 1/2": 1, "0.6; 0.6": 3, "0.4; 0.6": 2})
    bars = TREE.spread([entries], True, Words()).bars
    assert [(bar.label, *bar.counts) for bar in bars] == [
        ("Every box right", 5),
        ("First slip: Red first", 2),
        ("First slip: Red again", 3),
    ]


def test_paper_has_empty_boxes_and_it_survives_json_and_a_rehearsal():
    assert TREE.space_on_paper(Words()).count("r-blank") == 2 and "0.6" not in TREE.space_on_paper(Words())
    assert question_from(msgspec.json.decode(msgspec.json.encode(TREE))) == TREE
    assert [TREE.judge(TREE.demo_entry(knows, Random(1), Words())).right for knows in (1, 0)] == [True, False]


def test_boxes_that_want_different_things_have_one_instruction():
    count = number_question("Counters", 5, quantity="count")
    mixed = fill_in_question("Count them.", "table", [["n", "p"], [count, FIRST]], "", "")
    assert mixed.terms().count("Give") == 1 and "whole numbers exactly, and others" in mixed.terms()
    assert TREE.terms() == f"Fill in every box. {FIRST.terms()}"
