"""With no goal and no last spin the cash has no bound. So stop at a ceiling, high enough to matter little.

A small chance of reaching it is not enough, for those few runs are rich and would play on for long. But they
can lose no more than they carry there. So what they would stake is at most that cash over the house edge, and
is as small a share of all the stakes as that cash is of all the losses.
"""

import math
from typing import NamedTuple

import numpy as np

from roulette.errors import refused
from roulette.experiments.arrays import Floats
from roulette.experiments.exact.absorption import mean_visits, residual
from roulette.experiments.exact.chain import Chain, explore
from roulette.experiments.limits import TOLERANCE, Budget, Effort, TooBig
from roulette.experiments.scenario import Scenario
from roulette.experiments.step_cache import GOAL, StepCache
from roulette.play.mistakes import is_built_in
from roulette.play.work import Work
from roulette.text.messages import message

_AIM = TOLERANCE / 2  # the rest is for the solver
_LOOSEST = 0.9e-6  # the chance that may be left out where the limits allow no better
_MOST_CARRIED = 5e-5  # of the mean loss
_FIRST_HEADROOM = 13  # units above the starting cash
_HOPEFUL_CHIPS, _HOPEFUL_POSITIONS = 200, 5000  # how far to look for an end where the player does not lose
_FORESIGHT = 16  # times the headroom; a forecast is not trusted further
_TELLING_LOAD = 0.01  # of a limit; nor from a smaller chain
_SAFE_SHARE = 0.9  # of the highest ceiling; long work starts only if no more than this is forecast to do
_WORK_GROWTH = 1.5  # the work on a chain goes as about this power of its span
_LEAST_EDGE = 1e-6  # a smaller one counts as none


class Solved(NamedTuple):
    """The chain's goal is the ceiling."""

    headroom: int
    span: int  # from the stop-loss, or from nothing, to the ceiling
    used: Floats  # positions, memories, decisions and settlements
    loads: Floats  # the share used of the limit on each
    work: float  # in the units of `Effort`
    chain: Chain
    visits: Floats
    reaching: float  # the chance of the ceiling
    carried: float  # the cash there, times its chance
    loss: float  # the mean until then
    staked: float

    @property
    def tolerance(self) -> float:
        if not (self.chain.ending == GOAL).any():
            return 0.0
        power = math.ceil(math.log10(max(self.reaching + residual(self.chain, self.visits), _AIM)))
        return float(f"1e{power}")

    @property
    def edge(self) -> float | None:
        """The mean loss on each unit staked, if the player does lose."""
        return self.loss / self.staked if self.loss > _LEAST_EDGE * self.staked else None

    def excess(self, chance: float) -> float:
        """How many times too much is left out, if that `chance` may be."""
        most = _MOST_CARRIED * max(self.loss, _LEAST_EDGE * self.staked)
        return max(self.reaching / chance, self.carried and self.carried / most)


def under_a_ceiling(trial: Scenario, budget: Budget, effort: Effort) -> Work[Solved]:
    """Forecasts choose the next ceiling, or to give up. They have no part in whether an answer is right."""
    headroom, hopeless = _FIRST_HEADROOM * trial._strategy().unit, False
    now = None
    try:
        while True:
            before, now = now, (yield from _solved(trial, budget, effort, headroom, hopeless))
            if now.excess(_AIM) <= 1:
                return now
            fair = now.edge is None and now.carried > _MOST_CARRIED * trial.bankroll
            if (
                fair
                and headroom >= _HOPEFUL_CHIPS * trial.rules.chip
                and len(now.visits) > _HOPEFUL_POSITIONS
            ):
                raise refused(
                    "This question has no end: the player does not lose on average, so play has no mean "
                    "length. Give a goal or a number of spins."
                )
            room, needed = _room(before, now), _needed(trial, before, now, _AIM)
            least = _needed(trial, before, now, _LOOSEST)
            foreseen = before is not None and now.loads.max() > _TELLING_LOAD and room < _FORESIGHT * headroom
            rise = min(max(needed, headroom / 4), room)
            step = rise if rise < 7 * headroom + now.span / 4 else 3 * headroom
            hopeless = foreseen and least > 2 * room
            if now.excess(_LOOSEST) <= 1:
                effort.committed = True  # there is an answer to fall back on
            elif step > (affordable := _affordable(now, effort)):
                effort.committed = headroom + least <= _SAFE_SHARE * (headroom + room)
                if not effort.committed:  # a shorter step may yet give a better forecast
                    step, hopeless = affordable, hopeless or affordable < headroom / 2
            # A system of one's own may yet quit once it is rich, so it gets one look under the top ceiling.
            if room < headroom / 10 or (hopeless and is_built_in(trial.system)):
                raise _too_high(trial)
            headroom += math.ceil(rise if hopeless else step)
    except TooBig as error:
        if now and now.excess(_LOOSEST) <= 1:
            return now
        advice = message("Give a `goal`, a number of `spins` or a lower `max_bet`, or use .simulate().")
        raise TooBig(error.reason, advice) from None


def _solved(trial: Scenario, budget: Budget, effort: Effort, headroom: int, hopeless: bool) -> Work[Solved]:
    strategy, ceiling = trial._strategy(), trial.bankroll + headroom
    cache = StepCache(strategy, trial.bankroll, None, ceiling)
    left = effort.left
    chain = yield from explore(cache, budget, effort)
    positions = max(len(chain.worth), len(chain.target) // 8)
    used = np.array([positions, len(cache.memories), cache.decisions, cache.settlements], np.float64).clip(1)
    del cache  # the solver needs its memory
    there = chain.ending == GOAL
    if hopeless and there.any():
        raise _too_high(trial)
    visits, _, solver_load = yield from mean_visits(chain, budget, effort)
    loads = used / (budget.positions, budget.memories, budget.decisions, budget.settlements)
    loads[0] = max(loads[0], solver_load)
    cash = visits * chain.worth
    return Solved(
        headroom=headroom,
        span=ceiling - strategy.floor,
        used=used,
        loads=loads,
        work=left - effort.left,
        chain=chain,
        visits=visits,
        reaching=float(visits[there].sum()),
        carried=float(cash[there].sum()),
        loss=float((visits * (trial.bankroll - chain.worth))[chain.ending > 0].sum()),
        staked=float((visits * chain.staked).sum()),
    )


def _needed(trial: Scenario, before: Solved | None, now: Solved, chance: float) -> float:
    """The further headroom that would do. Under a table's limit, the cash carried falls exponentially."""
    headroom, carried = (before.headroom, before.carried) if before else (0, trial.bankroll)
    if not 0 < now.carried < carried:
        return math.inf
    return (now.headroom - headroom) * math.log(now.excess(chance)) / math.log(carried / now.carried)


def _room(before: Solved | None, now: Solved) -> float:
    """The further headroom that the limits allow, if each load goes on growing as a power of the span."""
    growth = np.log(now.used / before.used) / math.log(now.span / before.span) if before else 2.0
    growth = np.maximum(
        growth, np.where(growth > 0.5, 1, 0.1)
    )  # what grows in earnest keeps up with the span
    return 0.97 * now.span * float(np.expm1((-np.log(now.loads) / growth).min()))


def _affordable(now: Solved, effort: Effort) -> float:
    """The further headroom that the effort left would pay for."""
    return now.span * float((_SAFE_SHARE * max(effort.left, 0) / now.work) ** (1 / _WORK_GROWTH) - 1)


def _too_high(trial: Scenario) -> TooBig:
    return TooBig(
        message(
            "With no goal and no last spin, a few runs of {system} climb too high to solve exactly.",
            system=trial.system.title,
        )
    )
