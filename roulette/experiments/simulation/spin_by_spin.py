"""The simulator's general path: one spin at a time, asking the system only about what is new."""

from array import array

import numpy as np
from numpy.random import Generator

from roulette.errors import refused
from roulette.experiments.arrays import Indices, Ints, take
from roulette.experiments.simulation.walker import BLOCK_RUNS, Stretch
from roulette.experiments.step_cache import MAX_STATE_BYTES, NEVER, StepCache, check_cash
from roulette.play.step import Position
from roulette.play.work import Work
from roulette.probability.draws import Draws

MAX_MEMORIES = 200_000
MAX_DECISIONS = 400_000
_RECENT_SLOTS = 1 << 17
_ASKED_IN_A_STEP = 250


class SpinBySpinWalker:
    """For chains too large to list. It asks only about the positions that runs really reach, and forgets
    them when there are too many, so its memory is bounded.
    """

    stretch = 16
    shareable = False
    _patterns: Ints
    _recent: Ints

    def __init__(self, cache: StepCache, block: int = BLOCK_RUNS) -> None:
        self.block = block
        self._draws = Draws(list(cache.weights.values()))
        self._use(cache)

    def start(self, runs: int) -> Ints:
        return np.array([[0], [self._cache.cash]], np.int64).repeat(runs, axis=1)

    def keep(self, places: Ints, runs: Indices) -> Ints:
        return places.take(runs, axis=1)

    def worth(self, places: Ints) -> Ints:
        memory, cash = places
        worth: Ints = cash + _take(self._cache.held_value, memory)
        return worth

    def walk(self, places: Ints, spins: int, random: Generator, trace: list[Ints] | None) -> Work[Stretch]:
        memory, cash = places
        made, staked = np.full(len(cash), spins, np.int64), np.zeros(len(cash), np.int64)
        for pocket in self._draws(random, spins, len(cash)):
            cache = self._cache
            if (
                len(cache.memories) > MAX_MEMORIES
                or cache.decisions > MAX_DECISIONS
                or cache.state_bytes > MAX_STATE_BYTES
            ):
                memory = self._forget(memory)
            move = yield from self._look_up(memory, cash)
            cache = self._cache
            made -= _take(cache.ending, move) > 0
            staked += _take(cache.staked, move)
            cell = _take(cache.pattern, move) * len(cache.weights) + pocket
            branch = _take(cache.first, move) + take(self._patterns, cell)
            cash += _take(cache.net, branch)
            memory = _take(cache.next, branch)
            if trace is not None:
                trace.append(cash + _take(cache.held_value, memory))
        check_cash(int(cash.max()))
        move = yield from self._look_up(memory, cash)
        places[0] = memory
        return Stretch(_take(self._cache.ending, move), made, staked)

    def _look_up(self, memory: Ints, cash: Ints) -> Work[Ints]:
        cache = self._cache
        move = _take(cache.usual, memory)
        unusual = cash < _take(cache.least_cash, memory)
        if cache.goal != NEVER:
            unusual |= cash >= cache.goal
        if len(where := unusual.nonzero()[0]):
            move[where] = yield from self._unusual(memory[where], cash[where])
        return move

    def _unusual(self, memory: Ints, cash: Ints) -> Work[Ints]:
        """A direct-mapped cache in front of `StepCache.at`, so that Python sees only what is new."""
        memories, amounts, cached = self._recent
        slot = (memory * 40_503 + cash) & _RECENT_SLOTS - 1
        move: Ints = take(cached, slot)
        missed = ((take(memories, slot) != memory) | (take(amounts, slot) != cash)).nonzero()[0]
        if len(missed):
            slot, memory, cash = slot[missed], memory[missed], cash[missed]
            for first in range(0, len(missed), _ASKED_IN_A_STEP):
                some = slice(first, first + _ASKED_IN_A_STEP)
                move[missed[some]] = list(map(self._cache.at, memory[some].tolist(), cash[some].tolist()))
                yield 0.0
            slot, one = np.unique(slot, return_index=True)
            memories[slot], amounts[slot], cached[slot] = memory[one], cash[one], move[missed[one]]
            if self._patterns.shape[0] != len(self._cache.patterns):
                self._patterns = np.array(self._cache.patterns, np.int64)
        return move

    def _forget(self, memory: Ints) -> Ints:
        known = self._cache.memories
        self._use(fresh := StepCache(self._cache.strategy, self._cache.cash, self._cache.spins))
        used, renumbered = np.unique(memory, return_inverse=True)
        numbers = np.array([fresh.memory(Position(0, *known[number])) for number in used.tolist()], np.int64)
        if fresh.state_bytes > MAX_STATE_BYTES // 4:
            raise refused(
                "The states of {system} grow too long to simulate here. Ask about fewer spins.",
                system=fresh.strategy.system.title,
            )
        return numbers[renumbered]

    def _use(self, cache: StepCache) -> None:
        self._cache = cache
        self._patterns = np.array(cache.patterns, np.int64)
        self._recent = np.full((3, _RECENT_SLOTS), -1, np.int64)


def _take(column: "array[int]", rows: Ints) -> Ints:
    taken: Ints = take(np.frombuffer(column, np.int64), rows)
    return taken
