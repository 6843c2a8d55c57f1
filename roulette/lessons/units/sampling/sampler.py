"""`Sampler`: samples from a box of tickets, beside the exact sampling distribution of their statistic."""

import math
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

import numpy as np

from roulette.errors import RouletteError, refused
from roulette.lessons.answers.reading import read_number
from roulette.lessons.explorers import trials
from roulette.lessons.units.sampling.tickets import Tickets
from roulette.probability.distribution import Distribution
from roulette.text.messages import numeric
from roulette.text.number_format import ENGLISH_NUMBERS, NumberFormat

Side = Literal["right", "left", "both"]

LARGEST_SAMPLE = 1000
MOST_PLACES = 100_000  # beyond this the exact distribution would keep a student waiting
_BATCH = 1000  # samples that are drawn together
_UNSEEN = 1e-4  # the chance that may lie beyond each end of the axis


class Tails(NamedTuple):
    """The places up to `left`, and those from `right` on."""

    left: float = -math.inf
    right: float = math.inf

    def hold(self, place: int) -> bool:
        return place <= self.left or place >= self.right


class Samples(NamedTuple):
    """Some samples: how many had their statistic at each place, and the last one's tickets and place."""

    counts: Counter[int]
    latest: Sequence[Fraction] = ()
    latest_place: int | None = None

    def count_in(self, tails: Tails) -> int:
        return sum(times for place, times in self.counts.items() if tails.hold(place))


class Sampler:
    """A way to sample: the mean of `size` draws with replacement, or with `summed` their sum.

    Its values are evenly spaced, and a *place* numbers them from 0, so that no comparison is rounded.
    """

    def __init__(self, tickets: Tickets, size: int, *, summed: bool = False) -> None:
        self.tickets, self.size = dict(sorted(tickets.items())), size
        least, scale = min(tickets), math.lcm(*(ticket.denominator for ticket in tickets))
        gap = Fraction(math.gcd(*(int((ticket - least) * scale) for ticket in tickets)), scale)
        self._steps = tuple(int((ticket - least) / gap) for ticket in self.tickets)
        self._chances = tuple(copies / tickets.total() for copies in self.tickets.values())
        self.origin, self.step = (least * size, gap) if summed else (least, gap / size)
        self.digits = max(4, 1 - math.floor(math.log10(self.step)))  # enough to tell neighbours apart
        self.last_place = size * self._steps[-1]
        if self.last_place > MOST_PLACES:
            raise refused(
                "These samples have too many possible results. Use rounder tickets, or smaller samples."
            )
        one = Distribution(dict(zip(self._steps, self.tickets.values(), strict=True)))
        self.centre = size * Fraction(one.mean)
        self.sd = one.sd * math.sqrt(size) * float(self.step)
        self._exact = Distribution(dict(zip(self._steps, self._chances, strict=True))).sum_of(size)

    def draw(self, count: int, seed: str) -> Samples:
        """More samples from the same seed begin with the same ones."""
        if not count:
            return Samples(Counter())
        full, rest = divmod(count - 1, _BATCH)
        box = self.size, self._chances, self._steps
        tallies = trials.generator(seed, "batch", full).multinomial(self.size, self._chances, rest + 1)
        places = np.concatenate(
            [
                *(_full_batch(*box, seed, batch) for batch in range(full)),
                tallies @ np.array(self._steps, np.int64),
            ]
        )
        counts = dict(zip(*(part.tolist() for part in np.unique(places, return_counts=True)), strict=True))
        kinds = trials.generator(seed, "order", count).permutation(
            np.repeat(range(len(self.tickets)), tallies[-1])
        )
        tickets = list(self.tickets)
        return Samples(Counter(counts), [tickets[kind] for kind in kinds], int(places[-1]))

    def value(self, place: int | Fraction) -> Fraction:
        return self.origin + place * self.step

    def place(self, value: Fraction) -> Fraction:
        return (value - self.origin) / self.step

    def text(self, value: Fraction | float) -> str:
        return numeric(f"{float(value):z,.{self.digits}f}".rstrip("0").rstrip(".").replace("-", "−"))

    def quantile(self, level: float) -> int:
        return int(self._exact.quantile(level))

    def span(self) -> tuple[int, int]:
        """The first and last of the places that are likely enough to show."""
        return self.quantile(_UNSEEN), self.quantile(1 - _UNSEEN)

    def observed(self, samples: Samples) -> tuple[float, float]:
        """The mean and the standard deviation of the statistics so far. It needs two of them."""
        places, total = Distribution(samples.counts), samples.counts.total()
        spread = places.sd * math.sqrt(total / (total - 1))
        return float(self.value(Fraction(places.mean))), spread * float(self.step)

    def tails(self, cut: int, side: Side) -> Tails:
        """Each includes the cut-off. Both tails hold whatever is at least as far from the centre."""
        if side != "both":
            return Tails(right=cut) if side == "right" else Tails(left=cut)
        reach = abs(cut - self.centre)
        return Tails(math.floor(self.centre - reach), math.ceil(self.centre + reach))

    def chance(self, tails: Tails) -> float:
        """Never 0 or 1 by rounding alone."""
        if max(tails.left + 1, 0) > min(tails.right - 1, self.last_place):
            return 1.0
        chance = float(self._exact.cdf(tails.left) + (1 - self._exact.cdf(tails.right - 1)))
        return min(max(chance, 1e-15), 1 - 1e-15)

    def typed_cut(self, text: str, side: Side, numbers: NumberFormat = ENGLISH_NUMBERS) -> int:
        """The place that cuts off the same samples as a typed value does."""
        try:
            value = read_number(text, numbers).value
        except RouletteError:
            raise refused("Type the cut-off as one number, such as 0.6 or 15/25.") from None
        place = self.place(value)
        if self.text(self.value(round(place))) == self.text(value):
            place = Fraction(round(place))  # 0.5333 stands for 16/30
        if not 0 <= place <= self.last_place:
            least, most = (self.text(self.value(end)) for end in (0, self.last_place))
            raise refused("The cut-off must be from {least} to {most}.", least=least, most=most)
        upwards = side == "right" or (side == "both" and place > self.centre)
        return math.ceil(place) if upwards else math.floor(place)


@lru_cache(maxsize=512)
def _full_batch(
    size: int, chances: tuple[float, ...], steps: tuple[int, ...], seed: str, batch: int
) -> trials.Ints:
    """The places of one batch. They are kept, so that one more sample does not cost all the earlier ones."""
    return trials.generator(seed, "batch", batch).multinomial(size, chances, _BATCH) @ np.array(
        steps, np.int64
    )
