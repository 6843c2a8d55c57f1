import math
import time
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from roulette.errors import RouletteError
from roulette.lessons.drafts.calculation import MAX_LENGTH, MOST_DEPTH, calculated
from roulette.lessons.drafts.keys import read_key, typed_key
from roulette.lessons.drafts.quick import QuickQuestion, ReplyForm
from roulette.text.words import Words

QUICKLY = settings(max_examples=60, derandomize=True, deadline=None)


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("1-(37/38)^10", 1 - Fraction(37, 38) ** 10),
        ("C(10,3)*(1/6)^3*(5/6)^7", Fraction(120 * 5**7, 6**10)),
        ("= 2 × 12÷37 − 25/37", Fraction(-1, 37)),
        ("5!", 120),
        ("10C3", 120),
        ("5P2 x 2", 40),
        ("4c2x(1/2)^4", Fraction(3, 8)),
        ("1/2 x 10^3", Fraction(500)),
        ("1/2*10^3", Fraction(500)),
        ("nPr(5; 2)", 20),
        ("8/4/2", Fraction(1)),
        ("10-3-2", 5),
        ("2+3*4^2", 50),
        ("2^-2", Fraction(1, 4)),
        ("-2^3", -8),
        ("(-2)**2", 4),
        ("5²", 25),
        ("0.1+0.2", Fraction(3, 10)),
        ("5% * 200", Fraction(10)),
        ("sqrt(9/4)", Fraction(3, 2)),
        ("√2", math.sqrt(2)),
        ("2000!/1999!", Fraction(2000)),
        ("10^100", 10**100),
        ("(1/10)^100", Fraction(1, 10**100)),
        ("approx(34)", 34.0),
        ("0.47", Decimal("0.47")),
        ("2,500", 2500),
        ("1 1/2", Fraction(3, 2)),
    ],
)
def test_a_key_has_its_exact_value(typed, value):
    answer = read_key(typed).answer
    assert (answer, type(answer)) == (value, type(value))


def test_a_power_too_long_to_be_exact_is_still_worked_out():
    assert calculated("(1-1/10^6)^(10^6)") == pytest.approx(1 / math.e, rel=1e-5)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("1/2(3)", "Put *"),
        ("2pi", "Put *"),
        ("1 1/2 * 2", "Put *"),
        ("2^3^2", "two meanings"),
        ("-2^2", "two meanings"),
        ("√4^2", "two meanings"),
        ("1,5*2", "with a point"),
        ("C(1,000,3)", "with a point"),
        ("9^9^9", "two meanings"),
        ("9^(9^9)", "too large"),
        ("(1/2)^(9^9)", "too small"),
        ("10^100*2", "too large"),
        ("2001!", "from 0 to 2,000"),
        ("(2000!)^(2000!)", "too large"),
        ("3!!", "not understood"),
        ("C(3,5)", "more than"),
        ("1/(1-1)", "divides by 0"),
        ("0^0", "no agreed value"),
        ("sqrt(-1)", "no root"),
        ("(1+2", "stops too soon"),
        ("2·5*2", "not understood"),
        ("abs(1)", "not understood"),
        ("5 thousand", "no words"),
    ],
)
def test_what_is_doubtful_or_huge_is_refused_at_once(typed, said):
    start = time.process_time()
    with pytest.raises(RouletteError) as refusal:
        read_key(typed)
    assert said in str(refusal.value)
    assert time.process_time() - start < 0.2


def test_the_limits_of_length_and_depth():
    longest, deepest = "10" + "+1" * (MAX_LENGTH // 2 - 1), "(" * MOST_DEPTH + "1" + ")" * MOST_DEPTH
    assert (calculated(longest), calculated(deepest)) == (109, 1)
    for typed in (f"1{longest}", f"({deepest})"):
        with pytest.raises(RouletteError, match="Keep"):
            calculated(typed)


@QUICKLY
@given(st.lists(st.sampled_from([*"0129+-*/^()!%,.√²٣e", "C(", "ln(", "exp(", "1e999", "999"]), max_size=9))
def test_anything_typed_gives_a_finite_number_or_a_refusal(pieces):
    with suppress(RouletteError):
        assert math.isfinite(calculated("".join(pieces)))


@QUICKLY
@given(
    st.integers(-(10**30), 10**30)
    | st.fractions(-(10**6), 10**6, max_denominator=10**40)
    | st.floats(1e-90, 1e90)
    | st.floats(-1e90, -1e-90)
)
def test_a_notebooks_key_can_be_typed(answer):
    assert repr(read_key(typed_key(answer)).answer) == repr(answer)


def test_a_quick_question_takes_a_calculation():
    question = QuickQuestion(ReplyForm.NUMBER, "What is the chance?", answer="1-(37/38)^10").made(1, Words())
    assert [question.judge(entry).right for entry in ("0.234", "23%", "10/38")] == [True, True, False]
