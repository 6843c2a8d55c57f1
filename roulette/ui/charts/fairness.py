"""Counts against the band that a fair wheel keeps them in."""

from typing import Any

from roulette.rules.describe import POCKET_PAINT
from roulette.rules.names import shown
from roulette.text.messages import joined, message
from roulette.text.numbers import number_text
from roulette.ui.charts.axes import round_ticks
from roulette.ui.charts.numbers import figure_for
from roulette.ui.charts.theme import PALETTE, SERIES, Figure, Trace, bold, translucent
from roulette.wheel_tests.evidence import Evidence

BAND = translucent(PALETTE["ink"], 0.2)
USUAL, UNUSUAL = SERIES[1], PALETTE["brass"]
# Radii, as shares of the whole: the least count, the greatest, and where the numbered rim starts.
HUB, REACH, RIM = 0.2, 0.81, 0.86
LEGEND = {
    "x": 0.5,
    "xanchor": "center",
    "y": 0,
    "yanchor": "top",
    "itemclick": False,
    "itemdoubleclick": False,
}


def counts_chart(test: Evidence) -> Figure:
    """The counts against their band.

    Pockets stand around a wheel. Colours, being two or three, stand side by side.
    """
    return _colour_bars(test) if test.colours_only else _wheel(test)


def counts_summary(test: Evidence) -> str:
    """What the chart shows, for a screen reader."""
    outside = [
        message("{label} with {count:,}", label=shown(each), count=test.counts[each]) for each in test.outside
    ]
    listed = joined(outside, ", ") or message("none")
    least, most = min(test.counts.values()), max(test.counts.values())
    spread = test.words("The counts run from {least:,} to {most:,}.", least=least, most=most)
    against_band = test.words.plural(
        "Counts in {count} spin against their 95% band. Outside the band: {outside}.",
        "Counts in {count:,} spins against their 95% band. Outside the band: {outside}.",
        test.n,
        outside=listed,
    )
    return f"{against_band} {spread}"


