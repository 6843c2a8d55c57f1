"""`Version`: the wheel and the random draws of one version of a problem. A seed decides them all."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from typing import TypeVar

from roulette.lessons.answers.values import Number
from roulette.lessons.bank.wheels import WHEELS, Bet, bets_by_kind, wheel
from roulette.play.streams import stream
from roulette.probability.distribution import Distribution
from roulette.rules.table import Rules

T = TypeVar("T")


class Version:
    """Every draw comes from `Random.random`, which is the same in any Python and on any machine."""

    def __init__(self, seed: str, table: Rules | None = None) -> None:
        self._seed, self._table, self._random = seed, table, stream(seed, "problem")

    @cached_property
    def rules(self) -> Rules:
        """The table that a teacher or a paper chose, which may be biased, or else one of the `WHEELS`."""
        return self._table or wheel(*WHEELS[int(stream(self._seed, "wheel").random() * len(WHEELS))])

    def own_wheel(self) -> Rules:
        """One of the `WHEELS`, for a problem that has a wheel of its own whatever the table is."""
        return wheel(*self.pick(WHEELS))

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self._random.random() * len(options))]

    def between(self, least: int, most: int, step: int = 1) -> int:
        return self.pick(range(least, most + 1, step))

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return sorted(items, key=lambda _: self._random.random())

    def successes(self, trials: int, chance: Number) -> int:
        """How many of these independent trials succeed."""
        limit = float(chance)
        return sum(self._random.random() < limit for _ in range(trials))

    def spins(self, count: int) -> list[str]:
        return [self.rules.pocket_at(self._random.random()) for _ in range(count)]

    def bet(self, *kinds: str) -> Bet:
        """A bet of one of these kinds, such as "colour" or "dozen". Of any kind, if the table has none."""
        offered = bets_by_kind(self.rules)
        return self.pick(offered[self.pick([kind for kind in kinds if kind in offered] or list(offered))])

    def stake(self) -> int:
        """A stake of a few chips, within the limit."""
        stake = self.rules.chip * self.pick((*range(2, 21), 25, 30, 40, 50))
        return min(stake, self.rules.max_bet or stake)

    def ratio(self, chance: Fraction) -> str:
        """A one-spin chance as a student counts it: 18/38, not 9/19."""
        return f"{chance * self.rules.total_weight}/{self.rules.total_weight}"

    def terms(self, net: Distribution, power: str = "") -> str:
        """The sum that gives a one-spin mean, or with `power` "²" the mean square."""
        return " + ".join(
            f"{f'(−{-value:,})' if value < 0 else f'{value:,}'}{power} × {self.ratio(Fraction(chance))}"
            for value, chance in reversed(net.items())
        )
