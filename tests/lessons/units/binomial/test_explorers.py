import re

import pytest
from scipy import special, stats

from roulette.lessons.units.binomial.waiting import LONGEST_SHOWN, MOST_WAITS
from tests.lessons.driving import explorer


def test_a_wait_ends_at_its_first_win_and_the_waits_are_geometric():
    piece = explorer("waiting")
    for _ in range(MOST_WAITS // 10):
        length = int(re.search(r"latest wait was (\d+)", piece.press("Do that 10 times"))[1])
        won = [1 <= int(spin.contents[0]) <= 12 for spin in piece.soup.select(".r-pocket")]
        assert won == [False] * (length - 1) + [True]
    ((finding, chart),) = piece.charts.items()
    waits = [wait for trace in chart["data"] for wait in trace["x"]]
    assert stats.ttest_1samp(waits, stats.geom.mean(12 / 38)).pvalue > 0.001
    assert f"Below the mean: {sum(wait < sum(waits) / 200 for wait in waits)} of 200." in finding
    assert "Clear it" in piece.press("Spin until it comes")
    piece.press("Wait for dozen 1")
    assert piece.figures["Waits"] == str(MOST_WAITS)
    piece.press("Wait for 17")
    assert piece.figures == {}


def test_only_the_end_of_a_long_wait_is_listed():
    piece = explorer("waiting")
    piece.press("Wait for 17")
    assert any("Here are the last 60" in piece.press("Spin until it comes") for _ in range(40))
    spins = [spin.contents[0] for spin in piece.soup.select(".r-pocket")]
    assert len(spins) == LONGEST_SHOWN and spins.index("17") == LONGEST_SHOWN - 1


@pytest.mark.parametrize(("bet", "chance"), [("red", 18 / 38), ("dozen 1", 12 / 38), ("17", 1 / 38)])
def test_the_wins_are_drawn_under_the_binomial_chances(bet, chance):
    piece, binomial = explorer("wins"), stats.binom(38, chance)
    piece.press(f"Count {bet}")
    heard = piece.fill("Spins", 38)
    assert f"exactly {binomial.mean():.2f} Standard deviation, exactly {binomial.std():.2f}" in heard
    ((finding, chart),) = piece.charts.items()
    simulated, exact = chart["data"]
    assert exact["y"] == pytest.approx(binomial.pmf(exact["x"]))
    assert simulated["y"] == pytest.approx(binomial.pmf(simulated["x"]), abs=0.04)
    assert f"The median is {binomial.median():.0f}," in finding


@pytest.mark.parametrize("spins", range(2, 7))
def test_every_order_is_listed_once_under_its_chance(spins):
    piece = explorer("orders")
    piece.press(f"{spins} spins")
    groups = piece.soup.select(".r-orders")
    assert len(groups) == spins + 1
    for won, group in enumerate(groups):
        count, chance = re.search(r": (\d+) ×.*≈ ([\d.]+)", group.previous_sibling.get_text()).groups()
        orders = {order.get_text() for order in group.select("span")}
        assert len(orders) == int(count) == special.comb(spins, won)
        assert {(order.count("W"), order.count("L")) for order in orders} == {(won, spins - won)}
        assert float(chance) == pytest.approx(stats.binom.pmf(won, spins, 12 / 38), rel=0.005)


@pytest.mark.parametrize("missed", [0, 37, 100])
def test_an_overdue_number_is_no_nearer(missed):
    heard = explorer("overdue").fill("Spins already gone by with no 17", missed).replace(",", "")
    waiting, mean, error = map(
        float, re.search(r"waiting (\d+) Mean further wait (\S+) ± (\S+)", heard).groups()
    )
    assert waiting == pytest.approx(50_000 * stats.geom.sf(missed, 1 / 38), rel=0.06)
    assert abs(mean - 38) < 4 * error
