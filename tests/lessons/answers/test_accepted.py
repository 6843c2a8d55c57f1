import re
from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from roulette import RouletteError
from roulette.lessons.answers.accepted import Mark
from roulette.lessons.answers.values import written
from roulette.lessons.authoring import Author
from roulette.lessons.blocks.block import Action
from roulette.lessons.drafts.quick import number_question
from roulette.text.words import Words


def asked(answer, quantity, slips=(), text="?"):
    return Author(None, Words()).number(text, answer, "", "", dict.fromkeys(slips, "A slip."), quantity)


def quick(key, text="?"):
    return number_question(key, id="", label="", text=text)


RED, EDGE = asked(Fraction(18, 38), "chance"), asked(Fraction(-1, 19), "money")
RUIN, SPINS = asked(0.021256, "chance"), asked(2500, "count")


@pytest.mark.parametrize(
    ("question", "texts"),
    [
        (RED, ["18/38", "0.474", "47%", "0.473", "0.47", "0.470", "474/1000", "47/100", "1 in 2.11"]),
        (EDGE, ["-0.05", "-$0.05", "-5¢", "-5.3%", "-2/38", "-0.053", "E = 18/38 - 20/38 = -1/19 ≈ -0.05"]),
        (asked(Fraction(18, 38) ** 5, "chance"), ["1 in 42", "1/42", "1 in 41.9", "0.024", "2.38%"]),
        (asked(Fraction(6, 361), "chance"), ["1 in 60"]),
        (asked(Fraction(-4400, 19), "money"), ["-230", "-231", "-232", "-231.58", "-$230"]),
        (asked(Fraction(-20), "money"), ["-19.99", "-$19.99", "-19.988", "-20"]),
        (asked(Fraction(1, 8), "chance"), ["0.12", "0.13"]),
        (asked(0.049931, "number"), ["0.05", "5%", "0.0499"]),
        (SPINS, ["2,500", "2500.0", "5000/2"]),
        (asked(34.0, "count"), ["34"]),
        (quick("5.3%"), ["2/38", "5.26%", "0.053", "1 in 19"]),
        (quick("0.47"), ["18/38", "47.4%", "0.465"]),
        (quick("0.33"), ["1/3", "⅓"]),
        (quick("-0.05"), ["-1/19"]),
        (quick("0.473684"), ["0.47", "18/38"]),
        (quick("$2.50"), ["2.5", "2.504"]),
    ],
)
def test_right_answers(question, texts):
    assert [text for text in texts if not question.judge(text).right] == []


@pytest.mark.parametrize(
    ("question", "text", "mark"),
    [
        *((RED, text, Mark.WRONG) for text in ("18/37", "17/36", "0.486", "0.474%", "474", "1/2 = 18/38")),
        *((RED, text, Mark.PERCENT) for text in ("47.4", "18/38 = 47.4")),
        *((RED, text, Mark.ROUGH) for text in ("0.476", "0.5", "0.50")),
        *((EDGE, text, Mark.WRONG) for text in ("0", "-$0.06", "-2/38 = -0.526", "-$5.3")),
        *((EDGE, text, Mark.SIGN) for text in ("1/19", "$0.05")),
        *((RUIN, text, Mark.NOT_A_CHANCE) for text in ("$0.02", "$0.0213", "2.1 cents")),
        (RUIN, "0.02", Mark.ROUGH),
        (SPINS, "2501", Mark.WRONG),
        (SPINS, "2.500", Mark.WRONG),
        (SPINS, "2499.9", Mark.ROUGH),
        (asked(Fraction(900), "number"), "900,000", Mark.WRONG),
        (asked(Fraction(900), "number"), "901", Mark.ROUGH),
        (asked(Fraction(186), "number"), "190", Mark.ROUGH),
        (asked(1, "money"), "$1,000", Mark.WRONG),
        (asked(Fraction(1, 1000), "money"), "$0.00", Mark.WRONG),
        (asked(Fraction(37), "money"), "35 to 1", Mark.WRONG),
        (quick("0.47"), "18/37", Mark.WRONG),
        (quick("0.5"), "18/38", Mark.WRONG),
        (quick("0.470"), "18/38", Mark.WRONG),
        (quick("18"), "18.4", Mark.WRONG),
    ],
)
def test_wrong_answers_and_their_remarks(question, text, mark):
    verdict = question.judge(text)
    assert (verdict.right, verdict.slip) == (False, "" if mark is Mark.WRONG else mark.value)


