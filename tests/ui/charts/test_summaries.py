"""A chart tells a screen reader what it shows. The figures here are worked out by hand."""

import html

import pytest

from roulette import Experiment, Rules, systems, wins
from roulette.ui.charts.theme import summary_of
from roulette.ui.kit.plot import Plot
from roulette.wheel_tests.fairness import fairness
from tests.ui.lab.page import Page
from tests.ui.shown import untold_charts

# Two bets of $1 on red, from $2: lose both (20/38)² = 27.7%, win both (18/38)² = 22.4%.
TWO_SPINS = Experiment("american", systems.Flat("red", unit=1), bankroll=2, spins=2)


def said(figure):
    return summary_of(figure.to_dict())


def test_a_plot_in_a_notebook_carries_its_finding():
    exact = TWO_SPINS.exact()
    assert said(exact.plot()) == (
        "Exact: at least nine in ten runs end between $0 and $4, and the median is $2. "
        "From a start of $2, 22.4% end ahead and 27.7% are ruined."
    )
    assert said(exact.plot("fan")).startswith("Exact: by spin 2 the mean has gone from $2 to $1.89.")
    assert said(exact.duration.plot()) == "Half of the runs are over by spin 2, and nine in ten by spin 2."
    assert said(wins("american", "red", 2).plot()).endswith("No outcome is likelier than 1, at 49.9%.")
    run = TWO_SPINS.play(seed=1)
    assert said(run.plot()).startswith(f"By spin 2 it goes from $2 to ${run.final}.")
    assert said(fairness([*Rules.load("european").pockets] * 9 + ["17"] * 30).plot()).endswith(
        "Outside the band: 17 with 39. The counts run from 9 to 39."
    )


def test_a_summary_never_passes_off_a_simulation_as_exact():
    simulated, exact = TWO_SPINS.simulate(runs=50, seed=1), TWO_SPINS.exact()
    assert said(simulated.plot(exact=exact)).startswith("Simulated (50 runs)")
    assert said(simulated.plot("fan")).startswith("Simulated (50 runs)")
    assert said(simulated.plot("fan", exact=exact)).startswith("Exact")  # as the bands are


def test_a_plot_widget_takes_the_summary_from_a_notebooks_figure():
    figure = TWO_SPINS.exact().plot()
    assert "27.7%" in Plot(figure.to_dict()).summary
    (note,) = figure.layout.annotations
    assert html.unescape(note.text) == said(figure) and "$" not in note.text


@pytest.mark.parametrize("meta", [None, "text", ["a list"], {}])
def test_any_other_figure_has_no_summary(meta):
    assert summary_of({"layout": {"meta": meta}}) == ""


def test_every_chart_of_the_lab_tells_its_finding():
    page = Page()
    for step, finding in [
        ("Final cash", "to $86.24"),
        ("Duration", "Half of the runs are over by spin"),
        ("Every bet", "to 583.8% (number). The house edge is 2.7%."),  # √(36² · 1/37 · 36/37)
        ("Running average", "−0.0270 a spin"),
    ]:
        page.click(step)
        assert finding in " ".join(plot.summary for plot in page.shown(Plot))
        assert untold_charts(page.shown()) == []
