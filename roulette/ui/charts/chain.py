"""A Markov chain as a state diagram."""

import math
from fractions import Fraction
from typing import Any, NamedTuple, TypeAlias

from roulette.experiments.markov.chain import MarkovChain
from roulette.experiments.markov.labels import ENDING_NAMES
from roulette.experiments.markov.write_up import outline
from roulette.text.messages import joined, message
from roulette.text.numbers import number_text
from roulette.text.words import Words
from roulette.ui.charts.chain_layout import DIRECTIONS, ChainLayout, chain_layout, direction
from roulette.ui.charts.distributions import plotly_figure
from roulette.ui.charts.numbers import figure_for
from roulette.ui.charts.theme import PALETTE, Figure, Trace, bold, label

_LINES = {"up": ("win", "solid"), "down": ("loss", "dash"), "level": ("muted", "dot")}
_ENDING_COLOURS = {"goal": "win", "ruin": "loss", "quit": "muted", "playing": "muted"}
_MOST_LABELLED_ARROWS = 20  # or half as many, where the legend has their chance
_WIDTH = 640  # pixels, as a guess for the curves and the states' sizes. The figure takes its cell's width
_POINTS = 20  # on a curve
_HEAD = 13  # the point that has the arrowhead
_BENDS = (1, 1.4, 0.6, 1.8, 0.25, 2.4)  # times the usual, in order of preference
_MOST_TICKS = 16

_Point: TypeAlias = tuple[float, float]


class _Arrow(NamedTuple):
    direction: str
    chance: Fraction
    note: str
    points: list[_Point]


