"""`Sample`: counts of three colours to test, on a wheel or away from it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from roulette.lessons.bank.facts import by_colour
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import first_fitting
from roulette.text.messages import message

CRITICAL = 5.99  # at the 5% level, for three categories
# A statistic is drawn from one of these ranges, so that no rounding can change the decision.
CLEARLY_BELOW, CLEARLY_ABOVE = (0.6, 5.2), (6.8, 16.0)
FEWEST_EXPECTED = 8  # in any category, so that the chi-square curve fits

DIVIDED_BY_OBSERVED = message("That divides by the observed count. Divide by the expected count.")


@dataclass(frozen=True)
class Sample:
    """Counts of three colours, beside a claim about their chances."""

    setting: str
    shares: dict[str, int]  # each colour's claimed share of the chance
    counts: dict[str, int]

    @property
    def size(self) -> int:
        return sum(self.counts.values())

    @property
    def expected(self) -> dict[str, int]:
        return {
            colour: share * self.size // sum(self.shares.values()) for colour, share in self.shares.items()
        }

    @property
    def statistic(self) -> Fraction:
        return statistic_of(list(self.counts.values()), list(self.expected.values()))


def statistic_of(counts: Sequence[int], means: Sequence[int | Fraction]) -> Fraction:
    return sum(
        (Fraction((count - mean) ** 2, mean) for count, mean in zip(counts, means, strict=True)), Fraction()
    )


def any_sample(version: Version) -> Sample:
    kind = version.pick(("wheel", "wheel", "sweets", "beetles"))
    if kind == "wheel":
        wheel = version.own_wheel()
        shares = {colour: len(pockets) for colour, pockets in wheel.spec.colours.items()}
        scale = math.ceil(FEWEST_EXPECTED / min(shares.values())) + version.between(0, 12)
    elif kind == "sweets":
        red, green = version.between(40, 60, 5), version.between(10, 25, 5)
        shares, scale = {"red": red, "black": 100 - red - green, "green": green}, version.between(1, 6)
    else:
        ratio = version.pick(((1, 2, 1), (9, 3, 4), (12, 3, 1), (9, 6, 1)))
        shares = dict(zip(("red", "black", "green"), ratio, strict=True))
        scale = version.between(FEWEST_EXPECTED, 30)
    means = [scale * share for share in shares.values()]
    least, most = version.pick((CLEARLY_BELOW, CLEARLY_ABOVE))
    counts = dict(zip(shares, draw_counts(version, means, least, most), strict=True))
    values = {"size": sum(counts.values()), "counts": by_colour(counts), **shares}
    settings = {
        "wheel": message(
            "An inspector checks a wheel whose pockets are {red} red, {black} black and {green} green. "
            "The claim is that all the pockets are equally likely. In {size:,} spins it gives {counts}.",
            **values,
        ),
        "sweets": message(
            "A factory claims that {red}% of its sweets are red, {black}% black and {green}% green. "
            "A random sample of {size:,} has {counts}.",
            **values,
        ),
        "beetles": message(
            "A biologist claims that red, black and green beetles hatch in the ratio {red} : {black} : "
            "{green}. A random sample of {size:,} has {counts}.",
            **values,
        ),
    }
    return Sample(settings[kind], shares, counts)


def draw_counts(version: Version, means: Sequence[int], least: float, most: float) -> list[int]:
    """With the same total as the `means`, and a statistic between `least` and `most`."""
    largest_term = most * 2 / (len(means) - 1)  # more categories must each stray less
    reaches = [min(mean - 1, math.isqrt(int(largest_term * mean))) for mean in means[1:]]

    def counts() -> list[int]:
        others = [
            mean + version.between(-reach, reach) for mean, reach in zip(means[1:], reaches, strict=True)
        ]
        return [sum(means) - sum(others), *others]

    return first_fitting(counts, lambda drawn: drawn[0] > 0 and least < statistic_of(drawn, means) < most)
