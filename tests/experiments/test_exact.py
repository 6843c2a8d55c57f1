from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from roulette import Experiment, RouletteError, Rules, odds, systems
from roulette.experiments.exact import absorption, iteration
from roulette.play.step import Strategy, Wager
from tests.experiments.own_systems import OWN

CLASSIC = list(systems.CLASSIC.values())


def close(value, digits=10):
    return pytest.approx(value, abs=0.6 * 10**-digits)


def test_timid_and_bold_play():  # University of Southampton, worked solution
    assert Experiment("american", systems.Flat(), 20, 40).exact().p_goal == close(0.1083979896)
    assert Experiment("american", systems.Bold(), 20, 40).exact().p_goal == close(9 / 19)


def test_the_length_of_a_fair_game():  # Siegrist, Random: 50 chips, stopping at 0 or 100
    assert Experiment("chance", systems.Flat("even"), 500, 1000).exact().mean_spins == close(2500, 6)


def test_a_martingale_of_63_units_wins_its_one():  # Wikipedia, "Martingale (betting system)"
    assert Experiment("american", systems.Martingale(), 63, 64).exact().p_goal == close(0.978744, 6)


@pytest.mark.parametrize(
    ("limit", "settings", "chance"),
    [
        (None, {"when_short": "all-in"}, 0.3460553035),
        (None, {"when_short": "reset"}, 0.3108234360),
        (None, {"when_short": "quit"}, 0.2462594482),
        (20, {"when_over_limit": "cap"}, 0.2153869490),
        (20, {"when_over_limit": "reset"}, 0.1489036769),
    ],
)
def test_doubling_with_the_martingale(limit, settings, chance):
    table = Rules.load("american", max_bet=limit)
    assert Experiment(table, systems.Martingale(), 100, 200, **settings).exact().p_goal == close(chance)


def test_the_martingales_means():
    assert Experiment("american", systems.Martingale(), 100, 200).exact().mean_spins == close(150.195107, 6)
    answer = Experiment("european", systems.Martingale(), 100, 200, spins=200).exact()
    assert answer.final.mean == close(86.2422164242)  # Icepool agrees
    assert answer.conclusion == (
        "You end ahead 45% of the time, and lose $13.76 on average: 2.70% of all that you staked."
    )


def test_ruin_within_ten_bets_in_a_fair_game():
    answer = Experiment("chance", systems.Flat(7), spins=10).exact()
    assert answer.p_ruin == close(0.7544933839)
    assert answer.conclusion.endswith("break even on average.")


@pytest.mark.parametrize("system", CLASSIC)
@pytest.mark.parametrize(("table", "edge"), [("european", 1 / 37), ("american", 1 / 19)])
@pytest.mark.parametrize("bet", ["red", "dozen 2"])
def test_no_system_changes_the_edge(system, table, edge, bet):
    for spins in (10,) if system is systems.Labouchere else (10, None):
        answer = Experiment(table, system(bet), 20, 40, spins).exact()
        assert answer.mean_loss == pytest.approx(edge * answer.mean_staked, rel=1e-9)


@given(
    system=st.sampled_from([*(system() for system in CLASSIC), systems.Martingale("voisins"), *OWN]),
    table=st.sampled_from(["european", "french", "en-prison"]),
    when_short=st.sampled_from(["all-in", "reset", "quit"]),
    when_over_limit=st.sampled_from(["cap", "reset", "quit"]),
    bankroll=st.sampled_from([6, 14, 20]),
)
def test_it_matches_playing_every_pocket_with_no_cache(system, table, when_short, when_over_limit, bankroll):
    rules = Rules.load(table, max_bet=10)
    strategy = Strategy(rules, system, 30, when_short, when_over_limit)
    now, staked = {strategy.start(bankroll): Fraction(1)}, 0
    for _ in range(5):
        after = Counter()
        for position, chance in now.items():
            if isinstance(wager := strategy.decide(position), Wager):
                staked += chance * sum(wager.stakes.values())
                ways = Counter(strategy.resolve(position, wager, pocket) for pocket in rules.pockets)
                after.update({end: chance * count / 37 for end, count in ways.items()})
            else:
                after[position] += chance
        now = after
    final = Counter()
    for position, chance in now.items():
        final[position.worth] += float(chance)

    answer = Experiment(rules, system, bankroll, 30, 5, when_short, when_over_limit).exact()
    assert dict(answer.final.items()) == pytest.approx(final)
    assert answer.mean_staked == pytest.approx(float(staked))
    for ending in ("goal", "ruin", "quit"):
        chance = sum(chance for position, chance in now.items() if strategy.decide(position) == ending)
        assert getattr(answer, f"p_{ending}") == pytest.approx(float(chance))


