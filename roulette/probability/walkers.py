"""Two ways to move a block of runs forward: several spins a look-up, or one spin at a time."""

from array import array
from typing import NamedTuple, Protocol

import numpy as np
from numpy.random import Generator

from roulette.play.step import Position
from roulette.probability.chain import Chain, Ints
from roulette.probability.draws import Draws
from roulette.probability.moves import NEVER, Moves, check_cash


class Stretch(NamedTuple):
    """What some spins did to each run."""

    places: Ints  # the walker's own record, with one column for each run
    ending: Ints
    worth: Ints
    spins: Ints
    staked: Ints


class Walker(Protocol):
    stretch: int  # the most spins to ask for at once
    shareable: bool  # between threads

    def start(self, runs: int) -> Ints: ...

    def walk(self, places: Ints, spins: int, random: Generator, trace: list[Ints] | None) -> Stretch:
        """Adds to `trace` the runs' worth after each spin."""


# An entry of a jump table is the next position, the spins made and the money staked, in one int.
# Adding entries adds up the two counts; the positions overflow harmlessly off the top.
_POSITION_SHIFT, _SPINS_SHIFT = 43, 35
_COUNTS = (1 << _POSITION_SHIFT) - 1
_MAX_ENTRIES = 1 << 20
_MAX_WORDS = 256
_LOOK_UPS = 12


