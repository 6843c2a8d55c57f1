"""Balances spin by spin, with the player's expected balance as a dashed line."""

from collections.abc import Mapping, Sequence
from typing import Any

from roulette.play.game import seat_title
from roulette.text.words import Words
from roulette.ui.charts.axes import cash_axis, spins_axis
from roulette.ui.charts.theme import PALETTE, SERIES, Figure, figure, label

MOST_POINTS = 160  # a line's share of what one spin may send to the browser


def thinned(values: Sequence[float], most: int = MOST_POINTS) -> tuple[list[int], list[float]]:
    """At most `most` positions and values, keeping both ends and every stretch's peak and trough.

    >>> thinned([5, 9, 1, 4, 4, 4, 7, 3], most=4)
    ([0, 1, 2, 7], [5, 9, 1, 3])
    """
    kept = set(range(len(values)))
    if len(values) > most:
        step = -(-len(values) // (most // 2 - 1))
        kept = {0, len(values) - 1}
        for start in range(0, len(values), step):
            stretch = values[start : start + step]
            kept |= {start + stretch.index(min(stretch)), start + stretch.index(max(stretch))}
    positions = sorted(kept)
    return positions, [round(values[position], 2) for position in positions]


def balances_figure(
    balances: Mapping[str, Sequence[float]], expected: Sequence[float], currency: str, words: Words
) -> Figure:
    """A line for each seat's balance. The first of `balances` is the player's."""
    spins = len(expected) - 1
    lines: list[dict[str, Any]] = []
    for seat, (name, values) in enumerate(balances.items()):
        x, y = thinned(values)
        lines.append(
            {
                "name": label(words.of(seat_title(name))),
                "x": x,
                "y": y,
                "mode": "lines+markers" if spins <= 30 else "lines",
                "line": {"color": SERIES[seat % len(SERIES)], "width": 2 if seat else 3.5},
                "marker": {"symbol": seat, "size": 7},
                "legendrank": 2 * seat,
            }
        )
    x, y = thinned(expected, MOST_POINTS // 2)
    dashed = {"color": PALETTE["ink"], "width": 2, "dash": "dash"}
    amounts = [0.75 * expected[0], 1.25 * expected[0], *y, *(cash for line in lines for cash in line["y"])]
    return figure(
        [
            *reversed(lines),
            {"name": words("Expected"), "x": x, "y": y, "mode": "lines", "line": dashed, "legendrank": 1},
        ],
        margin={"t": 0, "b": 0, "l": 0, "r": 44},
        hovermode="x unified",
        xaxis=spins_axis(spins, words, most_labels=4),
        yaxis=cash_axis(min(amounts), max(amounts), currency, words, most_labels=5),
    )
