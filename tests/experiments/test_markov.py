"""`Experiment.chain()`, against textbook formulas, linear algebra and the exact engine."""

import math
import re
from fractions import Fraction
from typing import NamedTuple

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from roulette import Experiment, RouletteError, Rules, systems
from roulette.experiments.markov.chain import MAX_STATES
from roulette.play.recipe import Reaction, Recipe
from roulette.ui.charts.chain_layout import chain_layout
from tests.experiments.own_systems import OWN

P, Q = Fraction(18, 38), Fraction(20, 38)
WAITING = Recipe({"red": 1}, 1, Reaction("reset"), Reaction("multiply", 2), wait=2).system(
    Rules.load("european")
)


def labels(chain):
    return [state.label for state in chain.states]


def test_flat_play_is_the_gamblers_ruin():
    chain = Experiment("american", systems.Flat("red"), bankroll=3, goal=7).chain()
    assert [(state.cash, state.ending) for state in chain.states] == [
        (0, "ruin"),
        *((cash, None) for cash in range(1, 7)),
        (7, "goal"),
    ]
    assert chain.start == 3 and chain.matrix[3] == [0, 0, Q, 0, P, 0, 0, 0]
    assert chain.matrix[0][0] == chain.matrix[7][7] == 1
    assert {type(chance) for row in chain.matrix for chance in row} == {Fraction}
    goal = [(1 - (Q / P) ** cash) / (1 - (Q / P) ** 7) for cash in range(8)]
    assert chain.chances() == goal and chain.chances("ruin") == [1 - chance for chance in goal]
    assert chain.mean_spins() == [(cash - 7 * goal[cash]) / (Q - P) for cash in range(8)]


def test_bold_play_from_a_fifth_of_the_goal():
    chain = Experiment("american", systems.Bold("red"), bankroll=20, goal=100).chain()
    assert [state.cash for state in chain.states] == [0, 20, 40, 60, 80, 100]
    assert chain.chances()[chain.start] == P**3 * (1 + Q) / (1 - P**2 * Q**2)


def test_a_stake_in_prison_is_a_state():
    chain = Experiment("en-prison", systems.Flat("red"), bankroll=2, goal=4).chain()
    assert labels(chain) == ["€0, €2 in prison", "€0, ruin", "€2, stakes €2", "€4, goal"]
    assert chain.chances()[chain.start] == Fraction(36, 73)  # h = 18/37 + (1/37)(1/2)h


def test_a_last_spin_is_counted_in_the_state():
    chain = Experiment("american", systems.Flat("red"), bankroll=1, goal=3, spins=2).chain()
    assert labels(chain) == ["$0, ruin", "$1, spin 1", "$1, no spins left", "$2, spin 2", "$3, goal"]
    assert [chain.chances(end)[chain.start] for end in ("goal", "ruin", "playing")] == [P * P, Q, P * Q]


def test_a_stop_loss_can_be_overshot_and_a_stake_can_be_too_dear():
    stopped = Experiment("european", systems.Martingale("red"), bankroll=10, goal=11, stop_loss=2).chain()
    assert labels(stopped) == ["$7, quits", "$9, stakes $2", "$10, stakes $1", "$11, goal"]
    short = Experiment("european", systems.Martingale("red"), bankroll=2, goal=3, when_short="quit").chain()
    assert labels(short) == ["$1, quits", "$2", "$3, goal"]


def test_positions_that_play_alike_are_one_state():
    """With $1, the Martingale stakes it whether it would like to stake 2 or 4."""
    chain = Experiment("european", systems.Martingale("red"), bankroll=3, goal=6).chain()
    assert [state.cash for state in chain.states].count(1) == 1


class Streak(NamedTuple):
    losses: int


class Counting(systems.System):
    start = Streak(0)

    def stake(self, state, turn):
        return ("black", 1) if state.losses else 1

    def update(self, state, result):
        return Streak(int(result.net < 0))


class SittingOut(systems.System):
    """For good, after a loss."""

    start = "<i>keen"

    def stake(self, state, turn):
        return int(state == self.start)

    def update(self, state, result):
        return state if result.net > 0 else "sulking"


def test_labels_give_a_systems_memory_in_words():
    def said(system, cash=4):
        return labels(Experiment("european", system, bankroll=cash, goal=cash + 4).chain())

    assert {"$3, on black, losses=1", "$4, on red, losses=0"} <= set(said(Counting()))
    assert {"$4, stakes $1, step 1", "$3, stakes $1, step 2"} <= set(said(systems.Fibonacci()))
    assert "$4, sits out, run of 1, $1 is due" in said(WAITING)


def test_play_that_may_never_stop_is_shown_as_such_and_a_memory_stays_text():
    chain = Experiment("american", SittingOut(), bankroll=2, goal=4).chain()
    assert chain.chances()[chain.start] == P * P and chain.mean_spins()[chain.start] == math.inf
    assert "Play may go on for ever." in repr(chain)
    assert "<i>" not in chain._repr_html_() + str(chain.plot().to_dict()["data"])


def test_a_system_with_hidden_memory_is_refused():
    class Hidden(systems.System):
        def stake(self, state, turn):
            seen.append(1)
            return 1 + len(seen) % 2

    seen = []
    with pytest.raises(RouletteError, match="Hidden"):
        Experiment("european", Hidden(), bankroll=2, goal=4).chain()


