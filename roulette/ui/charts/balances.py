"""Balances spin by spin, with the player's expected balance as a dashed line."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple, Self

from roulette.play.game import seat_title
from roulette.text.words import Words
from roulette.ui.charts.axes import cash_axis, spins_axis
from roulette.ui.charts.numbers import figure_for
from roulette.ui.charts.theme import PALETTE, SERIES, Figure, label

MOST_POINTS = 160  # a line's share of what one spin may send to the browser


class Line(NamedTuple):
    """Values by position, of which a long line keeps both ends and every stretch's peak and trough."""

    positions: tuple[int, ...] = ()
    values: tuple[float, ...] = ()

    def extended(self, values: Sequence[float], most: int = MOST_POINTS) -> Self:
        """With `values` at the next positions, and at most `most` points in all."""
        first = self.positions[-1] + 1 if self.positions else 0
        points = dict(zip(self.positions, self.values, strict=True))
        points |= enumerate((round(value, 2) for value in values), start=first)
        last = first + len(values) - 1
        kept = set(points)
        if last >= most:
            # A power of two, so that a stretch is made of whole earlier ones, and no peak has been dropped.
            width = 2 ** (last // (most // 2 - 1)).bit_length()
            kept = {0, last}
            for _, grouped in groupby(points, lambda position: position // width):
                stretch = list(grouped)
                kept |= {min(stretch, key=points.__getitem__), max(stretch, key=points.__getitem__)}
        positions = tuple(sorted(kept))
        return type(self)(positions, tuple(points[position] for position in positions))


def thinned(values: Sequence[float], most: int = MOST_POINTS) -> tuple[list[int], list[float]]:
    """The positions and values that a `Line` keeps.

    >>> thinned([5, 9, 1, 4, 4, 4, 7, 3], most=4)
    ([0, 1, 2, 7], [5, 9, 1, 3])
    """
    line = Line().extended(values, most)
    return list(line.positions), list(line.values)


def balances_figure(balances: Mapping[str, Line], expected: Line, currency: str, words: Words) -> Figure:
    """A line for each seat's balance. The first of `balances` is the player's."""
    spins = expected.positions[-1]
    lines: list[dict[str, Any]] = []
    for seat, (name, (positions, values)) in enumerate(balances.items()):
        lines.append(
            {
                "name": label(words.of(seat_title(name))),
                "x": list(positions),
                "y": list(values),
                "mode": "lines+markers" if spins <= 30 else "lines",
                "line": {"color": SERIES[seat % len(SERIES)], "width": 2 if seat else 3.5},
                "marker": {"symbol": seat, "size": 7},
                "legendrank": 2 * seat,
            }
        )
    x, y = list(expected.positions), list(expected.values)
    dashed = {"color": PALETTE["ink"], "width": 2, "dash": "dash"}
    amounts = [0.75 * y[0], 1.25 * y[0], *y, *(cash for line in lines for cash in line["y"])]
    return figure_for(
        words,
        [
            *reversed(lines),
            {"name": words("Expected"), "x": x, "y": y, "mode": "lines", "line": dashed, "legendrank": 1},
        ],
        margin={"t": 0, "b": 0, "l": 0, "r": 44},
        hovermode="x unified",
        xaxis=spins_axis(spins, words, most_labels=4),
        yaxis=cash_axis(min(amounts), max(amounts), currency, words, most_labels=5),
    )
