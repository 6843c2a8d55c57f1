"""`CutOffPlot`: a dot for each sample, and a cut-off that a mouse, a finger or the keys can move."""

import math
from collections import Counter
from fractions import Fraction
from typing import Any

import traitlets
from anywidget import AnyWidget

from roulette.lessons.units.sampling.sampler import Sampler, Tails
from roulette.ui.charts.axes import round_ticks
from roulette.ui.kit.assets import script

MOST_COLUMNS = 130


class CutOffPlot(AnyWidget):
    """The browser only draws `picture` and moves `cut`. Both are in a `Sampler`'s places."""

    _esm = script(__file__, "dot_plot")
    picture = traitlets.Dict().tag(sync=True)
    cut = traitlets.Int().tag(sync=True)
    name = traitlets.Unicode().tag(sync=True)  # of the cut-off
    text = traitlets.Unicode().tag(sync=True)  # under the axis
    summary = traitlets.Unicode().tag(sync=True)


def picture(sampler: Sampler, low: int, high: int, cut: int, tails: Tails) -> dict[str, Any]:
    """Each column is its middle, its count outside the tails, and its count in them."""
    width = math.ceil((high - low + 1) / MOST_COLUMNS)

    def middle(place: int) -> float:
        return place - (place - low) % width + (width - 1) / 2

    stacks: Counter[tuple[float, bool]] = Counter()
    for place, times in sampler.counts.items():
        stacks[middle(place), tails.hold(place)] += times
    latest = sampler.latest_place
    return {
        "low": low,
        "high": high,
        "width": width,
        "columns": [[at, stacks[at, False], stacks[at, True]] for at in sorted({at for at, _ in stacks})],
        "latest": None if latest is None else middle(latest),
        "tails": [end if 0 <= end <= sampler.last_place else None for end in tails],
        "ticks": [[float(sampler.place(tick)), sampler.text(tick)] for tick in _ticks(sampler, low, high)],
        "label": sampler.text(sampler.value(cut)),
    }


def _ticks(sampler: Sampler, low: int, high: int) -> list[Fraction]:
    first, last = sampler.value(low), sampler.value(high)
    scale = 10 ** max(0, 1 - math.floor(math.log10(last - first or 1)))
    return [Fraction(tick, scale) for tick in round_ticks(float(first * scale), float(last * scale))]
