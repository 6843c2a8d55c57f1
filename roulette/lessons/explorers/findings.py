"""Parts of a chart's finding: what a screen reader says in place of the picture."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from roulette.lessons.explorers.trials import Ints
from roulette.lessons.punctuation import with_semicolons
from roulette.probability.distribution import Distribution
from roulette.text.messages import message
from roulette.text.numbers import number_text

MOST_POINTS = 11  # more would be too long to listen to


def points(heights: Mapping[int, str]) -> str:
    """A chart's points in order. Of many, it gives some that are evenly spread, with the first and last.

    >>> points({1: "5%", 2: "8%"})
    '5% at 1; 8% at 2'
    """
    said = [message("{height} at {place}", height=height, place=place) for place, height in heights.items()]
    if len(said) <= MOST_POINTS:
        return with_semicolons(said)
    some = [said[place] for place in np.linspace(0, len(said) - 1, MOST_POINTS).round().astype(int)]
    return message(
        "{some}; and {count} more between these", some=with_semicolons(some), count=len(said) - len(some)
    )


def spread(values: Distribution | Ints, text: Callable[[Any], str] = number_text) -> str:
    """Where a histogram's bars lie. The median's place between the two ends shows whether it is lopsided.

    >>> spread(np.arange(1, 101))
    'The median is 50, and at least 90% lie from 5 to 95.'
    """
    levels = 0.05, 0.5, 0.95
    if isinstance(values, Distribution):
        low, median, high = (text(values.quantile(level)) for level in levels)
    else:
        low, median, high = map(text, np.quantile(values, levels, method="inverted_cdf").tolist())
    return message(
        "The median is {median}, and at least 90% lie from {low} to {high}.",
        median=median,
        low=low,
        high=high,
    )
