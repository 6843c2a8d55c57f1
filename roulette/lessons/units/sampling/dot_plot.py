"""The data of dot_plot.element.js: a dot for each sample, and a cut-off that the student can move."""

import math
from collections import Counter
from fractions import Fraction
from typing import Any

from roulette.lessons.units.sampling.sampler import Sampler, Samples, Tails
from roulette.text.words import Words
from roulette.ui.charts.axes import round_ticks

MOST_COLUMNS = 130


def picture(
    sampler: Sampler, samples: Samples, low: int, high: int, cut: int, tails: Tails, words: Words
) -> dict[str, Any]:
    """What to draw, in the sampler's places.

    Each column is its middle, its count outside the tails, and its count in them.
    """
    width = math.ceil((high - low + 1) / MOST_COLUMNS)

    def middle(place: int) -> float:
        return place - (place - low) % width + (width - 1) / 2

    stacks: Counter[tuple[float, bool]] = Counter()
    for place, times in samples.counts.items():
        stacks[middle(place), tails.hold(place)] += times
    latest = samples.latest_place
    return {
        "low": low,
        "high": high,
        "width": width,
        "columns": [[at, stacks[at, False], stacks[at, True]] for at in sorted({at for at, _ in stacks})],
        "latest": None if latest is None else middle(latest),
        "tails": [end if 0 <= end <= sampler.last_place else None for end in tails],
        "ticks": [
            [float(sampler.place(tick)), words.of(sampler.text(tick))] for tick in _ticks(sampler, low, high)
        ],
        "cut": cut,
        "label": words.of(sampler.text(sampler.value(cut))),
        # So that the handle can be labelled while it is ahead of the picture.
        "values": {"origin": float(sampler.origin), "step": float(sampler.step), "digits": sampler.digits},
        "numbers": words.number_format.for_scripts,
    }


def _ticks(sampler: Sampler, low: int, high: int) -> list[Fraction]:
    first, last = sampler.value(low), sampler.value(high)
    scale = 10 ** max(0, 1 - math.floor(math.log10(last - first or 1)))
    return [Fraction(tick, scale) for tick in round_ticks(float(first * scale), float(last * scale))]
