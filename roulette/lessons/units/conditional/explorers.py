"""A clue on the layout, spins sieved by a clue, and a wheel behind a curtain."""

from fractions import Fraction
from functools import partial

import numpy as np

from roulette.lessons.explorers import charts, trials
from roulette.lessons.explorers.explorer import Results
from roulette.lessons.explorers.simple import Buttons, Slider, explorer
from roulette.lessons.explorers.trials import AMERICAN, LENGTHS
from roulette.lessons.units.conditional.bayes import ORDINARY, HiddenWheel, posteriors
from roulette.lessons.units.conditional.board import ClueBoard as ClueBoard
from roulette.lessons.widgets.cards import remark_line
from roulette.lessons.widgets.record import record_html
from roulette.rules.names import shown
from roulette.text.messages import joined, message
from roulette.text.numbers import chance_text
from roulette.text.words import Words
from roulette.ui import kit
from roulette.ui.charts.axes import spins_axis
from roulette.ui.charts.theme import SERIES
from roulette.ui.context import Context

PRIORS = (10, 2, 100)  # one wheel in so many is repainted
RECENT = 20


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
    at = trials.checkpoints(spins)
    reds, kept, both = (hits.cumsum()[at - 1] for hits in (red, fits, red & fits))
    some = kept > 0
    traces = [
        charts.line(words("Among all spins"), at, reds / at, SERIES[1], dash="dot"),
        charts.line(words("Among those kept"), at[some], both[some] / kept[some]),
    ]
    figures = {
        words("Spins kept"): words("{part} of {whole}", part=f"{kept[-1]:,}", whole=f"{spins:,}"),
        words("Red among all spins"): trials.share_text(int(reds[-1]), spins),
        words("Red among those kept"): trials.share_text(int(both[-1]), int(kept[-1])),
    }
    chart = charts.chart(
        traces, words("Spins"), words("Share of red"), charts.PERCENT, yaxis={"range": [0, 1]}
    )
    return Results(figures, {words("The share of red among all spins, and among those kept"): chart})


class WhichWheel(kit.Box):
    """The wheel's paint lives only in the kernel until the student looks."""

    def __init__(self, context: Context) -> None:
        self._context, words = context, context.words
        priors = [(words("1 in {many}", many=many), Fraction(1, many)) for many in sorted(PRIORS)]
        self.prior = kit.menu(words("Wheels that are repainted"), priors, Fraction(1, PRIORS[0]), self._next)
        self.display, self.alert, self._recent = Display(words, "17em"), kit.Alert(), kit.html()
        self.verdict = remark_line()
        super().__init__(
            kit.heading(words("Which wheel is this?"), 3),
            kit.row(
                self.prior,
                kit.row(
                    kit.button(words("Spin once"), partial(self._spin, 1), "r-primary r-repeats"),
                    kit.button(words("Spin {times:,} more", times=10), partial(self._spin, 10), "r-repeats"),
                ),
                classes="r-lesson-controls",
            ),
            self.alert,
            self.display,
            self._recent,
            kit.row(
                kit.button(words("Look behind the curtain"), self._look),
                kit.button(words("Another wheel"), self._next, "r-quiet"),
            ),
            self.verdict,
        )
        self._next()

    def _next(self) -> None:
        self.wheel, self.verdict.text = HiddenWheel(self.prior.value, self._context.new_seed()), ""
        self._spin(0)

    def _spin(self, times: int) -> None:
        words, wheel = self._context.words, self.wheel
        with self.alert.catching(words):
            wheel.spin(times)
            chances = posteriors(wheel.prior, wheel.colours)
            path = charts.line(words("Chance that it is repainted"), range(len(chances)), map(float, chances))
            chart = charts.chart(
                [path, charts.current(words, len(wheel.colours), float(chances[-1]))],
                "",
                "",
                charts.PERCENT,
                xaxis=spins_axis(len(wheel.colours), words),
                yaxis={"range": [0, 1]},
            )
            chart["data"][-1]["cliponaxis"] = False
            figures = {words.of(shown(colour)): str(wheel.colours.count(colour)) for colour in ORDINARY}
            figures[words("Chance that it is repainted")] = chance_text(chances[-1], 1)
            self.display.draw(
                Results(figures, {words("The chance that it is repainted, after each spin"): chart})
            )
            recent = [(words.of(shown(colour))[0].upper(), colour) for colour in wheel.colours[-RECENT:]]
            self._recent.value = record_html(recent, words)

    def _look(self) -> None:
        if self.verdict.text:
            return
        wheel = self.wheel
        truth = message("This wheel is repainted.") if wheel.repainted else message("This wheel is ordinary.")
        judged = message(
            "When you looked, the chance that it was repainted stood at {chance}.",
            chance=chance_text(posteriors(wheel.prior, wheel.colours)[-1], 1),
        )
        self.verdict.text = self._context.words.of(joined([truth, judged]))