class Jumper:
    """Pockets that no position tells apart form one class, and a *word* is the classes of several spins.
    A table gives the effect of every word on every position, so a run needs one look-up a word.
    """

    shareable = True

    @staticmethod
    def suits(chain: Chain) -> bool:
        return (
            int(chain.staked.max()) << 8 < 1 << _SPINS_SHIFT
            and len(chain.worth) * len(_classes(chain)) < 1 << 22
        )

    def __init__(self, chain: Chain, work: int) -> None:
        """`work` is about how many spins are wanted, which decides how large a table repays building."""
        self._chain = chain
        classes = _classes(chain)
        size, weights = len(chain.worth), list(classes.values())
        following = chain.target[chain.first[:-1] + np.array(list(classes))[:, chain.pattern]]
        counts = (chain.ending == 0).astype(np.int64) << _SPINS_SHIFT | chain.staked
        table, chances = following << _POSITION_SHIFT | counts, weights
        self._tables = {1: (table.ravel(), Draws(chances, size))}
        self._length = 1
        while (
            self._length < 8
            and len(chances) * len(weights) <= _MAX_WORDS
            and table.size * len(weights) <= min(_MAX_ENTRIES, work // 16)
            and sum(chances) * sum(weights) * _MAX_WORDS < 2**64
        ):
            table = table.take(following, axis=1, mode="wrap").reshape(-1, size)  # one more spin in front
            table += counts
            chances = [later * first for later in chances for first in weights]
            self._length += 1
        self._tables[self._length] = (table.ravel(), Draws(chances, size))
        self.stretch = _LOOK_UPS * self._length

    def start(self, runs: int) -> Ints:
        return np.zeros((1, runs), np.int64)

    def walk(self, places: Ints, spins: int, random: Generator, trace: list[Ints] | None) -> Stretch:
        chain, position = self._chain, places[0]
        runs = len(position)
        total, entry = np.zeros(runs, np.int64), np.empty(runs, np.int64)
        words, rest = divmod(spins, self._length) if trace is None else (0, spins)
        at_once = max(1, 32_768 // runs)
        for length, count in ((self._length, words), (1, rest)):
            table, draws = self._tables[length]
            for done in range(0, count, at_once):
                for word in draws(random, min(at_once, count - done) * runs).reshape(-1, runs):
                    word += position
                    table.take(word, out=entry, mode="wrap")
                    total += entry
                    np.right_shift(entry, _POSITION_SHIFT, out=position)
                    if trace is not None:
                        trace.append(chain.worth.take(position))
        total &= _COUNTS
        made, staked = total >> _SPINS_SHIFT, total & (1 << _SPINS_SHIFT) - 1
        return Stretch(places, chain.ending.take(position), chain.worth.take(position), made, staked)


def _classes(chain: Chain) -> dict[tuple[int, ...], int]:
    """The branch that each class of pockets takes in each pattern, and the class's weight."""
    classes: dict[tuple[int, ...], int] = {}
    for branches, weight in zip(map(tuple, chain.patterns.T.tolist()), chain.weights, strict=True):
        classes[branches] = classes.get(branches, 0) + weight
    return classes


MAX_MOVES = 150_000
_CACHE_SLOTS = 1 << 17


class Stepper:
    """For chains too large to list. It asks only about the positions that runs really reach, and forgets
    them when there are too many, so its memory is bounded.
    """

    stretch = 16
    shareable = False
    _patterns: Ints
    _cache: Ints

    def __init__(self, moves: Moves, cash: int) -> None:
        self._cash = cash
        self._draws = Draws(list(moves.weights.values()))
        self._use(moves)

    def start(self, runs: int) -> Ints:
        memory = self._moves.memory(self._moves.strategy.start(self._cash))
        return np.array([[memory], [self._cash]]).repeat(runs, axis=1)

    def walk(self, places: Ints, spins: int, random: Generator, trace: list[Ints] | None) -> Stretch:
        memory, cash = places
        made, staked = np.full(len(cash), spins), np.zeros(len(cash), np.int64)
        for pocket in self._draws(random, spins * len(cash)).reshape(spins, len(cash)):
            if len(self._moves.ending) > MAX_MOVES:
                memory = self._forget(memory)
            moves, move = self._moves, self._look_up(memory, cash)
            made -= _take(moves.ending, move) > 0
            staked += _take(moves.staked, move)
            pocket += _take(moves.pattern, move) * len(moves.weights)
            branch = _take(moves.first, move) + self._patterns.take(pocket, mode="wrap")
            cash += _take(moves.net, branch)
            memory = _take(moves.next, branch)
            if trace is not None:
                trace.append(cash + _take(moves.held_value, memory))
        check_cash(int(cash.max()))
        move = self._look_up(memory, cash)
        ending, worth = _take(self._moves.ending, move), cash + _take(self._moves.held_value, memory)
        return Stretch(np.stack([memory, cash]), ending, worth, made, staked)

    def _look_up(self, memory: Ints, cash: Ints) -> Ints:
        moves = self._moves
        move = _take(moves.usual, memory)
        unusual = cash < _take(moves.least_cash, memory)
        if moves.goal != NEVER:
            unusual |= cash >= moves.goal
        if len(where := unusual.nonzero()[0]):
            move[where] = self._unusual(memory[where], cash[where])
        return move

    def _unusual(self, memory: Ints, cash: Ints) -> Ints:
        """A direct-mapped cache in front of `Moves.at`, so that Python sees only what is new."""
        memories, amounts, cached = self._cache
        slot = (memory * 40_503 + cash) & _CACHE_SLOTS - 1
        move: Ints = cached.take(slot)
        missed = ((memories.take(slot) != memory) | (amounts.take(slot) != cash)).nonzero()[0]
        if len(missed):
            slot, memory, cash = slot[missed], memory[missed], cash[missed]
            move[missed] = list(map(self._moves.at, memory.tolist(), cash.tolist()))
            slot, one = np.unique(slot, return_index=True)
            memories[slot], amounts[slot], cached[slot] = memory[one], cash[one], move[missed[one]]
            if self._patterns.shape[0] != len(self._moves.patterns):
                self._patterns = np.array(self._moves.patterns)
        return move

    def _forget(self, memory: Ints) -> Ints:
        known = self._moves.memories
        self._use(Moves(self._moves.strategy))
        return np.array([self._moves.memory(Position(0, *known[number])) for number in memory.tolist()])

    def _use(self, moves: Moves) -> None:
        self._moves = moves
        self._patterns = np.array(moves.patterns)
        self._cache = np.full((3, _CACHE_SLOTS), -1)


def _take(column: "array[int]", rows: Ints) -> Ints:
    return np.frombuffer(column, np.int64).take(rows, mode="wrap")
