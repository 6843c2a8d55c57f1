"""Axes with round labels that keep their unit, and that show nothing impossible.

A label may be a message, which `with_readers_numbers` then writes.
"""

import math
from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias

from roulette.text.numbers import money, number_text
from roulette.text.words import Words
from roulette.ui.charts.theme import label

Axis: TypeAlias = dict[str, Any]


def round_ticks(low: float, high: float, most: int = 6) -> list[int]:
    """Whole numbers from `low` to `high`, a step of 1, 2 or 5 times a power of ten apart.

    >>> round_ticks(0, 1000), round_ticks(-3, 3, most=4)
    ([0, 200, 400, 600, 800, 1000], [-2, 0, 2])
    """
    first, last = math.ceil(low), math.floor(high)
    steps = (size * 10**power for power in range(len(str(last - first)) + 1) for size in (1, 2, 5))
    step = next(step for step in steps if last // step + -first // step < most)
    return list(range(first + -first % step, last + 1, step))


def spins_axis(spins: int, words: Words, *, least: int = 10, most_labels: int = 6) -> Axis:
    """An axis from 0 to `spins`, or to `least` while there are fewer. The last label carries the unit."""
    end = max(spins, least, 1)
    axis = _labelled(round_ticks(0, end, most_labels), number_text)
    axis["ticktext"][-1] = label(words.plural("{count} spin", "{count:,} spins", axis["tickvals"][-1]))
    return axis | {"range": [0, end * 1.01], "showgrid": False, "zeroline": False, "tickangle": 0}


def cash_axis(
    low: float, high: float, currency: str, words: Words, *, floor: float | None = 0, most_labels: int = 6
) -> Axis:
    """Shows `low` to `high` with a margin, but never less than `floor`. A net has no floor: None."""
    margin = max((high - low) / 25, 1)
    bottom = low - margin if floor is None else max(low - margin, min(floor, low))
    ticks = round_ticks(bottom, high + margin, most_labels)
    text = number_text if words.neutral else partial(money, currency=currency)
    axis = _labelled(ticks, lambda amount: label(words.of(text(amount))))
    return axis | {"range": [bottom, high + margin], "zeroline": floor is None}


def bars_axis(low: float, high: float, width: float) -> Axis:
    """Leaves room for bars `width` wide at `low` and `high`, but labels no value across 0 from them all."""
    ends = [low - 0.6 * width, high + 0.6 * width]
    ticks = round_ticks(max(ends[0], 0) if low >= 0 else ends[0], ends[1], most=7)
    axis = _labelled(ticks, number_text)
    return axis | {"range": ends, "showgrid": False, "zeroline": False}


def _labelled(ticks: list[int], text: Callable[[int], str]) -> Axis:
    return {"tickvals": ticks, "ticktext": [text(tick) for tick in ticks], "hoverformat": ",.2~f"}
