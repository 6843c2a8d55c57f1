"""The step's answers, found on demand and remembered. Both engines read them from here."""

import sys
from array import array
from collections.abc import Hashable
from typing import NamedTuple

from roulette.errors import refused
from roulette.experiments.purity import WatchedStep
from roulette.play import mistakes, systems
from roulette.play.step import Position, Strategy, Wager
from roulette.play.system import HIT, covered
from roulette.rules.settlement import settle

ENDINGS = ("playing", "goal", "ruin", "quit")
GOAL, RUIN, QUIT = 1, 2, 3
NEVER = 2**63 - 1
MAX_CASH = 2**61
MAX_STATE_BYTES = 100_000_000  # of all the states remembered
# Their next state follows from the stake really placed, unless the net is 0 or the stake goes to prison.
_LED_BY_THE_STAKE = systems.Martingale, systems.DAlembert
# What each costs, in the units of `Effort`:
_WORK_OF_A_DECISION, _WORK_OF_A_RESULT, _WORK_OF_A_MEMORY = 13, 11, 14
_WORK_OF_ONES_OWN = 5  # more for each decision, in any but a classic system
_WORK_OF_A_SPOT = 7  # in a dict of money, which has to be read anew each time
_BYTES_FOR_A_UNIT = 500  # of a state, which is copied and hashed for each result


class _Groups(NamedTuple):
    """Pockets that must lead to the same position."""

    examples: tuple[str, ...]
    group_of: tuple[int, ...]  # for each pocket that can come up
    patterns: dict[tuple[int, ...], int]  # by the branch that each group takes


