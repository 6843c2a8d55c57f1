"""What a class's charts share. They are drawn for the back of a room, and never name a student."""

import math
import statistics
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from roulette.classroom.activity import Activity
from roulette.classroom.markup import truth_text
from roulette.text.messages import Message, joined, message, plural
from roulette.text.words import Words
from roulette.ui.charts.axes import bars_axis
from roulette.ui.charts.balances import thinned
from roulette.ui.charts.bins import Bin, Bins, dot_rows
from roulette.ui.charts.numbers import figure_for
from roulette.ui.charts.theme import PALETTE, SERIES, Figure, Trace, bold, translucent

INK, BRASS, BLUE = PALETTE["ink"], SERIES[0], SERIES[1]
CROWD = 60  # with more students than this, lines turn into bands and dots into bars
DOTS_ACROSS = 26


def large(words: Words, data: list[Trace], **layout: Any) -> Figure:
    return figure_for(words, data, **{"font": {"size": 20}, "hovermode": False, **layout})


def line(name: str, values: Sequence[float], **style: Any) -> Trace:
    x, y = thinned(values, 100)
    return {"name": name, "x": x, "y": y, "mode": "lines", "line": style}


def dots(x: Sequence[float], y: Sequence[float], words: Words) -> Trace:
    return {
        "name": words("One student"),
        "x": list(x) or [None],
        "y": list(y) or [None],
        "mode": "markers",
        "marker": {"color": BRASS, "size": 15, "line": {"color": PALETTE["night"], "width": 1.5}},
        "cliponaxis": False,
    }


def bars(name: str, heights: Mapping[Bin, float], width: float, colour: str) -> Trace:
    x, y = [cell.middle for cell in heights], [round(height, 6) for height in heights.values()]
    return {"name": name, "type": "bar", "x": x, "y": y, "width": width, "marker": {"color": colour}}


def stacked_panels(count: int, gap: float) -> list[tuple[str, list[float]]]:
    """Each panel's axis ("y", "y2") and vertical extent, from the top, with room above it for a title."""
    return [
        (f"y{row + 1 if row else ''}", [(count - 1 - row) / count, (count - row) / count - gap])
        for row in range(count)
    ]


def panel_title(text: str, y: float) -> dict[str, Any]:
    corner = {"xref": "paper", "yref": "paper", "x": 0, "xanchor": "left", "yanchor": "bottom"}
    return {"text": text, "y": y, "showarrow": False, **corner}


def upright(x: float, axis: str, **style: Any) -> dict[str, Any]:
    return {"type": "line", "x0": x, "x1": x, "yref": f"{axis} domain", "y0": 0, "y1": 1, "line": style}


def predictions_chart(activity: Activity, truths: Sequence[float | None], words: Words) -> Figure:
    """Each group's answers, with the truth as a line through them."""
    answers = [activity.predictions(team) for team in range(len(truths))]
    everyone = [answer for row in answers for answer in row]
    least, most = _answer_range(everyone, [truth for truth in truths if truth is not None])
    room, panels = (most - least) / DOTS_ACROSS, stacked_panels(len(truths), 0.13)
    data: list[Trace] = []
    layout: dict[str, Any] = {"annotations": [], "shapes": []}
    for (axis, domain), team, given, truth in zip(panels, activity.teams, answers, truths, strict=True):
        places = [min(answer, most) for answer in given]
        if crowd := len(everyone) > CROWD:
            trace = _histogram(places, least, most)
        else:
            trace = dots(places, [row + 0.5 for row in dot_rows(places, room)], words)
        data.append(trace | {"yaxis": axis})
        top = max([14 // len(truths), *(height + 0.5 for height in trace["y"] if height)])
        layout[f"yaxis{axis[1:]}"] = {"domain": domain, "range": [0, top], "visible": crowd, "nticks": 4}
        if crowd:
            layout[f"yaxis{axis[1:]}"]["title"] = {"text": words("Students"), "standoff": 6}
        if truth is not None:
            exact, group = bold(words.of(truth_text(truth))), bold(words.of(team))
            alone = words("The truth: {exact}", exact=exact)
            title = words("{group}: truth {exact}", group=group, exact=exact) if len(truths) > 1 else alone
            layout["shapes"].append(upright(truth, axis, color=INK, width=4))
            layout["annotations"].append(panel_title(title, domain[1]))
    beyond = any(answer > most for answer in everyone)
    title = (
        words("Your answers<br>(above {most:,}: at the end)", most=most) if beyond else words("Your answers")
    )
    xaxis = bars_axis(least, most, 2 * room) | {"anchor": panels[-1][0], "title": {"text": title}}
    return large(words, data, xaxis=xaxis, showlegend=False, **layout)


def predictions_summary(activity: Activity) -> Message:
    """Where each group's answers lie, for a screen reader."""
    said = []
    for team, name in enumerate(activity.teams):
        spread = message("Nobody answered.")
        if answers := activity.predictions(team):
            spread = plural(
                "{count} answer: {median}.",
                "{count:,} answers from {least} to {most}, with a median of {median}.",
                len(answers),
                least=truth_text(answers[0]),
                most=truth_text(answers[-1]),
                median=truth_text(statistics.median(answers)),
            )
        said.append(message("{group}: {said}", group=name, said=spread) if activity.teams[1:] else spread)
    return joined(said)


def _histogram(answers: Sequence[float], least: int, most: int) -> Trace:
    bins = Bins(dict.fromkeys(range(least, most + 1), 1), most=35)
    colour = translucent(BRASS, 0.65)  # the truth's line must show on it
    return bars("", Counter(bins.of(round(answer)) for answer in answers), 0.9 * bins.width, colour)


def _answer_range(answers: Sequence[float], truths: Sequence[float]) -> tuple[int, int]:
    """The range of the axis of answers. One wild answer must not squeeze the rest into a corner."""
    values = [*answers, *truths] or [0]
    least, most = math.floor(min(values)), min(max(values), max([100, *(3 * truth for truth in truths)]))
    return least, max(math.ceil(most), least + 10)
