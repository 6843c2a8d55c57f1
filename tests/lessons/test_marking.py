import subprocess
import sys
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from roulette.lessons.authoring import Author
from roulette.lessons.catalogue import find
from roulette.lessons.document import AnswerKey
from roulette.lessons.questions.attempts import MOST_ENTRIES, Attempts, Standing, Step
from roulette.text.words import Words
from tests.lessons.driving import text_of

AUTHOR = Author(None, Words())
RED = AUTHOR.number("Red?", Fraction(9, 19), "", "Count.", {Fraction(1, 2): "Count the zeros."})
GUESS = AUTHOR.prediction("Which?", ["This", "That"], "That", "So there.")
CHOICE = AUTHOR.choice("Which?", ["This", "That"], "That", "", "")
WRITING = AUTHOR.writing("Why?", "Because.")
POOL = AUTHOR.pooled("Spin.", "american", "red", 10, "share")
QUESTIONS = (RED, GUESS, CHOICE, WRITING, POOL)


def after(question, *entries, led=False):
    """The attempts that these entries make, where None shows the answer."""
    attempts = Attempts()
    for entry in entries:
        attempts = question.record(attempts, Step(question.id, entry, led))
    return attempts


@pytest.mark.parametrize(
    ("question", "attempts", "standing", "slip"),
    [
        (RED, Attempts(), Standing.NOT_TRIED, ""),
        (RED, Attempts(("dunno",), shown=True), Standing.NOT_TRIED, ""),
        (RED, Attempts(("dunno", "9/19")), Standing.RIGHT_FIRST_TIME, ""),
        (RED, Attempts(("50%", "0.474")), Standing.RIGHT_LATER, "Count the zeros."),
        (RED, Attempts(("0.3", "47.4")), Standing.WRONG, "If that is a percentage, add the % sign."),
        (RED, Attempts(("9/19", "0.3")), Standing.WRONG, ""),
        (RED, after(RED, "0.3", None, "9/19"), Standing.SHOWN, ""),
        (RED, after(RED, "9/19", "0.3", None), Standing.RIGHT_FIRST_TIME, ""),
        (RED, after(RED, None, "9/19"), Standing.SHOWN, ""),
        (CHOICE, Attempts(("0", "1")), Standing.NO_MARK, ""),
        (CHOICE, after(CHOICE, "0", "1", led=True), Standing.RIGHT_LATER, ""),
        (CHOICE, after(CHOICE, "1", "0", "0", led=True), Standing.WRONG, ""),
        (CHOICE, Attempts(("2", "-1", " 1", "١")), Standing.NOT_TRIED, ""),  # noqa: RUF001
        (GUESS, Attempts(("0",), shown=True), Standing.WRONG, ""),
        (GUESS, Attempts(("1",), shown=True), Standing.RIGHT_FIRST_TIME, ""),
        (WRITING, Attempts(("It is diluted.",), shown=True), Standing.ANSWERED, ""),
        (WRITING, Attempts((" \n", "x" * 2001)), Standing.NOT_TRIED, ""),
        (POOL, Attempts(("seed",)), Standing.ANSWERED, ""),
    ],
)
def test_the_standing_and_the_slip(question, attempts, standing, slip):
    found = question.assess(attempts)
    slips = [verdict.slip for verdict in found.verdicts if verdict.slip]
    assert (found.standing, slips) == (standing, [slip] if slip else [])


def test_endless_tries_keep_the_first_and_the_last():
    attempts = after(RED, *map(str, range(100)), "9/19")
    assert (len(attempts.entries), attempts.entries[0]) == (MOST_ENTRIES, "0")
    assert RED.assess(attempts).standing is Standing.RIGHT_LATER


@given(st.sampled_from(QUESTIONS), st.lists(st.text() | st.text("019/.=%-", max_size=6)), st.booleans())
def test_any_attempts_are_marked(question, entries, shown):
    assert question.assess(Attempts(tuple(entries), shown)).standing in Standing


def test_the_solution_has_the_answer_and_its_working():
    assert RED.solution_text == "Count. Answer: 9/19 ≈ 0.4737. Decimals from 0.47 to 0.4747 are right."
    assert text_of(GUESS.solution(Words())) == "That. So there."


def test_a_key_survives_json():
    numbers = [np.int64(3), np.float32(0.5), 2.0, Fraction(-20), Fraction(9, 19) ** 5000]
    key = AnswerKey("1", "Title", (*QUESTIONS, *(AUTHOR.number("?", n, "", "", {}) for n in numbers)))
    again = AnswerKey.from_json(key.to_json())
    assert repr(again) == repr(key)


def test_a_fingerprint_follows_only_what_is_asked():
    text = "What is the expected net of $1 on red?"
    casino, neutral = (Author(find(2), Words(n)).number(text, int(n), "", "", {}) for n in (False, True))
    assert neutral.text == "What is the expected net of 1 point on red?"
    assert neutral.fingerprint == casino.fingerprint
    reordered = AUTHOR.choice("Which?", ["That", "This"], "That", "", "")
    assert len({question.fingerprint for question in (*QUESTIONS, casino, reordered)}) == 7


def test_a_teachers_question_is_never_reworded():
    for entry in (None, find(5)):
        asked = Author(entry, Words(neutral=True)).choice(
            "Bet", ["$1 at a time", "Roulette"], "Roulette", "", ""
        )
        assert (asked.text, asked.options) == ("Bet", ("$1 at a time", "Roulette"))


def test_a_server_can_mark_without_loading_a_widget():
    modules = "authoring hand_in notebooks.reading carriers.page_session explorers.pooling paper.worksheet"
    imports = "; ".join(f"import roulette.lessons.{module}" for module in modules.split())
    check = "roulette.lessons.kinds.kinds(); import sys; assert 'ipywidgets' not in sys.modules"
    subprocess.run([sys.executable, "-c", f"{imports}; {check}"], check=True)
