"""Chooses how to solve an experiment, and turns the solution into an `Answer`."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from roulette.experiments.answer import Answer, Course
from roulette.experiments.arrays import Floats
from roulette.experiments.exact.absorption import mean_visits
from roulette.experiments.exact.ceiling import under_a_ceiling
from roulette.experiments.exact.chain import Chain, explore
from roulette.experiments.exact.course import open_course
from roulette.experiments.exact.horizon import carry_forward
from roulette.experiments.limits import FULL, TOLERANCE, Budget, Effort
from roulette.experiments.scenario import Scenario
from roulette.experiments.step_cache import ENDINGS, GOAL, StepCache
from roulette.play.work import Work, finish
from roulette.probability.distribution import Computed
from roulette.probability.tails import Tails


def solving(trial: Scenario, budget: Budget = FULL, *, lazily: bool = False) -> Work[Answer]:
    """With no last spin, the fan and the duration are extra work, which `lazily` leaves until needed."""
    effort = Effort(budget.effort)
    if trial.spins is not None:
        chain = yield from explore(StepCache(trial._strategy(), trial.bankroll, trial.spins), budget, effort)
        return _answer(trial, chain, *(yield from carry_forward(chain, trial.spins, budget)))
    if trial.goal is None:
        solved = yield from under_a_ceiling(trial, budget, effort)
        chain, tolerance, edge = solved.chain, solved.tolerance, solved.edge
        visits = solved.visits * (chain.ending != GOAL)
    else:
        chain = yield from explore(StepCache(trial._strategy(), trial.bankroll, None), budget, effort)
        visits, tolerance, edge = (yield from mean_visits(chain, budget, effort)).visits, 0.0, None
    playing = chain.ending == 0
    final, visits = visits * ~playing, visits * playing
    tracing = partial(open_course, chain, visits, budget, to_ceiling=trial.goal is None)
    later = partial(_finished, tracing) if lazily else (yield from tracing())
    ends = chain.worth[~playing & ((chain.ending != GOAL) | (trial.goal is not None))]
    tails = Tails(int(ends.min()), int(ends.max()), TOLERANCE)
    answer = _answer(trial, chain, final, tails, visits, later, tolerance)
    # The runs that are left out stake at the same edge as the rest.
    return replace(answer, mean_staked=answer.mean_loss / edge) if tolerance and edge else answer


def _finished(tracing: Callable[[], Work[Course]]) -> Course:
    return finish(tracing())


def _answer(
    trial: Scenario,
    chain: Chain,
    final: Floats,
    tails: Tails,
    visits: Floats,
    course: Course | Callable[[], Course],
    tolerance: float = 0.0,
) -> Answer:
    amounts, rank = np.unique(chain.worth, return_inverse=True)
    endings = np.bincount(chain.ending, final, len(ENDINGS))
    playing, goal, ruin, quits = (endings / endings.sum()).tolist()
    chances = np.bincount(rank, final)
    return Answer(
        experiment=trial,
        final=Computed(
            dict(zip(amounts[chances > 0].tolist(), chances[chances > 0].tolist(), strict=True)), tails
        ),
        p_goal=goal,
        p_ruin=ruin,
        p_quit=quits,
        p_playing=playing,
        mean_spins=float(visits.sum()),
        mean_staked=float((visits * chain.staked).sum()),
        tolerance=tolerance,
        _course=course,
    )
