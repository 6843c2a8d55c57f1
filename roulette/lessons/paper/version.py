"""`Version`: one version of a paper. Its table and its seed decide every number in the questions."""

from collections.abc import Sequence
from fractions import Fraction
from typing import TypeVar

from roulette.lessons.answers.values import Number
from roulette.names import as_file_name
from roulette.play.streams import stream
from roulette.probability.distribution import Distribution
from roulette.probability.odds import odds
from roulette.rules.table import Rules
from roulette.text.messages import message
from roulette.text.words import Words

DEFAULT_SEED = 0
T = TypeVar("T")


class Version:
    """One version of a paper: the table's chances, and random draws that the same seed repeats."""

    def __init__(self, rules: Rules, seed: int, lesson: int) -> None:
        self.rules, self.chip, self.money = rules, rules.chip, rules.money
        self._seed, self._random = seed, stream(seed, "worksheet", lesson)

    @property
    def caption(self) -> str:
        return message("Table: {table} · Version {seed}", table=self.rules.title, seed=self._seed)

    def in_file_name(self, words: Words) -> str:
        """The part of a file's name that keeps one version from overwriting another."""
        table = as_file_name(words.of(self.rules.title).lower())
        return f"{table}-{self._seed}{'-neutral' if words.neutral else ''}"

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self._random.random() * len(options))]

    def spins(self, count: int) -> list[str]:
        return [self.rules.pocket_at(self._random.random()) for _ in range(count)]

    def stake(self) -> int:
        """A stake of a few chips, within the limit."""
        stake = self.chip * self.pick((2, 3, 4, 5, 6, 8))
        return min(stake, self.rules.max_bet or stake)

    def chance(self, bet: str) -> Fraction:
        return self.rules.chance(*self.rules.spots[bet].pockets)

    def hits(self, bet: str, record: Sequence[str]) -> int:
        return sum(pocket in self.rules.spots[bet].pockets for pocket in record)

    def net(self, bet: str, stake: int, spins: int = 1) -> Distribution:
        return odds(self.rules, {bet: stake}, spins)

    def ratio(self, chance: Number) -> str:
        """A one-spin chance as a student counts it: 18/38, not 9/19."""
        return f"{chance * self.rules.total_weight}/{self.rules.total_weight}"

    def terms(self, net: Distribution, power: str = "") -> str:
        """The sum that gives a one-spin mean, or with `power` "²" the mean square."""
        return " + ".join(
            f"{f'(−{-value:,})' if value < 0 else f'{value:,}'}{power} × {self.ratio(chance)}"
            for value, chance in reversed(net.items())
        )
