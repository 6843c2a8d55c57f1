"""The record is checked against what the student was told after each spin, and against the wheel itself."""

import re
from fractions import Fraction

import pytest
from scipy import stats

from roulette import Rules
from roulette.lessons.units.ruin.record_view import record_view
from roulette.lessons.units.ruin.spin_record import Spin, expected_near_misses
from roulette.text.words import Words
from tests.lessons.driving import explorer, text_of
from tests.text.pseudo import english_words
from tests.wording_check import casino_words

APART, TOGETHER = ("0", "26", "7", "17", "34", "24"), ("14", "2", "0", "28", "9", "26")


def with_numbers(numbers=APART, **options):
    shown = explorer("own spins", **options)
    buttons = {each.get_text(): each["value"] for each in shown.soup.select("[data-action=number]")}
    for number in numbers:
        shown.send("number", value=buttons[number])
    return shown


def test_it_takes_exactly_six_numbers():
    shown = with_numbers(APART[:5])
    assert "Choose 6 numbers first. You have 5." in shown.press("Spin for $1")
    shown.press("1")
    assert "You have 6 numbers already" in shown.press("2")
    assert "You have 5 so far" in shown.press("1")
    assert shown.figures["Spins"] == "0 of 20"


def test_a_record_has_each_count_beside_its_expectation():
    """On the American wheel, 28 and 2 lie beside 0, and 10 is beside none of these numbers."""
    given = ("10", "1", "3", "4", "6", "8")
    played = [(1, "28"), (2, "0"), (1, "2"), (5, "10"), (10, "10")]
    said = text_of(record_view([Spin(APART, given, stake, pocket) for stake, pocket in played], Words()))
    assert f"Near misses 2 {5 * 12 / 38:.1f} Wins straight after 1 of 2 {2 * 6 / 38:.1f}" in said
    assert f"You 1 {5 * 6 / 38:.1f} The computer 2 {5 * 6 / 38:.1f}" in said
    assert f"A loss 3 ${17 / 3:.2f} −${17 / 3 / 19:.2f} A win 1 $1.00 −$0.05" in said
    usual = stats.binom(20, 6 / 38)
    assert f"{usual.cdf(6) - usual.cdf(0):.0%} of records have anything from 1 to 6 wins" in said


def test_a_record_with_no_win_has_no_mean_after_one():
    assert "A win 0 – –" in text_of(record_view([Spin(APART, APART, 1, "10")] * 20, Words()))


def test_numbers_that_lie_together_have_only_two_neighbours_even_across_the_ends_of_the_list():
    assert expected_near_misses([Spin(TOGETHER, APART, 1, "0")]) == Fraction(2, 38)


def test_the_spins_and_the_computers_numbers_are_fair_and_independent():
    spins = [Spin.drawn(APART, 1, str(seed)) for seed in range(3000)]
    counts = [sum(spin.pocket == pocket for spin in spins) for pocket in Rules.load("american").pockets]
    assert stats.chisquare(counts).pvalue > 0.001
    assert stats.binomtest(sum(spin.given_won for spin in spins), len(spins), 6 / 38).pvalue > 0.001


@pytest.mark.slow
def test_the_record_comes_after_the_last_spin_and_agrees_with_what_was_said():
    shown, remarks = with_numbers(), []
    for _ in range(20):
        assert "Near misses" not in shown.text
        shown.press("Spin for $2")
        remarks.append(shown.soup.select_one(".r-remark").get_text())
    near, wins = (sum(phrase in each for each in remarks) for phrase in ("next to one", "You gain $10"))
    record = shown.text
    assert f"Near misses {near} 6.3" in record and f"You {wins} 3.2" in record
    assert shown.figures["Expected net"] == f"−${40 / 19:.2f}"
    assert shown.send("spin", value="0") == record
    assert "You have 0 so far" in shown.press("Clear my record")


def every_view(**options):
    shown = with_numbers(**options)
    return " ".join(
        [shown.text, shown.send("number", value="2"), *(shown.send("spin", value="3") for _ in range(20))]
    )


@pytest.mark.slow
def test_it_stays_neutral_to_the_end():
    said = every_view(neutral=True)
    assert "prove nothing" in said and casino_words(said) == [] and not re.search("wheel|pocket", said)


@pytest.mark.slow
def test_no_text_bypasses_the_catalogue(pseudo_locale):
    assert english_words(every_view()) == []