class StepCache:
    """A *memory* is a system's state with any stake in prison. A *move* is what happens next: a stake and
    one *branch* for each distinct result. Its *pattern* says which branch each pocket takes.

    A memory is *behind* by what was lost on the usual way to it: 7 for a Martingale about to stake 8.

    Most systems never look at the cash, so one usual move serves a memory at every cash that covers it.
    Everything is numbered and kept in flat arrays, which NumPy reads without a copy.
    """

    def __init__(self, strategy: Strategy, cash: int, spins: int | None, ceiling: int = NEVER) -> None:
        """Play starts with `cash`. With no goal, it stops where the cash and what the system is behind by
        reach the `ceiling`, which the system does not see.
        """
        self.strategy, self.cash, self.spins = strategy, cash, spins
        self.goal = strategy.goal or ceiling
        self._step: Strategy | WatchedStep = strategy
        self.weights = {pocket: weight for pocket, weight in strategy.rules.weights.items() if weight}
        self.patterns: list[tuple[int, ...]] = [(0,) * len(self.weights)]
        self.decisions = self._results = self._dict_spots = self.settlements = self.state_bytes = 0
        # By memory:
        self.memories: list[tuple[Hashable, tuple[tuple[str, int], ...]]] = []
        self.usual, self.least_cash, self.held_value = array("q"), array("q"), array("q")
        self.behind: list[int] = []
        self.top: list[int] = []  # the cash at which play stops
        # By move:
        self.ending, self.staked, self.pattern, self.first = array("q"), array("q"), array("q"), array("q")
        self.branches: list[tuple[tuple[int, int], ...]] = []  # each one's net and next memory
        # By branch, from each move's `first`:
        self.net, self.next = array("q"), array("q")

        self._placed = {0}
        self._numbers: dict[Hashable, int] = {}
        self._special: list[dict[int, int]] = []  # by memory, the moves that hold for one amount of cash
        self._by_wager: dict[Hashable, int] = {}  # many amounts of cash may lead to one wager
        self._led_by_the_stake = (
            type(strategy.system) in _LED_BY_THE_STAKE and strategy.rules.spec.on_zero != "prison"
        )
        self._groups: dict[Hashable, _Groups] = {}
        self._detail: frozenset[str] = frozenset({"cash"})  # and all that the system has asked about a pocket

        self.memory(strategy.start(cash))  # so the start is memory 0
        if not mistakes.is_built_in(strategy.system):
            self._step = WatchedStep(strategy)
            self._step.rehearse(cash, spins)

    @property
    def work(self) -> int:
        """What the step's answers have cost so far, in the units of `Effort`."""
        memories = len(self.memories)
        result = _WORK_OF_A_RESULT + self.state_bytes // memories // _BYTES_FOR_A_UNIT
        classic = type(self.strategy.system) in systems.CLASSIC.values()
        decision = _WORK_OF_A_DECISION + (0 if classic else _WORK_OF_ONES_OWN)
        asking = self.decisions * decision + self._dict_spots * _WORK_OF_A_SPOT + self._results * result
        return asking + self.settlements + memories * _WORK_OF_A_MEMORY

    def memory(self, position: Position) -> int:
        key = position[1:]
        try:
            number = self._numbers.setdefault(key, len(self.memories))
        except TypeError:
            raise mistakes.changeable_state(self.strategy.system) from None
        if number == len(self.memories):
            self.memories.append(key)
            self.state_bytes += _size(position.state)
            self.usual.append(0)
            self._special.append({})
            self.least_cash.append(NEVER)
            self.behind.append(0)
            self.top.append(self.goal)
            self.held_value.append(position.worth - position.cash if position.held else 0)
        return number

    def at(self, memory: int, cash: int) -> int:
        """The move from a memory with this much cash."""
        if self.least_cash[memory] <= cash < self.top[memory]:
            return self.usual[memory]
        move = self._special[memory].get(cash)
        return self._discover(memory, cash) if move is None else move

    def _discover(self, memory: int, cash: int) -> int:
        self.decisions += 1
        position, known = Position(cash, *self.memories[memory]), len(self.memories)
        asked: set[str] = set()
        if cash >= self.top[memory]:
            asked.add("cash")
        wager = "goal" if asked else self._step.decide(position, asked)
        if not isinstance(wager, Wager):
            move = self._add(ENDINGS.index(wager), 0, 0, ((0, memory),))
        else:
            if len(wager.stakes) > 1 and wager.amount == sum(wager.stakes.values()):
                self._dict_spots += len(wager.stakes)
            move = self._shared_spin(position, wager) if asked else self._spin(position, wager, asked)
        if "cash" not in asked or len(self.memories) > known:
            self._place(memory, move, known, firmly="cash" not in asked)
        if "cash" in asked:
            self._special[memory][cash] = move
        else:
            self.usual[memory] = move
            self.least_cash[memory] = (
                0
                if position.held
                else max(self.staked[move], self.strategy.rules.chip, self.strategy.floor + 1)
            )
        return move

    def _shared_spin(self, position: Position, wager: Wager) -> int:
        """For a wager that depends on the cash. Other positions may have placed the same one."""
        if self._led_by_the_stake:
            key: Hashable = wager.amount, sum(wager.stakes.values()) == position.cash
        else:
            key = wager.state, wager.amount, *wager.stakes.items()
        if (move := self._by_wager.get(key)) is None:
            heard: set[str] = set()
            move = self._spin(position, wager, heard)
            nets = (net for net, _ in self.branches[move])
            if all(nets) if self._led_by_the_stake else "cash" not in heard:
                self._by_wager[key] = move
        return move

    def _place(self, memory: int, move: int, known: int, firmly: bool) -> None:
        """Notes how far behind the move leaves each memory. A stake cut to the cash gives only a guess."""
        for net, following in sorted(self.branches[move]):
            if following not in self._placed and (firmly or following >= known):
                self.behind[following] = behind = self.behind[memory] - net
                self.top[following] = self.strategy.goal or self.goal - max(behind, 0)
                if firmly:
                    self._placed.add(following)

    def _add(self, ending: int, staked: int, pattern: int, branches: tuple[tuple[int, int], ...]) -> int:
        self.ending.append(ending)
        self.staked.append(staked)
        self.pattern.append(pattern)
        self.first.append(len(self.net))
        self.branches.append(branches)
        for net, following in branches:
            self.net.append(net)
            self.next.append(following)
        return len(self.branches) - 1

    def _spin(self, position: Position, wager: Wager, asked: set[str]) -> int:
        kind = (self._detail, tuple(wager.stakes), tuple(dict(position.held)) if position.held else ())
        groups = self._groups.get(kind) or self._groups.setdefault(kind, self._group(*kind))
        branches: dict[tuple[int, int], int] = {}
        taken, resolve, cash = [], self._step.resolve, position.cash
        for pocket in groups.examples:
            after = resolve(position, wager, pocket, asked)
            taken.append(branches.setdefault((after.cash - cash, self.memory(after)), len(branches)))
        self._results += len(taken)
        self.settlements += len(taken) * (len(wager.stakes) or 1)
        if not asked <= self._detail:
            self._detail |= asked
            return self._spin(position, wager, asked)
        pattern = groups.patterns.setdefault(tuple(taken), len(self.patterns))
        if pattern == len(self.patterns):
            self.patterns.append(tuple(taken[group] for group in groups.group_of))
        return self._add(0, sum(wager.stakes.values()), pattern, tuple(branches))

    def _group(self, detail: frozenset[str], spots: tuple[str, ...], held: tuple[str, ...]) -> _Groups:
        rules = self.strategy.rules
        probe = 200 * rules.chip  # large enough that no payout is rounded
        numbers: dict[Hashable, int] = {}
        group_of = []
        watched = [covered(rules, note.removeprefix(HIT)) for note in detail if note.startswith(HIT)]
        self.settlements += len(self.weights) * len(spots)
        for pocket in self.weights:
            seen = (
                "pocket" in detail and pocket,
                "colour" in detail and rules.colours[pocket],
                *(pocket in pockets for pockets in watched),
            )
            results = [settle(rules, {spot: probe}, pocket) for spot in spots]
            results += [settle(rules, {}, pocket, {spot: probe}) for spot in held]
            effects = [(net, bool(prison)) for net, prison in results]
            group_of.append(numbers.setdefault((seen, *effects), len(numbers)))
        examples = tuple(dict(zip(group_of, self.weights, strict=True)).values())
        return _Groups(examples, tuple(group_of), {})


def _size(state: object) -> int:
    """Roughly, in bytes: enough to notice a state that holds an ever longer line."""
    parts = state if isinstance(state, tuple) and len(state) <= 8 else ()
    return sys.getsizeof(state) + sum([_size(part) for part in parts if type(part) is not int])


def check_cash(cash: int) -> None:
    if cash > MAX_CASH:
        raise refused("The cash could pass {most:.0e}. Set a goal, a limit or fewer spins.", most=MAX_CASH)
