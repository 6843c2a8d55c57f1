import re

import pytest
from scipy import special, stats

from roulette import Rules
from roulette.lessons.units.binomial.explorers import MOST_WAITS, Orders, Waiting, count_of_wins, overdue
from roulette.lessons.catalogue import find
from roulette.lessons.worksheets.pages import set_sheet
from roulette.settings import Settings
from roulette.ui.context import Context
from tests.lessons.reading import press, said, slide


@pytest.fixture
def context():
    return Context(Settings(seed=1))


def test_a_wait_ends_at_its_first_win_and_the_waits_are_geometric(context):
    piece = Waiting(context)
    for _ in range(MOST_WAITS // 10):
        press(piece, "Do that 10 times")
        won = [1 <= int(number) <= 12 for number in re.findall(r">(\d+)<span", piece._record.value)]
        assert won == [False] * (piece.waits[-1] - 1) + [True]
    assert stats.ttest_1samp(piece.waits, stats.geom.mean(12 / 38)).pvalue > 0.001
    press(piece, "Spin until it comes")
    assert len(piece.waits) == MOST_WAITS and "Clear it" in said(piece)
    press(piece, "Wait for 17")
    assert piece.waits == []


@pytest.mark.parametrize(("bet", "chance"), [("red", 18 / 38), ("dozen 1", 12 / 38), ("17", 1 / 38)])
def test_the_wins_are_drawn_under_the_binomial_chances(context, bet, chance):
    piece, binomial = count_of_wins(context), stats.binom(38, chance)
    press(piece, f"Count {bet}")
    assert f"exactly {binomial.mean():.2f} Standard deviation, exactly {binomial.std():.2f}" in slide(
        piece, 38
    )
    simulated, exact = piece.display.plots.children[0].figure["data"]
    assert exact["y"] == pytest.approx(binomial.pmf(exact["x"]))
    assert simulated["y"] == pytest.approx(binomial.pmf(simulated["x"]), abs=0.04)


@pytest.mark.parametrize("spins", range(2, 7))
def test_every_order_is_listed_once_under_its_chance(context, spins):
    piece = Orders(context)
    press(piece, f"{spins} spins")
    groups = re.findall(r"</b> (\d+) ×.*?≈ ([\d.]+)</p>(.*?)</p>", piece._orders.value)
    assert len(groups) == spins + 1
    for won, (count, chance, markup) in enumerate(groups):
        orders = set(re.findall("<span>(.*?)</span>", markup))
        assert len(orders) == int(count) == special.comb(spins, won)
        assert {(order.count("W"), order.count("L")) for order in orders} == {(won, spins - won)}
        assert float(chance) == pytest.approx(stats.binom.pmf(won, spins, 12 / 38), rel=0.005)


@pytest.mark.parametrize("missed", [0, 37, 100])
def test_an_overdue_number_is_no_nearer(context, missed):
    heard = slide(overdue(context), missed).replace(",", "")
    waiting, mean, error = map(
        float, re.search(r"waiting (\d+) Mean further wait (\S+) ± (\S+)", heard).groups()
    )
    assert waiting == pytest.approx(50_000 * stats.geom.sf(missed, 1 / 38), rel=0.06)
    assert abs(mean - 38) < 4 * error


@pytest.mark.parametrize("seed", range(6))
def test_the_worksheet_against_scipy(seed):
    sheet, chance = set_sheet(find(8), Rules.load("european"), seed), 12 / 37
    numbers = [[int(number) for number in re.findall(r"\d+", question.text)] for question in sheet.questions]
    (won, spins), (many,), (first,) = numbers[1], numbers[4], numbers[5]
    assert [float(question.answer) for question in sheet.questions] == pytest.approx(
        [
            sum(1 <= int(pocket) <= 12 for pocket in sheet.record) / 3,
            special.comb(spins, won),
            stats.binom.pmf(won, spins, chance),
            stats.binom.sf(1, spins, chance),
            stats.binom.std(many, chance),
            stats.geom.pmf(first, chance),
            stats.geom.mean(chance),
        ]
    )
    assert f"{stats.geom.sf(37, 1 / 37):.1%}" in sheet.outcome
