"""The numbers that Plotly writes on axes and in hovers, as the reader writes them."""

import math
import re
from collections.abc import Iterator
from typing import Any

from roulette.text.messages import numeric
from roulette.text.words import Words
from roulette.ui.charts.theme import Figure, Trace, figure

_AXIS = re.compile(r"([xy])axis(\d*)")
_PERCENT = re.compile(r"(,?)(?:\.(\d))?(~?)%")  # d3's formats, such as ".0%" and ".1~%"
_MOST_TICKS = 20


def figure_for(words: Words, data: list[Trace], **layout: Any) -> Figure:
    """A `figure`, with its numbers as this reader writes them."""
    return with_readers_numbers(figure(data, **layout), words)


def with_readers_numbers(chart: Figure, words: Words) -> Figure:
    """Sets the decimal mark and the groups, spaces percentages, and writes tick labels that are messages.

    Call it last, on the whole figure. A second call changes nothing.
    """
    numbers, layout = words.number_format, dict(chart["layout"])
    if (separators := numbers.decimal + numbers.group) != ".,":
        layout["separators"] = separators
    for name, axis in chart["layout"].items():
        if not (found := _AXIS.fullmatch(name)):
            continue
        if axis.get("ticktext"):
            layout[name] = axis | {"ticktext": [words.of(text) for text in axis["ticktext"]]}
        elif numbers.before_percent and (form := _PERCENT.fullmatch(axis.get("tickformat") or "")):
            shares = axis.get("range") or list(_values_along(chart, *found.groups()))
            ticks = axis.get("tickvals") or _possible_ticks(shares)
            layout[name] = axis | {"labelalias": _spaced_percentages(ticks, form, words)}
    return chart | {"layout": layout}


def _values_along(chart: Figure, letter: str, number: str) -> Iterator[Any]:
    for trace in chart["data"]:
        if trace.get(f"{letter}axis", letter) == letter + number:
            yield from trace.get(letter, ())


def _spaced_percentages(ticks: list[float], form: re.Match[str], words: Words) -> dict[str, str]:
    """Plotly cannot put a space before %, but it takes another text for each label that it might choose."""
    grouping, digits, trimmed = form.groups()
    aliases = {}
    for tick in ticks:
        figures = f"{100 * tick:{grouping}.{digits or 6}f}".replace("-", "−")
        figures = figures.rstrip("0").rstrip(".") if trimmed and "." in figures else figures
        spaced = words.of(numeric(f"{figures}%"))
        aliases[spaced.replace(f"{words.number_format.before_percent}%", "%")] = spaced
    return aliases


def _possible_ticks(shares: list[Any]) -> list[float]:
    """The axis may or may not reach to 0."""
    finite = [share for share in shares if share is not None and math.isfinite(share)] or [0, 1]
    low, high = min(finite), max(finite)
    return sorted({*_round_values(low, high), *_round_values(min(low, 0), max(high, 0))})


def _round_values(low: float, high: float) -> Iterator[float]:
    """Every tick that an axis from about `low` to about `high` might have."""
    span = high - low or 2  # Plotly shows 1 either side of a lone value
    power = math.floor(math.log10(span))
    for step in (size * 10.0**exponent for exponent in (power - 1, power) for size in (1, 2, 5)):
        if span / step <= _MOST_TICKS:
            reach = span / 4 if high > low else 1
            places = range(math.floor((low - reach) / step), math.ceil((high + reach) / step) + 1)
            yield from (round(place * step, 12) for place in places)
