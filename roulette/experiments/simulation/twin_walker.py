"""The simulator's path for a system with a twin: the whole step in array arithmetic."""

from collections import Counter
from typing import Any, Self

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from roulette.experiments.arrays import Indices, Ints
from roulette.experiments.simulation.twins import TWINS, Twin
from roulette.experiments.simulation.walker import Stretch
from roulette.experiments.step_cache import GOAL, QUIT, RUIN, check_cash
from roulette.play.step import Strategy
from roulette.play.work import Work
from roulette.probability.draws import Draws
from roulette.rules.settlement import settle


class TwinWalker:
    stretch = 24
    shareable = True

    @classmethod
    def of(cls, strategy: Strategy, cash: int, spins: int | None) -> Self | None:
        """None unless there is a twin, and each pocket multiplies the stake: no prison, no rounding."""
        twin, rules = TWINS.get(type(strategy.system)), strategy.rules
        if twin is None or rules.spec.same_colour_percent is not None or not twin.suits(strategy):
            return None
        shape = strategy.shape(strategy.system.bet)
        stakes = {spot: count * rules.chip for spot, count in shape.chips.items()}
        nets: Counter[int] = Counter()
        for pocket, weight in rules.weights.items():
            net, held = settle(rules, stakes, pocket)
            if held and weight:
                return None
            nets[net] += weight
        return cls(strategy, twin, cash, +nets, spins) if shape.limit else None

    def __init__(
        self, strategy: Strategy, twin: type[Twin], cash: int, nets: Counter[int], spins: int | None
    ) -> None:
        """`nets` has the weight of each net of a stake of one chip."""
        self._strategy, self._twin, self._cash, self.block = strategy, twin, cash, twin.block(spins)
        self._chip = strategy.rules.chip
        _, self._count, self._limit = strategy.shape(strategy.system.bet)
        in_a_spin = self._limit * max(self._count, *map(abs, nets))
        self._reach = (self.stretch + 1) * in_a_spin + twin.largest(strategy)
        self._draws = Draws(list(nets.values()), np.array(list(nets), self._money(0)))

    def start(self, runs: int) -> Twin:
        return self._twin(self._strategy, np.full(runs, self._cash, self._money(self._cash)))

    def keep(self, places: Twin, runs: Indices) -> Twin:
        places.keep(runs)
        return places

    def worth(self, places: Twin) -> Ints:
        return places.cash.astype(np.int64)

    def walk(self, places: Twin, spins: int, random: Generator, trace: list[Ints] | None) -> Work[Stretch]:
        twin = places
        twin.prepare(spins, np.promote_types(twin.cash.dtype, self._money(int(twin.cash.max()))))
        cash = twin.cash
        made, staked = np.zeros(len(cash), np.uint8), np.zeros_like(cash)
        limit = np.full_like(cash, self._limit)  # `minimum` is much slower with a plain number
        for each_chip in self._draws.rows(random, spins, len(cash)):
            stake = self._stakes(twin, limit)
            made += (stake > 0).view(np.uint8)
            staked += stake
            net = each_chip * (stake if self._chip == 1 else stake // self._chip)
            cash += net
            twin.update(stake, net)
            if trace is not None:
                trace.append(self.worth(twin))
        check_cash(int(cash.max()))
        ending = (self._stakes(twin, limit) == 0) * np.int64(QUIT)
        ending[cash < self._chip] = RUIN
        if self._strategy.goal is not None:
            ending[cash >= self._strategy.goal] = GOAL
        yield 0.0
        return Stretch(ending, made.astype(np.int64), staked.astype(np.int64) * self._count)

    def _money(self, cash: int) -> np.dtype[Any]:
        """The narrowest type, and so the fastest, that nothing outgrows in a stretch from `cash`."""
        most = cash + self._reach
        return np.dtype(np.int16 if most < 2**15 else np.int32 if most < 2**31 else np.int64)

    def _stakes(self, twin: Twin, limit: Ints) -> Ints:
        """`Strategy.decide` for every run, with 0 where play has stopped."""
        strategy, cash = self._strategy, twin.cash
        stake, again = self._fit(twin.stakes(), limit, cash)
        if again is not None and len(runs := again.nonzero()[0]):
            twin.reset(runs)
            stake, _ = self._fit(twin.stakes(), limit, cash)
        if strategy.goal is not None:
            stake *= cash < strategy.goal
        if strategy.floor:
            stake *= cash > strategy.floor
        return stake

    def _fit(self, wanted: Ints, limit: Ints, cash: Ints) -> tuple[Ints, NDArray[np.bool_] | None]:
        """The stakes under the limit and the cash, and which runs start their system again instead."""
        when_over, when_short = self._strategy.when_over_limit, self._strategy.when_short
        stake = np.minimum(wanted, limit)
        each = self._count * self._chip
        most = cash if each == 1 else cash // each * self._chip
        again = wanted > self._limit if when_over == "reset" else None
        if when_over != "cap":
            stake *= wanted <= self._limit
        if when_short == "all-in":
            return np.minimum(stake, most, out=stake), again
        short = stake > most
        stake *= ~short
        if when_short == "reset":
            again = short if again is None else again | short
        return stake, again
