"""`Pair`: two events of one experiment, which a question calls A and B."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from roulette.lessons.bank.simulation import Simulation
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import first_fitting
from roulette.lessons.units.conditional.bank.events import Event, Experiment, draw_experiment
from roulette.text.messages import joined, listed, message, plural

if TYPE_CHECKING:
    from numpy.random import Generator as Luck
    from numpy.typing import NDArray

MOST_SHARED = 15  # outcomes in both events, which a student has to list
LEAST_CHANGE = 0.03  # in a chance, if rounding is not to hide it


class Pair:
    """`a`, `b`, `both` and `total` are weights, which on a fair wheel are counts of pockets."""

    def __init__(self, experiment: Experiment, event: Event, clue: Event) -> None:
        self.experiment, self.event, self.clue = experiment, event, clue
        self.shared = event.outcomes & clue.outcomes
        self.a, self.b, self.both = map(experiment.weight, (event.outcomes, clue.outcomes, self.shared))
        self.total = sum(experiment.weights.values())

    @property
    def is_usable(self) -> bool:
        """Neither event is rare or contains the other, and it is possible that neither happens."""
        is_common = min(self.a, self.b) >= self.total / 10
        either = self.a + self.b - self.both
        return is_common and max(self.a, self.b) < either < self.total and len(self.shared) <= MOST_SHARED

    @property
    def is_independent(self) -> bool:
        return self.is_usable and self.both * self.total == self.a * self.b

    @property
    def is_exclusive(self) -> bool:
        return self.is_usable and not self.shared

    @property
    def is_plainly_dependent(self) -> bool:
        """They can both happen, and B changes the chance of A by enough to see."""
        overlap = self.is_usable and self.both > 0
        return overlap and abs(self.both / self.b - self.a / self.total) >= LEAST_CHANGE

    @property
    def is_hard_to_guess(self) -> bool:
        """They are plainly dependent, and P(A | B) is not in halves, thirds or quarters."""
        return self.is_plainly_dependent and Fraction(self.both, self.b).denominator > 4

    @property
    def facts(self) -> list[str]:
        return [*self.experiment.facts, *self.event.facts, *self.clue.facts]

    @property
    def setting(self) -> str:
        return joined([self.experiment.description, naming(self.event.statement, self.clue.statement)])

    @property
    def shared_text(self) -> str:
        labels = [label for label in self.experiment.weights if label in self.shared]
        fitting = plural(
            "Only {outcomes} fits both.",
            "The outcomes that fit both are {outcomes}.",
            len(labels),
            outcomes=listed(labels),
        )
        is_biased = len(set(self.experiment.weights.values())) > 1
        return joined([fitting, message("Count each one by its shares of chance.") if is_biased else ""])

    def chance(self, weight: int) -> Fraction:
        return Fraction(weight, self.total)

    def ratio(self, weight: int) -> str:
        """A chance as a student counts it: 18/38, not 9/19."""
        return f"{weight}/{self.total}"

    def simulation(self, result: Callable[["NDArray[Any]", "NDArray[Any]"], "NDArray[Any]"]) -> Simulation:
        """`result` is given whether A happened in each try, and whether B did."""
        weights = self.experiment.weights

        def run(luck: "Luck", tries: int) -> "NDArray[Any]":
            import numpy as np

            outcomes = luck.choice(len(weights), tries, p=[each / self.total for each in weights.values()])
            a, b = (
                np.array([label in each.outcomes for label in weights]) for each in (self.event, self.clue)
            )
            return result(a[outcomes], b[outcomes])

        return Simulation(message("Each try starts afresh, and gives one outcome."), run)

    @property
    def simulation_given_clue(self) -> Simulation:
        """Of P(A | B)."""
        simulation = self.simulation(lambda a, b: a[b])
        return replace(simulation, one_try=joined([simulation.one_try, fits_if(self.clue.statement)]))


def draw_pair(version: Version, fits: Callable[[Pair], bool], experiment: Experiment | None = None) -> Pair:
    """Of any experiment, unless one is named."""

    def draw() -> Pair:
        chosen = experiment or draw_experiment(version)
        event, clue = (version.pick(version.pick(chosen.families)) for _ in range(2))
        return Pair(chosen, event, clue)

    return first_fitting(draw, fits)


def fits_if(clue: str) -> str:
    """Which tries the simulation of a conditional chance keeps."""
    return message("It fits if {clue}.", clue=clue)


def naming(event: str, clue: str) -> str:
    return message("A is the event that {event}. B is the event that {clue}.", event=event, clue=clue)
