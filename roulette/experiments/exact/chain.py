"""Every position that an experiment can reach, as a Markov chain."""

import math
from bisect import bisect_right
from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from roulette.experiments.arrays import Floats, Indices, Ints
from roulette.experiments.limits import Budget, Effort, TooBig
from roulette.experiments.step_cache import MAX_STATE_BYTES, NEVER, StepCache, check_cash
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


def explore(cache: StepCache, budget: Budget, effort: Effort | None = None) -> Work[Chain]:
    """Searches breadth first from the start."""
    amounts, memories = [cache.cash], [0]  # by position
    # A small table for each memory is much faster than one large one: there may be a million positions.
    numbers: defaultdict[int, dict[int, int]] = defaultdict(dict, {0: {cache.cash: 0}})
    made: list[int] = []
    target: list[int] = []
    reached: list[int] = []
    usual, least_cash, top, branches = cache.usual, cache.least_cash, cache.top, cache.branches
    count, spin_end, spent, effort = 1, 0, 0, effort or Effort()

    def check(positions: int, limits: Budget) -> None:
        nonlocal spent
        before, spent = spent, len(target) + cache.work
        effort.spend(spent - before)
        _check(cache, positions, limits, effort)

    # Both lists grow as they are read.
    for position, (cash, memory) in enumerate(zip(amounts, memories, strict=True)):
        if position == spin_end:
            if len(reached) == cache.spins:
                break
            reached.append(spin_end := count)
        move = usual[memory] if least_cash[memory] <= cash < top[memory] else cache.at(memory, cash)
        made.append(move)
        for net, following in branches[move]:
            number = numbers[following].setdefault(after := cash + net, count)
            if number == count:
                amounts.append(after)
                memories.append(following)
                count += 1
            target.append(number)
        if position % _CHECK_EVERY == _CHECK_EVERY - 1:
            check(max(count, len(target) // 8), budget)
            yield 0.0
    check(count, budget)
    check_cash(max(amounts))

    spun = len(made)  # the rest are reached only by the last spin, so they are never left
    target.extend(range(spun, count))
    for first in range(spun, count, _CHECK_EVERY):
        some = slice(first, first + _CHECK_EVERY)
        made.extend(map(cache.at, memories[some], amounts[some]))
        check(count, budget._replace(memories=NEVER, decisions=NEVER))
        yield 0.0
    chosen = np.array(made, np.intp)
    sizes = np.diff(np.array([*cache.first, len(cache.net)], np.intp))[chosen]
    pattern = np.array(cache.pattern, np.intp)[chosen]
    sizes[spun:], pattern[spun:] = 1, 0
    cash_at, memory_at = np.array(amounts, np.int64), np.array(memories, np.intp)
    return Chain(
        worth=cash_at + np.array(cache.held_value, np.int64)[memory_at],
        level=cash_at + np.array(cache.behind, np.int64)[memory_at],
        ending=np.array(cache.ending, np.intp)[chosen],
        staked=np.array(cache.staked, np.int64)[chosen],
        pattern=pattern,
        first=np.pad(np.cumsum(sizes, dtype=np.intp), (1, 0)),
        target=np.array(target, np.intp),
        reached=[*reached, count],
        patterns=np.array(cache.patterns, np.intp),
        weights=list(cache.weights.values()),
    )


def _check(cache: StepCache, positions: int, budget: Budget, effort: Effort) -> None:
    name = cache.strategy.system.title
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
    if cache.decisions > budget.decisions or cache.settlements > budget.settlements or effort.exhausted:
        raise TooBig(
            message("{system} makes too many different decisions here to solve exactly.", system=name)
        )
    if cache.state_bytes > MAX_STATE_BYTES:
        raise TooBig(message("The states of {system} grow too long here to solve exactly.", system=name))
