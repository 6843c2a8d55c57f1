"""A Markov chain as a state diagram."""

import math
from fractions import Fraction
from typing import Any, NamedTuple

from roulette.experiments.markov.chain import MarkovChain
from roulette.experiments.markov.labels import ENDING_NAMES
from roulette.experiments.markov.write_up import outline
from roulette.text.messages import joined, message
from roulette.text.words import Words
from roulette.ui.charts.chain_layout import DIRECTIONS, ChainLayout, chain_layout, direction
from roulette.ui.charts.distributions import plotly_figure
from roulette.ui.charts.theme import PALETTE, Figure, Trace, bold, figure, label

_LINES = {"up": ("win", "solid"), "down": ("loss", "dash"), "level": ("muted", "dot")}
_ENDING_COLOURS = {"goal": "win", "ruin": "loss", "quit": "muted", "playing": "muted"}
_MOST_LABELLED_ARROWS = 24
_WIDTH = 640  # pixels, as a guess for the curves and the states' sizes. The figure takes its cell's width
_POINTS = 20  # on a curve
_HEAD = 13  # the point that has the arrowhead


class _Arrow(NamedTuple):
    direction: str
    chance: Fraction
    note: str
    points: list[tuple[float, float]]


def chain_figure(chain: MarkovChain) -> Any:
    words = Words()
    stops = [state.label for state in chain.states if state.absorbing]
    absorbing = message("The absorbing states are: {states}.", states=joined(stops, "; ")) if stops else ""
    return plotly_figure(chain_chart(chain, words), joined([outline(chain), absorbing]))


def chain_chart(chain: MarkovChain, words: Words) -> Figure:
    layout = chain_layout(chain)
    columns, lanes = len(layout.columns), len(layout.lanes)
    across, down = _WIDTH / columns, max(46, min(170, 340 / lanes))  # pixels to a column, and to a lane
    size = max(11, min(40, 0.62 * across, 0.62 * down))
    arrows = _arrows(chain, layout, across, down, size, words)
    named_inside = size >= 26 and max(len(f"{cash:,}") for cash in layout.columns) * 8 <= size
    hidden = {"showgrid": False, "zeroline": False, "showline": False}
    return figure(
        [*_arrow_traces(arrows, words), *_state_traces(chain, layout, size, named_inside, words)],
        height=round(lanes * down) + 170,
        showlegend=True,
        hovermode="closest",
        annotations=_notes(chain, layout, size, words),
        xaxis=hidden
        | {
            "title": {"text": words("Cash")},
            "range": [-0.7, columns - 0.3],
            "tickvals": list(range(columns)),
            "ticktext": [f"{cash:,}" for cash in layout.columns],
        },
        yaxis=hidden
        | {
            "range": [lanes - 0.35, -0.65],
            "tickvals": list(range(lanes)),
            "ticktext": [label(words.of(name)) for name in layout.lanes],
        },
    )


def _arrows(
    chain: MarkovChain, layout: ChainLayout, across: float, down: float, size: float, words: Words
) -> list[_Arrow]:
    arrows = []
    for at, row in enumerate(chain.rows):
        source, (x, y) = chain.states[at], layout.places[at]
        if source.absorbing:
            continue
        for to, chance in row.items():
            target, (end_x, end_y) = chain.states[to], layout.places[to]
            offsets = _curve((end_x - x) * across, (end_y - y) * down, down) if to != at else _loop(size)
            note = words(
                "{source} → {target}: {chance}", source=source.label, target=target.label, chance=str(chance)
            )
            points = [(round(x + right / across, 3), round(y + below / down, 3)) for right, below in offsets]
            arrows.append(_Arrow(direction(source, target), chance, note, points))
    return arrows


def _curve(right: float, below: float, lane: float) -> list[tuple[float, float]]:
    """In pixels from its start. It bends to its left, so the arrow back is clear of it."""
    length = math.hypot(right, below)
    bend = min(0.12 * length + 12, 0.5 * lane) / length
    shares = [step / _POINTS for step in range(_POINTS + 1)]
    return [
        (right * t + below * bend * 4 * t * (1 - t), below * t - right * bend * 4 * t * (1 - t))
        for t in shares
    ]


def _loop(size: float) -> list[tuple[float, float]]:
    turns = [2 * math.pi * step / _POINTS for step in range(_POINTS + 1)]
    return [(-0.35 * size * math.sin(turn), 0.5 * size * (math.cos(turn) - 1)) for turn in turns]


