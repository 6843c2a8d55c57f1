"""The exact engine with a number of spins: carry the chances forward, one spin at a time."""

import math
from typing import NamedTuple

import numpy as np

from roulette.experiments.answer import LEVELS, Course, Fan
from roulette.experiments.arrays import Floats, Ints
from roulette.experiments.exact.chain import Chain
from roulette.experiments.limits import Budget, TooBig
from roulette.play.work import Work
from roulette.probability.distribution import ROUNDING
from roulette.probability.tails import UNDERFLOW, Tails
from roulette.text.messages import message

_ALL_STOPPED = 1e-30
_WORK_IN_A_STEP = 2_000_000
_WORK_OF_A_SPIN = 2000  # what NumPy's calls cost, in branches, however few there are


class Flow:
    """The chance of each position `now`, and what has happened on the way."""

    def __init__(self, chain: Chain) -> None:
        self._chain = chain
        self._source, self._chance = chain.branches()
        self.rarest_branch = float(self._chance.min())
        self._amounts, self._rank = np.unique(chain.worth, return_inverse=True)
        self._levels = np.array(LEVELS, np.float64) * (1 - ROUNDING)
        self._playing = chain.ending == 0
        last = self._playing[self._source] & ~self._playing[chain.target]
        self._last_branches = last.nonzero()[0]
        self.now: Floats = np.ones(1, np.float64)
        self.visits: Floats = np.zeros(len(chain.worth), np.float64)
        self.stops = [float(not self._playing[0])]  # the chance of stopping after 0, 1, 2... spins
        self.work = 0
        self._quantiles: list[list[int]] = []
        self._means: list[float] = []
        self.mark()

    @property
    def still_playing(self) -> float:
        return float((self.now * self._playing[: len(self.now)]).sum())

    def advance(self, most: int, marking: bool) -> None:
        """By `most` spins, or fewer if they would take long."""
        chain, until = self._chain, self.work + _WORK_IN_A_STEP
        for _ in range(most):
            size, live = len(self.now), int(chain.first[len(self.now)])
            self.visits[:size] += self.now
            flow = self.now.take(self._source[:live], mode="wrap")
            flow *= self._chance[:live]
            reached = chain.reached[min(len(self.stops), len(chain.reached) - 1)]
            self.now = np.bincount(chain.target[:live], flow, reached)  # type: ignore[assignment]
            self.stops.append(
                float(flow.take(self._last_branches[: self._last_branches.searchsorted(live)]).sum())
            )
            if marking:
                self.mark()
            self.work += live + _WORK_OF_A_SPIN
            if self.work > until:
                return

    def mark(self) -> None:
        """Adds this spin to the fan."""
        by_amount = np.bincount(self._rank[: len(self.now)], self.now, len(self._amounts))
        self._quantiles.append(self._amounts[by_amount.cumsum().searchsorted(self._levels)].tolist())
        self._means.append(float((by_amount * self._amounts).sum()))

    def fan(self, last: int = 0) -> Fan:
        """It stays level from the last spin marked to `last`."""
        more = last + 1 - len(self._means)
        quantiles = [[*line, *line[-1:] * more] for line in zip(*self._quantiles, strict=True)]
        means = self._means + self._means[-1:] * more
        return Fan(list(range(len(means))), dict(zip(LEVELS, quantiles, strict=True)), means)


class Carried(NamedTuple):
    final: Floats  # the chance of ending at each position
    tails: Tails  # of the final cash
    visits: Floats  # the mean number of spins made from each position
    course: Course


def carry_forward(chain: Chain, spins: int, budget: Budget) -> Work[Carried]:
    sizes = np.array(
        [*chain.reached, *chain.reached[-1:] * (spins + 1 - len(chain.reached))][:spins], np.intp
    )
    work: Ints = np.cumsum(chain.first[sizes], dtype=np.int64)
    if spins and work[-1] > budget.transitions:
        raise TooBig(
            message(
                "{states:,} states over {spins:,} spins are too many to solve exactly.",
                states=len(chain.worth),
                spins=spins,
            )
        )
    flow = Flow(chain)
    while (made := len(flow.stops) - 1) < spins and flow.still_playing >= _ALL_STOPPED:
        yield float(work[made] / work[-1])
        flow.advance(min(spins - made, 32), marking=True)
    final, playing = np.pad(flow.now, (0, len(chain.worth) - len(flow.now))), chain.ending == 0
    if made < spins:  # too few still play to be worth following, so where and when they end is not known
        missing, final = flow.still_playing, final * ~playing
    else:
        missing = 0.0
        flow.stops[-1] += flow.still_playing
    longest = math.inf if missing else int(np.flatnonzero(flow.stops)[-1])
    lengths = Tails(min(chain.first_stop, spins), longest, missing + UNDERFLOW)
    whole = not missing and flow.rarest_branch**made > UNDERFLOW
    cash = Tails(*_ends(chain, spins, final, whole), missing + UNDERFLOW)
    return Carried(final, cash, flow.visits * playing, Course(flow.fan(spins), flow.stops, lengths))


def _ends(chain: Chain, spins: int, final: Floats, whole: bool) -> tuple[float, float]:
    """The least and the most cash that play can end with. Unless `final` is `whole`, a chance of 0 in it may
    only be too small for a float, and an end that it leaves in doubt is infinite.
    """
    sure = (final > 0) | (chain.ending > 0)
    if 0 < spins < len(chain.reached):
        sure[chain.reached[spins - 1] :] = True  # first reached by the last spin
    least, most = int(chain.worth[sure].min()), int(chain.worth[sure].max())
    return (
        least if whole or least == chain.worth.min() else -math.inf,
        most if whole or most == chain.worth.max() else math.inf,
    )
