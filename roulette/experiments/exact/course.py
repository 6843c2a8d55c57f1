"""The fan and the duration where there is no last spin: carry the chances forward until play has stopped."""

import math
from functools import partial
from typing import Any

import numpy as np

from roulette.errors import RouletteError
from roulette.experiments.answer import Course
from roulette.experiments.arrays import Floats
from roulette.experiments.duration import MAX_DURATION, LongDuration
from roulette.experiments.exact.absorption import mean_visits
from roulette.experiments.exact.chain import Chain
from roulette.experiments.exact.horizon import Flow
from roulette.experiments.limits import TOLERANCE, Budget, Effort, TooBig
from roulette.experiments.step_cache import GOAL
from roulette.libraries import scipy_part
from roulette.play.work import Work, finish
from roulette.probability.distribution import ROUNDING
from roulette.probability.tails import UNDERFLOW, Tails
from roulette.text.messages import message

FAN_ENDS_AT = 0.01  # still playing
_PLAIN_WORK = 30_000_000  # past this, leaps repay SciPy's import
_WORK_OF_A_LEAP = 10_000  # what the calls cost, in entries
_MAX_ENTRIES = 4_000_000
_MOST_TO_LEAP = 100_000  # positions; more would pass those entries before a leap saved any work
_WORK_IN_A_STEP = 10_000_000
_NEGLIGIBLE = 1e-16
_LEAST_TO_FORECAST = 1e-6  # still playing
_LONGEST_TO_MEAN = 10  # the last of those who play on go at least this many times as long as their mean


def open_course(chain: Chain, visits: Floats, budget: Budget, *, to_ceiling: bool) -> Work[Course]:
    """`visits` are the mean spins made from each position. With `to_ceiling`, the chain's goal is only a
    ceiling, and the few runs that reach it are left out.
    """
    flow = Flow(chain)
    while flow.still_playing > FAN_ENDS_AT and flow.work < budget.transitions // 10:
        yield 1 - flow.still_playing
        flow.advance(1 + len(flow.stops) // 20, marking=True)
    fan = flow.fan() if flow.still_playing <= FAN_ENDS_AT else None
    until = flow.work + _PLAIN_WORK
    while flow.still_playing > TOLERANCE / 100 and flow.work < until:
        yield 1 - flow.still_playing
        flow.advance(32, marking=False)
    stops, shortest, mean = flow.stops, int(chain.first_stop), float(visits.sum())
    try:
        if flow.still_playing > TOLERANCE:
            to_come = mean - float(flow.visits[chain.ending == 0].sum())
            yield from _in_leaps(chain, flow.now, stops, to_come, budget, to_ceiling)
    except RouletteError as refusal:
        if math.fsum(stops) < 1 - FAN_ENDS_AT:
            return Course(fan, refusal)
        return Course(fan, LongDuration(stops, shortest, mean, partial(_variance, chain, visits, budget)))
    if not flow.still_playing and not (to_ceiling and (chain.ending == GOAL).any()):
        return Course(fan, stops, Tails(shortest, int(np.flatnonzero(stops)[-1]), UNDERFLOW))
    return Course(fan, stops, Tails(shortest, math.inf, abs(1 - math.fsum(stops)) + ROUNDING))


def _variance(chain: Chain, visits: Floats, budget: Budget) -> float:
    """Starting afresh from each of a run's T spins makes T (T + 1) / 2 spins in all."""
    again = finish(mean_visits(chain, budget, Effort(), visits)).visits
    mean = float(visits.sum())
    return 2 * float(again[chain.ending == 0].sum()) - mean - mean**2


def _in_leaps(
    chain: Chain, now: Floats, stops: list[float], to_come: float, budget: Budget, to_ceiling: bool
) -> Work[None]:
    """Adds the chance of each further spin to `stops`. A few runs on one number last a million spins.

    One matrix leaps m spins: its first rows give the chances of the positions after them, and its last m rows
    the chance of stopping at each. The leap is doubled whenever that costs less than the work since. Once it
    is at its longest, the mean spins `to_come` show early if the end is out of reach.
    """
    sparse, size = scipy_part("sparse"), len(chain.worth)
    source, chance = chain.branches()
    playing = chain.ending == 0
    live = playing[source] & ~(to_ceiling & (chain.ending[chain.target] == GOAL))
    rows = np.where(playing[chain.target], chain.target, size)[live]
    leap = sparse.csr_array((chance[live], (rows, source[live])), shape=(size + 1, size))
    now = np.pad(now, (0, size - len(now))) * playing
    work, next_doubling = 0, 0.0 if size <= _MOST_TO_LEAP else np.inf
    while (left := float(now.sum())) > TOLERANCE / 10:
        spins, cost = leap.shape[0] - size, leap.nnz + size + _WORK_OF_A_LEAP
        forecast = next_doubling == np.inf and _LEAST_TO_FORECAST < left < FAN_ENDS_AT
        ahead = _LONGEST_TO_MEAN * to_come / left / spins * cost if forecast else 0
        if work + ahead > budget.transitions or len(stops) > MAX_DURATION:
            raise TooBig(message("Play can last too long to find the chance of each length exactly."))
        yield 1 - left
        after = leap @ now
        now = after[:size]
        stops += after[size:].tolist()
        to_come -= spins * left - float(after[size:-1].cumsum().sum())
        work += cost
        if work > next_doubling:
            doubled = yield from _doubled(leap, size)
            leap = leap if doubled is None else doubled
            next_doubling = np.inf if doubled is None else work + 2 * _cost_to_double(leap, size)


def _cost_to_double(leap: Any, size: int) -> float:
    return float(np.diff(leap.indptr)[:size][leap.indices].sum(dtype=np.float64))


def _doubled(leap: Any, size: int) -> Work[Any]:
    """None if it would be too large."""
    sparse, onward = scipy_part("sparse"), leap[:size]
    rows = -(-leap.shape[0] // int(1 + _cost_to_double(leap, size) // _WORK_IN_A_STEP))
    parts, entries = [], 0
    for first in range(0, leap.shape[0], rows):
        part = leap[first : first + rows] @ onward
        part.data[part.data < _NEGLIGIBLE] = 0
        part.eliminate_zeros()
        parts.append(part)
        if (entries := entries + part.nnz) > _MAX_ENTRIES:
            return None
        yield 1.0
    later = sparse.vstack(parts, format="csr")
    return sparse.vstack([later[:size], leap[size:], later[size:]], format="csr")
