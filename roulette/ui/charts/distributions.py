"""A distribution as bars, and observed values as a histogram under their exact distribution."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from statistics import NormalDist
from typing import Any

from roulette.probability.distribution import Distribution
from roulette.text.messages import message
from roulette.text.numbers import chance_text, number_text
from roulette.text.words import Words
from roulette.ui.charts.axes import bars_axis
from roulette.ui.charts.bins import Bins
from roulette.ui.charts.numbers import figure_for
from roulette.ui.charts.theme import PALETTE, SERIES, Figure, Trace, label, with_summary

_OUTCOME, _EXACT, _OBSERVED = message("Outcome"), message("Exact"), message("Observed")


class _Scale:
    """The bins that some distributions share. Outcomes that are not whole are binned in a small `unit`."""

    def __init__(self, shown: Sequence[Distribution], words: Words, edge: int | None) -> None:
        self._words = words
        values: list[Any] = sorted({value for each in shown for value in each.values})
        self._whole = all(value == int(value) for value in values)
        gap = min((high - low for low, high in pairwise(values)), default=1)
        self._zero: float = 0 if self._whole else float(values[0])
        self._unit: float = 1 if self._whole else float(gap) / 840
        self._bins = Bins(*map(self._weights, shown), edge=edge if self._whole else None)
        self._width = self._bins.width * self._unit
        self._widest = min(self._width, (self._bins.high - self._bins.low) * self._unit / 4) or self._width

    def trace(self, distribution: Distribution, name: str) -> Trace:
        shares = self._bins.shares(self._weights(distribution))
        notes = []
        for each, share in shares.items():
            low, high = (number_text(self._value(end)) for end in each)
            span = low if low == high else message("{low} to {high}", low=low, high=high)
            notes.append(self._words("{what}: {chance}", what=span, chance=chance_text(share)))
        return {
            "name": label(self._words.of(name)),
            "x": [self._value(each.middle) for each in shares],
            "y": list(shares.values()),
            "customdata": list(map(label, notes)),
            "hovertemplate": "%{customdata}",
        }

    def bars(self, distribution: Distribution, name: str, colour: str) -> Trace:
        cells = self._bins.shares(self._weights(distribution))
        widths = [0.85 * min(self._bins.width_of(cell) * self._unit, self._widest) for cell in cells]
        return self.trace(distribution, name) | {"type": "bar", "width": widths, "marker": {"color": colour}}

    def curve(self, normal: NormalDist) -> Trace:
        """A normal curve on the bars' scale: the chance of a bin's width around each value."""
        x = [normal.mean + normal.stdev * step / 20 for step in range(-70, 71)]
        heights = [normal.pdf(value) * self._width for value in x]
        style = {"mode": "lines", "line": {"color": SERIES[1], "width": 2.5}, "hoverinfo": "skip"}
        return {"name": self._words("Normal curve"), "x": x, "y": heights, **style}

    def framed(
        self, traces: list[Trace], across: str, up: str, normal: NormalDist | None, include: Sequence[float]
    ) -> Figure:
        places = [*include, *(x for trace in traces for x in trace["x"])]
        axis = bars_axis(min(places), max(places), self._widest * (1 if len(set(places)) > 1 else 4))
        if not self._whole:
            axis |= {"tickvals": None, "ticktext": None}
        return figure_for(
            self._words,
            [*traces, self.curve(normal)] if normal and normal.stdev else traces,
            showlegend=True,
            xaxis=axis | {"title": {"text": label(self._words.of(across))}},
            yaxis={"title": {"text": up}, "tickformat": "~%", "rangemode": "tozero"},
        )

    def _weights(self, distribution: Distribution) -> dict[int, Any]:
        if self._whole:
            return {int(value): chance for value, chance in distribution.items()}
        return {round((value - self._zero) / self._unit): chance for value, chance in distribution.items()}

    def _value(self, place: float) -> float:
        return self._zero + place * self._unit


def distribution_chart(
    distribution: Distribution,
    title: str = _OUTCOME,
    *,
    name: str = _EXACT,
    colour: str = SERIES[0],
    words: Words | None = None,
    normal: NormalDist | None = None,
    edge: int | None = None,
    include: Sequence[float] = (),
) -> Figure:
    """A bar chart of a distribution.

    `normal` adds that curve. No bar mixes `edge` with greater values. The axis reaches `include`.
    """
    words = words or Words.in_force()
    scale = _Scale([distribution], words, edge)
    return scale.framed([scale.bars(distribution, name, colour)], title, words("Chance"), normal, include)


def histogram_chart(
    observed: Distribution | list[int],
    exact: Distribution | None,
    title: str = _OUTCOME,
    *,
    name: str = _OBSERVED,
    colour: str = SERIES[0],
    words: Words | None = None,
    normal: NormalDist | None = None,
    edge: int | None = None,
    include: Sequence[float] = (),
) -> Figure:
    """Bars for the share of the `observed` values in each bin, and a marker for its `exact` chance."""
    if not isinstance(observed, Distribution):
        observed = Distribution(Counter(observed))
    words = words or Words.in_force()
    scale = _Scale([observed] if exact is None else [exact, observed], words, edge)
    traces = [scale.bars(observed, name, colour)]
    if exact is not None:
        rim = {"color": PALETTE["night"], "width": 1}
        marker = {"color": PALETTE["ink"], "symbol": "diamond", "size": 7, "line": rim}
        points = {"type": "scatter", "mode": "markers", "marker": marker, "cliponaxis": False}
        traces.append(scale.trace(exact, _EXACT) | points)
    return scale.framed(traces, title, words("Share"), normal, include)


def plotly_figure(chart: Figure, summary: str) -> Any:
    """Plotly's own figure for a notebook, where it can be zoomed and edited. `summary` is its finding."""
    import plotly.graph_objects as go

    free = {"fixedrange": False}
    described = go.Figure(with_summary(chart, Words.in_force().of(summary)))
    return described.update_layout(xaxis=free, yaxis=free, dragmode="zoom", margin={"t": 48})
