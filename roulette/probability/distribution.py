"""`Distribution`: outcomes, their chances, and arithmetic on them."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from numbers import Real
from typing import TYPE_CHECKING, Any, TypeAlias

from roulette.errors import RouletteError, quoted, refused, whole_number
from roulette.frames import data_frame
from roulette.probability import termwise
from roulette.probability.outcomes import Comparable, Outcome, checked_weights, exact
from roulette.probability.tails import UNDERFLOW, Tails, unlisted_end
from roulette.rules.sampling import uniforms
from roulette.text.markup import Markup, for_notebook, html_table, paragraph
from roulette.text.messages import joined, message, plural
from roulette.text.numbers import chance_text, number_text, percent

if TYPE_CHECKING:
    from statistics import NormalDist

Number: TypeAlias = Fraction | float

ROUNDING = 1e-12  # a sum of floats that falls this far short of a level has reached it
MAX_DRAWS = 1_000_000
# How many times likelier than all that the tails leave out an event must be, or the tail beyond a quantile.
_CLEAR_TO_CONDITION, _CLEAR_FOR_QUANTILE = 100_000, 1000
_LAST_BIT = Fraction(1, 2**54)  # how far a float just under 1 may be from the level that was meant
_LISTED = 12
_LONGEST_FRACTION = 10**9  # the largest denominator worth reading


class Distribution:
    """An immutable distribution. Whole-number weights give exact Fractions, and float weights floats.

    >>> die = Distribution(dict.fromkeys(range(1, 7), 1))
    >>> die.mean, die.cdf(2), die.quantile(0.5)
    (Fraction(7, 2), Fraction(1, 3), 3)

    The two sides of `+` and `-` are independent, so `die + die` is two rolls, and `die * 2` is one, doubled.

    >>> (die + die)[7], (die * 2)[7]
    (Fraction(1, 6), Fraction(0, 1))
    """

    __iter__ = None  # or `list(d)` would ask for d[0], d[1] and so on for ever
    __array_ufunc__ = None  # NumPy's numbers then leave arithmetic to us

    def __init__(self, weights: Mapping[Any, Number]) -> None:
        self._exact, checked = checked_weights(weights)
        self._values = sorted(checked)
        self._weights: list[Any] = [checked[value] for value in self._values]
        self._total = self._sum(self._weights)
        self._tails = Tails(self._values[0], self._values[-1])

    @property
    def values(self) -> list[Outcome]:
        """The outcomes in order, without any whose chance is too small to compute."""
        return list(self._values)

    def items(self) -> list[tuple[Outcome, Number]]:
        """Each outcome with its chance, in order."""
        return [(value, self._share(weight)) for value, weight in self._pairs()]

    def __getitem__(self, value: Number) -> Number:
        """The chance of exactly `value`."""
        wanted = exact(value, message("An outcome"))
        place = bisect_left(self._values, wanted)
        return self._share(self._weights[place] if self._values[place : place + 1] == [wanted] else 0)

    def probability(self, event: Callable[[Outcome], bool]) -> Number:
        """The chance of an outcome for which `event` is true."""
        return self._share(self._sum(list(self._where(event).values())))

    def given(self, event: Callable[[Outcome], bool]) -> "Distribution":
        """The distribution once `event` is known to be true."""
        weights, test = self._where(event), _exactly(event)
        if not weights:
            raise _too_rare()
        least = unlisted_end(test, self._values[::-1], self._tails.least)
        greatest = unlisted_end(test, self._values, self._tails.greatest)
        missing = 0.0
        if least is not None or greatest is not None or self._near_a_cut(min(weights), max(weights)):
            missing = self._tails.chance / self._share(self._sum(list(weights.values())))
        if missing * _CLEAR_TO_CONDITION > 1:
            raise _too_rare()
        ends = min(weights) if least is None else least, max(weights) if greatest is None else greatest
        return Computed(weights, Tails(*ends, missing))

    def cdf(self, value: Number) -> Number:
        """The chance of `value` or less."""
        endless = isinstance(value, float) and math.isinf(value)
        count = bisect_right(self._values, value if endless else exact(value, message("An outcome")))
        below, above = self._of_lowest[count], self._of_highest[len(self._values) - count]
        return self._share(below) if below < above else 1 - self._share(above)

    def quantile(self, level: Number) -> Outcome:
        """The least outcome whose `cdf` reaches `level`."""
        if not isinstance(level, Real) or not 0 <= level <= 1:
            raise refused("A quantile's level must be from 0 to 1, not {value}.", value=quoted(level))
        place = 0 if level < 0.5 else -1
        end = self._tails.least if place == 0 else self._tails.greatest
        tail = level if place == 0 else 1 - level
        if not tail and abs(end) != math.inf:
            return end
        if not tail:
            raise refused("There is no last outcome on that side, or it is too rare to find.")
        if end != self._values[place] and tail < _CLEAR_FOR_QUANTILE * self._tails.chance:
            raise refused("That quantile lies among outcomes that happen too rarely to compute with.")
        return self._listed_quantile(level)

    @property
    def mean(self) -> Number:
        return self._mean

    @property
    def variance(self) -> Number:
        return self._variance

    @property
    def sd(self) -> float:
        return math.sqrt(self.variance)

    def normal(self) -> "NormalDist":
        """The normal curve with the same mean and standard deviation."""
        from statistics import NormalDist

        if not self.sd:
            raise refused("A certain outcome has no spread, so no normal curve fits it.")
        return NormalDist(float(self.mean), self.sd)

    def sample(self, n: int, seed: int | str | None = None) -> list[Outcome]:
        """`n` independent draws."""
        bounds = [float(part / self._total) for part in self._of_lowest[1:]]
        return [self._values[bisect_right(bounds, uniform)] for uniform in uniforms(n, seed)]

    def sum_of(self, n: int) -> "Distribution":
        """The total of `n` independent draws. Its chances stay Fractions while that is cheap."""
        n = whole_number(n, message("The number of draws"), 0, MAX_DRAWS)
        total = termwise.repeated(self._terms(), n)
        if not total:
            return sum_in_floats(self, n)
        tails = self._tails.repeated(n).missing_also(UNDERFLOW)
        return Computed(total, tails, (n * self.mean, n * self.variance))

    def __add__(self, other: "Distribution | Number") -> "Distribution":
        if not isinstance(other, Distribution):
            return self._rescaled(1, exact(other, message("What is added to a distribution")))
        alike = self._exact == other._exact
        total = (
            termwise.added(self._terms(), other._terms())
            if alike
            else termwise.added(_floats(self), _floats(other))
        )
        missing = UNDERFLOW
        if total is None:
            from roulette.probability.sums import sum_of_two

            total, missing = sum_of_two(_floats(self), _floats(other))
        tails = self._tails.plus(other._tails).missing_also(missing)
        return Computed(total, tails, (self.mean + other.mean, self.variance + other.variance))

    __radd__ = __add__

    def __neg__(self) -> "Distribution":
        return self._rescaled(-1, 0)

    def __sub__(self, other: "Distribution | Number") -> "Distribution":
        what = message("What is taken from a distribution")
        return self + -(other if isinstance(other, Distribution) else exact(other, what))

    def __rsub__(self, other: Number) -> "Distribution":
        return -self + other

    def __mul__(self, factor: Number) -> "Distribution":
        return self._rescaled(exact(factor, message("What multiplies a distribution")), 0)

    __rmul__ = __mul__

    def __truediv__(self, divisor: Number) -> "Distribution":
        if divisor := exact(divisor, message("What divides a distribution")):
            return self * (1 / Fraction(divisor))
        raise refused("A distribution cannot be divided by 0.")

    def plot(self, normal: bool = False) -> Any:
        """A Plotly bar chart of the chances, under the normal curve if `normal` is set."""
        from roulette.ui.charts.distributions import distribution_chart, plotly_figure
        from roulette.ui.charts.summaries import distribution_summary

        chart = distribution_chart(self, normal=self.normal() if normal else None)
        return plotly_figure(chart, distribution_summary(self))

    def to_frame(self) -> Any:
        """A pandas DataFrame with the columns `value` and `probability`."""
        return data_frame(
            ["value", "probability"],
            [(value if isinstance(value, int) else float(value), float(p)) for value, p in self.items()],
        )

    @cached_property
    def _mean(self) -> Number:
        return self._share(self._sum([value * weight for value, weight in self._pairs()]))

    @cached_property
    def _variance(self) -> Number:
        mean = self.mean
        return self._share(self._sum([(value - mean) ** 2 * weight for value, weight in self._pairs()]))

    def _where(self, event: Callable[[Outcome], bool]) -> termwise.Weights:
        if not callable(event):
            raise refused(
                "An event is a function such as `lambda x: x > 0`, not {value}.", value=quoted(event)
            )
        test = _exactly(event)
        return {value: weight for value, weight in self._pairs() if test(value)}

    def _near_a_cut(self, low: Outcome, high: Outcome) -> bool:
        """Whether `low` or `high` is so far into a tail that was cut off that its own chance is in doubt."""
        least, greatest, missing = self._tails
        doubtful = missing * _CLEAR_TO_CONDITION
        at_least_high = self._of_highest[len(self._values) - bisect_left(self._values, high)]
        return (least != self._values[0] and self.cdf(low) < doubtful) or (
            greatest != self._values[-1] and self._share(at_least_high) < doubtful
        )

    def _listed_quantile(self, level: Number) -> Outcome:
        """Counts in from the nearer end, since floats near 1 cannot tell far tails apart."""
        share = level if isinstance(level, Fraction) else Fraction(float(level))
        slack = 0 if self._exact and isinstance(level, Fraction) else Fraction(ROUNDING)
        total = Fraction(self._total)
        if share < 0.5:
            return self._values[bisect_left(self._of_lowest, share * (1 - slack) * total) - 1]
        beyond = (1 - share) * (1 + slack) + (0 if isinstance(level, Fraction) else _LAST_BIT)
        return self._values[-bisect_right(self._of_highest, beyond * total)]

    def _rescaled(self, factor: Outcome, shift: Outcome) -> "Distribution":
        weights = {value * factor + shift: weight for value, weight in self._pairs()}
        if not factor:
            weights = {shift: self._total}
        moments = self.mean * factor + shift, self.variance * factor**2
        return Computed(weights, self._tails.rescaled(factor, shift), moments)

    def _terms(self) -> termwise.Weights:
        """The smallest whole weights if the chances are exact, and otherwise the chances."""
        if not self._exact:
            return _floats(self)
        scale = math.lcm(*(weight.denominator for weight in self._weights))
        whole = [int(weight * scale) for weight in self._weights]
        common = math.gcd(*whole)
        return {value: weight // common for value, weight in zip(self._values, whole, strict=True)}

    def _pairs(self) -> "zip[tuple[Outcome, Any]]":
        return zip(self._values, self._weights, strict=True)

    def _sum(self, terms: list[Any]) -> Any:
        return sum(terms) if self._exact else math.fsum(terms)

    def _share(self, weight: Any) -> Number:
        return Fraction(weight, self._total) if self._exact else float(weight / self._total)

    @cached_property
    def _of_lowest(self) -> list[Any]:
        """The weight of the lowest 0, 1, 2... outcomes."""
        return self._running_totals(self._weights)

    @cached_property
    def _of_highest(self) -> list[Any]:
        return self._running_totals(self._weights[::-1])

    def _running_totals(self, weights: list[Any]) -> list[Any]:
        return [0, *(min(part, self._total) for part in accumulate(weights[:-1])), self._total]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Distribution) and self.items() == other.items()

    def __hash__(self) -> int:
        return hash(tuple(self._values))

    def __repr__(self) -> str:
        return f"<Distribution: {self._summary()}>"

    def _summary(self) -> str:
        count = len(self._values)
        outcomes = plural("{count} outcome", "{count:,} outcomes", count)
        if self._tails[:2] != (self._values[0], self._values[-1]):
            outcomes = plural("{count} likely outcome", "{count:,} likely outcomes", count)
        return message(
            "{outcomes}, mean {mean}, standard deviation {sd}",
            outcomes=outcomes,
            mean=number_text(self.mean),
            sd=number_text(self.sd),
        )

    def _repr_html_(self) -> Markup:
        rows: list[list[str]]
        if len(self._values) > _LISTED:
            rows = [[message("Quantile"), message("Outcome")]]
            levels = (0.01, 0.05, 0.25, 0.5, 0.75, 0.95, 0.99)
            rows += [[percent(level, 0), number_text(self._listed_quantile(level))] for level in levels]
        else:
            rows = [[message("Outcome"), message("Chance")]]
            for value, chance in self.items():
                short = isinstance(chance, Fraction) and chance.denominator <= _LONGEST_FRACTION
                shown = joined([str(chance) if short else "", chance_text(chance)], " = ")
                rows.append([number_text(value), shown])
        return for_notebook(paragraph(self._summary()), html_table(rows))


class Computed(Distribution):
    """One whose weights may leave out its far tails. Where its mean and variance follow from how it was made,
    they are given as `moments`, and so can be exact where its chances are not.
    """

    def __init__(
        self, weights: Mapping[Any, Number], tails: Tails, moments: tuple[Number, Number] | None = None
    ) -> None:
        super().__init__(weights)
        self._tails = tails
        if moments:
            self._mean, self._variance = moments


def sum_in_floats(one: Distribution, count: int) -> Distribution:
    from roulette.probability.sums import sum_of

    total, missing = sum_of(_floats(one), count)
    tails = one._tails.repeated(count).missing_also(missing)
    return Computed(total, tails, (count * one.mean, count * one.variance))


def _exactly(event: Callable[[Outcome], bool]) -> Callable[[Outcome], bool]:
    return lambda value: event(value if isinstance(value, int) else Comparable(value))


def _too_rare() -> RouletteError:
    return refused("That event never happens, or too rarely to compute with.")


def _floats(distribution: Distribution) -> dict[Outcome, float]:
    chances = {value: float(chance) for value, chance in distribution.items()}
    return {value: chance for value, chance in chances.items() if chance > 1e-300}