@pytest.mark.parametrize(
    ("question", "text", "cause"),
    [
        (RUIN, "$0.02", "not a chance"),
        (asked(Fraction(-20), "money"), "-5.26%", "no % sign"),
        (quick("47.4"), "47.4%", "no % sign"),
    ],
)
def test_a_new_answer_of_another_kind_is_handed_back(question, text, cause):
    with pytest.raises(RouletteError, match=cause):
        question.new_entry(Action("answer", {"answer": text}))


def test_a_slip_near_the_answer_narrows_the_range_and_the_box_says_so():
    question = asked(0.09674, "number", slips=[0.09731])
    assert question.accepted.instruction == "Give a number, to at least 3 significant figures."
    assert [question.judge(text).right for text in ("0.0967", "0.097", "0.0973")] == [True, False, False]
    assert question.judge("0.0973").slip == "A slip."
    assert asked(0.09674, "number", slips=[0.09674]).accepted.figures == 2


@pytest.mark.parametrize(
    ("text", "answer", "quantity"),
    [
        ("What is the expected net of $1 on a European dozen?", Fraction(-1, 37), "money"),
        ("You have $100. What is the chance of reaching $250?", 0.4, "chance"),
        ("The chance is 0.5. How many heads do you expect for $5?", 2.5, "number"),
        ("What is the house edge on $1?", Fraction(1, 19), "chance"),
        ("What percentage is red?", 47.4, "number"),
        ("How many pockets are there?", 38, "count"),
        ("What is your total net?", 1, "money"),
        ("P(red | odd) =", Fraction(5, 9), "chance"),
        ("Quelle est l’espérance de 1 € ?", -0.027, "money"),
        ("¿Cuál es la mediana?", 0.25, "number"),
    ],
)
def test_without_a_quantity_the_questions_words_decide(text, answer, quantity):
    assert asked(answer, None, text=text).accepted.quantity == quantity


@pytest.mark.parametrize(
    ("answer", "quantity", "cause"),
    [(1, "cash", "Choose chance, money"), (47.4, "chance", "from 0 to 1"), (2.5, "count", "whole number")],
)
def test_a_quantity_that_does_not_fit_is_refused(answer, quantity, cause):
    with pytest.raises(RouletteError, match=cause):
        asked(answer, quantity)


ANSWERS = (
    st.fractions(-(10**5), 10**5, max_denominator=10**7) | st.floats(1e-30, 1e30) | st.integers(-99, 9999)
)


@given(ANSWERS, st.sampled_from(["money", "number"]))
def test_all_that_a_key_prints_is_right_and_nothing_beyond_its_range(answer, quantity):
    question = asked(answer, quantity)
    ends = re.findall(r"from (\S+) to (\S+) are", question.solution_text)
    for form in [*re.split("[=≈]", written(answer)), *(end for pair in ends for end in pair)]:
        assert question.judge(form).right, form
    low, high = question.accepted.low, question.accepted.high
    step = Decimal(abs(high) or 1) / 10**12
    assert not question.judge(f"{low - step:.20e}").right and not question.judge(f"{high + step:.20e}").right
    assert high - low <= max(abs(Fraction(answer)) / 9, Fraction(1, 100))


@given(ANSWERS, st.sampled_from(["money", "number"]), st.integers(0, 8))
def test_the_precision_that_the_box_asks_for_is_enough(answer, quantity, more):
    question = asked(answer, quantity)
    if figures := question.accepted.figures:
        assert question.judge(f"{float(answer):.{figures + more}g}").right
    if question.accepted.to_the_cent and abs(answer) > 0.006:
        assert question.judge(f"{float(answer):.2f}").right
