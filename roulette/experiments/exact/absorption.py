"""The exact engine with no last spin: solve for the mean visits to each position.

They satisfy v = start + v Q, where Q holds the branches along which play goes on. A position where play stops
is visited at most once, so its mean is the chance of ending there.
"""

from itertools import pairwise
from typing import Any

import numpy as np

from roulette.errors import RouletteError, refused
from roulette.experiments.arrays import Floats, Indices
from roulette.experiments.exact.chain import Chain
from roulette.experiments.exact.iteration import Solution, iterated
from roulette.experiments.limits import Budget, Effort, TooBig
from roulette.libraries import scipy_part
from roulette.play.work import Work

_MOST_FOR_NUMPY = 1000  # positions; a browser may have no SciPy
_BLOCK = 2000  # small components are gathered into blocks of about this size
# A factorisation cannot be interrupted, so it is used only where its cost is known to be small.
_ALWAYS_FACTORISE = 2500  # positions
_MAX_BAND_WORK = 10**9  # positions times the band's widths on each side
_MAX_BAND_ENTRIES = 25_000_000
_WORK_OF_A_BRANCH = 1.25  # in the units of `Effort`, to sort it into its block and set up the equations


def mean_visits(chain: Chain, budget: Budget, effort: Effort, start: Floats | None = None) -> Work[Solution]:
    """`start` weighs the positions where play begins, if not at the first."""
    start = _first(chain) if start is None else start
    if len(chain.worth) <= _MOST_FOR_NUMPY:
        return Solution(_densely(chain, start))
    return (yield from _sparsely(chain, start, budget, effort))


def residual(chain: Chain, visits: Floats) -> float:
    """By how much the equations fail. The chances of all the endings together are out by no more."""
    source, target, chance = _live_branches(chain)
    arriving = np.bincount(target, chance * visits[source], len(visits))
    return float(np.abs(arriving + _first(chain) - visits).sum())


def _first(chain: Chain) -> Floats:
    return np.pad(np.ones(1, np.float64), (0, len(chain.worth) - 1))


def _live_branches(chain: Chain) -> tuple[Indices, Indices, Floats]:
    source, chance = chain.branches()
    live = chain.ending[source] == 0
    return source[live], chain.target[live], chance[live]


def _densely(chain: Chain, start: Floats) -> Floats:
    source, target, chance = _live_branches(chain)
    can_stop = chain.ending > 0
    while (found := can_stop[target] & ~can_stop[source]).any():
        can_stop[source[found]] = True
    if not can_stop.all():
        raise _endless()
    equations = np.eye(len(can_stop), dtype=np.float64)
    np.subtract.at(equations, (target, source), chance)
    visits: Floats = np.maximum(np.linalg.solve(equations, start), 0)
    return visits


def _sparsely(chain: Chain, start: Floats, budget: Budget, effort: Effort) -> Work[Solution]:
    try:
        sparse = scipy_part("sparse")
    except RouletteError as missing:
        raise TooBig(*missing.args) from None
    order, cuts = _blocks(chain)
    effort.spend(len(chain.target) * _WORK_OF_A_BRANCH)
    yield 0.0
    flow = _flow(chain, np.argsort(order))
    visits, level, work, load = start[order], chain.level[order], 0, 0.0
    for low, high in pairwise(cuts):
        yield (share := low / len(order))
        block = slice(low, high)
        equations = sparse.eye_array(high - low, format="csc") - flow[block, block]
        inside = _factorised(equations, visits[block])
        if inside is None:
            allowance = budget.transitions - work
            solved = yield from iterated(equations, visits[block], level[block], allowance, effort, share)
            inside, work, load = solved.visits, work + solved.work, max(load, solved.load)
        visits[block] = np.maximum(inside, 0)
        leaving = flow[high:, block].tocoo()
        np.add.at(visits[high:], leaving.row, leaving.data * visits[block][leaving.col])
    return Solution(visits[np.argsort(order)], work, load)


def _flow(chain: Chain, place: Indices) -> Any:
    """Q, with a column for each source, and each position at its `place`."""
    source, target, chance = _live_branches(chain)
    narrow = place.astype(np.int32)  # as SuperLU wants them, in half the room
    return scipy_part("sparse").csc_array((chance, (narrow[target], narrow[source])), (len(place),) * 2)


def _blocks(chain: Chain) -> tuple[Indices, list[int]]:
    """The positions in blocks to solve in turn, each in order of cash, and where the blocks start and end.
    Play never returns to an earlier block.

    SciPy numbers the strong components in the order needed but does not promise to, hence the check.
    """
    size = len(chain.worth)
    flow = _flow(chain, np.arange(size, dtype=np.intp))
    _, part = scipy_part("sparse.csgraph").connected_components(flow, connection="strong")
    source, target = np.repeat(part, np.diff(flow.indptr)), part[flow.indices]
    if not np.isin(part[chain.ending == 0], source[source != target]).all():
        raise _endless()
    sizes = np.bincount(part)
    block = (np.cumsum(sizes, dtype=np.intp) - sizes)[part] // _BLOCK * (source <= target).all()
    order = np.lexsort((chain.worth, block))
    return order, [0, *(np.flatnonzero(np.diff(block[order])) + 1).tolist(), size]


def _factorised(equations: Any, arriving: Floats) -> Any:
    """None if that could take long. Small stakes give a narrow band, and large ones fill the factors in."""
    size, entries = len(arriving), equations.tocoo()
    offsets = entries.row - entries.col
    below, above = int(offsets.max()), -int(offsets.min())
    height = 2 * below + above + 1  # LAPACK's layout: a row for each diagonal, under some to work in
    if size * below * above <= _MAX_BAND_WORK and size * height <= _MAX_BAND_ENTRIES:
        band = np.zeros((height, size), np.float64, order="F")
        band[below + above + offsets, entries.col] = entries.data
        return scipy_part("linalg.lapack").dgbsv(below, above, band, arriving, overwrite_ab=True)[2]
    if size <= _ALWAYS_FACTORISE:
        return scipy_part("sparse.linalg").splu(equations, diag_pivot_thresh=0).solve(arriving)
    return None


def _endless() -> RouletteError:
    return refused("This question has no end: play can go on for ever. Give a number of spins.")
