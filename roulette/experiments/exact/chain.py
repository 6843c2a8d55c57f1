"""Every position that an experiment can reach, as a Markov chain."""

import math
from bisect import bisect_right
from dataclasses import dataclass

import numpy as np

from roulette.experiments.arrays import Floats, Indices, Ints
from roulette.experiments.limits import Budget, TooBig
from roulette.experiments.step_cache import MAX_STATE_BYTES, MEMORY_BITS, NEVER, StepCache, check_cash
from roulette.play.work import Work
from roulette.text.messages import message

_CHECK_EVERY = 250


@dataclass(frozen=True)
class Chain:
    """Positions are numbered in order of the first spin that reaches them, from 0 for the start.

    Position i has the branches `first[i]` up to `first[i + 1]`. One where play stops leads to itself.
    """

    worth: Ints
    level: Ints  # the cash and what the system is behind by. A progression's level seldom falls
    ending: Indices
    staked: Ints
    pattern: Indices
    first: Indices
    target: Indices  # by branch
    reached: list[int]  # how many positions lie within 0, 1, 2... spins
    patterns: Indices  # the branch that each pattern gives each pocket
    weights: list[int]  # by pocket

    @property
    def first_stop(self) -> float:
        """The fewest spins after which play can stop by itself, or infinity if it never does."""
        stopped = np.flatnonzero(self.ending)
        return bisect_right(self.reached, stopped[0]) if len(stopped) else math.inf

    def branches(self) -> tuple[Indices, Floats]:
        """Each branch's source and chance."""
        source = np.repeat(np.arange(len(self.worth), dtype=np.intp), np.diff(self.first))
        shares: list[list[int]] = [[0] * len(self.weights) for _ in self.patterns]
        for share, pattern in zip(shares, self.patterns.tolist(), strict=True):
            for branch, weight in zip(pattern, self.weights, strict=True):
                share[branch] += weight
        total = sum(self.weights)
        chances = np.array([[weight / total for weight in share] for share in shares], np.float64)
        return source, chances[
            self.pattern[source], np.arange(len(source), dtype=np.intp) - self.first[source]
        ]


def explore(cache: StepCache, budget: Budget) -> Work[Chain]:
    """Searches breadth first from the start. A position's key packs its cash and its memory into one int,
    which hashes faster than a pair and takes a third of the room: there may be a million.
    """
    mask = (1 << MEMORY_BITS) - 1
    keys = [cache.cash << MEMORY_BITS]
    number_of = {keys[0]: 0}.setdefault
    made: list[int] = []
    target: list[int] = []
    reached: list[int] = []
    usual, least_cash, top, branches = cache.usual, cache.least_cash, cache.top, cache.branches
    spins, count, checked = cache.spins, 1, 0
    while len(made) < count and (spins is None or len(reached) < spins):
        reached.append(count)
        while len(made) < reached[-1]:
            for key in keys[len(made) : min(reached[-1], len(made) + _CHECK_EVERY)]:
                cash, memory = key >> MEMORY_BITS, key & mask
                move = usual[memory] if least_cash[memory] <= cash < top[memory] else cache.at(memory, cash)
                made.append(move)
                key -= memory
                for change in branches[move]:
                    number = number_of(key + change, count)
                    if number == count:
                        keys.append(key + change)
                        count += 1
                    target.append(number)
            if len(made) >= checked + _CHECK_EVERY:
                checked = len(made)
                _check(cache, max(count, len(target) // 8), budget)
                yield 0.0
    _check(cache, count, budget)
    check_cash(max(keys) >> MEMORY_BITS)

    spun = len(made)  # the rest are reached only by the last spin, so they are never left
    target.extend(range(spun, count))
    while len(made) < count:
        made.extend(
            cache.at(key & mask, key >> MEMORY_BITS) for key in keys[len(made) : len(made) + _CHECK_EVERY]
        )
        _check(cache, count, budget._replace(memories=NEVER, decisions=NEVER))
        yield 0.0
    chosen = np.array(made, np.intp)
    sizes = np.diff(np.array([*cache.first, len(cache.net)], np.intp))[chosen]
    pattern = np.array(cache.pattern, np.intp)[chosen]
    sizes[spun:], pattern[spun:] = 1, 0
    wide = np.array(keys, np.int64 if max(keys) < NEVER else object)
    memories = (wide & mask).astype(np.intp)
    amounts = (wide >> MEMORY_BITS).astype(np.int64)
    return Chain(
        worth=amounts + np.array(cache.held_value, np.int64)[memories],
        level=amounts + np.array(cache.behind, np.int64)[memories],
        ending=np.array(cache.ending, np.intp)[chosen],
        staked=np.array(cache.staked, np.int64)[chosen],
        pattern=pattern,
        first=np.pad(np.cumsum(sizes, dtype=np.intp), (1, 0)),
        target=np.array(target, np.intp),
        reached=[*reached, count],
        patterns=np.array(cache.patterns, np.intp),
        weights=list(cache.weights.values()),
    )


def _check(cache: StepCache, positions: int, budget: Budget) -> None:
    name = cache.strategy.system.name
    if len(cache.memories) > budget.memories:
        raise TooBig(
            message(
                "{system} has more than {most:,} states of its own here: too many to solve exactly.",
                system=name,
                most=budget.memories,
            )
        )
    if positions > budget.positions:
        raise TooBig(
            message(
                "{system} has more than {most:,} states here: too many to solve exactly.",
                system=name,
                most=budget.positions,
            )
        )
    if cache.decisions > budget.decisions or cache.settlements > budget.settlements:
        raise TooBig(
            message("{system} makes too many different decisions here to solve exactly.", system=name)
        )
    if cache.state_bytes > MAX_STATE_BYTES:
        raise TooBig(message("The states of {system} grow too long here to solve exactly.", system=name))
