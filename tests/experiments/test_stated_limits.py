"""Each limit in docs/python/experiments.md: the limit itself is answered, and one more is refused."""

from itertools import repeat

import pytest

from roulette import Experiment, RouletteError, Rules, systems
from roulette.experiments.exact.engine import solving
from roulette.experiments.limits import TooBig
from roulette.rules.spec import parse_spec

slow = pytest.mark.slow


class Counts(systems.System):
    """Sits out, going round so many states."""

    start = 0

    def __init__(self, states):
        super().__init__()
        self.states = states

    def stake(self, state, turn):
        return 0

    def update(self, state, result):
        return (state + 1) % self.states


class ReadsTheCash(systems.System):
    def stake(self, state, turn):
        return min(turn.cash, 1)


def test_a_million_spins():
    bold = Experiment("european", systems.Bold(), 100, 200, spins=10**6)
    assert bold.exact().p_goal == pytest.approx(18 / 37)
    assert bold.simulate(100, 1).mean_spins == 1
    with pytest.raises(RouletteError, match="at most 1,000,000"):
        Experiment("european", systems.Bold(), 100, 200, spins=10**6 + 1)


@slow
@pytest.mark.parametrize(
    ("system", "states", "cause"),
    [(systems.Flat(), 1_000_000, "1,000,000 states"), (ReadsTheCash(), 250_000, "different decisions")],
)
def test_states_and_decisions(system, states, cause):
    """There is a state for each amount from nothing to the goal."""
    answer = Experiment("european", system, 100, states - 1).exact()
    assert answer.mean_spins == pytest.approx(3700)
    with pytest.raises(TooBig, match=cause):
        Experiment("european", system, 100, states).exact()


@slow
def test_states_of_the_systems_own():
    assert Experiment("european", Counts(16_000), spins=16_005).exact().mean_spins == 16_005
    with pytest.raises(TooBig, match="16,000 states of its own"):
        Experiment("european", Counts(16_001), spins=16_005).exact()


@slow
def test_three_billion_transitions():
    """3,000 branches a spin, once play has spread to every amount."""
    answer = Experiment("european", systems.Flat(), 750, 1500, spins=10**6).exact()
    assert answer.mean_spins == pytest.approx(750 * 37)
    with pytest.raises(TooBig, match="1,502 states over 1,000,000 spins"):
        list(solving(Experiment("european", systems.Flat(), 750, 1501, spins=10**6)))


@slow
def test_a_hundred_million_runs():
    trial = Experiment("european", systems.Flat(), spins=1)
    assert trial.simulate(10**8, 1).p_ahead == pytest.approx(18 / 37, abs=2e-4)
    with pytest.raises(RouletteError, match="at most 100,000,000"):
        trial.simulate(10**8 + 1)


def test_a_simulated_run_with_no_last_spin_and_its_path():
    answer = Experiment("european", Counts(1)).simulate(3, 1)
    assert (answer.mean_spins, answer.unfinished) == (100_000, 3)
    assert len(answer.fan.spins) <= 2001 and answer.fan.spins[-1] == 100_000


def test_paths_are_whole_to_2001_points_and_come_from_1000_runs():
    def paths(spins, runs):
        return Experiment("european", systems.Flat(), 5000, spins=spins).simulate(runs, 1).paths

    assert paths(2000, 1000).shape == paths(2000, 1001).shape == (1000, 2001)
    assert paths(2001, 5).shape[1] <= 2001


@slow
def test_one_run():
    trial = Experiment("european", Counts(1))
    on_a_seed, on_pockets = trial.play(seed=1), trial.play(repeat(17))
    assert (len(on_a_seed.stakes), len(on_pockets.stakes)) == (100_000, 1_000_000)
    assert on_a_seed.ending is on_pockets.ending is None


@slow
@pytest.mark.parametrize(("table", "chips"), [("european", 2000), ("french", 1000)])
def test_the_goal_of_best(table, chips):
    goal = chips * Rules.load(table).chip
    assert 0.49 < Experiment(table, systems.Best(), goal // 2, goal).exact().p_goal < 0.5
    with pytest.raises(RouletteError, match=r"goal of up to .2,000"):
        Experiment(table, systems.Best(), goal // 2, goal + 1)


def test_the_most_on_a_spot_at_a_table_with_no_limit():
    trial = Experiment("outlast", systems.Martingale(17, 10**12), 10**12)
    assert trial.play([17, 1, 1, 1]).stakes == [10**12] * 4


@slow
def test_the_most_cash():
    """Every spin wins 1,000 times the largest stake."""
    sure = {"name": "sure", "pockets": ["1", "2"], "colours": {"red": ["1", "2"]}}
    rules = Rules(parse_spec(sure | {"payouts": {"number": 1000}, "weights": {"2": 0}}))
    within, past = (Experiment(rules, systems.Flat(1, 10**12), 10**12, spins=n) for n in (2000, 2400))
    assert within.exact().final.values == within.simulate(5, 1).final.values == [2 * 10**18 + 10**12]
    for answering in (past.exact, lambda: past.simulate(5, 1)):
        with pytest.raises(RouletteError, match="cash could pass"):
            answering()


class Hoards(Counts):
    """Each state has `states` bytes, and none comes twice."""

    start = (0, b"")

    def update(self, state, result):
        return state[0] + 1, bytes(self.states)


@slow
def test_the_bytes_of_states():
    assert Experiment("european", Hoards(10**6), spins=98).exact().mean_spins == 98
    with pytest.raises(TooBig, match="grow too long"):
        Experiment("european", Hoards(10**6), spins=100).exact()
    assert Experiment("european", Hoards(24_990_000), spins=7).simulate(2, 1).mean_spins == 7
    with pytest.raises(RouletteError, match="grow too long"):
        Experiment("european", Hoards(25_000_000), spins=7).simulate(2, 1)


@slow
def test_the_entries_of_laboucheres_lines():
    """No run ever wins, so each of 500 lines gains an entry a spin."""
    rules = Rules.load("european", weights={17: 0})
    within, past = (Experiment(rules, systems.Labouchere(17), 10**9, spins=n) for n in (33_500, 43_000))
    assert within.simulate(500, 1).mean_spins == 33_500
    with pytest.raises(RouletteError, match="line passes"):
        past.simulate(500, 1)


@slow
def test_a_duration_is_followed_for_three_million_spins():
    class WaitsFor17(Counts):
        def update(self, state, result):
            return systems.QUIT if result.hit(17) else state

    def duration(once_in):
        rules = Rules.load("european", weights={1: once_in - 36})
        return Experiment(rules, WaitsFor17(1), goal=200).exact().duration

    followed = duration(600_000)
    assert followed.last >= 3_000_000
    assert followed.cdf(3_000_000) == pytest.approx(1 - (1 - 1 / 600_000) ** 3_000_000)
    with pytest.raises(TooBig, match="too long"):
        duration(1_000_000)
