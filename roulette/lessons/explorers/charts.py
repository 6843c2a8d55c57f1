"""The traces and axes that the lessons' pictures are made of."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from roulette.lessons.explorers.trials import Ints
from roulette.probability.distribution import Distribution
from roulette.text.words import Words
from roulette.ui.charts.distributions import histogram_chart
from roulette.ui.charts.theme import PALETTE, SERIES, Figure, Trace, figure, translucent

PERCENT, COUNT = ".1~%", ",.3~f"
_TOO_SMALL_TO_SEE = 1e-10


def line(name: str, x: Iterable[float], y: Iterable[float], colour: str = SERIES[0], **style: Any) -> Trace:
    stroke = {"color": colour, "width": 2.5} | style
    return {"name": name, "mode": "lines", "x": _plain(x), "y": _plain(y), "line": stroke}


def light_line(name: str, x: Sequence[float], y: Iterable[float], colour: str, **style: Any) -> Trace:
    """A line whose `x` are evenly spaced, so that only their start and step need be sent."""
    trace = line(name, (), y, colour, **style)
    del trace["x"]
    return trace | {"x0": x[0], "dx": x[1] - x[0], "hoverinfo": "skip"}


def guide(name: str, x: Iterable[float], y: Iterable[float]) -> Trace:
    """What theory says, to hold the data against. It has no hover, which would answer an exercise."""
    return line(name, x, y, PALETTE["ink"], width=2, dash="dash") | {"hoverinfo": "skip"}


def bundle(words: Words, x: Sequence[float], rows: Iterable[Iterable[float]]) -> list[Trace]:
    """One run in bold, over the others. `x` is evenly spaced."""
    bold, *others = rows
    return [
        *(
            light_line(words("Other runs"), x, row, translucent(SERIES[1], 0.6), width=1)
            | {"legendgroup": "others", "showlegend": not place}
            for place, row in enumerate(others)
        ),
        line(words("First run"), x, bold),
    ]


def dots(name: str, x: Iterable[float], y: Iterable[float], colour: str = SERIES[1], **style: Any) -> Trace:
    marker = {"color": colour, "size": 8} | style
    return {"name": name, "mode": "markers", "x": _plain(x), "y": _plain(y), "marker": marker}


def current(words: Words, x: float, y: float) -> Trace:
    return dots(words("Now"), [x], [y], SERIES[0], size=15, symbol="diamond")


def with_errors(trace: Trace, margins: Iterable[float]) -> Trace:
    """Adds error bars, which reach one margin of error each way."""
    return trace | {"error_y": {"array": _plain(margins), "color": trace["marker"]["color"]}}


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


def drawable(exact: Distribution) -> Distribution:
    """The same chances as floats, without those too small to see. It is far quicker to draw, so keep it."""
    chances = ((value, float(chance)) for value, chance in exact.items())
    return Distribution({value: chance for value, chance in chances if chance > _TOO_SMALL_TO_SEE})


def simulated(words: Words, values: Ints, exact: Distribution | None, across: str, **options: Any) -> Figure:
    """A histogram of simulated `values`, with their `exact` chances if those are known."""
    return histogram_chart(values.tolist(), exact, across, name=words("Simulated"), words=words, **options)


def with_mark(bars: Figure, x: float, name: str) -> Figure:
    """Adds an upright line, such as break-even or a critical value. Make `bars` to `include` it."""
    stroke = {"color": SERIES[2], "width": 2, "dash": "dot"}
    mark = {"type": "line", "x0": x, "x1": x, "y0": 0, "y1": 1, "yref": "paper", "line": stroke}
    backing = mark | {"line": {"color": PALETTE["panel"], "width": 4}}  # or it would not show on a bar
    bars["layout"]["shapes"] = [backing, mark | {"name": name, "showlegend": True}]
    return bars


def _plain(values: Iterable[float]) -> list[float]:
    """Numbers that are short in JSON."""
    numbers = np.round(values if isinstance(values, np.ndarray) else np.fromiter(values, float), 5)
    plain: list[float] = (numbers if (numbers % 1).any() else numbers.astype(int)).tolist()
    return plain
