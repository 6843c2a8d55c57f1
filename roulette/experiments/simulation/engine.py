"""Chooses how to simulate an experiment, and turns the runs into an `Answer`."""

import secrets
from functools import partial
from typing import Any

import numpy as np

from roulette.errors import whole_number
from roulette.experiments.answer import LEVELS, Answer, Course, Fan
from roulette.experiments.arrays import Ints
from roulette.experiments.exact.chain import explore
from roulette.experiments.limits import Budget, TooBig
from roulette.experiments.scenario import Scenario
from roulette.experiments.simulation.lookup import LookupWalker
from roulette.experiments.simulation.simulator import simulate
from roulette.experiments.simulation.spin_by_spin import SpinBySpinWalker
from roulette.experiments.simulation.twin_walker import TwinWalker
from roulette.experiments.simulation.walker import BLOCK_RUNS, Walker
from roulette.experiments.step_cache import StepCache
from roulette.play.work import Work
from roulette.probability.distribution import Distribution
from roulette.text.messages import message

SPIN_BUDGET = 100_000  # for each run, where the experiment sets no number of spins
MAX_RUNS = 100_000_000
_PILOT_RUNS = 10


def simulating(
    trial: Scenario, runs: int, seed: int | None = None, threads: int = 1, spin_budget: int | None = None
) -> Work[Answer]:
    runs = whole_number(runs, message("The number of runs"), most=MAX_RUNS)
    seed = secrets.randbits(32) if seed is None else whole_number(seed, message("The seed"), 0, 2**128)
    spins = (spin_budget or SPIN_BUDGET) if trial.spins is None else trial.spins
    walker = yield from _choose_walker(trial, spins, runs)
    tally, sample = yield from simulate(walker, trial.bankroll, spins, runs, seed, threads)
    playing, goal, ruin, quits = (tally.endings / runs).tolist()
    means = tally.sums / runs
    variances = np.maximum(tally.squares / runs - means**2, 0).tolist()
    kept, paths = sample.paths(sample.longest if trial.spins is None else spins)
    return Answer(
        experiment=trial,
        final=Distribution({cash: float(times) for cash, times in tally.finals.items()}),
        p_goal=goal,
        p_ruin=ruin,
        p_quit=quits,
        p_playing=playing,
        mean_spins=float(means[0]),
        mean_staked=float(means[1]),
        _course=partial(_course, kept, paths, tally.durations),
        runs=runs,
        seed=seed,
        unfinished=int(tally.endings[0]) if trial.spins is None else 0,
        paths=paths,
        _falls=sample.drawdown,
        _variances=dict(zip(("mean_spins", "mean_staked"), variances, strict=True)),
    )


def affordable_runs(trial: Scenario, spins: int, decisions: int) -> Work[int]:
    """How many runs would ask the system at most about `decisions` new questions, judged from a few."""
    cache = StepCache(trial._strategy(), trial.bankroll, spins)
    yield from simulate(SpinBySpinWalker(cache), trial.bankroll, spins, _PILOT_RUNS, seed=0, threads=1)
    return _PILOT_RUNS * decisions // cache.decisions


def _choose_walker(trial: Scenario, spins: int, runs: int) -> Work[Walker[Any]]:
    """Lists the chain if that costs little beside the spins that it would speed up."""
    strategy = trial._strategy()
    cache = StepCache(strategy, trial.bankroll, spins)
    twin = TwinWalker.of(strategy, trial.bankroll, trial.spins)
    work = runs * min(spins, 2000)
    positions = min(max(work // (2000 if twin else 250), 5000), 250_000)
    try:
        chain = yield from explore(cache, Budget(positions, positions // 16, positions // 8))
        if LookupWalker.suits(chain):
            return LookupWalker(chain, work)
    except TooBig:
        pass
    # With no last spin, a block spends most of its time on its last few runs, so fewer blocks are faster.
    return twin or SpinBySpinWalker(cache, BLOCK_RUNS * (4 if trial.spins is None else 1))


def _course(spins: list[int], paths: Ints, durations: Ints) -> Course:
    quantiles = np.quantile(paths, LEVELS, axis=0, method="inverted_cdf").tolist()
    fan = Fan(spins, dict(zip(LEVELS, quantiles, strict=True)), paths.mean(axis=0).tolist())
    fan.runs = len(paths)
    return Course(fan, durations.astype(np.float64).tolist())
