"""The answer to a comparison, from both engines, found in steps short enough to share the event loop."""

from collections.abc import Callable, Generator, Iterator
from functools import lru_cache
from itertools import count
from typing import NamedTuple, TypeVar

from roulette.errors import RouletteError
from roulette.experiments.answer import Answer
from roulette.experiments.scenario import stop_loss_floor
from roulette.play.work import Work
from roulette.probability.distribution import Distribution
from roulette.rules.table import Rules
from roulette.text.messages import message
from roulette.ui.lab.entries import ComparisonEntry
from roulette.ui.lab.job import JobStage

T = TypeVar("T")

# A system with too many states to solve is slow to simulate, and so is play that only ruin ends.
MAX_SLOW_RUNS = 10_000
# With no last spin the solver gives up early enough to leave the simulation its time.
_OPEN_TRANSITIONS = 1_000_000_000


class Comparison(NamedTuple):
    rules: Rules
    entries: list[ComparisonEntry]
    bankroll: int
    goal: int | None
    stop_loss: int | None
    spins: int | None
    when_short: str
    when_over_limit: str
    runs: int


class SystemFinding(NamedTuple):
    entry: ComparisonEntry
    exact: Answer | None
    simulated: Answer
    exact_duration: Distribution | None
    unsolved: str  # why there is no exact answer, or no exact duration

    @property
    def best(self) -> Answer:
        return self.exact or self.simulated


class Ceiling(NamedTuple):
    """The best possible chance of the goal."""

    chance: float
    within_spins: bool  # False if there is no last spin, or if allowing for it was too much work


class Findings(NamedTuple):
    asked: Comparison
    systems: tuple[SystemFinding, ...] = ()
    ceiling: Ceiling | None = None
    no_ceiling: str = ""  # why there is none, though there is a goal


@lru_cache(32)
def _known_ceilings(rules: Rules) -> dict[tuple[int | None, ...], Ceiling]:
    """The ceilings found so far at a table.

    A ceiling can take seconds, and most new questions leave it as it was.
    """
    return {}


def _ceiling(asked: Comparison, goal: int) -> Work[Ceiling]:
    from roulette.play.last_spin import best_within
    from roulette.play.planning import planning

    bankroll, floor = asked.bankroll, stop_loss_floor(asked.bankroll, asked.stop_loss)
    known, terms = _known_ceilings(asked.rules), (bankroll, goal, floor, asked.spins)
    if terms not in known:
        plan = yield from planning(asked.rules, goal, None, floor)
        hurried = (yield from best_within(plan, bankroll, goal, floor, asked.spins)) if asked.spins else None
        chance = plan.chances.get(bankroll, 0.0) if hurried is None else hurried
        known[terms] = Ceiling(chance, hurried is not None)
    return known[terms]


def answering(asked: Comparison, seed: int, show: Callable[[Findings], object]) -> Iterator[JobStage]:
    """The steps of answering a comparison.

    `show` hears of all that has been found, each time that there is more.
    """
    # NumPy loads here, while the page is already drawing.
    from roulette.experiments.exact.engine import solving
    from roulette.experiments.experiment import Experiment
    from roulette.experiments.limits import FULL, TooBig
    from roulette.experiments.simulation.engine import simulating

    rules, entries, bankroll, goal, stop_loss, spins, short, over, runs = asked
    trials = [
        Experiment(rules, entry.system, bankroll, goal, spins, short, over, stop_loss=stop_loss)
        for entry in entries
    ]
    budget = FULL if spins else FULL._replace(transitions=_OPEN_TRANSITIONS)
    found, numbers, stages = Findings(asked), count(), 2 * len(trials) + bool(goal)

    def stage(doing: str, work: Work[T]) -> Generator[JobStage, None, T]:
        number = next(numbers)
        while True:
            try:
                yield JobStage(doing, (number + next(work)) / stages)
            except StopIteration as end:
                result: T = end.value
                return result

    for entry, trial in zip(entries, trials, strict=True):
        exact, duration, unsolved = None, None, ""
        try:
            exact = yield from stage(message("Solving {system}…", system=entry.title), solving(trial, budget))
            duration = exact.duration
        except TooBig as error:
            unsolved = error.reason
        work = simulating(trial, runs if exact and (goal or spins) else min(runs, MAX_SLOW_RUNS), seed)
        simulated = yield from stage(message("Simulating {system}…", system=entry.title), work)
        found = found._replace(
            systems=(*found.systems, SystemFinding(entry, exact, simulated, duration, unsolved))
        )
        show(found)
    if goal:
        try:
            best = yield from stage(message("Finding the best possible chance…"), _ceiling(asked, goal))
            found = found._replace(ceiling=best)
        except RouletteError as error:
            found = found._replace(no_ceiling=error.args[0])
        show(found)
