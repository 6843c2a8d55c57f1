import math
from fractions import Fraction

import pytest
from scipy import stats

from roulette import RouletteError, odds


def ahead(net):
    return net > 0


@pytest.mark.parametrize(
    ("table", "bet", "stake", "edge"),
    [  # Casino City; Wikipedia, "En prison"
        ("european", "17", 1, Fraction(1, 37)),
        ("american", "17", 1, Fraction(1, 19)),
        ("american", "0/00/1/2/3", 1, Fraction(3, 38)),
        ("french", "red", 2, Fraction(1, 74)),
        ("en-prison", "red", 2, Fraction(1, 74)),
    ],
)
def test_house_edge(table, bet, stake, edge):
    assert odds(table, {bet: stake}).mean == -edge * stake


def test_spread_of_a_unit_bet():  # Wizard of Odds
    assert odds("american", {17: 1}).sd == pytest.approx(5.762617, abs=5e-7)
    assert odds("american", {"red": 1}).sd == pytest.approx(0.998614, abs=5e-7)


def test_rounded_payouts_are_not_scaled():
    assert odds("zcasino", {7: 1}).variance == Fraction(724, 625)
    assert odds("zcasino", {7: 2}).variance == Fraction(76, 25)


def test_the_house_is_rarely_behind_after_1000_bets():  # Irizarry, Introduction to Data Science
    assert odds("american", {"red": 1}, 1000).probability(ahead) == pytest.approx(0.0447959069, abs=5e-11)


def test_mean_and_variance_stay_fractions():  # Data 8 textbook, 14.4
    net = odds("american", {"red": 1}, spins=400)
    assert (net.mean, net.variance) == (Fraction(-400, 19), 400 * Fraction(360, 361))


@pytest.mark.parametrize(
    ("bet", "spins", "chance"),
    [(17, 34, 0.5962), (17, 35, 0.6068), (17, 36, 0.2446), (17, 500, 0.4445), ("red", 500, 0.1107)],
)
def test_chance_of_being_ahead(bet, spins, chance):
    assert odds("american", {bet: 1}, spins).probability(ahead) == pytest.approx(chance, abs=5e-5)


def test_a_million_spins_keep_the_far_tail():
    tail = stats.binom.sf(10**6 // 36, 10**6, 1 / 38)
    assert odds("american", {17: 1}, 10**6).probability(ahead) == pytest.approx(tail, rel=1e-9, abs=0)


def test_three_results_match_the_multinomial_formula():
    spins, expected = 30, {}
    for wins in range(spins + 1):
        for halves in range(spins + 1 - wins):
            losses = spins - wins - halves
            ways = math.comb(spins, wins) * math.comb(spins - wins, halves) * 18 ** (wins + losses)
            net = 2 * wins - halves - 2 * losses
            expected[net] = expected.get(net, 0) + ways / 37**spins
    assert dict(odds("french", {"red": 2}, spins).items()) == pytest.approx(expected, rel=1e-12, abs=0)


@pytest.mark.parametrize(
    ("table", "bets", "spins"),
    [
        ("french", {"red": 2}, 10**6),
        ("zcasino", {7: 3}, 10**6),
        ("european", {"voisins": 1}, 10**6),
        ("european", {17: 10**9, "red": 1}, 20),
        ("european", {17: 10**12}, 10**6),
    ],
)
def test_the_chances_have_the_exact_moments(table, bets, spins):
    net = odds(table, bets, spins)
    mean = float(net.mean)
    assert math.fsum(value * chance for value, chance in net.items()) == pytest.approx(mean, rel=1e-9)
    spread = math.fsum((value - mean) ** 2 * chance for value, chance in net.items())
    assert spread == pytest.approx(float(net.variance), rel=1e-9)


def test_a_certain_net_and_no_spins():
    assert odds("chance", {"even": 10, "odd": 10}, 1000).items() == [(0, 1)]
    assert odds("european", {"red": 1}, 0).items() == [(0, 1)]


@pytest.mark.parametrize("spins", [-1, 1.5, True, "3", 10**6 + 1, None])
def test_a_bad_number_of_spins_is_refused(spins):
    with pytest.raises(RouletteError, match="number of spins"):
        odds("european", {"red": 1}, spins)


def test_too_many_totals_are_refused():
    with pytest.raises(RouletteError, match="fewer spins"):
        odds("european", {17: 10**9 + 7, "red": 1}, 10**6)
