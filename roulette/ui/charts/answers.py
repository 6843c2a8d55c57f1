"""An experiment's answer: where the cash goes spin by spin, and where it ends."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from statistics import NormalDist
from typing import Any

from roulette.errors import quoted, refused
from roulette.experiments.answer import Answer, Fan
from roulette.experiments.duration import LongDuration
from roulette.probability.distribution import Distribution
from roulette.text.numbers import percent
from roulette.text.words import Words
from roulette.ui.charts.axes import cash_axis, spins_axis
from roulette.ui.charts.distributions import distribution_chart, histogram_chart
from roulette.ui.charts.numbers import figure_for
from roulette.ui.charts.summaries import fan_summary, final_summary
from roulette.ui.charts.theme import PALETTE, SERIES, Figure, translucent

MOST_POINTS = 250
SHOWN_PATHS = 20
_MOST_RUNS = 0.99  # the few that last longer would squeeze the rest against the axis

_Line = tuple[Sequence[int], Sequence[float]]  # spins, and the cash after each


def answer_chart(answer: Answer, chart: str, exact: Answer | None) -> tuple[Figure, str]:
    """The chart that `Answer.plot` was asked for, and its summary."""
    if not isinstance(chart, str) or chart not in ("final", "fan"):
        raise refused("The chart is 'final' or 'fan', not {given}.", given=quoted(chart))
    if exact is not None and (not isinstance(exact, Answer) or exact.runs is not None):
        raise refused("`exact` must be the result of .exact().")
    if chart == "final":
        return final_chart(answer, exact), final_summary(answer)
    return fan_chart(answer, exact), fan_summary(
        fan_to_draw(answer, exact), answer.experiment.rules.spec.currency
    )


def fan_to_draw(answer: Answer, exact: Answer | None) -> Fan:
    """The exact fan if there is one, or else the answer's own."""
    if (fan := (exact and exact.fan) or answer.fan) is None:
        raise refused("Play goes on too long for an exact fan. Give a number of `spins`, or use .simulate().")
    return fan


def final_chart(
    answer: Answer, exact: Answer | None = None, words: Words | None = None, colour: str = SERIES[0]
) -> Figure:
    words = words or Words.in_force()
    title, start = words("Final cash"), answer.experiment.bankroll
    style: dict[str, Any] = {"colour": colour, "words": words, "edge": start, "include": [start]}
    if answer.runs is None:
        chart = distribution_chart(answer.final, title, **style)
    else:
        beside = exact.final if exact else None
        chart = histogram_chart(answer.final, beside, title, name=words("Simulated"), **style)
    chart["layout"]["shapes"] = [_start_line(start, "x", "y", words)]
    return chart


def fan_chart(
    answer: Answer, exact: Answer | None = None, words: Words | None = None, colour: str = SERIES[0]
) -> Figure:
    """The cash spin by spin, as bands around its median.

    The bands, median and mean are exact if they can be. The legend says which they are.
    """
    fan, words = fan_to_draw(answer, exact), words or Words.in_force()
    paths = [] if answer.paths is None else answer.paths[:SHOWN_PATHS].tolist()
    path_spins = answer.fan.spins if answer.fan else []
    lines: list[_Line] = [(fan.spins, fan.mean)]
    lines += [(fan.spins, values) for values in fan.quantiles.values()]
    lines += [(path_spins, path) for path in paths]
    last, why = _end_of_fan(answer, fan, lines, words)
    cash = [value for spins, values in lines for value in values[: bisect_left(spins, last) + 1]]

    def line(spins: list[int], values: Sequence[float], name: str, **style: Any) -> dict[str, Any]:
        shown = slice(bisect_left(spins, last) + 1)
        return {
            "name": name,
            "x": _spaced(spins[shown]),
            "y": _spaced(values[shown]),
            "mode": "lines",
            **style,
        }

    traces = []
    for lower, upper, opacity in ((0.05, 0.95, 0.12), (0.25, 0.75, 0.2)):
        edge: dict[str, Any] = {"line": {"width": 0}, "legendgroup": str(lower)}
        fill: dict[str, Any] = {"fill": "tonexty", "fillcolor": translucent(colour, opacity)}
        name = words("Middle {share:.0%}", share=upper - lower)
        traces += [
            line(fan.spins, fan.quantiles[lower], words.of(percent(lower, 0)), showlegend=False, **edge),
            line(fan.spins, fan.quantiles[upper], name, **fill, **edge),
        ]
    thin = {
        "line": {"color": translucent(colour, 0.45), "width": 1},
        "legendgroup": "runs",
        "hoverinfo": "skip",
    }
    name = words.plural("{count} run", "{count:,} runs", len(paths))
    traces += [line(path_spins, path, name, showlegend=not place) | thin for place, path in enumerate(paths)]
    traces.append(line(fan.spins, fan.quantiles[0.5], words("Median"), line={"color": colour, "width": 4}))
    dashed = {"color": PALETTE["ink"], "width": 2, "dash": "dash"}
    mean = words("Exact mean") if fan.runs is None else words("Mean")
    traces.append(line(fan.spins, fan.mean, mean, line=dashed))
    across = spins_axis(last, words, least=1) | {"title": {"text": why, "font": {"size": 13}}}
    experiment = answer.experiment
    return figure_for(
        words,
        traces,
        hovermode="x",
        legend={
            "traceorder": "normal",
            "font": {"size": 12},
            "title": {"text": _basis(fan.runs, words), "side": "top"},
        },
        shapes=[_start_line(experiment.bankroll, "y", "x", words) | {"showlegend": False}],
        xaxis=across,
        yaxis=cash_axis(min(cash), max(cash), experiment.rules.spec.currency, words)
        | {"title": {"text": words("Cash")}},
    )


