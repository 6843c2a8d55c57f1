"""How bets differ in spread, and how a running average closes on the expected value."""

from collections.abc import Sequence
from typing import Any

from roulette.probability.bets import BetKind
from roulette.probability.distribution import Distribution
from roulette.probability.margins import margin_of_error
from roulette.text.numbers import percent
from roulette.text.words import Words
from roulette.ui.charts.numbers import figure_for
from roulette.ui.charts.theme import PALETTE, SERIES, Figure, label, translucent


def spread_chart(kinds: Sequence[BetKind], names: Sequence[str], words: Words) -> Figure:
    """Bars for each bet's standard deviation and house edge.

    Both measures are for each unit staked, so that call bets compare with the rest.
    """
    rows = list(range(len(kinds)))
    measures = {
        words("Standard deviation"): [kind.net.sd / kind.staked for kind in kinds],
        words("House edge"): [float(kind.edge) for kind in kinds],
    }
    bar = {"type": "bar", "orientation": "h", "y": rows, "textposition": "outside", "cliponaxis": False}
    bar |= {"hoverinfo": "skip", "constraintext": "none", "textfont": {"size": 12}}
    return figure_for(
        words,
        [
            bar | {"name": name, "x": values, "text": [words.of(percent(value)) for value in values]}
            for name, values in measures.items()
        ],
        margin={"r": 48},
        xaxis={"title": {"text": words("Share of the stake")}, "tickformat": "~%"},
        yaxis={
            "tickvals": rows,
            "ticktext": list(map(label, names)),
            "autorange": "reversed",
            "showgrid": False,
            "zeroline": False,
        },
    )


def spread_summary(kinds: Sequence[BetKind], names: Sequence[str], words: Words) -> str:
    """What `spread_chart` shows, for a screen reader."""
    spreads = sorted((kind.net.sd / kind.staked, name) for kind, name in zip(kinds, names, strict=True))
    (least, steadiest), (most, wildest) = spreads[0], spreads[-1]
    low, high = (percent(end(kind.edge for kind in kinds)) for end in (min, max))
    return words(
        "As a share of the stake, the standard deviation runs from {least} ({steadiest}) to {most} "
        "({wildest}). The house edge is {edge}.",
        least=percent(least),
        steadiest=steadiest,
        most=percent(most),
        wildest=wildest,
        edge=low if low == high else words("{low} to {high}", low=low, high=high),
    )


def average_chart(net: Distribution, spins: list[int], averages: list[list[float]], words: Words) -> Figure:
    mean = float(net.mean)

    def line(values: Sequence[float], name: str, **style: Any) -> dict[str, Any]:
        return {"name": name, "x": spins, "y": [round(v, 4) for v in values], "mode": "lines", **style}

    low, high = ([mean + sign * margin_of_error(net.sd / spin**0.5) for spin in spins] for sign in (-1, 1))
    band = {"line": {"width": 0}, "hoverinfo": "skip", "legendgroup": "band"}
    traces = [
        line(low, "", showlegend=False, **band),
        line(
            high,
            words("Where about 95% of averages lie"),
            fill="tonexty",
            fillcolor=translucent(PALETTE["ink"], 0.12),
            **band,
        ),
    ]
    for number, values in enumerate(averages):
        style = {"color": SERIES[number % len(SERIES)], "width": 1.8}
        traces.append(
            line(values, words("Players"), line=style, legendgroup="players", showlegend=not number)
        )
    dashed = {"color": PALETTE["ink"], "width": 2.5, "dash": "dash"}
    traces.append(line([mean] * len(spins), words("Expected value"), line=dashed))
    reach = 0.6 * net.sd or 1  # the first few spins would otherwise flatten all the rest
    return figure_for(
        words,
        traces,
        legend={"traceorder": "normal"},
        xaxis={"title": {"text": words("Spins")}, "type": "log", "dtick": 1, "tickformat": ",d"},
        yaxis={"title": {"text": words("Average net a spin")}, "range": [mean - reach, mean + reach]},
    )
