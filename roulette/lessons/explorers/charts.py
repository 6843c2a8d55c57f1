"""The traces and axes that the lessons' pictures are made of."""

from collections.abc import Iterable, Sequence
from typing import Any

from roulette.lessons.explorers.trials import Ints
from roulette.probability.distribution import Distribution
from roulette.text.words import Words
from roulette.ui.charts.distributions import histogram_chart
from roulette.ui.charts.theme import PALETTE, SERIES, Figure, Trace, figure, translucent

PERCENT, COUNT = ".1~%", ",.3~f"


def line(name: str, x: Iterable[float], y: Iterable[float], colour: str = SERIES[0], **style: Any) -> Trace:
    stroke = {"color": colour, "width": 2.5} | style
    return {"name": name, "mode": "lines", "x": _plain(x), "y": _plain(y), "line": stroke}


def guide(name: str, x: Iterable[float], y: Iterable[float]) -> Trace:
    """What theory says, to hold the data against. It has no hover, which would answer an exercise."""
    return line(name, x, y, PALETTE["ink"], width=2, dash="dash") | {"hoverinfo": "skip"}


def bundle(words: Words, x: Sequence[float], rows: Iterable[Iterable[float]]) -> list[Trace]:
    """One run in bold, over the others."""
    bold, *others = rows
    faint = {"legendgroup": "others", "hoverinfo": "skip"}
    return [
        *(
            line(words("Other runs"), x, row, translucent(SERIES[1], 0.6), width=1)
            | faint
            | {"showlegend": not place}
            for place, row in enumerate(others)
        ),
        line(words("First run"), x, bold),
    ]


def dots(name: str, x: Iterable[float], y: Iterable[float], colour: str = SERIES[1], **style: Any) -> Trace:
    marker = {"color": colour, "size": 8} | style
    return {"name": name, "mode": "markers", "x": _plain(x), "y": _plain(y), "marker": marker}


def current(words: Words, x: float, y: float) -> Trace:
    return dots(words("Now"), [x], [y], SERIES[0], size=15, symbol="diamond")


def with_errors(trace: Trace, errors: Iterable[float]) -> Trace:
    return trace | {"error_y": {"array": _plain(errors), "color": trace["marker"]["color"]}}


def chart(traces: list[Trace], across: str, up: str, form: str = COUNT, **layout: Any) -> Figure:
    """`form` is the format of the upright axis. `xaxis` and `yaxis` add to the axes."""
    xaxis = {"title": {"text": across}, "tickformat": COUNT, "showgrid": False, "zeroline": False}
    yaxis = {"title": {"text": up}, "tickformat": form}
    return figure(
        traces,
        showlegend=True,
        legend={"traceorder": "normal"},
        xaxis=xaxis | layout.pop("xaxis", {}),
        yaxis=yaxis | layout.pop("yaxis", {}),
        **layout,
    )


def simulated(words: Words, values: Ints, exact: Distribution | None, across: str, **options: Any) -> Figure:
    """A histogram of simulated `values`, with their `exact` chances if those are known."""
    return histogram_chart(values.tolist(), exact, across, name=words("Simulated"), words=words, **options)


def with_mark(bars: Figure, x: float, name: str) -> Figure:
    """Adds an upright line, such as break-even or a critical value. Make `bars` to `include` it."""
    stroke = {"color": SERIES[2], "width": 2, "dash": "dot"}
    mark = {"type": "line", "x0": x, "x1": x, "y0": 0, "y1": 1, "yref": "paper", "line": stroke}
    bars["layout"]["shapes"] = [mark | {"name": name, "showlegend": True}]
    return bars


def _plain(values: Iterable[float]) -> list[float]:
    return [round(float(value), 5) for value in values]
