"""The spins played, as a distribution that knows how much of its long tail is missing."""

import math
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import chain
from typing import Any, NoReturn

from roulette.errors import refused
from roulette.probability.distribution import Computed, Distribution, Number
from roulette.probability.outcomes import Outcome
from roulette.probability.tails import UNDERFLOW, Tails
from roulette.text.messages import message
from roulette.text.numbers import chance_text, number_text

MAX_DURATION = 3_000_000  # spins


class Duration(Computed):
    def __init__(self, stops: Sequence[float], tails: Tails | None = None) -> None:
        """`stops` weighs 0, 1, 2... spins. With no `tails`, that is every run."""
        weights = {spins: weight for spins, weight in enumerate(stops) if weight}
        super().__init__(weights, tails or Tails(min(weights), max(weights)))

    def plot(self, normal: bool = False) -> Any:
        """A Plotly bar chart, whose last bar gathers the longest 1% if they would squeeze the rest."""
        from roulette.ui.charts.answers import one_duration_chart
        from roulette.ui.charts.distributions import plotly_figure
        from roulette.ui.charts.summaries import duration_summary

        return plotly_figure(
            one_duration_chart(self, self.normal() if normal else None), duration_summary(self)
        )


class LongDuration(Duration):
    """Each chance is known up to the `last` spin, by which 99% have stopped. The mean and variance take in
    the longer runs too, and all else that depends on them is refused. `capped` counts them at the next spin.
    """

    def __init__(
        self, stops: Sequence[float], shortest: int, mean: float, variance: Callable[[], float]
    ) -> None:
        self.last, self._longer = len(stops) - 1, max(1 - math.fsum(stops), 0)
        super().__init__([*stops, self._longer])
        self.capped = Duration([*stops, self._longer], Tails(shortest, self.last + 1, UNDERFLOW))
        self._mean, self._find_variance = mean, variance

    @cached_property
    def _variance(self) -> Number:
        return self._find_variance()

    def __getitem__(self, value: Number) -> Number:
        chance = self.capped[value]
        return chance if value <= self.last else self._unknown()

    def cdf(self, value: Number) -> Number:
        chance = self.capped.cdf(value)
        return self._unknown() if self.last + 1 <= value < math.inf else chance

    def quantile(self, level: Number) -> Outcome:
        spins = self.capped.quantile(level)
        return spins if spins <= self.last else self._unknown()

    def probability(self, event: Callable[[Outcome], bool]) -> Number:
        chance = self.capped.probability(event)
        self._holds_later(event)
        return chance

    def given(self, event: Callable[[Outcome], bool]) -> Distribution:
        known = self.capped.given(event)
        return self._unknown() if self._holds_later(event) else known

    @property
    def values(self) -> list[Outcome]:
        self._unknown()

    def sample(self, n: int, seed: int | str | None = None) -> list[Outcome]:
        self._unknown()

    def _pairs(self) -> NoReturn:  # listing and arithmetic all come through here
        self._unknown()

    def _holds_later(self, event: Callable[[Outcome], bool]) -> bool:
        """Refuses an event that tells the longer runs apart."""
        later = chain(range(self.last + 1, MAX_DURATION), (MAX_DURATION << power for power in range(64)))
        answers = set(map(bool, map(event, later)))
        return answers.pop() if len(answers) == 1 else self._unknown()

    def _unknown(self) -> NoReturn:
        raise refused(
            "The chance of each length is known only up to {last:,} spins, and {chance} of runs last longer. "
            "To go further, give a number of `spins` or use .simulate().",
            last=self.last,
            chance=chance_text(self._longer),
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, LongDuration) and (self.capped, self.mean) == (other.capped, other.mean)

    __hash__ = Distribution.__hash__

    def _summary(self) -> str:
        return message(
            "mean {mean}, median {median:,}, each chance known up to {last:,} spins",
            mean=number_text(self.mean),
            median=self.quantile(0.5),
            last=self.last,
        )