def _arrow_traces(arrows: list[_Arrow], words: Words) -> list[Trace]:
    """Where there are too many arrows to label, the legend has any chance that all of a kind share."""
    traces: list[Trace] = []
    for way, (colour, dash) in _LINES.items():
        if not (ours := [arrow for arrow in arrows if arrow.direction == way]):
            continue
        chances = {arrow.chance for arrow in ours}
        name = joined([DIRECTIONS[way], str(*chances) if len(chances) == 1 else ""], ": ")
        group = {"type": "scatter", "legendgroup": way, "cliponaxis": False}
        line = {"color": PALETTE[colour], "width": 1.5, "dash": dash}
        curves = _xy([point for arrow in ours for point in (*arrow.points, (None, None))])
        traces.append(
            group
            | curves
            | {"name": label(words.of(name)), "mode": "lines", "line": line, "hoverinfo": "skip"}
        )
        # A head points away from the point before it, which is drawn at size 0.
        heads = _xy([point for arrow in ours for point in arrow.points[_HEAD - 1 : _HEAD + 1]])
        marker = {"symbol": "arrow", "angleref": "previous", "size": [0, 11] * len(ours), "opacity": 1}
        notes = [label(arrow.note) for arrow in ours for _ in range(2)]
        traces.append(
            group
            | heads
            | {"mode": "markers", "marker": marker | {"color": PALETTE[colour], "line": {"width": 0}}}
            | {"customdata": notes, "hovertemplate": "%{customdata}<extra></extra>", "showlegend": False}
        )
        if len(arrows) <= _MOST_LABELLED_ARROWS:
            traces.append(
                group
                | _xy([arrow.points[_POINTS // 2] for arrow in ours])
                | {"mode": "text", "text": [str(arrow.chance) for arrow in ours], "showlegend": False}
                | {"textposition": [_outside(arrow) for arrow in ours], "hoverinfo": "skip"}
                | {"textfont": {"color": PALETTE[colour], "size": 13}}
            )
    return traces


def _outside(arrow: _Arrow) -> str:
    """The side of a curve's middle that faces away from its ends."""
    (x, y), (middle_x, middle_y), (end_x, end_y) = arrow.points[:: _POINTS // 2]
    upright = "top" if middle_y < (y + end_y) / 2 else "bottom" if middle_y > (y + end_y) / 2 else "middle"
    return f"{upright} {'center' if y == end_y else 'right' if middle_x > (x + end_x) / 2 else 'left'}"


def _state_traces(
    chain: MarkovChain, layout: ChainLayout, size: float, named_inside: bool, words: Words
) -> list[Trace]:
    traces = []
    for absorbing, name in ((False, words("Play goes on")), (True, words("Absorbing: play stops"))):
        ours = [at for at, state in enumerate(chain.states) if state.absorbing == absorbing]
        states = [chain.states[at] for at in ours]
        fills = [PALETTE[_ENDING_COLOURS[state.ending] if state.ending else "raised"] for state in states]
        rim = {
            "color": [PALETTE["brass" if at == chain.start else "ink"] for at in ours],
            "width": [4 if at == chain.start else 1.5 for at in ours],
        }
        traces.append(
            _xy([layout.places[at] for at in ours])
            | {
                "type": "scatter",
                "name": name,
                "mode": "markers+text" if named_inside else "markers",
                "marker": {
                    "symbol": "square" if absorbing else "circle",
                    "size": size,
                    "color": fills,
                    "line": rim,
                },
                "text": [bold(f"{state.cash:,}") for state in states],
                "textfont": {"color": PALETTE["night" if absorbing else "ink"]},
                "customdata": [label(f"{at}: {words.of(chain.states[at].label)}") for at in ours],
                "hovertemplate": "%{customdata}<extra></extra>",
                "cliponaxis": False,
            }
        )
    return traces


def _notes(chain: MarkovChain, layout: ChainLayout, size: float, words: Words) -> list[dict[str, Any]]:
    """Names the start, and the first of each ending that has no lane to name it."""
    names = {chain.start: words("start")}
    for ending, name in ENDING_NAMES.items():
        if (places := chain.ending_in(ending)) and ending != "playing":
            names[min(places)] = words.of(name)
    return [
        {
            "x": layout.places[at][0],
            "y": layout.places[at][1],
            "text": bold(name),
            "showarrow": False,
            "yanchor": "bottom",
            "yshift": size / 2 + 3,
            "bgcolor": PALETTE["panel"],
            "font": {"color": PALETTE["ink" if chain.states[at].absorbing else "brass"]},
        }
        for at, name in names.items()
    ]


def _xy(points: list[Any]) -> Trace:
    return {"x": [x for x, _ in points], "y": [y for _, y in points]}
