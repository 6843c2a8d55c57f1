# ruff: noqa: RUF001
from decimal import Decimal
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from roulette import RouletteError
from roulette.lessons.answers.reading import MAX_LENGTH, how_read, read_number, read_steps

MINUS_SIGNS = "-−–—‐‑‒―﹣－˗➖"


@pytest.mark.parametrize(
    ("value", "texts"),
    [
        ("9/19", ["18/38", " 9 / 19 ", "18 in 38", "18 out of 38", "18÷38", "(18/38)", "p = 18/38", "18⁄38"]),
        ("0.474", ["0.474", "0,474", ".474", "47.4%", "47,4 %", "≈ 0.474", "47.4 per cent", "474/1000"]),
        (
            "0.474",
            ["4.74e-1", "47.4\N{NO-BREAK SPACE}%", "About 0.474.", "+0.474", "0·474", "0.474 (3 s.f.)"],
        ),
        ("0.474", ["０．４７４", "４７．４％", "٠٫٤٧٤", "0.474\u200b", "\ufeff0.474\u200e", "0.474 to 3dp"]),
        ("0.474", ["47.4% chance", "0.474...", "0.474…", "18/38 = 0.474", "0。474"]),
        ("0.0025", ["2.5*10^-3", "2.5 × 10⁻³", "2.5x10^(-3)", "2,5·10^−3", "2.5 * 10**-3", "2.5E-3", "¼%"]),
        ("1/3", ["33 1/3%", "33⅓%", "⅓", "1/3", "33 and 1/3 %", "1 in 3", "a = ⅓"]),
        ("-3/2", ["-1 1/2", "−1½", "-(1 1/2)", "minus 1.5"]),
        ("-1/19", ["-(1/19)", "(-1/19)", "(-1)/19", "-1/19 of a dollar", "-$(1/19)"]),
        ("-1/19", [f"{sign}1/19" for sign in MINUS_SIGNS]),
        (
            "-0.053",
            ["–0,053", "-$0.053", "$-0.053", "-5.3 cents", "-0.053 chips", "minus 5.3c a spin", "-5.3¢"],
        ),
        ("37", ["37 to 1", "37:1", "$37", "x = 37"]),
        ("2500", ["2500", "2,500", "2 500", "2\u202f500", "2'500", "2500.0", "2,500 spins", "5000/2"]),
        ("4736.8", ["4,736.8", "4.736,8", "4 736,8"]),
        ("0", ["0", "0.0", "-0", "0%", "£0", "0/36"]),
        # Where both readings are possible, English decides.
        ("900000", ["900,000"]),
        ("1000", ["$1,000"]),
        ("2.5", ["2.500", "2,5"]),
        ("1000000", ["1,000,000", "1.000.000"]),
    ],
)
def test_it_is_read_however_it_is_written(value, texts):
    assert {text: read_number(text).value for text in texts} == dict.fromkeys(texts, Fraction(value))


NOT_ONE_NUMBER = [
    *("half", "1.2.3", ",", "(18/38)**2", "2²", "2³⁰", "nan", "18 to 20", "9/19 =", "1e999", "len('ab')"),
    *("2(3)", "2 (500)", "(2)(3)", "(2)3", "(2).5", "-(-1/19)", "1/(2/3)", "33-1/3", "1 3/2", "1.5 1/2"),
    *("10^-3 × 2", "1 - 0.5", "0.5²", "2⅓⅓"),
]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Type your answer"),
        ("\u200b ", "Type your answer"),
        ("1/0", "0 underneath"),
        ("±0.097", "without the ±"),
        ("0.58 +/- 0.097", "without the ±"),
        ("9" * (MAX_LENGTH + 1), "at most 60"),
        *((text, "one number") for text in NOT_ONE_NUMBER),
    ],
)
def test_what_cannot_be_read_is_explained(text, cause):
    with pytest.raises(RouletteError, match=cause):
        read_number(text)


def test_the_longest_answer_is_read():
    assert read_number("9" * MAX_LENGTH).value == 10**MAX_LENGTH - 1


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("900,000", "Read as 900000."),
        ("2.500", "Read as 2.5."),
        ("-5.3c", "Read as −0.053."),
        ("18/38", "Read as about 0.47368."),
        ("1000000/3", "Read as about 333333."),
    ],
)
def test_the_reading_is_told_in_a_way_that_no_country_misreads(text, said):
    assert how_read(text) == said


@given(st.text(max_size=70) | st.text("0123456789.,/%-e $()^*x²⅓=", max_size=12))
def test_any_text_is_read_or_refused(text):
    try:
        assert how_read(text).startswith("Read as")
    except RouletteError as error:
        assert str(error).endswith(".")


@given(st.integers(-(10**12), 10**12), st.integers(0, 6), st.sampled_from([",f", "f", "e"]))
def test_what_python_prints_is_read_back(digits, places, style):
    number = Decimal(digits).scaleb(-places)
    assert read_number(format(number, style)).value == number


def test_the_short_way_to_read_a_bare_decimal_agrees_with_the_rules():
    """A space at the end sends a text the long way."""
    parts = ("", "-"), ("0", "7", "007", "1000"), ("", ".0", ".5", ".050", ".123", ".4737"), ("", "%")
    for text in map("".join, product(*parts)):
        assert read_steps(text) == read_steps(f"{text} ")


@pytest.mark.parametrize(
    "counted", ["rounds", "tosses", "guesses", "dice", "people", "emails", "day", "Voters."]
)
def test_what_the_banks_questions_count_may_follow_the_number(counted):
    assert read_number(f"225 {counted}").value == 225


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *((text, "no words") for text in ("lose $1.50", "2 thousand", "3 dozen", "p = 5 tenths")),
        *((text, "Work it out") for text in ("sqrt(2)", "2 * 3 spins", "mean = 1 - 0.5", "lots")),
    ],
)
def test_words_that_could_change_the_number_are_named_as_the_cause(text, cause):
    with pytest.raises(RouletteError, match=cause):
        read_number(text)
