from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from roulette import Experiment, RouletteError, Rules, systems
from roulette.experiments.simulation import lookup, twins
from roulette.experiments.simulation.twin_walker import TwinWalker
from roulette.experiments.step_cache import ENDINGS
from roulette.play.spread import chips_of
from roulette.play.work import finish
from roulette.rules.settlement import settle
from tests.experiments.test_simulation import assert_agree

KINDS = [
    systems.OscarsGrind,
    systems.Labouchere,
    lambda bet, unit: systems.Labouchere(bet, unit, line=[2]),
    lambda bet, unit: systems.Labouchere(bet, unit, line=[1, 5, 2]),
    lambda bet, unit: systems.Labouchere(bet, unit, line=[3, 1, 1, 2, 4, 1, 2]),
    systems.Proportional,
    lambda bet, unit: systems.Proportional(bet, unit, fraction=0.29),
]


@settings(max_examples=120, deadline=None, derandomize=True)
@given(
    kind=st.sampled_from(KINDS),
    table=st.sampled_from(["european", "french"]),
    bet=st.sampled_from(
        ["red", "red", "dozen 1", "17", "voisins", {"high": 3, "13-18": 1}, {"red": 1, "black": 1, "0": 1}]
    ),
    units=st.sampled_from([1, 3]),
    limit=st.sampled_from([12, 40, 500, 10**5]),
    cash=st.sampled_from([20, 90, 400]),
    goal=st.sampled_from([None, 420]),
    stop_loss=st.sampled_from([None, 61]),
    when_short=st.sampled_from(["all-in", "reset", "quit"]),
    when_over_limit=st.sampled_from(["cap", "reset", "quit"]),
    seed=st.integers(0, 100),
)
def test_a_twin_plays_as_its_system_does(kind, table, bet, units, limit, cash, seed, **terms):
    rules = Rules.load(table, max_bet=limit)
    trial = Experiment(rules, kind(bet, units * rules.chip), cash, **terms)
    walker = TwinWalker.of(trial._strategy(), cash, None)
    if walker is None:
        assert kind is systems.OscarsGrind  # on a spread whose least win is under a unit
        return
    assert_plays_alike(trial, walker, np.random.default_rng(seed).integers(37, size=(6, 10, 8)))


def assert_plays_alike(trial, walker, spun):
    """`spun` has the pockets by stretch, spin and run. The first run is dropped after the first stretch."""
    rules, (_, spins, runs) = trial.rules, spun.shape
    stakes = {spot: count * rules.chip for spot, count in chips_of(rules, trial.system.bet).items()}
    nets = np.array([settle(rules, stakes, pocket).net for pocket in rules.pockets], walker._money(0))
    places, trace, made, staked = walker.start(runs), [], 0, 0
    for number, pockets in enumerate(spun):
        walker._draws = SimpleNamespace(rows=lambda *_, drawn=nets[pockets[:, bool(number) :]]: drawn)
        ending, more, money = finish(walker.walk(places, spins, None, trace))
        made, staked = made + more, staked + money
        if not number:
            places = walker.keep(places, np.arange(1, runs))
            trace, made, staked = [row[1:] for row in trace], made[1:], staked[1:]
    for number, pockets in enumerate(spun.reshape(-1, runs).T[1:]):
        run = trial.play([trial.rules.pockets[pocket] for pocket in pockets])
        assert [row[number] for row in trace][: len(run.steps)] == run.balances[1:]
        assert (walker.worth(places)[number], made[number], staked[number]) == (
            run.final,
            len(run.steps),
            sum(run.stakes),
        )
        assert ENDINGS[ending[number]] == (run.ending or "playing")


@pytest.mark.parametrize("kind", twins.TWINS)
@pytest.mark.parametrize("limit", [30, 2**14 - 1, 2**14, 2 * 10**6, 2**31])
def test_the_largest_stakes_and_wins_do_not_overflow(kind, limit):
    """One run wins every spin on a number, one loses every spin, and one does each in turn.

    The winner outgrows 16 bits at the first limit, and 32 bits at 2,000,000.
    """
    rules = Rules.load("european", max_bet=limit)
    trial = Experiment(rules, kind("17", limit // 3), 50 * limit)
    win, loss = rules.pockets.index("17"), rules.pockets.index("1")
    spun = np.tile([[win, win, loss, loss], [win, win, loss, win]], (30, 1)).reshape(6, 10, 4)
    assert_plays_alike(trial, TwinWalker.of(trial._strategy(), trial.bankroll, 60), spun)


def test_long_lines_are_moved_up_unharmed():
    trial = Experiment("european", systems.Labouchere("dozen 1"), 10**6)
    spun = np.random.default_rng(1).integers(37, size=(60, 5, 6))
    assert_plays_alike(trial, TwinWalker.of(trial._strategy(), 10**6, 300), spun)


@pytest.mark.parametrize("kind", twins.TWINS)
def test_a_twin_lands_on_the_exact_answer(kind, monkeypatch):
    monkeypatch.setattr(lookup.LookupWalker, "suits", lambda chain: False)
    assert_agree(Experiment("french", kind(), 40, 70, 12 if kind is systems.Labouchere else 60))


def test_there_is_no_twin_for_prison_rounded_payouts_or_a_subclass():
    class Mine(systems.OscarsGrind):
        pass

    for table, system in [
        ("en-prison", systems.Labouchere()),
        ("zcasino", systems.Proportional(7)),
        ("european", Mine()),
    ]:
        assert TwinWalker.of(Experiment(table, system)._strategy(), 100, None) is None


def test_a_seed_gives_one_answer_on_any_number_of_threads():
    trial = Experiment("european", systems.Labouchere(), 200, 400, 60)
    assert trial.simulate(30_000, 1, threads=1).final == trial.simulate(30_000, 1, threads=3).final


def test_lines_past_the_limit_are_refused(monkeypatch):
    monkeypatch.setattr(twins, "MAX_LINE_ENTRIES", 10_000)
    with pytest.raises(RouletteError, match="line passes"):
        Experiment("european", systems.Labouchere("17"), 10**6, spins=10_000).simulate(100, 1)
