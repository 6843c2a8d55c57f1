"""A wheel to inspect, the chi-square statistic of many wheels, and the hottest number."""

from functools import partial

import numpy as np

from roulette.lessons.explorers import charts, trials
from roulette.lessons.explorers.explorer import Results
from roulette.lessons.explorers.simple import Buttons, Slider, explorer
from roulette.lessons.explorers.trials import AMERICAN
from roulette.lessons.units.fair_wheel.inspection import (
    Suspect,
    chi_squares,
    critical_value,
    suspicious_count,
)
from roulette.lessons.widgets.cards import remark_line
from roulette.rules.table import Rules
from roulette.text.messages import joined, message
from roulette.text.numbers import chance_text
from roulette.text.words import Words
from roulette.ui import kit
from roulette.ui.charts.fairness import counts_chart, counts_summary
from roulette.ui.context import Context
from roulette.wheel_tests.fairness import fairness, power
from roulette.wheel_tests.statistics import any_at_least, at_least

WHEELS = 2000
SPINS = 380


class Inspection(kit.Box):
    """The bias lives only in the kernel until the student has called it."""

    def __init__(self, context: Context) -> None:
        self._context, words = context, context.words
        self._score: list[bool] = []
        self.display, self.alert = Display(words, "min(26em, 105cqw)"), kit.Alert()
        self.verdict = remark_line()
        spins = [
            kit.button(words("Spin {times:,} more", times=times), partial(self._spin, times), "r-repeats")
            for times in (SPINS, 10 * SPINS)
        ]
        self._calls = [
            kit.button(words("It is fair"), partial(self._call, False), "r-primary"),
            kit.button(words("It is biased"), partial(self._call, True), "r-primary"),
        ]
        another = kit.button(words("Another wheel"), self._next, "r-quiet")
        super().__init__(
            kit.heading(words("Inspect a wheel"), 3),
            kit.row(*spins),
            self.alert,
            self.display,
            kit.row(*self._calls, another),
            self.verdict,
            classes="r-column r-inspection",
        )
        self._next()

    def _next(self) -> None:
        self.suspect = Suspect(AMERICAN, self._context.new_seed())
        self.verdict.text = ""
        for call in self._calls:
            kit.set_available(call, True)
        self._spin(SPINS)

    def _spin(self, times: int) -> None:
        words = self._context.words
        with self.alert.catching(words):
            self.suspect.spin(times)
            test = fairness(self.suspect.counts, AMERICAN, neutral=words.neutral)
            leader = max(test.counts, key=test.counts.__getitem__)
            figures = {
                words("Spins"): f"{test.n:,}",
                words("Expected count"): f"{test.expected[leader]:,.0f}",
                words("Most frequent"): words(
                    "{pocket} ({times:,} times)", pocket=leader, times=test.counts[leader]
                ),
            }
            self.display.draw(Results(figures, {counts_summary(test): counts_chart(test)}))

    def _call(self, biased: bool) -> None:
        if self.verdict.text:
            return  # only the first call counts
        self._score.append(biased == bool(self.suspect.favoured))
        score = message(
            "Your right calls: {right} of {calls}.", right=sum(self._score), calls=len(self._score)
        )
        self.verdict.text = self._context.words.of(joined([self.suspect.reveal(biased), score]))
        for call in self._calls:
            kit.set_available(call, False)


@explorer(
    message("The chi-square statistics of {wheels:,} wheels", wheels=WHEELS),
    Slider(message("Weight of pocket 17 (1 is fair)"), (1, 1.25, 1.5, 2, 2.5, 3), 1),
    Slider(message("Spins of each wheel"), (190, SPINS, 760, 1140, 1520, 1900, 3800, 7600), SPINS),
    random=True,
)
def chi_square(words: Words, seed: str, weight: float, spins: int) -> Results:
    rules = Rules.load(AMERICAN, weights={"17": weight})
    statistics = chi_squares(trials.tallies(rules, spins, WHEELS, trials.generator(seed)))
    critical, rounded = critical_value(len(rules.pockets)), np.round(statistics).astype(int)
    bars = charts.simulated(
        words, rounded, None, words("Chi-square"), edge=int(critical), include=[0, critical + 2]
    )
    figures = {
        words("Mean statistic"): f"{statistics.mean():.1f} ± {statistics.std() / WHEELS**0.5:.1f}",
        words("Fail the test, simulated"): trials.share_text(int((statistics > critical).sum()), WHEELS),
        words("Fail the test, in theory"): chance_text(power(AMERICAN, spins, weight), 0),
    }
    chart = charts.with_mark(bars, critical, words("Critical value, {value:.1f}", value=critical))
    summary = words("The chi-square statistics of {wheels:,} wheels", wheels=WHEELS)
    return Results(figures, {summary: chart})


@explorer(
    message("{wheels:,} fair wheels, {spins} spins each", wheels=WHEELS, spins=SPINS),
    Buttons({message("Name 17 beforehand"): False, message("Pick the leader afterwards"): True}),
    random=True,
)
def hottest(words: Words, seed: str, afterwards: bool) -> Results:
    size = len(AMERICAN.pockets)
    tallies = trials.tallies(AMERICAN, SPINS, WHEELS, trials.generator(seed))
    bar = suspicious_count(SPINS, size)
    counts = tallies.max(axis=1) if afterwards else tallies[:, AMERICAN.pockets.index("17")]
    exact = any_at_least(bar, SPINS, size) if afterwards else at_least(bar, SPINS, 1 / size)
    bars = charts.simulated(words, counts, None, words("Count of the suspect number"), include=[0, 30])
    figures = {
        words("Accused, simulated"): trials.share_text(int((counts >= bar).sum()), WHEELS),
        words("Accused, exactly"): chance_text(exact, 1),
    }
    chart = charts.with_mark(bars, bar - 0.5, words("Accuse at {bar} or more", bar=bar))
    summary = words("The count of the suspect number on each wheel")
    return Results(figures, {summary: chart})
