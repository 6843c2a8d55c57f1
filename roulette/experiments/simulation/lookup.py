"""The simulator's fast path: several spins for each look-up in a table."""

import math
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from roulette.experiments.arrays import Indices, Ints, take
from roulette.experiments.exact.chain import Chain
from roulette.experiments.simulation.walker import Stretch
from roulette.play.work import Work
from roulette.probability.draws import MAX_OUTCOMES, MAX_TOTAL, Draws

# An entry packs the next position's row, the spins made and the money staked into one int, because reading
# the table is the main cost: one read and one addition then keep both counts. The rows overflow off the top.
_ROW_SHIFT, _SPINS_SHIFT = 41, 33
_MOST_SPINS = 128  # in one stretch, so that neither count overflows
_MAX_ENTRIES = 1 << 21


class _Effects(NamedTuple):
    """Of each word (a column) on each position (a row)."""

    following: Indices
    counts: Ints

    def then(self, later: "_Effects") -> "_Effects":
        return _Effects(
            later.following[self.following].reshape(len(self.counts), -1), self.plus(later.counts)
        )

    def plus(self, later: Ints) -> Ints:
        joined = later.take(self.following, axis=0, mode="clip")
        joined += self.counts[:, :, None]
        return joined.reshape(len(self.counts), -1)


class LookupWalker:
    """Pockets that no position tells apart form one class, and a *word* is the classes of several spins.
    A table gives the effect of every word on every position, so a run needs one look-up a word.
    """

    block = 50_000  # more runs share each part of the table that is fetched, and threads wait less
    shareable = True

    @staticmethod
    def suits(chain: Chain) -> bool:
        counts_fit = int(chain.staked.max()) * _MOST_SPINS < 1 << _SPINS_SHIFT
        return counts_fit and len(chain.worth) * len(_classes(chain)) <= _MAX_ENTRIES

    def __init__(self, chain: Chain, work: int) -> None:
        """`work` is about how many spins are wanted, which decides how large a table repays building."""
        self._chain = chain
        classes = _classes(chain)
        weights = list(classes.values())
        following = chain.target[chain.first[:-1, None] + np.array(list(classes), np.intp).T[chain.pattern]]
        counts = (chain.ending == 0).astype(np.int64) << _SPINS_SHIFT | chain.staked
        one = _Effects(following, np.broadcast_to(counts[:, None], following.shape))
        most_words = min(MAX_OUTCOMES, min(_MAX_ENTRIES, work // 16) // len(counts))
        self._length = max(
            length
            for length in range(1, 9)
            if length == 1
            or (len(weights) ** length <= most_words and sum(weights) ** length * MAX_OUTCOMES < MAX_TOTAL)
        )
        self._tables = {
            length: (
                _table(one, length),
                Draws([math.prod(word) for word in product(weights, repeat=length)]),
            )
            for length in {1, self._length}
        }
        self.stretch = min(18, _MOST_SPINS // self._length) * self._length

    def start(self, runs: int) -> Ints:
        return np.zeros(runs, np.int64)

    def keep(self, places: Ints, runs: Indices) -> Ints:
        return places[runs]

    def worth(self, places: Ints) -> Ints:
        worth: Ints = self._chain.worth[places]
        return worth

    def walk(self, places: Ints, spins: int, random: Generator, trace: list[Ints] | None) -> Work[Stretch]:
        row = places
        total, entry = np.zeros_like(row), np.empty_like(row)
        words, rest = divmod(spins, self._length) if trace is None else (0, spins)
        passed: list[Ints] = []
        for length, count in ((self._length, words), (1, rest)):
            if not count:
                continue
            table, draws = self._tables[length]
            width = table.shape[1]
            row *= width
            for word in draws.rows(random, count, len(row)):
                row += word
                total += take(table, row, out=entry)
                np.right_shift(entry, _ROW_SHIFT, out=row)
                if trace is not None:
                    passed.append(row.copy())
            if trace is not None:
                trace.extend(take(self._chain.worth, np.array(passed, np.int64) // width))
            row //= width
        total &= (1 << _ROW_SHIFT) - 1
        ending = take(self._chain.ending, row)
        yield 0.0
        return Stretch(ending, total >> _SPINS_SHIFT, total & (1 << _SPINS_SHIFT) - 1)


def _classes(chain: Chain) -> dict[tuple[int, ...], int]:
    """The branch that each class of pockets takes in each pattern, and the class's weight."""
    classes: dict[tuple[int, ...], int] = {}
    for branches, weight in zip(map(tuple, chain.patterns.T.tolist()), chain.weights, strict=True):
        classes[branches] = classes.get(branches, 0) + weight
    return classes


def _table(one: _Effects, length: int) -> Ints:
    """Joins two half words, so that the full table is written only once."""
    powers = [one]
    while 2 * len(powers) < length:
        powers.append(one.then(powers[-1]))
    width = one.following.shape[1] ** length
    last = powers[-1].following.astype(np.int64) * width << _ROW_SHIFT | powers[-1].counts
    return last if length == 1 else powers[length // 2 - 1].plus(last)