def chain_figure(chain: MarkovChain) -> Any:
    words = Words.in_force()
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
    every = math.ceil(columns / _MOST_TICKS)
    hidden = {"showgrid": False, "zeroline": False, "showline": False}
    return figure_for(
        words,
        [
            *_arrow_traces(arrows, min(11, size / 2), words),
            *_state_traces(chain, layout, size, named_inside, words),
        ],
        height=round(lanes * down) + 170,
        showlegend=True,
        hovermode="closest",
        annotations=_ending_names(chain, layout, size, words),
        xaxis=hidden
        | {
            "title": {"text": words("Cash")},
            "range": [-0.7, columns - 0.3],
            "tickvals": list(range(0, columns, every)),
            "ticktext": list(map(number_text, layout.columns[::every])),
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
    for source, row, (x, y) in zip(chain.states, chain.rows, layout.places, strict=True):
        if source.absorbing:
            continue
        others = [((column - x) * across, (lane - y) * down) for column, lane in layout.places]
        for to, chance in row.items():
            target = chain.states[to]
            offsets = _loop(size) if target is source else _clearest_curve(others[to], others, down, size)
            note = words(
                "{source} → {target}: {chance}", source=source.label, target=target.label, chance=str(chance)
            )
            points = [(round(x + right / across, 3), round(y + below / down, 3)) for right, below in offsets]
            arrows.append(_Arrow(direction(source, target), chance, note, points))
    return arrows


def _clearest_curve(end: _Point, states: list[_Point], lane: float, size: float) -> list[_Point]:
    """All in pixels from its start. An arrow that passed under a third state would seem to end there."""
    length = math.hypot(*end)
    usual = min(0.12 * length + 12, 0.5 * lane)
    near = [each for each in states if each not in ((0, 0), end) and math.dist(each, end) < length + size]

    def clearance(curve: list[_Point]) -> float:
        return min([0.7 * size, *(math.dist(point, state) for point in curve for state in near)])

    return max((_curve(*end, usual * times / length) for times in _BENDS), key=clearance)


def _curve(right: float, below: float, bend: float) -> list[_Point]:
    """It bends to its left, so the arrow back is clear of it."""
    shares = [step / _POINTS for step in range(_POINTS + 1)]
    return [
        (right * t + below * bend * 4 * t * (1 - t), below * t - right * bend * 4 * t * (1 - t))
        for t in shares
    ]


def _loop(size: float) -> list[_Point]:
    turns = [2 * math.pi * step / _POINTS for step in range(_POINTS + 1)]
    return [(-0.35 * size * math.sin(turn), 0.5 * size * (math.cos(turn) - 1)) for turn in turns]


def _arrow_traces(arrows: list[_Arrow], head: float, words: Words) -> list[Trace]:
    """Where there are too many arrows to label, the legend has any chance that all of a kind share."""
    traces: list[Trace] = []
    for way, (colour, dash) in _LINES.items():
        if not (ours := [arrow for arrow in arrows if arrow.direction == way]):
            continue
        chances = {arrow.chance for arrow in ours}
        name = DIRECTIONS[way]
        if len(chances) == 1:
            name = message("{label}: {text}", label=name, text=str(*chances))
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
        marker = {"symbol": "arrow", "angleref": "previous", "size": [0, head] * len(ours), "opacity": 1}
        notes = [label(arrow.note) for arrow in ours for _ in range(2)]
        traces.append(
            group
            | heads
            | {"mode": "markers", "marker": marker | {"color": PALETTE[colour], "line": {"width": 0}}}
            | {"customdata": notes, "hovertemplate": "%{customdata}<extra></extra>", "showlegend": False}
        )
        if len(arrows) * (2 if len(chances) == 1 else 1) <= _MOST_LABELLED_ARROWS:
            traces.append(
                group
                | _xy([arrow.points[_POINTS // 2] for arrow in ours])
                | {"mode": "markers+text", "text": [str(arrow.chance) for arrow in ours], "showlegend": False}
                | {"textposition": [_outside(arrow) for arrow in ours], "hoverinfo": "skip"}
                | {"textfont": {"color": PALETTE[colour], "size": 13}}
                | {"marker": {"size": 8, "color": "rgba(0,0,0,0)"}}  # it holds the text clear of the curve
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
    absorbing = [at for at, state in enumerate(chain.states) if state.absorbing]
    start = [at for at in [chain.start] if at not in absorbing]
    others = [at for at in range(len(chain.states)) if at not in absorbing + start]
    traces = []
    for ours, name, symbol, rim, ink in (
        (start, words("Play starts"), "circle", {"color": PALETTE["brass"], "width": 5}, "ink"),
        (others, "", "circle", {"color": PALETTE["ink"], "width": 1.5}, "ink"),
        (
            absorbing,
            words("Absorbing: play stops"),
            "square",
            {"color": PALETTE["ink"], "width": 1.5},
            "night",
        ),
    ):
        states = [chain.states[at] for at in ours]
        fills = [PALETTE[_ENDING_COLOURS[state.ending] if state.ending else "raised"] for state in states]
        traces.append(
            _xy([layout.places[at] for at in ours])
            | {
                "type": "scatter",
                "name": name,
                "showlegend": bool(name),
                "mode": "markers+text" if named_inside else "markers",
                "marker": {"symbol": symbol, "size": size, "color": fills, "line": rim},
                "text": [bold(words.of(number_text(state.cash))) for state in states],
                "textfont": {"color": PALETTE[ink]},
                "customdata": [
                    label(words("{label}: {text}", label=at, text=chain.states[at].label)) for at in ours
                ],
                "hovertemplate": "%{customdata}<extra></extra>",
                "cliponaxis": False,
            }
        )
    return traces


def _ending_names(chain: MarkovChain, layout: ChainLayout, size: float, words: Words) -> list[dict[str, Any]]:
    """Under the first state of each ending that has no lane to name it."""
    return [
        dict(zip("xy", layout.places[min(places)], strict=True))
        | {"text": bold(words.of(name)), "showarrow": False, "yanchor": "top", "yshift": -size / 2 - 3}
        | {"bgcolor": PALETTE["panel"]}
        for ending, name in ENDING_NAMES.items()
        if (places := chain.ending_in(ending)) and name not in layout.lanes
    ]


def _xy(points: list[Any]) -> Trace:
    return {"x": [x for x, _ in points], "y": [y for _, y in points]}
