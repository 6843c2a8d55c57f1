"""`Simulation`: a problem's own experiment, run many times beside a student's answer."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from roulette.lessons.answers.values import in_digits
from roulette.lessons.blocks import controls
from roulette.probability.margins import margin_of_a_share, margin_of_error
from roulette.text.markup import Markup, tag
from roulette.text.messages import joined, message, numeric
from roulette.text.words import Words

if TYPE_CHECKING:
    from numpy.random import Generator as Luck
    from numpy.typing import NDArray

TRIES = 10_000
_POINTS = 100  # on the chart's line
_FURTHEST = Fraction(10**12)  # that a chart can draw an answer


class Estimate(NamedTuple):
    value: float
    margin: float  # of error, at 95%
    counted: int  # the tries that it comes from


@dataclass(frozen=True)
class Simulation:
    """It acts the question out, and never uses the formula for the answer. So it also checks the key."""

    one_try: str  # a sentence, such as "One try is 35 spins."
    # A result for each of so many tries. For a conditional chance, only for those that meet the condition.
    run: Callable[["Luck", int], "NDArray[Any]"]
    summary: Literal["share", "mean", "sd", "variance"] = "share"  # which of these the question asks for
    approximate: bool = False  # whether the key comes from an approximation, such as the normal curve

    def results(self, seed: str, tries: int = TRIES) -> "NDArray[Any]":
        from roulette.lessons.explorers.trials import generator  # marking alone needs no NumPy

        return self.run(generator(seed), tries).astype(float)

    def estimate(self, results: "NDArray[Any]") -> Estimate:
        count, value = len(results), float(self._summaries(results, [len(results)])[0])
        if self.summary == "share":
            return Estimate(value, margin_of_a_share(value, count), count)
        if self.summary == "mean":
            variance = results.var()
        else:
            variance = ((results - results.mean()) ** 2).var()
            variance /= 4 * value**2 if self.summary == "sd" and value else 1
        return Estimate(value, margin_of_error(math.sqrt(variance / count)), count)

    def view(self, said: str, answer: Fraction, seed: str, words: Words) -> Markup:
        """`said` is the student's entry, and `answer` its value."""
        results = self.results(seed)
        estimate = self.estimate(results)
        finding = words.of(self._finding(said, estimate))
        luck = message(
            "A simulation misses the exact answer by luck, but 19 times in 20 by less than {margin}.",
            margin=in_digits(estimate.margin, 2),
        )
        approximate = message(
            "The method that you were taught is an approximation, so it can differ by more."
        )
        about = words.of(joined([self.one_try, luck, approximate if self.approximate else ""]))
        return tag(
            "div",
            tag("p", finding, classes="r-lead"),
            self._chart(results, answer, finding, words),
            tag("p", about, classes="r-muted"),
            classes="r-simulation",
        )

    def _summaries(self, results: "NDArray[Any]", stops: Sequence[int]) -> "NDArray[Any]":
        """The summary of the results up to each stop."""
        last = [stop - 1 for stop in stops]
        means: NDArray[Any] = results.cumsum()[last] / stops
        if self.summary in ("share", "mean"):
            return means
        variances: NDArray[Any] = abs((results**2).cumsum()[last] / stops - means**2)
        return variances**0.5 if self.summary == "sd" else variances

    def _finding(self, said: str, estimate: Estimate) -> str:
        tries = message("{count:,} tries", count=TRIES)
        if estimate.counted < TRIES:
            tries = message(
                "the {counted:,} tries of {count:,} that fitted", counted=estimate.counted, count=TRIES
            )
        values = {"said": said, "tries": tries, "found": _to_its_margin(estimate)}
        if self.summary == "share":
            return message("You said {said}; in {tries} it happened {found} of the time.", **values)
        if self.summary == "mean":
            return message("You said {said}; in {tries} the average was {found}.", **values)
        if self.summary == "sd":
            return message("You said {said}; in {tries} the standard deviation was {found}.", **values)
        return message("You said {said}; in {tries} the variance was {found}.", **values)

    def _chart(self, results: "NDArray[Any]", answer: Fraction, finding: str, words: Words) -> Markup:
        from roulette.lessons.explorers import charts, trials
        from roulette.ui.charts.numbers import with_readers_numbers

        stops = trials.checkpoints(len(results), _POINTS)
        so_far = self._summaries(results, stops)
        level = float(min(max(answer, -_FURTHEST), _FURTHEST))
        traces = [
            charts.line(words("Simulated so far"), stops, so_far),
            charts.guide(words("Your answer"), [0, len(results)], [level, level]),
        ]
        chart = charts.chart(traces, words("Tries"), "", ",.4~r")
        return controls.chart(with_readers_numbers(chart, words), finding, "15em")


def _to_its_margin(estimate: Estimate) -> str:
    """With no more decimals than luck leaves a meaning to, but for a chance's usual three.

    >>> _to_its_margin(Estimate(0.26437, 0.0088, 10_000)), _to_its_margin(Estimate(-1234.567, 31, 10_000))
    ('0.264', '−1,235')
    """
    places = -math.floor(math.log10(estimate.margin)) if estimate.margin else 3
    places = max(places, 3 if abs(estimate.value) < 1 else 0)
    return numeric(f"{estimate.value:,.{places}f}".replace("-", "−"))
