"""The states of an experiment and the chances between them, found by playing the one step on every pocket."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, NamedTuple, TypeAlias

from roulette.experiments.purity import WatchedStep
from roulette.experiments.scenario import Scenario
from roulette.play import mistakes
from roulette.play.step import Position, Strategy, Wager

Row: TypeAlias = dict[int, Fraction]  # the chance of each next state, by its place

_SEARCHED_FOR_EACH_STATE = 3  # positions, since those that play alike then become one state


@dataclass(frozen=True, repr=False)
class State:
    """All that decides what happens next. Play stops in a state that has an `ending`."""

    cash: int
    ending: str | None = None  # "goal", "ruin", "quit", or "playing" when the spins run out
    stakes: dict[str, int] = field(default_factory=dict, hash=False)  # of the next spin, by spot
    held: int = 0  # the money in prison
    memory: Hashable = None  # the system's own state
    spin: int | None = None  # how many have been played, if there is a last one
    label: str = ""

    @property
    def absorbing(self) -> bool:
        return self.ending is not None

    def __str__(self) -> str:
        return self.label

    def __repr__(self) -> str:
        return f"<State: {self.label}>"


class Transitions(NamedTuple):
    """The states in order of cash, as yet with no labels."""

    states: list[State]
    rows: list[Row]
    start: int


def transitions(trial: Scenario, most: int) -> Transitions | None:
    """None if there are more than `most` states."""
    strategy = trial._strategy()
    weights = {pocket: weight for pocket, weight in trial.rules.weights.items() if weight}
    if (found := _search(trial, strategy, list(weights), most * _SEARCHED_FOR_EACH_STATE)) is None:
        return None
    states, leads_to = found
    group = _groups_that_play_alike(states, leads_to)
    first_of = {each: number for number, each in reversed(list(enumerate(group)))}
    if len(first_of) > most:
        return None
    kept = sorted(first_of.values(), key=lambda number: (*_order(states[number]), number))
    place_of = {group[number]: place for place, number in enumerate(kept)}
    rows, total = [], sum(weights.values())
    for number in kept:
        shares = Counter[int]()
        for target, weight in zip(leads_to[number], weights.values(), strict=True):
            shares[place_of[group[target]]] += weight
        rows.append({place: Fraction(shares[place], total) for place in sorted(shares)})
    return Transitions([states[number] for number in kept], rows, place_of[group[0]])


def _search(
    trial: Scenario, strategy: Strategy, pockets: list[str], most: int
) -> tuple[list[State], list[list[int]]] | None:
    """Each position that play can reach, the start first, and where each pocket leads from it."""
    step: Strategy | WatchedStep = strategy
    if not mistakes.is_built_in(strategy.system):
        step = WatchedStep(strategy)
        step.rehearse(trial.bankroll, trial.spins)
    reached = [(strategy.start(trial.bankroll), None if trial.spins is None else 0)]
    numbers: dict[tuple[Position, int | None], int] = {}

    def number_of(position: Position, spin: int | None) -> int:
        try:
            number = numbers.setdefault((position, spin), len(numbers))
        except TypeError:
            raise mistakes.changeable_state(strategy.system) from None
        if number == len(reached):
            reached.append((position, spin))
        return number

    number_of(*reached[0])
    states: list[State] = []
    leads_to: list[list[int]] = []
    playing = 0
    for position, spin in reached:
        wager = step.decide(position, set())
        if not isinstance(wager, Wager) or (spin is not None and spin == trial.spins):
            leads_to.append([len(states)] * len(pockets))
            states.append(State(position.worth, "playing" if isinstance(wager, Wager) else wager))
            continue
        if (playing := playing + 1) > most:
            return None
        later = None if spin is None else spin + 1
        leads_to.append([number_of(step.resolve(position, wager, each, set()), later) for each in pockets])
        state: Any = wager.state
        memory, held = state.state if position.held else state, sum(dict(position.held).values())
        states.append(State(position.cash, None, dict(wager.stakes), held, memory, spin))
    return states, leads_to


def _groups_that_play_alike(states: list[State], leads_to: list[list[int]]) -> list[int]:
    """A group for each position. No run of pockets tells two of a group apart, by cash or by stakes.

    A Martingale with $3 goes all-in whether it would like to stake 4 or 8, so that is one state.
    """
    group = _numbered([(one.cash, one.ending, one.held, one.spin, *one.stakes.items()) for one in states])
    while True:
        finer = _numbered([(group[at], *(group[to] for to in each)) for at, each in enumerate(leads_to)])
        if finer == group:
            return group
        group = finer


def _numbered(keys: list[Hashable]) -> list[int]:
    numbers: dict[Hashable, int] = {}
    return [numbers.setdefault(key, len(numbers)) for key in keys]


def _order(state: State) -> tuple[int, ...]:
    return state.cash, state.absorbing, state.spin or 0, state.held, sum(state.stakes.values())
