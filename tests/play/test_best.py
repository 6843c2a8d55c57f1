from functools import cache

import pytest

from roulette import Experiment, RouletteError, Rules, systems
from roulette.play.best import ceiling
from roulette.play.last_spin import best_within
from roulette.play.planning import planning
from roulette.play.work import finish
from roulette.rules.settlement import settle
from roulette.rules.table import PRESETS


def chance(table, system, cash, goal, **settings):
    return Experiment(table, system, cash, goal, **settings).exact().p_goal


def test_the_best_chance_of_doubling():
    assert chance("european", systems.Best(), 100, 200) == pytest.approx(0.489717, abs=5e-7)


def test_on_red_alone_it_is_bold_play():  # Dubins and Savage's theorem
    best = chance("american", systems.Best(["red"]), 30, 100)
    assert best == pytest.approx(0.267500, abs=5e-7)
    assert best == pytest.approx(chance("american", systems.Bold(), 30, 100))


def test_in_a_fair_game_it_is_the_share_of_the_goal():
    assert chance("chance", systems.Best(), 100, 250) == pytest.approx(0.4)


@pytest.mark.parametrize("table", PRESETS)
def test_the_ceiling_is_its_chance_and_no_system_passes_it(table):
    rules = Rules.load(table, max_bet=10)
    cash, goal = 14 * rules.chip, 40 * rules.chip
    best = finish(ceiling(rules, cash, goal))
    assert chance(rules, systems.Best(), cash, goal) == pytest.approx(best)
    for kind in (systems.Flat, systems.Martingale, systems.Bold):
        for bet in {"17", "even"} & set(rules.spots):
            assert chance(rules, kind(bet), cash, goal) <= best + 1e-12


def test_it_matches_plain_value_iteration():
    value = [0.0] * 30
    for _ in range(300):
        for cash in range(1, 30):
            value[cash] = max(
                (
                    numbers * (value[won] if (won := cash + stake * pays) < 30 else 1)
                    + (38 - numbers) * value[cash - stake]
                )
                / 38
                for numbers, pays in ((18, 1), (12, 2), (6, 5))
                for stake in range(1, min(cash, 4) + 1)
            )
    bets = ["red", "dozen 1", "1/2/3/4/5/6"]
    assert finish(ceiling(Rules.load("american", max_bet=4), 11, 30, bets)) == pytest.approx(value[11])


def test_it_plans_for_a_stop_loss():
    best = chance("european", systems.Best("red"), 50, 51, stop_loss=7)
    assert best == pytest.approx(finish(ceiling(Rules.load("european"), 50, 51, ["red"], floor=43)))
    assert best >= 1 - (19 / 37) ** 3 - 1e-12


@pytest.mark.parametrize(
    ("bets", "goal", "cause"),
    [(None, None, "goal"), (None, 2001, r"up to \$2,000"), (["purple"], 200, "not a bet"), ([], 200, "list")],
)
def test_what_it_cannot_do_is_refused(bets, goal, cause):
    with pytest.raises(RouletteError, match=cause):
        Experiment("european", systems.Best(bets), 100, goal)


@pytest.mark.parametrize("floor", [0, 4])
@pytest.mark.parametrize("table", PRESETS)
def test_the_best_within_a_few_spins_matches_trying_every_wager(table, floor):
    chip = Rules.load(table).chip
    rules, goal, floor = Rules.load(table, max_bet=4 * chip), 9 * chip, floor * chip
    spots = {(len(spot.pockets), spot.kind): name for name, spot in rules.spots.items()}.values()

    @cache
    def best(cash, spins, held=()):
        if cash >= goal or not spins or (cash <= floor and not held):
            return float(cash >= goal)
        wagers = [{spot: stake} for spot in spots for stake in range(chip, min(cash, 4 * chip) + 1, chip)]
        chances = [0.0]
        for stakes in [{}] if held else wagers:
            results = [settle(rules, stakes, pocket, dict(held)) for pocket in rules.pockets]
            total = sum(best(cash + net, spins - 1, tuple(prison.items())) for net, prison in results)
            chances.append(total / len(results))
        return max(chances)

    plan = finish(planning(rules, goal, None, floor))
    for spins in (1, 2, 4):
        assert finish(best_within(plan, 6 * chip, goal, floor, spins)) == pytest.approx(best(6 * chip, spins))