SYSTEMS = [
    *(kind(bet) for kind in systems.CLASSIC.values() for bet in ("red", "dozen 1", {"red": 1, "odd": 1})),
    *OWN,
    WAITING,
]


@pytest.mark.slow
@settings(max_examples=120, deadline=None, derandomize=True)
@given(
    table=st.sampled_from(["european", "american", "french", "en-prison"]),
    system=st.sampled_from(SYSTEMS),
    cash=st.integers(2, 5),
    more=st.integers(1, 4),
    spins=st.sampled_from([None, None, 0, 1, 3]),
    stop_loss=st.sampled_from([None, 2]),
    when_short=st.sampled_from(["all-in", "reset", "quit"]),
)
def test_it_agrees_with_the_exact_engine(table, system, cash, more, spins, stop_loss, when_short):
    chip = Rules.load(table).chip
    assume(chip == 1 or system is not WAITING)  # its first stake is 1
    trial = Experiment(
        table, system, cash * chip, (cash + more) * chip, spins, when_short, stop_loss=stop_loss
    )
    try:
        chain = trial.chain()
    except RouletteError as error:
        assert "too many to read" in str(error)
        return
    answer, size = trial.exact(progress=False), len(chain.states)
    assert all(sum(row) == 1 for row in chain.matrix)
    assert len(set(labels(chain))) == len(set(chain_layout(chain).places)) == size
    for ending in ("goal", "ruin", "quit", "playing"):
        solved = chain.chances(ending)
        assert solved == [sum(p * h for p, h in zip(row, solved, strict=True)) for row in chain.matrix]
        assert solved[chain.start] == pytest.approx(getattr(answer, f"p_{ending}"), abs=1e-9)
    assert chain.mean_spins()[chain.start] == pytest.approx(answer.mean_spins)
    at_last = np.linalg.matrix_power(np.array(chain.matrix, float), 2**16)[chain.start]
    assert at_last @ [state.cash for state in chain.states] == pytest.approx(answer.mean_final)
    assert repr(chain) and chain._repr_html_()


def test_the_limit_on_states():
    assert len(Experiment("european", systems.Flat(), bankroll=9, goal=49).chain().states) == MAX_STATES == 50
    with pytest.raises(RouletteError, match="more than 50 states"):
        Experiment("european", systems.Flat(), bankroll=9, goal=50).chain()


class Tally(systems.System):
    """It never forgets, so only a last spin makes its chain finite."""

    start = 0

    def stake(self, spins, turn):
        return 1

    def update(self, spins, result):
        return spins + 1


@pytest.mark.parametrize(
    ("system", "asked"),
    [
        (systems.Martingale(), {"bankroll": 100, "goal": 200}),
        (systems.Labouchere(unit=5), {"bankroll": 1000}),
        (systems.Flat(), {"bankroll": 5, "goal": 10, "spins": 200}),
        (systems.Flat(17), {"bankroll": 100, "spins": 1_000_000}),
        (systems.OscarsGrind({"red": 2, "0": 1}), {"bankroll": 300, "goal": 400, "stop_loss": 150}),
        (systems.Flat(), {"bankroll": 1, "goal": 1000}),
        (Tally(), {"bankroll": 5, "goal": 10}),
    ],
)
def test_the_smaller_question_fits(system, asked):
    with pytest.raises(RouletteError, match="too many to read") as refusal:
        Experiment("european", system, **asked).chain()
    changes, count = re.search(r"`(.*)` it has (\d+)", str(refusal.value)).groups()
    chain = Experiment("european", system, **asked | eval(f"dict({changes})")).chain()
    assert len(chain.states) == int(count) > 2


def test_a_notebook_shows_the_matrix_and_the_equations():
    chain = Experiment("american", systems.Flat("red"), bankroll=1, goal=3).chain()
    for shown in (repr(chain), re.sub("<[^>]*>", "", chain._repr_html_())):
        assert "h₁ = 10/19 h₀ + 9/19 h₂" in shown and "h₃ = 1" in shown
        assert "From $1, the chance of reaching the goal is 81/271 = 29.89%." in shown
    assert re.search(r"1: \$1 \(start\) +10/19 +0 +9/19 +0\n", repr(chain))


def test_the_diagram_has_every_arrow_and_squares_for_absorbing_states():
    figure = Experiment("american", systems.Flat("red"), bankroll=1, goal=3).chain().plot()
    by_symbol = {trace.marker.symbol: trace for trace in figure.data}
    assert by_symbol["square"].customdata == ("0: $0, ruin", "3: $3, goal")
    assert [trace.x for trace in figure.data if trace.marker.symbol == "circle"] == [(1,), (2,)]
    arrows = {note for trace in figure.data if trace.marker.symbol == "arrow" for note in trace.customdata}
    assert arrows == {"$1 → $0, ruin: 10/19", "$1 → $2: 9/19", "$2 → $1: 10/19", "$2 → $3, goal: 9/19"}


def test_a_question_that_is_over_at_once_has_one_state():
    chain = Experiment("european", systems.Flat(), bankroll=5, goal=5).chain()
    assert chain.matrix == [[1]] and chain.plot().data and "100.00%" in repr(chain)
