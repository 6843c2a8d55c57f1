"""Totals under the normal curve, the chance of being ahead, and the house's view."""

import math
from functools import cache

import numpy as np

from roulette.lessons.explorers import charts, findings, trials
from roulette.lessons.explorers.explorer import Results
from roulette.lessons.explorers.simple import Buttons, Slider, Switch, explorer
from roulette.lessons.explorers.trials import AMERICAN, LENGTHS
from roulette.probability.distribution import Distribution
from roulette.probability.odds import odds
from roulette.rules.names import shown
from roulette.text.messages import message
from roulette.text.numbers import chance_text
from roulette.text.words import Words
from roulette.ui.charts.distributions import distribution_chart
from roulette.ui.charts.theme import SERIES

PLAYERS = 2000
LONGEST = 150


@cache
def _total_net(bet: str, spins: int) -> tuple[Distribution, Distribution]:
    """In full, and as it is drawn."""
    exact = odds(AMERICAN, {bet: 1}, spins)
    return exact, charts.drawable(exact)


@explorer(
    message("The total nets of {players:,} players, at $1 a spin", players=PLAYERS),
    Buttons({message("Red"): "red", message("Number 17"): "17"}),
    Slider(message("Spins"), (1, 2, 5, 10, 20, 35, 50, 100, 200, 500, 1000, 2000, 5000, 10_000), 5),
    Switch(message("Normal curve")),
    random=True,
)
def totals(words: Words, seed: str, bet: str, spins: int, normal: bool) -> Results:
    exact, drawable = _total_net(bet, spins)
    nets = trials.totals(trials.nets(AMERICAN, {bet: 1}), np.full(PLAYERS, spins), trials.generator(seed))
    curve = exact.normal() if normal else None
    chart = charts.simulated(words, nets, drawable, words("Total net"), normal=curve, edge=0, include=[0])
    figures = {
        words("Mean"): AMERICAN.money(exact.mean),
        words("Ahead, simulated"): trials.share_text(int((nets > 0).sum()), PLAYERS),
        words("Ahead, exactly"): chance_text(trials.chance_ahead(exact), 1),
    }
    if normal:
        figures[words("Ahead, by the curve")] = chance_text(trials.normal_chance_ahead(exact), 1)
    finding = words.plural(
        "The total net on {bet} after {count} spin, simulated and exact. {spread}",
        "The total net on {bet} after {count:,} spins, simulated and exact. {spread}",
        spins,
        bet=shown(bet),
        spread=findings.spread(nets),
    )
    return Results(figures, {finding: charts.with_mark(chart, 0, words("Break-even"))})


@cache
def _chances(spins: int) -> tuple[float, float, float]:
    red, number = (odds(AMERICAN, {bet: 1}, spins) for bet in ("red", "17"))
    return trials.chance_ahead(red), trials.chance_ahead(number), trials.normal_chance_ahead(number)


@explorer(message("The chance of being ahead"), Slider(message("Spins"), range(1, LONGEST + 1), 20))
def ahead(words: Words, spins: int) -> Results:
    x = range(1, spins + 1)
    red, number, normal = zip(*map(_chances, x), strict=True)
    traces = [
        charts.dots(words("Red"), x, red, SERIES[1], size=4),
        charts.line("17", x, number),
        charts.guide(words("17, by the normal curve"), x, normal),
    ]
    axes = {"xaxis": {"range": [0, LONGEST]}, "yaxis": {"range": [0, 0.7]}}
    figures = {
        words("On red"): chance_text(red[-1], 0),
        words("On 17"): chance_text(number[-1], 0),
        words("On 17, by the normal curve"): chance_text(normal[-1], 0),
    }
    chart = charts.chart(traces, words("Spins"), words("Chance of being ahead"), charts.PERCENT, **axes)
    latest = x[-3:]  # enough to hear a jump, or the two rows of red
    finding = words(
        "The chance of being ahead, by the number of spins, up to {spins}. "
        "On red it ends with {red}. On 17 it ends with {number}.",
        spins=spins,
        red=findings.points({at: chance_text(red[at - 1], 0) for at in latest}),
        number=findings.points({at: chance_text(number[at - 1], 0) for at in latest}),
    )
    return Results(figures, {finding: chart})


@cache
def _house_gain(spins: int) -> tuple[Distribution, Distribution]:
    """In full, and as it is drawn."""
    take = -odds(AMERICAN, {"red": 1}, spins)
    return take, charts.drawable(take)


@explorer(
    message("From the other side"), Slider(message("Bets of $1 on red"), (*LENGTHS[3:], 1_000_000), 100)
)
def house(words: Words, spins: int) -> Results:
    take, drawable = _house_gain(spins)
    bars = distribution_chart(drawable, words("What the house gains"), words=words, edge=-1, include=[0])
    chart = charts.with_mark(bars, 0, words("Break-even"))
    behind = take.cdf(-1) or math.ulp(0)  # it is possible, even when too rare for a float
    finding = words(
        "What the house gains from {bets:,} bets. {spread}", bets=spins, spread=findings.spread(drawable)
    )
    return Results(
        {
            words("Mean gain"): AMERICAN.money(round(take.mean)),
            words("Standard deviation"): AMERICAN.money(round(take.sd)),
            words("Chance that the house is behind"): chance_text(behind),
        },
        {finding: chart},
    )
