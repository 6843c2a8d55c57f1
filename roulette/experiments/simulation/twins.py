"""Twins of the three systems whose states are too many to list: the same rules, on a whole array of runs.

A test holds each to its system. They multiply by true and false in place of `np.where`, which is much
slower on random data. A run that has stopped has a stake and a net of 0, which change nothing.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from roulette.errors import refused
from roulette.experiments.arrays import Indices, Ints, take
from roulette.experiments.simulation.walker import BLOCK_RUNS
from roulette.play import systems
from roulette.play.step import Strategy

MAX_LINE_ENTRIES = 1 << 24  # over the runs of a block
_OPEN_BLOCK = 8000  # runs, where no last spin bounds the lines


class Twin:
    """The cash and the memory of each run of a block. All its money has the type of `cash`."""

    def __init__(self, strategy: Strategy, cash: Ints) -> None:
        self.cash, self.unit = cash, strategy.unit

    @classmethod
    def largest(cls, strategy: Strategy) -> int:
        """The largest number that it works with, apart from what is staked, won and lost."""
        raise NotImplementedError

    @classmethod
    def suits(cls, strategy: Strategy) -> bool:
        return cls.largest(strategy) < 2**63

    @classmethod
    def block(cls, spins: int | None) -> int:
        return BLOCK_RUNS

    def keep(self, runs: Indices) -> None:
        self.cash = self.cash[runs]

    def prepare(self, spins: int, money: np.dtype[Any]) -> None:
        """For that many more updates, in which money needs that type."""
        self.cash = self.cash.astype(money, copy=False)

    def stakes(self) -> Ints:
        raise NotImplementedError

    def update(self, stake: Ints, net: Ints) -> None:
        pass

    def reset(self, runs: Indices) -> None:
        pass


class ProportionalTwin(Twin):
    def __init__(self, strategy: Strategy, cash: Ints) -> None:
        super().__init__(strategy, cash)
        self._chip = strategy.rules.chip
        self._above, self._below, self._plenty = self._figures(strategy)

    @staticmethod
    def _figures(strategy: Strategy) -> tuple[int, int, int]:
        """The ratio of chips staked to cash, and cash from which on the stake is over the limit."""
        assert isinstance(strategy.system, systems.Proportional)
        ratio, shape = systems.as_ratio(strategy.system.fraction), strategy.shape(strategy.system.bet)
        below = ratio.denominator * shape.total * strategy.rules.chip
        return (
            ratio.numerator,
            below,
            (shape.limit // strategy.rules.chip + 1) * below // max(ratio.numerator, 1) + 1,
        )

    @classmethod
    def largest(cls, strategy: Strategy) -> int:
        above, below, plenty = cls._figures(strategy)
        return max(above * plenty, below, plenty)

    def stakes(self) -> Ints:
        chips = np.minimum(self.cash, self._plenty)
        chips *= self._above
        chips //= self._below
        np.maximum(chips, 1, out=chips)
        chips *= self._chip
        return chips


class OscarsGrindTwin(Twin):
    """Its memory is how far the series is from one unit ahead, and the next stake."""

    def __init__(self, strategy: Strategy, cash: Ints) -> None:
        super().__init__(strategy, cash)
        self._least_win = systems.least_win(strategy.rules, strategy.system.bet, self.unit)
        self._needed, self._next = np.full_like(cash, self.unit), np.full_like(cash, self.unit)

    @classmethod
    def largest(cls, strategy: Strategy) -> int:
        return strategy.unit + systems.least_win(strategy.rules, strategy.system.bet, strategy.unit)

    def keep(self, runs: Indices) -> None:
        super().keep(runs)
        self._needed, self._next = self._needed[runs], self._next[runs]

    def prepare(self, spins: int, money: np.dtype[Any]) -> None:
        super().prepare(spins, money)
        self._needed, self._next = self._needed.astype(money), self._next.astype(money)

    def stakes(self) -> Ints:
        return self._next

    def update(self, stake: Ints, net: Ints) -> None:
        needed, unit = self._needed, self.unit
        needed -= net
        needed += (needed <= 0) * (unit - needed)  # a new series, for which `enough` is one unit
        enough = needed
        if not self._least_win == unit == 1:
            enough = (needed + (self._least_win - 1)) // self._least_win * unit
        change = np.minimum(enough - stake, unit)
        change *= net > 0
        change += stake
        change -= self._next
        change *= net != 0
        self._next += change

    @classmethod
    def suits(cls, strategy: Strategy) -> bool:
        """Where one unit wins less than a unit, a new series would begin with more than one."""
        return systems.least_win(strategy.rules, strategy.system.bet, strategy.unit) >= strategy.unit

    def reset(self, runs: Indices) -> None:
        self._needed[runs] = self._next[runs] = self.unit


class LabouchereTwin(Twin):
    """Each run's line lies in a column of a table, which is kept flat. A win moves both of its ends inwards,
    and a loss moves its last end down a row. The top rows hold the line that a series starts with.
    """

    _columns: Indices
    _ends: Indices  # the cell of each line's first entry, and of its last

    def __init__(self, strategy: Strategy, cash: Ints) -> None:
        super().__init__(strategy, cash)
        entries = self._fresh_line(strategy)
        # Reading the table is the main cost, so it is kept small. A new entry is a stake within the limit.
        largest = max(*entries, strategy.shape(strategy.system.bet).limit)
        self._fresh = np.array(entries, np.int16 if largest < 2**14 else cash.dtype)[:, None]
        self._use(self._fresh.repeat(len(cash), axis=1), 0, len(entries) - 1)

    @staticmethod
    def _fresh_line(strategy: Strategy) -> list[int]:
        assert isinstance(strategy.system, systems.Labouchere)
        return [entry * strategy.unit for entry in strategy.system.line]

    @classmethod
    def largest(cls, strategy: Strategy) -> int:
        return 2 * max(cls._fresh_line(strategy))

    @classmethod
    def block(cls, spins: int | None) -> int:
        """A line may gain an entry at every spin."""
        if spins is None:
            return _OPEN_BLOCK
        return min(max(MAX_LINE_ENTRIES // (spins + systems.MAX_LINE), 500), BLOCK_RUNS)

    def keep(self, runs: Indices) -> None:
        super().keep(runs)
        self._columns, self._ends = self._columns[runs], self._ends.take(runs, axis=1)

    def prepare(self, spins: int, money: np.dtype[Any]) -> None:
        """Moves the lines up, in a new table, if one might run off the bottom."""
        super().prepare(spins, money)
        (first, last), fresh, width = self._ends, len(self._fresh), self._width
        if (max(int(last.max()) // width, fresh) + spins + 1) * width < len(self._cells):
            return
        lengths = (last - first) // width + 1
        runs, longest = len(lengths), int(lengths.max())
        if runs * longest > MAX_LINE_ENTRIES:
            raise refused(
                "Labouchere's line passes {entries:,} entries. Ask about fewer spins or less cash.",
                entries=longest,
            )
        table = np.zeros((fresh + longest * 5 // 4 + 4 * spins + 2, runs), self._fresh.dtype)
        table[:fresh] = self._fresh
        for row in range(longest):
            take(self._cells[row * width :], first, out=table[fresh + row])
        self._use(table, fresh, fresh + lengths - 1)

    def stakes(self) -> Ints:
        first, last = take(self._cells, self._ends)
        last *= self._ends[0] != self._ends[1]
        last += first
        stake: Ints = last.astype(self.cash.dtype, copy=False)
        return stake

    def update(self, stake: Ints, net: Ints) -> None:
        first, last = self._ends
        # It lands past the end, unless the bet lost.
        self._cells[self._width :][last] = stake.astype(self._cells.dtype, copy=False)
        inwards = np.sign(net).astype(np.intp)
        inwards *= self._width
        last -= inwards
        inwards *= net > 0
        first += inwards
        self.reset((first > last).nonzero()[0])

    def reset(self, runs: Indices) -> None:
        """The ends meet half way down the fresh line, so only the entries below that can have changed."""
        columns, fresh = take(self._columns, runs), len(self._fresh)
        changed = slice(fresh // 2 + 1, fresh)
        self._cells.reshape(-1, self._width)[changed, columns] = self._fresh[changed]
        self._ends[0][runs], self._ends[1][runs] = columns, columns + (fresh - 1) * self._width

    def _use(self, table: NDArray[Any], first_row: int, last_rows: int | Ints) -> None:
        self._cells, self._width = table.reshape(-1), table.shape[1]
        self._columns = np.arange(self._width, dtype=np.intp)
        cells = [self._columns + row * self._width for row in (first_row, last_rows)]
        self._ends = np.array(cells, np.intp)


TWINS: dict[type[systems.System], type[Twin]] = {
    systems.Proportional: ProportionalTwin,
    systems.OscarsGrind: OscarsGrindTwin,
    systems.Labouchere: LabouchereTwin,
}
