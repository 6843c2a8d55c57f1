"""`proportion`: this many of so many, with its intervals, its test and their write-up."""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from statistics import NormalDist
from typing import NamedTuple

from roulette.errors import one_of, quoted, real_number, refused, whole_number
from roulette.libraries import scipy_part
from roulette.text.markup import Markup, for_notebook, paragraph
from roulette.text.messages import joined, message, numeric
from roulette.text.numbers import percent

MAX_TRIALS = 100_000_000
ALTERNATIVES = ("two-sided", "less", "greater")
METHODS = ("textbook", "wilson", "exact")
LEAST_COUNT = 10  # of successes and of failures, for the normal curve
SIGNIFICANCE = 0.05
_TIE = 1 + 1e-7  # counts whose chances differ only by rounding are equally surprising


class WriteUpStep(NamedTuple):
    heading: str
    text: str
    warning: bool = False


@dataclass(frozen=True, repr=False)
class Proportion:
    """Made by `proportion`. Without a `null` there is no test, and `z` and both p-values are None."""

    successes: int
    trials: int
    null: float | None
    alternative: str

    @property
    def estimate(self) -> float:
        return self.successes / self.trials

    @property
    def z(self) -> float | None:
        """Its standard error comes from the null, and it has no continuity correction."""
        if self.null is None:
            return None
        return (self.estimate - self.null) * math.sqrt(self.trials) / math.sqrt(self.null * (1 - self.null))

    @property
    def p_value(self) -> float | None:
        """From the normal curve."""
        if self.z is None:
            return None
        below, above = (math.erfc(z / math.sqrt(2)) / 2 for z in (-self.z, self.z))
        return {"less": below, "greater": above, "two-sided": 2 * min(below, above)}[self.alternative]

    @cached_property
    def p_exact(self) -> float | None:
        """From the binomial distribution. On two sides it adds up every count no likelier than this."""
        if self.null is None:
            return None
        from roulette.probability.sums import binomial

        counts, chances = binomial(self.trials, self.null, 1 - self.null)
        extreme = {
            "less": counts <= self.successes,
            "greater": counts >= self.successes,
            "two-sided": chances <= chances[counts == self.successes].sum() * _TIE,
        }[self.alternative]
        return min(1.0, float(chances[extreme].sum()))

    def interval(self, level: float = 0.95, method: str = "textbook") -> tuple[float, float]:
        """A two-sided confidence interval: "textbook" (Wald), "wilson" or "exact" (Clopper–Pearson)."""
        level = _inside_0_and_1(level, message("The confidence level"))
        method = one_of(method, "method", METHODS)
        hits, n, share, tail = self.successes, self.trials, self.estimate, (1 - level) / 2
        if method == "exact":
            beta = scipy_part("special").betaincinv
            low = float(beta(hits, n - hits + 1, tail)) if hits else 0.0
            return low, float(beta(hits + 1, n - hits, 1 - tail)) if hits < n else 1.0
        z = -NormalDist().inv_cdf(tail)
        pull = z * z / n if method == "wilson" else 0
        centre = (share + pull / 2) / (1 + pull)
        margin = z * math.sqrt((share * (1 - share) + pull / 4) / n) / (1 + pull)
        return max(0.0, centre - margin) if hits else 0.0, min(1.0, centre + margin) if hits < n else 1.0

    def write_up(self) -> list[WriteUpStep]:
        """The steps that a teacher would write on the board, as messages."""
        data = message(
            "{hits:,} of {trials:,}, so the estimate is p̂ = {estimate}.",
            hits=self.successes,
            trials=self.trials,
            estimate=_share_text(self.estimate),
        )
        return [WriteUpStep(message("Data"), data), *self._test_steps(), *self._interval_steps()]

    def _test_steps(self) -> list[WriteUpStep]:
        if self.null is None or self.z is None or self.p_value is None or self.p_exact is None:
            return []
        null = _share_text(self.null)
        sign, claim = {
            "two-sided": ("≠", message("the true chance differs from {null}", null=null)),
            "less": ("<", message("the true chance is less than {null}", null=null)),
            "greater": (">", message("the true chance is greater than {null}", null=null)),
        }[self.alternative]
        hypotheses = message(
            "H₀: p = {null} against Hₐ: p {sign} {null}, where p is the true chance.", null=null, sign=sign
        )
        expected = self.trials * self.null, self.trials * (1 - self.null)
        normal = min(expected) * _TIE >= LEAST_COUNT
        counts = message(
            "Under H₀ we expect {hits} successes and {misses} failures.",
            hits=numeric(f"{expected[0]:,.2f}".removesuffix(".00")),
            misses=numeric(f"{expected[1]:,.2f}".removesuffix(".00")),
        )
        statistic = message(
            "z = ({estimate} − {null}) / {error} = {z}. The p-value is {normal} by the normal curve, "
            "and {exact} by the exact binomial test.",
            estimate=_share_text(self.estimate),
            null=null,
            error=_share_text(math.sqrt(self.null * (1 - self.null) / self.trials)),
            z=numeric(f"{self.z:z.3f}".replace("-", "−")),
            normal=_p_text(self.p_value),
            exact=_p_text(self.p_exact),
        )
        p = self.p_value if normal else self.p_exact
        values = {"p": _p_text(p), "level": percent(SIGNIFICANCE, 0), "claim": claim}
        if p < SIGNIFICANCE:
            verdict = message(
                "The p-value is {p}, so at the {level} level we reject H₀: there is evidence that {claim}.",
                **values,
            )
        else:
            verdict = message(
                "The p-value is {p}, so at the {level} level we do not reject H₀: there is no convincing "
                "evidence that {claim}. That does not prove H₀.",
                **values,
            )
        split = normal and (self.p_value < SIGNIFICANCE) != (self.p_exact < SIGNIFICANCE)
        caution = message("The exact test decides the other way, so this is a close call.") if split else ""
        instead = message("The conclusion uses the exact test instead.")
        return [
            WriteUpStep(message("Hypotheses"), hypotheses),
            _conditions(counts, normal, instead),
            WriteUpStep(message("Statistic"), statistic),
            WriteUpStep(message("Conclusion"), joined([verdict, caution]), split),
        ]

    def _interval_steps(self) -> list[WriteUpStep]:
        misses = self.trials - self.successes
        normal = min(self.successes, misses) >= LEAST_COUNT
        low, high = map(_share_text, self.interval(method="textbook" if normal else "wilson"))
        text = message(
            "We are 95% confident that the true chance is between {low} and {high}.", low=low, high=high
        )
        instead = message("This is Wilson's interval, since the counts are too small for the textbook one.")
        interval = WriteUpStep(message("Interval"), joined([text, "" if normal else instead]))
        if self.null is not None:
            return [interval]
        counts = message("Successes: {hits:,}. Failures: {misses:,}.", hits=self.successes, misses=misses)
        return [_conditions(counts, normal, ""), interval]

    def __str__(self) -> str:
        return "\n".join(f"{heading}: {text}" for heading, text, _ in self.write_up())

    def __repr__(self) -> str:
        test = "" if self.p_value is None else f", z {self.z:.3f}, p-value {_p_text(self.p_value)}"
        estimate = _share_text(self.estimate)
        return f"<Proportion: {self.successes:,} of {self.trials:,}, estimate {estimate}{test}>"

    def _repr_html_(self) -> Markup:
        steps = self.write_up()
        return for_notebook(*(paragraph(text, lead=joined([heading, "."], "")) for heading, text, _ in steps))


