"""Pooled spins: one student's results from a seed, the truth about them, and the class on one picture."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import comb

import numpy as np

from roulette.lessons.explorers import charts, trials
from roulette.lessons.questions.pooled import PooledSpins, Trial
from roulette.play.systems import Flat
from roulette.probability.distribution import Distribution
from roulette.probability.odds import odds
from roulette.rules.table import stored_rules
from roulette.text.messages import joined, message
from roulette.text.numbers import chance_text, number_text, percent
from roulette.text.words import Words
from roulette.ui.charts.axes import Axis, bars_axis, cash_axis
from roulette.ui.charts.bins import dot_rows
from roulette.ui.charts.numbers import with_readers_numbers
from roulette.ui.charts.theme import SERIES, Figure, label

Results = tuple[int, ...]  # one for each trial. A share is given as its count of wins

MEASURES = {
    "share": message("Relative frequency"),
    "wins": message("Wins"),
    "net": message("Total net"),
    "cash": message("Final cash"),
}
DOTS_ACROSS = 60  # results nearer than this share of the axis are stacked


@lru_cache(maxsize=4096)
def results(question: PooledSpins, seed: str) -> Results:
    rules, found = stored_rules(question.table), []
    for place, trial in enumerate(question.trials):
        pockets = trials.spin(rules, trial.spins, trials.generator(seed, question.fingerprint, place))
        if question.measure in ("share", "wins"):
            found.append(int(trials.wins(rules, trial.bet)[pockets].sum()))
            continue
        totals = trials.nets(rules, {trial.bet: rules.chip})[pockets].cumsum(dtype=np.int64)
        if question.measure == "net":
            found.append(int(totals[-1]))
        else:
            cash = rules.bankroll + totals
            found.append(int(next(iter(cash[cash < rules.chip]), cash[-1])))
    return tuple(found)


def exact(question: PooledSpins, trial: Trial) -> Distribution:
    """The distribution of one student's result."""
    rules = stored_rules(question.table)
    if question.measure == "net":
        return odds(rules, {trial.bet: rules.chip}, trial.spins)
    if question.measure == "cash":
        from roulette.experiments.experiment import Experiment  # slow to load, and seldom needed

        return Experiment(rules, Flat(trial.bet, rules.chip), spins=trial.spins).exact(progress=False).final
    chance, spins = rules.chance(*rules.spots[trial.bet].pockets), trial.spins
    win, loss = chance.numerator, chance.denominator - chance.numerator
    return Distribution({n: comb(spins, n) * win**n * loss ** (spins - n) for n in range(spins + 1)})


def result_text(question: PooledSpins, trial: Trial, result: float | Fraction) -> str:
    if question.measure == "share":
        return percent(result / trial.spins)
    if question.measure == "wins":
        return number_text(result)
    return stored_rules(question.table).money(result, signed=question.measure == "net")


def summary(question: PooledSpins, everybody: Sequence[Results], words: Words) -> list[list[str]]:
    """A header, then a row of the class's figures for each trial."""
    level = _break_even(question)
    rows = [[words("Experiment"), words("Mean"), words("Range") if level is None else words("Ahead")]]
    for trial, values in zip(question.trials, zip(*everybody, strict=True), strict=False):
        shown = (min(values), Fraction(sum(values), len(values)), max(values))
        low, mean, high = (words.of(result_text(question, trial, value)) for value in shown)
        if level is None:
            rows.append([trial.label, mean, words("{low} to {high}", low=low, high=high)])
        else:
            ahead = sum(value > level for value in values)
            rows.append([trial.label, mean, words("{part} of {whole}", part=ahead, whole=len(values))])
    return rows


def in_theory(question: PooledSpins, words: Words) -> list[list[str]]:
    """A header, then a row of exact figures for each trial."""
    level = _break_even(question)
    rows = [[words("In theory"), words("Expected value")]]
    if level is not None:
        rows[0].append(words("Chance of being ahead"))
    for trial in question.trials:
        result = exact(question, trial)
        rows.append([trial.label, words.of(result_text(question, trial, result.mean))])
        if level is not None:
            rows[-1].append(words.of(chance_text(result.probability(lambda value: value > level), 1)))
    return rows


def _break_even(question: PooledSpins) -> int | None:
    """None for a measure that is not money."""
    return {"net": 0, "cash": stored_rules(question.table).bankroll}.get(question.measure)


def finding(question: PooledSpins, everybody: Sequence[Results], words: Words) -> str:
    """What `pooled_chart` shows, in words."""
    ranges = (
        message(
            "After {trial}, the results run from {low} to {high}.",
            trial=trial.label,
            low=result_text(question, trial, min(values)),
            high=result_text(question, trial, max(values)),
        )
        for trial, values in zip(question.trials, zip(*everybody, strict=True), strict=True)
    )
    return words.of(joined([message("A dot for each student’s result."), *ranges]))


def pooled_chart(
    question: PooledSpins, others: Sequence[Results], words: Words, name: str, mine: Results | None = None
) -> Figure:
    """A number line for each trial, all on one scale, with a dot for each student. `name` is the others'."""
    everybody = [mine, *others] if mine else others
    lines = [
        [student[place] / (trial.spins if question.measure == "share" else 1) for student in everybody]
        for place, trial in enumerate(question.trials)
    ]
    values = [value for line in lines for value in line] or [0]
    width = (max(values) - min(values)) / DOTS_ACROSS or 1
    rows = [dot_rows(line, width) for line in lines]
    step = 0.7 / max(6, *(row for each in rows for row in each), 0)
    dots = [
        [(value, row * step - place) for value, row in zip(line, rows[place], strict=True)]
        for place, line in enumerate(lines)
    ]
    own = [line.pop(0) for line in dots] if mine else []
    rest = [dot for line in dots for dot in line]
    traces = [charts.dots(name, [x for x, _ in rest], [y for _, y in rest], size=10)]
    if own:
        style = {"size": 15, "symbol": "diamond"}
        traces.append(charts.dots(words("You"), [x for x, _ in own], [y for _, y in own], SERIES[0], **style))
    places = [-place for place in range(len(lines))]
    titles = [
        {"text": label(trial.label), "xref": "paper", "x": 1, "y": place + 0.75, "showarrow": False}
        for trial, place in zip(question.trials, places, strict=True)
    ]
    chart = charts.chart(
        [trace | {"hoverinfo": "x"} for trace in traces],
        words.of(MEASURES[question.measure]),
        "",
        xaxis=_axis(question, min(values), max(values), words),
        yaxis={
            "tickvals": places,
            "showticklabels": False,
            "zeroline": False,
            "range": [places[-1] - 0.15, 0.9],
        },
        annotations=titles,
    )
    return with_readers_numbers(chart, words)


def _axis(question: PooledSpins, low: float, high: float, words: Words) -> Axis:
    if question.measure == "share":
        return {"tickformat": charts.PERCENT}
    if question.measure == "wins":
        return bars_axis(low, high, max(1, (high - low) / 20))
    # With no floor there is room for the dots of those who end with nothing.
    return cash_axis(low, high, stored_rules(question.table).spec.currency, words, floor=None)
