import subprocess
import sys
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from roulette import RouletteError, Rules
from roulette.rules.table import PRESETS
from roulette.text.words import Words
from roulette.ui.lab.own_form import own_fields, read_bets, read_recipe, spread_example

EUROPEAN = Rules.load("european")


def defaults(rules=EUROPEAN):
    return {key: field.default for key, field in own_fields(rules).items()}


@pytest.mark.parametrize("table", PRESETS)
def test_the_form_starts_as_a_system_that_the_table_takes(table):
    rules = Rules.load(table)
    assert "multiply the stake by 2" in read_recipe(defaults(rules), rules).sentence(rules)


@pytest.mark.parametrize(
    ("text", "bets"),
    [
        ("red", {"red": 1}),
        (" red,17 ; dozen 1,", {"red": 1, "17": 1, "dozen 1": 1}),
        ("$14 ON high + 5 on 13-18 and 0: 1", {"high": 14, "13-18": 5, "0": 1}),
        ("1,000 on column 2, 2 on 17/20", {"column 2": 1000, "17/20": 2}),
        ("17 and the neighbours and finale 4", {"17 and the neighbours": 1, "finale 4": 1}),
    ],
)
def test_bets_as_people_write_them(text, bets):
    assert read_bets(text, EUROPEAN) == bets


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"bets": ""}, "Name a bet"),
        ({"bets": "red, red"}, "twice"),
        ({"bets": "0 on red"}, "at least 1"),
        ({"bets": "1.5 on red"}, "whole number"),
        ({"bets": "__import__('os')"}, "not a bet"),
        ({"bets": "red," * 101}, "400 characters"),
        ({"first_stake": "2*3"}, "First stake"),
        ({"after_loss": "square"}, "After a loss"),
        ({"after_loss_by": ""}, "By how much"),
        ({"wait": "3", "wait_for": "17"}, "A run of what"),
    ],
)
def test_a_slip_is_named(typed, cause):
    with pytest.raises(RouletteError, match=cause):
        read_recipe(defaults() | typed, EUROPEAN)


def test_a_field_that_does_not_count_is_not_read():
    assert read_recipe(defaults() | {"after_win_by": "?", "wait_for": "?"}, EUROPEAN).wait_for is None


@given(st.sampled_from(list(defaults())), st.text("0123456789 ,;:+=/-$.redonaé{}<\n"))
def test_any_text_is_read_or_refused(key, text):
    with suppress(RouletteError):
        assert read_recipe(defaults() | {key: text}, EUROPEAN).sentence(EUROPEAN).startswith("Bet ")


def test_a_plain_page_can_use_it_without_widgets():
    code = "import sys, roulette.ui.lab.own_form; sys.exit('ipywidgets' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize(
    ("language", "text", "stakes"),
    [
        ("fr", "2 sur rouge et 1\u202f000 € sur le 17", {"red": 2, "17": 1000}),
        ("fr", "17 en plein, 2 sur 17 et 20, noir : 3", {"17": 1, "17/20": 2, "black": 3}),
        ("fr", "2 sur 17 et 3 sur 20 ; 1 à 18", {"17": 2, "20": 3, "low": 1}),
        ("es", "2 al rojo y 1.000 a la primera docena", {"red": 2, "dozen 1": 1000}),
        ("es", "2 en 17 y negro", {"17": 2, "black": 1}),
        ("es", "17 y sus vecinos", dict.fromkeys(["2", "25", "17", "34", "6"], 1)),
        ("es-MX", "1,000 al rojo", {"red": 1000}),
        ("en", "2 sur rouge", {"red": 2}),
    ],
)
def test_bets_in_french_and_spanish(language, text, stakes):
    assert EUROPEAN.stakes(read_bets(text, EUROPEAN, Words(language=language))) == stakes


@pytest.mark.parametrize(
    ("language", "amount"),
    [("fr", "2,5"), ("fr", "2,500"), ("fr", "1.000"), ("es", "2,500"), ("es", "0.500")],
)
def test_an_amount_that_is_not_whole_is_refused(language, amount):
    for typed in ({"first_stake": amount}, {"bets": f"{amount} sur rouge"}, {"bets": f"rojo: {amount}"}):
        with pytest.raises(RouletteError, match="whole number"):
            read_recipe(defaults() | typed, EUROPEAN, Words(language=language))


@pytest.mark.parametrize("language", ["en", "fr", "es"])
def test_the_example_can_be_typed(language):
    words = Words(language=language)
    assert read_bets(words.of(spread_example(EUROPEAN)), EUROPEAN, words) == {"red": 2, "0": 1}
