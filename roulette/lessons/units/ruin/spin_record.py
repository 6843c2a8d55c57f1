"""A student's own spins, and what they show of near misses, of choosing, and of stakes after a loss."""

from collections.abc import Collection, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple, Self

from roulette.play.streams import stream
from roulette.rules.table import Rules

WHEEL = Rules.load("american")
SPINS = 20
# With a single number, most records of this length would have no win to look at.
NUMBERS, PAYS = 6, 5
CHANCE = Fraction(NUMBERS, len(WHEEL.pockets))
NET_PER_DOLLAR = PAYS * CHANCE - (1 - CHANCE)


def pockets_around(pocket: str, reach: int) -> list[str]:
    """In the wheel's order, with `pocket` in the middle.

    >>> pockets_around("0", 1)
    ['2', '0', '28']
    """
    middle = WHEEL.pockets.index(pocket)
    return [WHEEL.pockets[(middle + step) % len(WHEEL.pockets)] for step in range(-reach, reach + 1)]


def near_misses_of(chosen: Collection[str]) -> set[str]:
    """The pockets that lose, but lie next to one that wins."""
    return {beside for pocket in chosen for beside in pockets_around(pocket, 1)} - set(chosen)


class Spin(NamedTuple):
    chosen: tuple[str, ...]  # the student's numbers
    given: tuple[str, ...]  # as many, drawn by the computer to compare with them
    stake: int
    pocket: str

    @classmethod
    def drawn(cls, chosen: tuple[str, ...], stake: int, seed: str) -> Self:
        given = tuple(stream(seed, "numbers").sample(WHEEL.pockets, NUMBERS))
        return cls(chosen, given, stake, WHEEL.pocket_at(stream(seed, "spin").random()))

    @property
    def won(self) -> bool:
        return self.pocket in self.chosen

    @property
    def given_won(self) -> bool:
        return self.pocket in self.given

    @property
    def just_missed(self) -> bool:
        return self.pocket in near_misses_of(self.chosen)

    @property
    def net(self) -> int:
        return PAYS * self.stake if self.won else -self.stake


def expected_near_misses(spins: Sequence[Spin]) -> Fraction:
    """It depends on each spin's numbers, since those that lie together have fewer neighbours."""
    return Fraction(sum(len(near_misses_of(spin.chosen)) for spin in spins), len(WHEEL.pockets))


def after_near_misses(spins: Sequence[Spin]) -> list[Spin]:
    return [spin for before, spin in pairwise(spins) if before.just_missed]


def stakes_after(spins: Sequence[Spin], *, won: bool) -> list[int]:
    return [spin.stake for before, spin in pairwise(spins) if before.won == won]