def _wheel(test: Evidence) -> Figure:
    """Bars grow from the expected count, so that a million spins show their scatter as a hundred do."""
    pockets = test.rules.pockets
    expected, (low, high) = test.expected[pockets[0]], test.bands[pockets[0]]
    step = 360 / len(pockets)
    angle = {pocket: index * step for index, pocket in enumerate(pockets)}
    least = min(*test.counts.values(), max(0, low - (high - low) / 4))
    most = max(*test.counts.values(), high + (high - low) / 4, 1)

    def radius(count: float) -> float:
        return HUB + (REACH - HUB) * (count - least) / (most - least)

    def circle(count: float, **trace: Any) -> Trace:
        theta = list(range(0, 361, 3))
        points = {"r": [radius(count)] * len(theta), "theta": theta}
        return {"type": "scatterpolar", "mode": "lines", "hoverinfo": "skip", **points, **trace}

    def ring(inner: float, outer: float, **trace: Any) -> Trace:
        shape = {"theta": list(angle.values()), "r": [outer - inner] * len(pockets), "width": step}
        return {"type": "barpolar", "base": inner, **shape, **trace}

    outside = test.outside
    fills, inks = zip(*(POCKET_PAINT[test.rules.colours[pocket]] for pocket in pockets), strict=True)
    hover = {"hovertext": [_hover(test, pocket) for pocket in pockets], "hoverinfo": "text"}
    spokes = {"color": PALETTE["night"], "line": {"color": translucent(PALETTE["line"], 0.6), "width": 1}}
    rim = {"color": list(fills), "line": {"color": PALETTE["brass"], "width": 0.7}}
    data = [
        ring(HUB, RIM, showlegend=False, marker=spokes, **hover),
        {
            "type": "barpolar",
            "name": test.words("95% band: {low:,} to {high:,}", low=low, high=high),
            "theta": [0],
            "width": 360,
            "base": radius(low),
            "r": [radius(high) - radius(low)],
            "marker": {"color": BAND, "line": {"width": 0}},
            "hoverinfo": "skip",
        },
        {
            "type": "barpolar",
            "name": test.words("Count"),
            "showlegend": False,
            "theta": list(angle.values()),
            "width": step * 0.62,
            "base": radius(expected),
            "r": [radius(count) - radius(expected) for count in test.counts.values()],
            "marker": {"color": [UNUSUAL if p in outside else USUAL for p in pockets], "line": {"width": 0}},
            **hover,
        },
        ring(RIM, 1, showlegend=False, marker=rim, **hover),
        circle(
            expected,
            name=test.words("Expected: {count:,.1f}", count=expected),
            line={"color": PALETTE["ink"], "width": 1.5},
        ),
        {
            "type": "scatterpolar",
            "mode": "markers",
            "name": test.words("Outside the band"),
            "theta": [angle[pocket] for pocket in outside],
            "r": [radius(test.counts[pocket]) for pocket in outside],
            "marker": _diamond(),
            "hoverinfo": "skip",
        },
        {
            "type": "scatterpolar",
            "mode": "text",
            "showlegend": False,
            "theta": list(angle.values()),
            "r": [(RIM + 1) / 2] * len(pockets),
            "text": list(pockets),
            "textfont": {"color": list(inks), "size": max(7, min(16, 500 // len(pockets))), "weight": 600},
            "hoverinfo": "skip",
        },
    ]
    polar = {
        "bgcolor": PALETTE["night"],
        "barmode": "overlay",
        "radialaxis": {"visible": False, "range": [0, 1]},
        "angularaxis": {"visible": False, "rotation": 90, "direction": "clockwise"},
    }
    return figure_for(test.words, data, polar=polar, legend=LEGEND, margin={"l": 2, "r": 2, "t": 4})


def _colour_bars(test: Evidence) -> Figure:
    def trace(colours: list[str], heights: list[float], **rest: Any) -> Trace:
        names = [
            test.words("{label}: {text}", label=shown(colour), text=number_text(test.counts[colour]))
            for colour in colours
        ]
        return {"type": "bar", "x": names, "y": heights, "hoverinfo": "skip", **rest}

    colours, outside = list(test.counts), test.outside
    paint = {"color": [POCKET_PAINT[c][0] for c in colours], "line": {"color": PALETTE["muted"], "width": 1}}
    dash = {"symbol": "line-ew", "size": 44, "line": {"color": PALETTE["brass"], "width": 2}}
    points = {"type": "scatter", "mode": "markers"}
    data = [
        trace(
            colours,
            [high - low for low, high in test.bands.values()],
            name=test.words("95% band"),
            base=[low for low, _ in test.bands.values()],
            width=0.75,
            marker={"color": BAND, "line": {"width": 0}},
        ),
        trace(
            colours,
            list(test.counts.values()),
            showlegend=False,
            width=0.35,
            marker=paint,
            hovertext=[_hover(test, colour) for colour in colours],
            hoverinfo="text",
        ),
        trace(colours, list(test.expected.values()), name=test.words("Expected"), marker=dash, **points),
        trace(
            outside,
            [test.counts[c] for c in outside],
            name=test.words("Outside the band"),
            marker=_diamond(),
            **points,
        ),
    ]
    top = max(*test.counts.values(), *(high for _, high in test.bands.values()))
    counts = {"title": {"text": test.words("Count")}, "tickvals": round_ticks(0, top), "tickformat": ","}
    return figure_for(
        test.words,
        data,
        barmode="overlay",
        xaxis={"showgrid": False},
        yaxis=counts | {"range": [0, top * 1.05]},
    )


def _diamond() -> dict[str, Any]:
    return {
        "symbol": "diamond",
        "size": 11,
        "color": UNUSUAL,
        "line": {"color": PALETTE["night"], "width": 1.5},
    }


def _hover(test: Evidence, counted: str) -> str:
    low, high = test.bands[counted]
    return test.words(
        "{label}: count {count:,}<br>95% band: {low:,} to {high:,}",
        label=bold(test.words.of(shown(counted))),
        count=test.counts[counted],
        low=low,
        high=high,
    )
