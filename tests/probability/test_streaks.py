from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from roulette import RouletteError
from roulette.probability.streaks import longest_streak, streak_chance


def test_six_losses_in_200_bets_on_red():  # Wikipedia, "Martingale (betting system)"
    assert streak_chance(Fraction(19, 37), 6, 200) == pytest.approx(0.8440553532, abs=5e-11)


@given(st.fractions(0, 1, max_denominator=40), st.integers(1, 9), st.integers(0, 8))
def test_it_matches_listing_every_sequence(chance, length, spins):
    listed = sum(
        chance ** spun.count("H") * (1 - chance) ** spun.count("T")
        for spun in map("".join, product("HT", repeat=spins))
        if "H" * length in spun
    )
    assert streak_chance(chance, length, spins) == pytest.approx(float(listed))
    assert longest_streak(chance, spins).probability(lambda run: run >= length) == pytest.approx(
        float(listed)
    )


def test_a_tiny_chance_is_not_lost_to_rounding():
    assert streak_chance(0.5, 100, 10**6) == pytest.approx((10**6 - 98) / 2**101, rel=1e-9, abs=0)


@pytest.mark.parametrize(
    "arguments", [(48, 3, 10), ("red", 3, 10), (0.5, 0, 10), (0.5, 3, -1), (0.5, 3, 10**7)]
)
def test_bad_arguments_are_refused(arguments):
    with pytest.raises(RouletteError):
        streak_chance(*arguments)
