"""What some bets net, with the gains set apart from the rest."""

from statistics import NormalDist
from typing import Any

from roulette.probability.distribution import Distribution
from roulette.text.messages import plural
from roulette.text.numbers import chance_text
from roulette.text.words import Words
from roulette.ui.charts.distributions import distribution_chart, plotly_figure
from roulette.ui.charts.summaries import distribution_summary
from roulette.ui.charts.theme import PALETTE, SERIES, bold


def net_figure(net: Distribution, spins: int, normal: NormalDist | None) -> Any:
    words = Words.in_force()
    title = plural("Net after {count} spin", "Net after {count:,} spins", spins)
    chart = distribution_chart(net, title, normal=normal, edge=0)
    bars = chart["data"][0]
    gains, others = [x for x in bars["x"] if x > 0], [x for x in bars["x"] if x <= 0]
    if gains and others and all(value == int(value) for value in net.values):  # or a bar may hold both
        bars["marker"] = {"color": [PALETTE["win"] if x > 0 else SERIES[0] for x in bars["x"]]}
        between = (max(others) + min(gains)) / 2
        ahead = words("Ahead: {chance}", chance=chance_text(net.probability(lambda value: value > 0)))
        line = {"color": PALETTE["ink"], "dash": "dash", "width": 1.5}
        place = {"x": between, "y": 1, "yref": "paper", "xanchor": "left", "yanchor": "top"}
        chart["layout"] |= {
            "shapes": [
                {
                    "type": "line",
                    "x0": between,
                    "x1": between,
                    "y0": 0,
                    "y1": 1,
                    "yref": "paper",
                    "line": line,
                }
            ],
            "annotations": [place | {"text": bold(ahead), "showarrow": False, "bgcolor": PALETTE["panel"]}],
        }
    return plotly_figure(chart, distribution_summary(net))