def proportion(
    successes: int, trials: int, null: float | Fraction | None = None, alternative: str = "two-sided"
) -> Proportion:
    """Estimates a chance, and tests it against `null`. `alternative` is "two-sided", "less" or "greater".

    >>> proportion(31, 50, null=18 / 38)
    <Proportion: 31 of 50, estimate 0.62, z 2.072, p-value 0.03826>
    """
    trials = whole_number(trials, message("The number of trials"), 1, MAX_TRIALS)
    successes = whole_number(successes, message("The number of successes"), 0, trials)
    chance = None if null is None else _inside_0_and_1(null, message("The chance under the null hypothesis"))
    return Proportion(successes, trials, chance, one_of(alternative, "alternative", ALTERNATIVES))


def coverage(chance: float | Fraction, trials: int, level: float = 0.95, method: str = "textbook") -> float:
    """The exact chance that an interval from `trials` trials catches the true `chance`.

    >>> round(coverage(1 / 38, 50), 3)
    0.734
    """
    from roulette.probability.sums import binomial

    true = _inside_0_and_1(chance, message("The true chance"))
    trials = whole_number(trials, message("The number of trials"), 1, MAX_TRIALS)
    counts, chances = binomial(trials, true, 1 - true)
    likely = chances > 1e-18
    intervals = (proportion(count, trials).interval(level, method) for count in counts[likely].tolist())
    return min(1.0, float(chances[likely][[low <= true <= high for low, high in intervals]].sum()))


def _conditions(counts: str, met: bool, instead: str) -> WriteUpStep:
    independent = message("The trials must be independent, and the question chosen before seeing them.")
    if met:
        verdict = message("Both are at least {least}, so the normal curve applies.", least=LEAST_COUNT)
    else:
        verdict = message(
            "Warning: both should be at least {least}, so the normal curve is not reliable here.",
            least=LEAST_COUNT,
        )
    return WriteUpStep(
        message("Conditions"), joined([independent, counts, verdict, "" if met else instead]), not met
    )


def _inside_0_and_1(value: object, what: str) -> float:
    share = real_number(value, what)
    if not 1e-12 < share < 1:
        raise refused(
            "{what} must be between 0 and 1, as 0.95 is for 95%, not {value}.", what=what, value=quoted(value)
        )
    return share


def _share_text(share: float) -> str:
    """Four figures, and more near 1, so that a share never rounds to a certainty."""
    gap = min(share, 1 - share)
    digits = 3 - math.floor(math.log10(gap)) if gap > 0 else 1
    return numeric(f"{share:.{min(digits, 15)}f}".rstrip("0").rstrip("."))


def _p_text(p: float) -> str:
    return message("under {share}", share=numeric("0.0001")) if p < 0.0001 else numeric(f"{p:.4g}")