def duration_chart(simulated: Distribution, exact: Distribution | None, words: Words, colour: str) -> Figure:
    most, title = _last_bar(exact or simulated, words)
    simulated, exact = _capped(simulated, most), exact and _capped(exact, most)
    return histogram_chart(simulated, exact, title, name=words("Simulated"), colour=colour, words=words)


def one_duration_chart(duration: Distribution, normal: NormalDist | None) -> Figure:
    most, title = _last_bar(duration, Words.in_force())
    return distribution_chart(_capped(duration, most), title, normal=normal)


def run_chart(balances: Sequence[int], currency: str = "", words: Words | None = None) -> Figure:
    """One run's cash, from the start to its last spin."""
    spins, words = len(balances) - 1, words or Words.in_force()
    mode = "lines+markers" if spins <= 50 else "lines"
    return figure_for(
        words,
        [
            {
                "name": words("Cash"),
                "x": list(range(spins + 1)),
                "y": list(balances),
                "mode": mode,
                "cliponaxis": False,
            }
        ],
        showlegend=True,
        shapes=[_start_line(balances[0], "y", "x", words)],
        xaxis=spins_axis(spins, words, least=1),
        yaxis=cash_axis(min(balances), max(balances), currency, words),
    )


def _basis(runs: int | None, words: Words) -> str:
    if runs is None:
        return words("Exact bands, median and mean")
    return words.plural(
        "Bands, median and mean from {count} run",
        "Bands, median and mean from {count:,} runs",
        runs,
    )


def _end_of_fan(answer: Answer, fan: Fan, lines: list[_Line], words: Words) -> tuple[int, str]:
    """The last spin that is worth drawing, and why the rest are left off."""
    end = fan.spins[-1]
    if answer.experiment.spins is None and answer.p_playing < 1 - _MOST_RUNS:
        if fan.runs is not None:  # an exact fan already ends there
            end = min(end, int(answer.duration.quantile(_MOST_RUNS)))
        return end, words("At least {share:.0%} are over by spin {last:,}", share=_MOST_RUNS, last=end)
    slack = (max(max(cash) for _, cash in lines) - min(min(cash) for _, cash in lines)) / 200
    last = max(1, *(_settled(spins, cash, slack) for spins, cash in lines))
    if last > 0.8 * end:
        return end, ""
    return last, words("After spin {last:,} these lines stay level", last=last)


def _last_bar(spins: Distribution, words: Words) -> tuple[int | None, str]:
    """From which spin to gather the longest runs in one bar, if they need it, and the axis's title."""
    most = int(spins.quantile(_MOST_RUNS)) + 1
    if isinstance(spins, LongDuration) or spins.cdf(3 * most) < 0.9999:
        return most, words("Spins played (last bar: {most:,} or more)", most=most)
    return None, words("Spins played")


def _capped(spins: Distribution, most: int | None) -> Distribution:
    if most is None:
        return spins
    chances: defaultdict[int, float] = defaultdict(float)
    for count, chance in (spins.capped if isinstance(spins, LongDuration) else spins).items():
        chances[min(int(count), most)] += chance
    return Distribution(chances)


def _settled(spins: Sequence[int], values: Sequence[float], slack: float) -> int:
    """The spin from which a line stays within `slack` of its end."""
    moving = (place + 1 for place in reversed(range(len(values))) if abs(values[place] - values[-1]) > slack)
    return spins[next(moving, 0)]


def _spaced(values: Sequence[float]) -> list[float]:
    stride = -(-len(values) // MOST_POINTS)
    return [round(value, 2) for value in (*values[:-1:stride], values[-1])]


def _start_line(cash: int, axis: str, other: str, words: Words) -> dict[str, Any]:
    return {
        "type": "line",
        f"{axis}0": cash,
        f"{axis}1": cash,
        f"{other}0": 0,
        f"{other}1": 1,
        f"{other}ref": "paper",
        "line": {"color": PALETTE["muted"], "width": 1, "dash": "dot"},
        "name": words("Start"),
        "showlegend": True,
    }
