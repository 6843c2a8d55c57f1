"""A clue on the layout, spins sieved by a clue, and a wheel behind a curtain."""

import numpy as np

from roulette.lessons.explorers import charts, trials
from roulette.lessons.explorers.explorer import Results
from roulette.lessons.explorers.simple import Buttons, Slider, explorer
from roulette.lessons.explorers.trials import AMERICAN, LENGTHS
from roulette.lessons.units.conditional.board import ClueBoard
from roulette.lessons.units.conditional.which_wheel import WhichWheel
from roulette.text.messages import message, numeric
from roulette.text.numbers import percent
from roulette.text.words import Words
from roulette.ui.charts.theme import SERIES

clue_board, which_wheel = ClueBoard(), WhichWheel()


@explorer(
    message("Keep only the spins that fit the clue"),
    Buttons(
        {
            message("Keep column 3"): "column 3",
            message("Keep column 2"): "column 2",
            message("Keep spins that follow a red"): None,
        }
    ),
    Slider(message("Spins"), LENGTHS[3:], 200),
    random=True,
)
def sieve(words: Words, seed: str, clue: str | None, spins: int) -> Results:
    pockets = trials.spin(AMERICAN, spins, trials.generator(seed))
    red = trials.wins(AMERICAN, "red")[pockets]
    fits = trials.wins(AMERICAN, clue)[pockets] if clue else np.r_[False, red[:-1]]
    at = np.array(trials.checkpoints(spins))
    reds, kept, both = (hits.cumsum()[at - 1] for hits in (red, fits, red & fits))
    some = kept > 0
    traces = [
        charts.line(words("Among all spins"), at, reds / at, SERIES[1], dash="dot"),
        charts.line(words("Among those kept"), at[some], both[some] / kept[some]),
    ]
    figures = {
        words("Spins kept"): words(
            "{part} of {whole}", part=numeric(f"{kept[-1]:,}"), whole=numeric(f"{spins:,}")
        ),
        words("Red among all spins"): trials.share_text(int(reds[-1]), spins),
        words("Red among those kept"): trials.share_text(int(both[-1]), int(kept[-1])),
    }
    chart = charts.chart(
        traces, words("Spins"), words("Share of red"), charts.PERCENT, yaxis={"range": [0, 1]}
    )
    finding = words(
        "After {spins:,} spins, the share of red is {every} among all of them, and {kept} among those kept.",
        spins=spins,
        every=percent(reds[-1] / spins),
        kept=percent(both[-1] / kept[-1]),
    )
    return Results(figures, {finding: chart})
