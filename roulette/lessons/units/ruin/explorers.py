"""Ruin in a fair game, timid against bold play, the systems, and a student's own spins."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from roulette.experiments.answer import Answer
from roulette.experiments.experiment import Experiment
from roulette.lessons.explorers import charts, findings, trials
from roulette.lessons.explorers.explorer import Results
from roulette.lessons.explorers.simple import Buttons, Slider, explorer
from roulette.lessons.explorers.trials import LENGTHS
from roulette.lessons.units.ruin.own_spins import OwnSpins
from roulette.play import systems
from roulette.rules.table import Rules
from roulette.text.messages import message
from roulette.text.numbers import chance_text, money, percent
from roulette.text.words import Words
from roulette.ui.charts.answers import final_chart
from roulette.ui.charts.axes import cash_axis
from roulette.ui.charts.theme import SERIES, translucent

FAIR_TABLE = Rules.load("fair")
PLAYERS, START = 30, 100
POINTS = 500  # on each path. Its zigzag is what the picture is about
AMOUNTS = (1, 2, 4, 5, 10, 20)
SYSTEMS = {
    message("Martingale"): systems.Martingale,
    message("Paroli"): systems.Paroli,
    message("Flat"): systems.Flat,
}

own_spins = OwnSpins()


@cache
def _exact(
    table: str, system: systems.System, cash: int, goal: int | None = None, spins: int | None = None
) -> Answer:
    return Experiment(table, system, cash, goal, spins).exact(progress=False)


def fair_game_cash(spins: int, seed: str) -> trials.Ints:
    """A column for each player: their cash at the start, and after each spin of one chip on even."""
    pockets = trials.spin(FAIR_TABLE, spins * PLAYERS, trials.generator(seed)).reshape(spins, PLAYERS)
    nets = trials.nets(FAIR_TABLE, {"even": FAIR_TABLE.chip})[pockets]
    cash = np.vstack([np.full(PLAYERS, START), nets]).cumsum(axis=0)
    return np.where(np.logical_and.accumulate(cash > 0), cash, 0)  # whoever runs out stops


@explorer(
    message("{players} players in a fair game, each with $100", players=PLAYERS),
    Slider(message("Spins"), LENGTHS[:9], 20),
    random=True,
)
def fair_ruin(words: Words, seed: str, spins: int) -> Results:
    exact = _exact("fair", systems.Flat("even"), START, spins=spins)
    at = [0, *trials.checkpoints(spins, POINTS)]
    paths = fair_game_cash(spins, seed)[at].T
    final, traces = paths[:, -1], []
    for name, ruined, colour in (
        (words("Still playing"), False, SERIES[0]),
        (words("Ruined"), True, SERIES[1]),
    ):
        style = {"width": 1.3, "dash": "dot" if ruined else "solid"}
        for place, path in enumerate(paths[(final == 0) == ruined]):
            until_ruin = path[: np.count_nonzero(path) + 1]
            trace = charts.light_line(name, at, until_ruin, translucent(colour, 0.8), **style)
            traces.append(trace | {"legendgroup": name, "showlegend": not place})
    figures = {
        words("Ruined in this simulation"): words(
            "{part} of {whole}", part=(final == 0).sum(), whole=PLAYERS
        ),
        words("Exact chance of ruin"): chance_text(exact.p_ruin, 1),
        words("Exact mean cash"): exact.text("mean_final"),
    }
    up = cash_axis(0, paths.max(), "$", words)
    chart = charts.chart(traces, words("Spins"), words("Cash"), xaxis={"range": [0, spins]}, yaxis=up)
    finding = words(
        "The cash of {players} players over {spins:,} spins. It runs out for {ruined} of them, "
        "and the most that anybody has at the end is {most}.",
        players=PLAYERS,
        spins=spins,
        ruined=int((final == 0).sum()),
        most=money(int(final.max()), "$"),
    )
    return Results(figures, {finding: chart})


@explorer(
    message("From $20 to $40 on red, exactly"),
    Slider(message("Amount on each spin"), AMOUNTS, 5),
    remembers=True,
)
def timid_or_bold(words: Words, amount: int, tried: Sequence[int]) -> Results:
    answers = {each: _exact("american", systems.Flat("red", each), 20, goal=40) for each in tried}
    chances = {each: answer.p_goal for each, answer in answers.items()}
    traces = [
        charts.guide(words("In a fair game"), [0, 21], [0.5, 0.5]),
        charts.dots(words("Tried"), chances, chances.values()),
        charts.current(words, amount, chances[amount]),
    ]
    axes = {"xaxis": {"range": [0, 21]}, "yaxis": {"range": [0, 0.6]}}
    chart = charts.chart(
        traces, words("Amount on each spin"), words("Chance of reaching $40"), charts.PERCENT, **axes
    )
    finding = words(
        "The chance of reaching the goal with each amount that you have tried: {values}. "
        "In a fair game it would be 50%.",
        values=findings.points({each: chance_text(chance, 1) for each, chance in chances.items()}),
    )
    figures = {words("Reaches $40"): chance_text(chances[amount], 1), **_costs(words, answers[amount])}
    return Results(figures, {finding: chart})


@explorer(
    message("A system on red with $63, exactly"),
    Buttons({name: kind("red") for name, kind in SYSTEMS.items()}),
    Slider(message("Spins"), LENGTHS[:6], 10),
)
def compare_systems(words: Words, system: systems.System, spins: int) -> Results:
    answer = _exact("american", system, 63, spins=spins)
    finding = words(
        "The final cash after {spins} spins. {spread}", spins=spins, spread=findings.spread(answer.final)
    )
    return Results(
        {
            words("Ends ahead"): chance_text(answer.p_ahead, 1),
            words("Ruined"): chance_text(answer.p_ruin, 1),
            **_costs(words, answer),
            words("Loss ÷ total staked"): percent(answer.mean_loss / answer.mean_staked, 2),
        },
        {finding: final_chart(answer, words=words)},
    )


def _costs(words: Words, answer: Answer) -> dict[str, str]:
    return {
        words("Mean total staked"): answer.text("mean_staked"),
        words("Mean loss"): answer.text("mean_loss"),
    }
