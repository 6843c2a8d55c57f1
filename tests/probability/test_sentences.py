"""Answers in words."""

import pytest

from roulette import Experiment, RouletteError, Rules, odds, systems
from roulette.experiments.answer import FIGURES


@pytest.mark.parametrize(
    ("table", "bets", "spins", "figure", "said"),
    [
        ("american", {"red": 19}, 10, "mean", "On average you stake $190 and lose $10 of it: 5.26%."),
        ("fair", {"low": 10}, 1, "mean", "On average you stake $10 and break even."),
        (Rules.load("european", weights={"17": 4}), {17: 10}, 1, "mean", "and gain $26 on it: 260.00%."),
        ("european", {"red": 1}, 1, "p_ahead", "about 49 in 100 people are ahead: the chance is 48.65%."),
        ("european", {"red": 1, "black": 1}, 3, "p_ahead", "the chance of being ahead is 0.00%."),
        ("american", {"red": 1}, 1_000_000, "p_ahead", "the chance of being ahead is under 1 in a trillion."),
    ],
)
def test_the_net_of_some_bets(table, bets, spins, figure, said):
    assert odds(table, bets, spins).sentence(figure).endswith(said)


def test_an_answer_says_whether_it_is_exact():
    trial = Experiment("american", systems.Bold("red"), bankroll=19, goal=38)
    exact, simulated = trial.exact(), trial.simulate(100, seed=1)
    assert exact.sentence("p_goal") == "Exact. The chance of reaching the goal is 47.37%."
    assert exact.sentence("mean_loss") == "Exact. On average you stake $19 and lose $1 of it: 5.26%."
    for figure in FIGURES:
        said = simulated.sentence(figure)
        assert said.startswith("Simulated (100 runs). ") and simulated.text(figure) in said


def test_an_unknown_figure_is_refused():
    for answer in (odds("european", {"red": 1}), Experiment("european", systems.Flat(), spins=1).exact()):
        with pytest.raises(RouletteError, match="There is no figure 'luck'"):
            answer.sentence("luck")


def test_the_chart_of_a_net_marks_the_gains():
    figure = odds("european", {"red": 1}, spins=2).plot()
    (bars,) = figure.data
    assert bars.x == (-2, 0, 2) and bars.marker.color[0] == bars.marker.color[1] != bars.marker.color[2]
    assert "Ahead: 23.67%" in figure.layout.annotations[0].text  # (18/37)²
