"""Catch the truth, on the stage."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby
from typing import Any

from roulette.classroom import charts
from roulette.classroom.activities.catch_the_truth.model import CatchTheTruth, Interval, axis_end, span_text
from roulette.classroom.activity import REVEAL
from roulette.classroom.pages.scene import Scene
from roulette.rules.names import shown
from roulette.text.messages import Message, joined, message
from roulette.text.numbers import chance_text, percent
from roulette.text.words import Words
from roulette.ui.charts.theme import PALETTE, Figure, Trace, bold, label, translucent

FEWEST_ROWS = 12
STRIP = 0.06  # of the chart's width
NOTED_SHARE = 0.1  # of the rows, which is about the height of a line of text


class CatchTheTruthScene(Scene[CatchTheTruth]):
    def update(self, activity: CatchTheTruth) -> None:
        words, plan, intervals = self.words, activity.plan, activity.intervals()
        caught = sum(interval.caught for interval in intervals)
        tally = message("Waiting for the first sample")
        if intervals:
            share = percent(caught / len(intervals))
            tally = message(
                "{caught:,} of {all:,} caught the truth ({share}).",
                caught=caught,
                all=len(intervals),
                share=share,
            )
        if activity.phase == REVEAL:
            exact = message("Exact coverage: {share}.", share=chance_text(activity.coverage(plan.now), 1))
            tally = joined([tally if intervals else "", exact])
            # The moral is about the settings on show, which may no longer be those of the prediction.
            changed = message(
                "At {level}% and {size} spins, {share} do.",
                level=plan.now.level,
                size=plan.now.size,
                share=chance_text(activity.coverage(plan.now), 1),
            )
            self.reveal(activity, joined([changed if plan.now != plan.first else "", activity.moral()]))
        self.status.text = words.of(tally)
        title = message(
            "{level}% intervals for the chance of {bet}, each from {size} spins",
            level=plan.now.level,
            bet=shown(plan.bet),
            size=plan.now.size,
        )
        if len(intervals) > charts.CROWD:
            title = message("{title}, in order", title=title)
        figure = stack_chart(intervals, activity.chance, words)
        self.panel.draw(
            words.of(title), figure, words.of(joined([stack_summary(intervals, activity.chance), tally]))
        )


def stack_summary(intervals: Sequence[Interval], chance: float) -> Message:
    """Where the truth and the estimates lie in `stack_chart`, for a screen reader."""
    truth = message("The truth is {exact}.", exact=percent(chance))
    if not (estimates := [interval.estimate for interval in intervals]):
        return truth
    least, most = percent(min(estimates)), percent(max(estimates))
    return joined([truth, message("The estimates run from {least} to {most}.", least=least, most=most)])


def stack_chart(intervals: Sequence[Interval], chance: float, words: Words) -> Figure:
    """Every student's interval, with the truth across them.

    A narrow interval takes little ink, so a strip at the side gives every student the same.
    """
    crowd = len(intervals) > charts.CROWD
    rows, draw = (sorted(intervals), _blocks) if crowd else (intervals, _lines)
    caught = sum(interval.caught for interval in intervals)
    names = words("Caught it: {count:,}", count=caught), words("Missed: {count:,}", count=len(rows) - caught)
    data = [
        {"name": names[0], **draw(rows, True, charts.BRASS)},
        {"name": names[1], **draw(rows, False, charts.BLUE)},
        _strip(rows, True, charts.BRASS, crowd),
        _strip(rows, False, charts.BLUE, crowd),
    ]
    truth = {"x": chance, "y": 1, "yref": "paper", "yanchor": "bottom", "showarrow": False}
    truth |= {
        "text": words("The truth: {exact}", exact=bold(words.of(percent(chance)))),
        "xanchor": "right" if chance > 0.3 else "left",
    }
    return charts.large(
        words,
        data,
        xaxis={
            "range": [0, axis_end(chance, intervals)],
            "tickformat": ".0%",
            "zeroline": False,
            "nticks": 11,
            "domain": [STRIP + 0.025, 1],
        },
        xaxis2={"domain": [0, STRIP], "range": [0, 1], "visible": False, "anchor": "y"},
        yaxis={"range": [-1, max(len(intervals), FEWEST_ROWS)], "visible": False},
        shapes=[charts.upright(chance, "y", color=PALETTE["ink"], width=3)],
        annotations=[truth, *(_notes_on_points(rows, words) if crowd else ())],
        legend={"x": 1, "xanchor": "right", "itemsizing": "constant"},
        margin={"t": 34, "l": 20},
        barmode="overlay",
        showlegend=True,
    )


def _lines(intervals: Sequence[Interval], caught: bool, colour: str) -> Trace:
    """A row for each student, which stays theirs when the settings change."""
    drawn = {row: interval for row, interval in enumerate(intervals) if interval.caught == caught}
    thickness = min(6, 130 / max(len(intervals), 1))
    reach = {
        "array": [interval.high - interval.estimate for interval in drawn.values()],
        "arrayminus": [interval.estimate - interval.low for interval in drawn.values()],
    }
    size, symbol = (2 * thickness + 2, "circle") if caught else (2.6 * thickness + 2, "x")
    return {
        "x": [interval.estimate for interval in drawn.values()] or [None],
        "y": list(drawn) or [None],
        "mode": "markers",
        "marker": {"color": colour, "symbol": symbol, "size": size},
        "error_x": {"color": colour, "thickness": thickness, "width": 0, **reach},
        "cliponaxis": False,
    }


def _blocks(intervals: Sequence[Interval], caught: bool, colour: str) -> Trace:
    """A crowd's equal intervals make one block, as thick as they are many."""
    counts = Counter(intervals)
    rows = zip(counts, accumulate(counts.values()), strict=True)
    tops = {interval: top for interval, top in rows if interval.caught == caught}
    widths = [0 if caught else 1.5 if interval.high > interval.low else 8 for interval in tops]
    outline = {"color": colour, "width": widths}
    return {
        "type": "bar",
        "orientation": "h",
        "base": [interval.low for interval in tops],
        "x": [interval.high - interval.low for interval in tops] or [None],
        "y": [top - (counts[interval] + 1) / 2 for interval, top in tops.items()] or [None],
        "width": [counts[interval] for interval in tops],
        # The truth's line must show on a catch, and an outline keeps a miss of no width in sight.
        "marker": {"color": translucent(colour, 0.6) if caught else colour, "line": outline},
        "cliponaxis": False,
    }


