import subprocess
import sys
from fractions import Fraction

import msgspec
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from roulette.lessons.authoring import Author
from roulette.lessons.catalogue import find
from roulette.lessons.marking import MOST_ENTRIES, AskedAgain, Standing, Work, assess, solution
from roulette.lessons.questions import AnswerKey
from roulette.text.words import Words

AUTHOR = Author(None, Words())
RED = AUTHOR.number("Red?", Fraction(9, 19), "", "Count.", {Fraction(1, 2): "Count the zeros."})
GUESS = AUTHOR.prediction("Which?", ["This", "That"], "That", "So there.")
CHOICE = AUTHOR.choice("Which?", ["This", "That"], "That", "", "")
WRITING = AUTHOR.writing("Why?", "Because.")
POOL = AUTHOR.pooled("Spin.", "american", "red", 10, "share")
QUESTIONS = (RED, GUESS, CHOICE, WRITING, POOL)


@pytest.mark.parametrize(
    ("question", "work", "standing", "slip"),
    [
        (RED, Work(), Standing.NOT_TRIED, ""),
        (RED, Work(("dunno",), shown=True), Standing.NOT_TRIED, ""),
        (RED, Work(("dunno", "9/19")), Standing.RIGHT_FIRST_TIME, ""),
        (RED, Work(("50%", "0.474")), Standing.RIGHT_LATER, "Count the zeros."),
        (RED, Work(("0.3", "47.4")), Standing.WRONG, "If that is a percentage, add the % sign."),
        (RED, Work(("9/19", "0.3")), Standing.WRONG, ""),
        (RED, Work(("0.3",)).after_showing().with_entry("9/19"), Standing.SHOWN, ""),
        (CHOICE, Work(("0", "1")), Standing.NO_MARK, ""),
        (CHOICE, AskedAgain(("0", "1")), Standing.RIGHT_LATER, ""),
        (CHOICE, AskedAgain(("1", "0")).with_entry("0"), Standing.WRONG, ""),
        (CHOICE, Work(("2", "-1", " 1", "١")), Standing.NOT_TRIED, ""),  # noqa: RUF001
        (GUESS, Work(("0",), shown=True), Standing.WRONG, ""),
        (GUESS, Work(("1",), shown=True), Standing.RIGHT_FIRST_TIME, ""),
        (WRITING, Work(("It is diluted.",), shown=True), Standing.ANSWERED, ""),
        (WRITING, Work((" \n", "x" * 2001)), Standing.NOT_TRIED, ""),
        (POOL, Work(("seed",)), Standing.ANSWERED, ""),
    ],
)
def test_the_standing_and_the_slip(question, work, standing, slip):
    marked = assess(question, work)
    assert (marked.standing, marked.slip) == (standing, slip)


def test_endless_tries_keep_the_first_and_the_last():
    work = Work()
    for entry in [*map(str, range(100)), "9/19"]:
        work = work.with_entry(entry)
    assert len(work.entries) == MOST_ENTRIES and assess(RED, work).standing is Standing.RIGHT_LATER


@given(st.sampled_from(QUESTIONS), st.lists(st.text() | st.text("019/.=%-", max_size=6)), st.booleans())
def test_any_work_is_marked(question, entries, shown):
    assert assess(question, Work(tuple(entries), shown)).standing in Standing


def test_the_solution_has_the_answer_and_its_working():
    assert solution(RED) == "Count. Answer: 9/19 ≈ 0.4737. Decimals from 0.47 to 0.4747 are right."
    assert solution(GUESS) == "That. So there."


def test_a_key_survives_json():
    numbers = [np.int64(3), np.float32(0.5), 2.0, Fraction(-20), Fraction(9, 19) ** 5000]
    key = AnswerKey("1", "Title", (*QUESTIONS, *(AUTHOR.number("?", n, "", "", {}) for n in numbers)))
    again = msgspec.json.decode(msgspec.json.encode(key), type=AnswerKey)
    assert repr(again) == repr(key)


def test_an_id_follows_only_what_is_asked():
    text = "What is the expected net of $1 on red?"
    casino, neutral = (Author(find(2), Words(n)).number(text, int(n), "", "", {}) for n in (False, True))
    assert neutral.text == "What is the expected net of 1 point on red?" and neutral.id == casino.id
    reordered = AUTHOR.choice("Which?", ["That", "This"], "That", "", "")
    assert len({question.id for question in (*QUESTIONS, casino, reordered)}) == 7


def test_a_teachers_question_is_never_reworded():
    for entry in (None, find(5)):
        asked = Author(entry, Words(neutral=True)).choice(
            "Bet", ["$1 at a time", "Roulette"], "Roulette", "", ""
        )
        assert (asked.text, asked.options) == ("Bet", ("$1 at a time", "Roulette"))


def test_a_server_can_mark_without_loading_a_widget():
    modules = "catalogue questions marking authoring pooling keys notebooks hosting hand_in worksheets.pages"
    imports = "; ".join(f"import roulette.lessons.{module}" for module in modules.split())
    subprocess.run(
        [sys.executable, "-c", f"{imports}; import sys; assert 'ipywidgets' not in sys.modules"], check=True
    )
