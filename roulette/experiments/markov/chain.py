"""`MarkovChain`: an experiment's states, its transition matrix, and what its first-step equations give."""

import math
from fractions import Fraction
from functools import cached_property
from typing import Any

from roulette.errors import quoted, refused
from roulette.experiments.markov.first_step import can_reach, chances_of_reaching, solve
from roulette.experiments.markov.labels import ENDING_NAMES, labelled
from roulette.experiments.markov.smaller import no_smaller_question, smaller_question
from roulette.experiments.markov.states import Transitions, transitions
from roulette.experiments.markov.write_up import as_html, as_text
from roulette.experiments.scenario import Scenario
from roulette.text.markup import Markup

MAX_STATES = 50


class MarkovChain:
    """`states` are in order of cash, and play begins in `states[start]`.

    `matrix[i][j]` is the chance of going from state i to state j in one spin, as a Fraction. `rows[i]` has
    the same chances without the zeros, by j.
    """

    def __init__(self, experiment: Scenario, found: Transitions) -> None:
        self.experiment, self.rows, self.start = experiment, found.rows, found.start
        self.states = labelled(experiment, found.states)

    @cached_property
    def matrix(self) -> list[list[Fraction]]:
        return [[row.get(to, Fraction(0)) for to in range(len(self.rows))] for row in self.rows]

    def chances(self, ending: str = "goal") -> list[Fraction]:
        """From each state, the chance of ending in "goal", "ruin", "quit", or "playing" at the last spin."""
        if not isinstance(ending, str) or ending not in ENDING_NAMES:
            raise refused(
                "There is no ending {value}. Choose {names}.",
                value=quoted(ending),
                names=", ".join(ENDING_NAMES),
            )
        targets = self.ending_in(ending)
        solved = chances_of_reaching(self.rows, targets)
        return [solved.get(at, Fraction(at in targets)) for at in range(len(self.rows))]

    def mean_spins(self) -> list[Fraction | float]:
        """From each state, the mean number of spins to come. It is infinite where play may never stop."""
        stops, endless = self.ending_in(*ENDING_NAMES), self.may_never_stop
        places = range(len(self.rows))
        solved = solve(self.rows, {at: Fraction(1) for at in places if at not in stops | endless})
        return [math.inf if at in endless else solved.get(at, Fraction(0)) for at in places]

    def ending_in(self, *endings: str) -> set[int]:
        """The places of the absorbing states with those endings."""
        return {at for at, state in enumerate(self.states) if state.ending in endings}

    @cached_property
    def may_never_stop(self) -> set[int]:
        """The places of the states from which play can go on for ever, as when a system sits out for good."""
        can_stop = can_reach(self.rows, self.ending_in(*ENDING_NAMES))
        return can_reach(self.rows, set(range(len(self.rows))) - can_stop)

    def plot(self) -> Any:
        """A Plotly diagram of the states. The absorbing ones are squares."""
        from roulette.ui.charts.chain import chain_figure

        return chain_figure(self)

    def __repr__(self) -> str:
        return as_text(self)

    def _repr_html_(self) -> Markup:
        return as_html(self)


def readable_chain(trial: Scenario) -> MarkovChain:
    if found := transitions(trial, MAX_STATES):
        return MarkovChain(trial, found)
    if (smaller := smaller_question(trial, MAX_STATES)) is None:
        raise no_smaller_question(MAX_STATES)
    raise refused(
        "This chain has more than {most} states: too many to read. With `{changes}` it has {states}.",
        most=MAX_STATES,
        changes=", ".join(f"{name}={value}" for name, value in smaller.changes.items()),
        states=smaller.states,
    )
