"""The mean visits to positions too many to factorise, by iterating until the equations hold."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from roulette.experiments.arrays import Floats, Ints
from roulette.experiments.limits import TOLERANCE, Effort, TooBig
from roulette.libraries import scipy_part
from roulette.play.work import Work
from roulette.text.messages import message

_Guide = Callable[[Floats], Floats]  # a rough solver

_WORK_OF_A_STEP = 10  # in transitions, for each position
_ROUNDING = 1e-15  # of each visit
_NEAR = 8  # places; a step back of no more is part of the sweep up
# Approximate factors cannot be interrupted. They take a few seconds at worst for this many positions,
_MOST_TO_APPROXIMATE = 60_000
_MOST_IN_A_LINE = 250_000  # or this many if each has a level of its own.
_FIRST_STEPS, _POSITIONS_FOR_A_STEP = 80, 2000  # what the sweeps get before that is risked
_STALLED = 1e-3  # of the first residual, still there after those steps
# The sweeps may need a step for so many levels; for more in a progression, with many positions a level.
_LEVELS_FOR_A_STEP, _LEVELS_IN_A_PROGRESSION, _POSITIONS_IN_A_PROGRESSION = 8, 300, 8
_OVERRUN = 3  # times the allowance, for work that was forecast to fit it
# SuperLU's usual working space would be many times the factors' size.
_LEAN = {"diag_pivot_thresh": 0, "panel_size": 1, "relax": 1}


class Solution(NamedTuple):
    visits: Floats
    work: int = 0  # in transitions
    load: float = 0.0  # if only approximate factors would do, the share used of their limit on positions


def iterated(
    equations: Any, arriving: Floats, level: Ints, allowance: int, effort: Effort, share: float
) -> Work[Solution]:
    """The residual bounds every chance's error. When the `effort` runs out, it goes on only if approximate
    factors can come to the rescue, or if it is forecast to end within the `allowance`.
    """
    size = len(arriving)
    order = np.lexsort((-np.arange(size, dtype=np.intp), level))  # they came in order of cash
    equations, arriving = equations[:, order][order], arriving[order]
    levels = 1 + int(np.count_nonzero(np.diff(level[order])))
    most = _MOST_IN_A_LINE if levels == size else _MOST_TO_APPROXIMATE
    patience = _FIRST_STEPS + size // _POSITIONS_FOR_A_STEP if size <= most else np.inf
    guide = yield from _sweeps(equations, share)
    visits, total = np.zeros(size, np.float64), float(arriving.sum())
    cost = _effort_of_a_step(equations)
    steps, most_steps, least, load = 0, allowance / (size * _WORK_OF_A_STEP), total, 0.0

    def small(residual: Floats) -> bool:
        aim = min(TOLERANCE / 10 * total + _ROUNDING * np.abs(visits).sum(), TOLERANCE * total)
        return bool(np.abs(residual).sum() <= aim)

    while not small(residual := arriving - equations @ visits):
        if patience <= 0:
            factors = scipy_part("sparse.linalg").spilu(equations, 1e-3, fill_factor=12, **_LEAN)
            guide, patience = factors.solve, np.inf
            load = size / most if least > _STALLED * total else 0.0
        for estimate in _improving(equations, guide, visits, residual):
            steps, patience, least = steps + 1, patience - 1, min(least, float(np.abs(estimate).sum()))
            effort.spend(cost)
            if effort.exhausted:
                forecast = min(_usual_steps(size, levels), _steps_in_all(steps, least / total))
                effort.committed = size <= most or forecast <= most_steps
            if effort.exhausted or steps > most_steps * (_OVERRUN if effort.committed else 1):
                raise TooBig(
                    message(
                        "{states:,} states that all lead to one another are too many to solve exactly.",
                        states=size,
                    )
                )
            yield share
            if small(estimate) or patience <= 0:
                break
    return Solution(visits[np.argsort(order)], steps * size * _WORK_OF_A_STEP, load)


def _effort_of_a_step(equations: Any) -> float:
    """As measured. SuperLU is slow on neighbours that lead to each other, as in and out of prison."""
    pairs = np.count_nonzero(equations.diagonal(1) * equations.diagonal(-1))
    return float(equations.shape[0] / 14 + equations.nnz / 200 + pairs / 4)


def _usual_steps(size: int, levels: int) -> float:
    progression = size >= _POSITIONS_IN_A_PROGRESSION * levels
    return levels / (_LEVELS_IN_A_PROGRESSION if progression else _LEVELS_FOR_A_STEP)


def _steps_in_all(steps: int, left: float) -> float:
    """If the residual goes on falling as it has, to the share `left` in so many `steps`."""
    return steps * math.log(TOLERANCE) / math.log(max(left, TOLERANCE)) if left < 1 else math.inf


def _sweeps(equations: Any, share: float) -> Work[_Guide]:
    """Sweeping down the levels follows a whole streak of losses at once. Sweeping up them follows all the
    series that a progression completes before its level next falls.
    """
    sparse, linalg = scipy_part("sparse"), scipy_part("sparse.linalg")
    factorised = partial(linalg.spilu, drop_tol=1e-4, fill_factor=6, permc_spec="NATURAL", **_LEAN)
    yield share
    up = factorised(sparse.tril(equations, _NEAR, "csc"))
    yield share
    down = factorised(sparse.triu(equations, _NEAR + 1, "csc") + sparse.diags_array(equations.diagonal()))
    return lambda flow: up.solve(down.solve(flow))


def _improving(equations: Any, guide: _Guide, visits: Floats, residual: Floats) -> Iterator[Floats]:
    """BiCGSTAB, which changes `visits` in place and yields the residual as it reckons it, until it breaks
    down. SciPy's cannot pause between steps.
    """
    shadow = np.random.default_rng(0).random(len(visits))
    direction, overlap = residual, _dot(shadow, residual)
    while True:
        change = guide(direction)
        effect = equations @ change
        along = overlap / (_dot(shadow, effect) or np.inf)
        visits += along * change
        yield (residual := residual - along * effect)
        change = guide(residual)
        second = equations @ change
        across = _dot(second, residual) / (_dot(second, second) or np.inf)
        visits += across * change
        yield (residual := residual - across * second)
        if not along * across:
            return
        before, overlap = overlap, _dot(shadow, residual)
        direction = residual + overlap / before * along / across * (direction - across * effect)


def _dot(one: Floats, other: Floats) -> float:
    """Not by BLAS, whose threads spin on a busy machine."""
    return float(np.einsum("i,i", one, other))
