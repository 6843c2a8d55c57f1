"""Numbers, money and percentages are written as Babel's copy of the Unicode data writes them."""

from fractions import Fraction

import pytest
from babel import localedata
from babel.numbers import format_decimal, get_decimal_symbol, get_group_symbol
from hypothesis import given
from hypothesis import strategies as st

from roulette.languages import checked_language
from roulette.text.markup import typeset
from roulette.text.messages import joined, listed, message, numeric
from roulette.text.number_format import NumberFormat
from roulette.text.numbers import money, percent
from roulette.text.words import Words

FRENCH, SPANISH, MEXICAN = (Words(language=each) for each in ("fr", "es", "es-MX"))
REGIONS = sorted(name for name in localedata.locale_identifiers() if name.startswith(("fr_", "es_")))


def spaced(text):
    return " ".join(text.split())


@pytest.mark.parametrize("region", REGIONS)
def test_each_region_has_its_own_decimal_mark_and_groups(region):
    written = Words(language=checked_language(region)).of(numeric("1,234,567.89"))
    group, decimal = get_group_symbol(region), get_decimal_symbol(region)
    assert spaced(written) == spaced(f"1{group}234{group}567{decimal}89")


@given(st.decimals(10_000, 10**12, places=3) | st.decimals(0, 999, places=3))
def test_any_number_is_written_as_babel_writes_it(number):
    for words, locale in ((FRENCH, "fr_FR"), (SPANISH, "es_ES"), (MEXICAN, "es_MX")):
        assert words.of(numeric(f"{number:,f}")) == format_decimal(number, "#,##0.000", locale=locale)


@pytest.mark.parametrize(
    ("said", "french", "spanish", "mexican"),
    [
        (percent(0.474), "47,4\xa0%", "47,4\xa0%", "47.4%"),
        (money(Fraction(-1, 19), "$"), "−0,05\xa0$", "−0,05\xa0$", "−$0.05"),
        (money(1200, "€", signed=True), "+1\u202f200\xa0€", "+1200\xa0€", "+€1,200"),
        (money(2.5, "kr. "), "2,50\xa0kr.", "2,50\xa0kr.", "kr. 2.50"),
        (
            listed([numeric("0.5"), "1", "2", "x"]),
            "0,5\xa0; 1\xa0; 2 et x",
            "0,5; 1; 2 y x",
            "0.5, 1, 2 and x",
        ),
        (numeric("0, 00, 1, 2"), "0, 00, 1, 2", "0, 00, 1, 2", "0, 00, 1, 2"),
        (numeric("$$1.96 p$$"), "$$1{,}96 p$$", "$$1{,}96 p$$", "$$1.96 p$$"),
        (numeric("`p=0.5` at 127.0.0.1"), *["`p=0.5` at 127.0.0.1"] * 3),
    ],
)
def test_figures(said, french, spanish, mexican):
    assert (FRENCH.of(said), SPANISH.of(said)) == (french, spanish)
    assert MEXICAN.of(said) == mexican.replace(" and ", " y ")


def test_french_has_the_singular_below_two_points():
    said = [Words(True, "fr").of(money(amount, "$")) for amount in (0, 0.5, 1.5, 2, 2.5)]
    assert list(map(spaced, said)) == ["0 point", "0,50 point", "1,50 point", "2 points", "2,50 points"]


@given(st.text("0123456789.,%$€` Ada\n", max_size=20))
def test_a_users_text_keeps_its_numbers(typed):
    assert FRENCH.of(typed) == typed
    assert FRENCH.of(joined([numeric("0.5 ="), f"<{typed}>", numeric("1.5")])) == f"0,5 = <{typed}> 1,5"


def test_a_number_is_rewritten_and_a_text_is_not_unless_it_is_ours():
    said = message("{title} ({part})", title=0.5, part="0.5")
    assert (FRENCH.of(said), FRENCH.of(numeric(said))) == ("0,5 (0.5)", "0,5 (0,5)")


@pytest.mark.parametrize("examples", ["", "12 345,6", "12,345,6 | 1,234 | 50% | $5 | 0,1; 0,2"])
def test_examples_that_set_no_format(examples):
    assert NumberFormat.from_examples(examples) is None


def test_notation_is_drawn_and_text_stays_text():
    assert "<mfrac" in typeset("(8¦3)") and typeset("P₍<b>₎(A)") == "P<sub>&lt;b&gt;</sub>(A)"
