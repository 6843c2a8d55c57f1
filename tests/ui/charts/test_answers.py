import plotly.graph_objects as go
import pytest

from roulette import Experiment, systems
from roulette.text.words import Words
from roulette.ui.charts.answers import duration_chart, fan_chart, run_chart


def fan(system, *, with_exact=True):
    experiment = Experiment("european", system, 100, 200, 200)
    exact = experiment.exact()
    chart = fan_chart(experiment.simulate(2000, seed=1), exact if with_exact else None)
    return exact, {trace["name"]: trace for trace in chart["data"]}, go.Figure(chart).layout


def test_the_median_agrees_with_the_exact_chance_of_ruin():
    exact, traces, layout = fan(systems.Martingale("red"))
    assert exact.p_ruin > 0.5
    assert traces["Median"]["y"][-1] == 0
    assert layout.legend.title.text.startswith("Exact")


def test_a_simulated_fan_says_how_many_runs_made_it():
    _, traces, layout = fan(systems.Martingale("red"), with_exact=False)
    assert layout.legend.title.text.endswith("from 1,000 runs")
    assert "Exact mean" not in traces


def test_a_fan_ends_when_play_has_and_shows_no_debt():
    _, traces, layout = fan(systems.Bold("red"))
    assert traces["Median"]["x"] == [0, 1]
    assert layout.xaxis.range[1] < 2
    assert layout.yaxis.range[0] == 0


def test_a_run_is_drawn_spin_by_spin():
    assert go.Figure(run_chart([5, 4, 2, 6], "$")).data[0].y == (5, 4, 2, 6)


def test_a_few_long_runs_neither_blur_the_first_spins_nor_squeeze_the_charts():
    answer = Experiment("european", systems.Flat("dozen 1"), bankroll=1).simulate(1000, seed=3)
    most = answer.duration.quantile(0.99)
    assert answer.fan.spins[-1] > max(2001, 3 * most)
    chart = go.Figure(fan_chart(answer))
    assert all(line.x[5] <= 10 for line in chart.data)
    assert chart.layout.xaxis.title.text == f"At least 99% are over by spin {most:,}"

    chart = go.Figure(duration_chart(answer.duration, None, Words(), "#ffffff"))
    assert chart.layout.xaxis.title.text.endswith(f"{most + 1:,} or more)")
    assert chart.data[0].x[-1] == most + 1
    assert chart.data[0].y[-1] == pytest.approx(1 - answer.duration.cdf(most))
