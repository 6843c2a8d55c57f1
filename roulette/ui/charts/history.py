"""A stored game's balances, and a user's lifetime net beside what was to be expected."""

from roulette.store.history import Balances, Lifetime
from roulette.text.words import Words
from roulette.ui.charts.axes import cash_axis, spins_axis
from roulette.ui.charts.balances import MOST_POINTS, Line, balances_figure
from roulette.ui.charts.numbers import figure_for, with_readers_numbers
from roulette.ui.charts.theme import PALETTE, Figure


def stored_balances_figure(balances: Balances, currency: str, words: Words) -> Figure:
    """The table's own chart, with each point moved to the spin at which it was sampled."""
    seats = {name: Line().extended(values) for name, values in balances.seats.items()}
    chart = balances_figure(seats, Line().extended(balances.expected, MOST_POINTS // 2), currency, words)
    for line in chart["data"]:
        line["x"] = [balances.spins[position] for position in line["x"]]
    chart["layout"]["xaxis"] |= spins_axis(balances.spins[-1], words, most_labels=4)
    return with_readers_numbers(chart, words)


def lifetime_figure(lifetime: Lifetime, words: Words) -> Figure:
    played = lifetime.games[-1]
    actual = {
        "name": words("Your net"),
        "x": lifetime.games,
        "y": lifetime.net,
        "mode": "lines+markers" if played <= 30 else "lines",
        "line": {"color": PALETTE["brass"], "width": 3.5},
        "marker": {"size": 8},
    }
    expected = {
        "name": words("Expected net"),
        "x": lifetime.games,
        "y": [round(net, 2) for net in lifetime.expected],
        "mode": "lines",
        "line": {"color": PALETTE["ink"], "width": 2, "dash": "dash"},
    }
    axis = {"title": {"text": words("Games played"), "standoff": 2}, "showgrid": False, "zeroline": False}
    ticks = {"dtick": 1} if played <= 10 else {"tickformat": ",d"}
    nets = [*lifetime.net, *lifetime.expected]
    yaxis = cash_axis(min(nets), max(nets), "", words, floor=None)
    return figure_for(words, [actual, expected], hovermode="x unified", xaxis=axis | ticks, yaxis=yaxis)
