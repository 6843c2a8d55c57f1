"""A wheel that keeps a tally, and the long run."""

from functools import partial
from itertools import accumulate

import numpy as np

from roulette.lessons.explorers import charts, trials
from roulette.lessons.explorers.explorer import Results
from roulette.lessons.explorers.simple import Slider, explorer
from roulette.lessons.explorers.trials import AMERICAN, LENGTHS, RUNS, running_totals
from roulette.play.streams import stream
from roulette.rules.names import shown
from roulette.text.messages import message
from roulette.text.numbers import number_text, percent
from roulette.text.words import Words
from roulette.ui import kit
from roulette.ui.context import Context
from roulette.ui.table.wheel import QUICK_SECONDS, Wheel, recent_numbers

MOST_BY_HAND = 1000


class RedCounter(kit.Box):
    def __init__(self, context: Context) -> None:
        self._context, words = context, context.words
        self.wheel, self.display = Wheel(AMERICAN, words), Display(words, "16em")
        self.wheel.muted = True  # a class works through a lesson at thirty different speeds
        self._status, self._recent = kit.styled(kit.Announcer(), "r-status"), kit.html()
        buttons = kit.row(
            kit.button(words("Spin"), partial(self._spin, 1), "r-primary"),
            kit.button(words("Spin 10 times"), partial(self._spin, 10), "r-repeats"),
            kit.button(words("Clear the spins"), self._restart, "r-quiet"),
        )
        sides = kit.column(self.wheel, self._status, self._recent), kit.column(buttons, self.display)
        super().__init__(kit.heading(words("Count the reds"), 3), kit.Box(*sides, classes="r-lesson-pair"))
        self._restart()

    def _restart(self) -> None:
        if not self.wheel.spinning:
            self._random = stream(self._context.new_seed(), "tally")
            self.pockets: list[str] = []
            self._reveal(message("No spins yet."))

    def _spin(self, times: int) -> None:
        if self.wheel.spinning:
            return
        if len(self.pockets) + times > MOST_BY_HAND:
            self._status.text = self._context.words(
                "That is enough by hand. The next section goes much further."
            )
            return
        drawn = [AMERICAN.pocket_at(self._random.random()) for _ in range(times)]
        self.pockets += drawn
        colours = [AMERICAN.colours[pocket] for pocket in drawn]
        if times == 1:
            news = message("{pocket} {colour}.", pocket=drawn[0], colour=shown(colours[0]))
            self.wheel.spin(drawn[0], lambda: self._reveal(news), None, QUICK_SECONDS)
        else:
            self.wheel.show(drawn[-1])
            self._reveal(message("Red in {reds} of those {spins}.", reds=colours.count("red"), spins=times))

    def _reveal(self, news: str) -> None:
        words = self._context.words
        self._status.text = words.of(news)
        self._recent.value = recent_numbers(AMERICAN, self.pockets[:-11:-1], words)
        reds = [0, *accumulate(AMERICAN.colours[pocket] == "red" for pocket in self.pockets)]
        spins = range(1, len(reds))
        shares = [reds[spin] / spin for spin in spins]
        trace = charts.line(words("Your spins"), spins, shares) | {
            "mode": "lines+markers" if len(spins) < 40 else "lines"
        }
        axes = {"xaxis": {"range": [0, max(10, len(spins)) * 1.03]}, "yaxis": {"range": [-0.04, 1.04]}}
        chart = charts.chart([trace], words("Spins"), words("Relative frequency"), charts.PERCENT, **axes)
        figures = {
            words("Spins"): f"{len(spins):,}",
            words("Reds"): f"{reds[-1]:,}",
            words("Relative frequency"): percent(shares[-1]) if shares else "–",
        }
        self.display.draw(Results(figures, {words("The relative frequency of red after each spin"): chart}))


@explorer(message("The proportion and the difference"), Slider(message("Spins"), LENGTHS, 50), random=True)
def long_run(words: Words, seed: str, spins: int) -> Results:
    red = trials.wins(AMERICAN, "red")
    at, reds = running_totals(seed, red.astype(int), spins)
    chance = float(red.mean())
    differences, ends, x = reds - at * chance, [0, spins], at.tolist()
    proportion = [*charts.bundle(words, x, reds / at), charts.guide(words("Chance"), ends, [chance] * 2)]
    difference = [*charts.bundle(words, x, differences), charts.guide(words("As expected"), ends, [0, 0])]
    summary = words("The proportion of red in {runs} runs of {spins:,} spins", runs=RUNS, spins=spins)
    settling = charts.chart(
        proportion, words("Spins"), words("Proportion of red"), charts.PERCENT, yaxis={"range": [0.2, 0.75]}
    )
    drifting = charts.chart(difference, words("Spins"), words("Reds minus expected"))
    return Results(
        {
            words("Reds in the first run"): f"{reds[0, -1]:,}",
            words("Proportion"): percent(reds[0, -1] / spins),
            words("Reds minus expected"): number_text(round(differences[0, -1])),
            words("Average gap, all {runs} runs", runs=RUNS): f"{np.abs(differences[:, -1]).mean():,.1f}",
        },
        {summary: settling, words("Reds minus expected reds, in the same runs"): drifting},
    )