@pytest.mark.parametrize("system", [systems.OscarsGrind(), systems.DAlembert(), *OWN], ids=str)
@pytest.mark.slow
def test_the_sparse_solve_is_the_limit_of_many_spins(system):
    solved = Experiment("european", system, 24, 48).exact()
    carried = Experiment("european", system, 24, 48, round(40 * solved.mean_spins)).exact()
    assert (solved.p_goal, solved.mean_spins) == pytest.approx((carried.p_goal, carried.mean_spins))


def test_iteration_agrees_with_factorising_and_a_hopeless_block_is_refused(monkeypatch):
    trial = Experiment("american", systems.Martingale(), 100, 200)
    for limit in ("_MOST_FOR_NUMPY", "_MAX_BAND_WORK", "_ALWAYS_FACTORISE"):
        monkeypatch.setattr(absorption, limit, 0)
        assert trial.exact().p_goal == close(0.3460553035)
    monkeypatch.setattr(iteration, "_WORK_OF_A_STEP", 10**6)
    with pytest.raises(RouletteError, match=r"\.simulate\(\)"):
        trial.exact()


def test_the_quantiles_at_each_spin_are_the_binomials():
    fan = Experiment("american", systems.Flat(), 100, spins=60).exact().fan
    assert fan.spins == list(range(61))
    for spin in (0, 1, 7, 60):
        net = odds("american", {"red": 1}, spin)
        assert fan.mean[spin] == pytest.approx(100 + net.mean)
        assert all(cash[spin] == 100 + net.quantile(level) for level, cash in fan.quantiles.items())


def test_a_biased_wheel_counts_its_weights():
    rules = Rules.load("european", weights={"17": 4, "0": 0})
    assert Experiment(rules, systems.Flat(17), spins=1).exact().p_ahead == pytest.approx(4 / 39)


@pytest.mark.parametrize("settings", [{"goal": 100}, {"goal": 50, "spins": 5}, {"spins": 0}])
def test_play_that_is_over_at_the_start(settings):
    trial = Experiment("european", systems.Flat(), 100, **settings)
    for answer in (trial.exact(), trial.simulate(10)):
        assert (answer.mean_spins, answer.final.items()) == (0, [(100, 1)])


@pytest.mark.slow
def test_too_many_states_point_to_the_simulator():
    with pytest.raises(RouletteError, match=r"Labouchère has more than 16,000 states.*\.simulate\(\)"):
        Experiment("european", systems.Labouchere(), 100, 200).exact()
    with pytest.raises(RouletteError, match=r"1,000,000 spins.*\.simulate\(\)"):
        Experiment("european", systems.Flat(), 5000, 10_000, 10**6).exact()


def test_a_question_with_no_end_is_refused():
    class OneTry(systems.System):
        start = True

        def stake(self, playing, turn):
            return turn.unit if playing else 0

        def update(self, playing, result):
            return result.net > 0

    for trial in (Experiment("chance", systems.Flat("even")), Experiment("european", OneTry(), goal=103)):
        with pytest.raises(RouletteError, match="no end"):
            trial.exact()


def test_an_unhashable_state_is_named():
    class Listy(systems.Flat):
        def update(self, state, result):
            return [result.net]

    with pytest.raises(RouletteError, match="Listy must be hashable"):
        Experiment("european", Listy(), spins=3).exact()


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"system": "Martingale"}, "not a betting system"),
        ({"system": systems.Flat}, "not a betting system"),
        ({"system": systems.Flat("3/4")}, "not a bet"),
        ({"system": systems.Flat(unit=0)}, "stake"),
        ({"system": systems.Bold()}, "goal"),
        ({"system": systems.System()}, "needs a method"),
        ({"table": "french", "bankroll": 101}, "multiple"),
        ({"bankroll": 0}, "starting cash"),
        ({"goal": -5}, "goal"),
        ({"spins": 2.5}, "spins"),
        ({"when_short": "cap"}, "when_short"),
        ({"when_over_limit": "all-in"}, "when_over_limit"),
    ],
)
def test_a_bad_experiment_is_refused(settings, cause):
    with pytest.raises(RouletteError, match=cause):
        Experiment(**{"table": "european", "system": systems.Flat(), **settings})
