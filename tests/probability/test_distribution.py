import sys
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from roulette import Distribution, RouletteError, odds


@given(st.dictionaries(st.integers(-50, 50), st.integers(1, 99), min_size=1))
def test_quantile_undoes_cdf_for_fractions_and_floats(weights):
    for distribution in (Distribution(weights), Distribution({v: w / 7 for v, w in weights.items()})):
        assert [distribution.quantile(distribution.cdf(value)) for value in sorted(weights)] == sorted(
            weights
        )
        assert (distribution.cdf(-51), distribution.cdf(50)) == (0, 1)


def test_whole_weights_give_fractions():
    coin = Distribution({0: 2, 1: 1, 5: 0})
    assert coin.items() == [(0, Fraction(2, 3)), (1, Fraction(1, 3))]
    assert (coin.mean, coin.variance) == (Fraction(1, 3), Fraction(2, 9))
    assert isinstance(coin.probability(lambda x: x > 9), Fraction)


def test_a_float_level_means_the_decimal():
    assert Distribution(dict.fromkeys(range(1, 11), 1)).quantile(0.1) == 1


@pytest.mark.parametrize("weights", [{}, {1: 0}, {1: -1, 2: 3}, {1: float("nan")}, {1: float("inf")}])
def test_bad_weights_are_refused(weights):
    with pytest.raises(RouletteError, match="weights"):
        Distribution(weights)


def test_bad_questions_are_refused():
    net = odds("european", {"red": 1})
    with pytest.raises(RouletteError, match="0 to 1"):
        net.quantile(50)
    with pytest.raises(RouletteError, match="lambda"):
        net.probability(1)


def test_it_displays_plots_and_converts():
    net = odds("european", {"red": 1})
    assert "18/37 = 48.65%" in net._repr_html_()
    assert net.plot().data[0].y == pytest.approx((19 / 37, 18 / 37))
    assert net.to_frame().to_dict("list") == {"value": [-1, 1], "probability": [19 / 37, 18 / 37]}
    assert odds("european", {"red": 1}, 10_000)._repr_html_().count("<tr>") < 10


def test_without_pandas_the_message_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(RouletteError, match="pip install pandas"):
        odds("european", {"red": 1}).to_frame()