def _strip(rows: Sequence[Interval], caught: bool, colour: str, crowd: bool) -> Trace:
    """The strip at the side, level with each student's interval.

    In a crowd, neighbours of one colour are joined.
    """
    runs, start = [], 0
    for is_caught, run in groupby(interval.caught for interval in rows):
        length = len(list(run))
        if is_caught == caught:
            runs += [(start, length)] if crowd else [(row, 1) for row in range(start, start + length)]
        start += length
    return {
        "type": "bar",
        "orientation": "h",
        "xaxis": "x2",
        "x": [1] * len(runs) or [None],
        "y": [first + (length - 1) / 2 for first, length in runs] or [None],
        "width": [length if crowd else 0.8 for _, length in runs],
        "marker": {"color": colour, "line": {"width": 0}},
        "showlegend": False,
    }


def _notes_on_points(rows: Sequence[Interval], words: Words) -> Iterator[dict[str, Any]]:
    """Notes on the intervals that are single points.

    With no hits, or nothing but hits, the textbook's interval has no width, and needs explaining.
    """
    for interval, count in Counter(rows).items():
        if interval.low == interval.high and count >= NOTED_SHARE * len(rows):
            counts = {"count": count, "share": percent(count / len(rows)), "span": span_text(interval)}
            if interval.wins:
                said = words("{count:,} ({share}) had only hits, so their interval is {span}", **counts)
            else:
                said = words("{count:,} ({share}) had no hits, so their interval is {span}", **counts)
            yield {
                "text": label(said),
                "x": interval.low,
                "y": rows.index(interval) + (count - 1) / 2,
                "xanchor": "right" if interval.wins else "left",
                "xshift": -12 if interval.wins else 12,
                "showarrow": False,
                "bgcolor": PALETTE["night"],
            }
