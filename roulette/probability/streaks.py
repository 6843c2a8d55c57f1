"""The exact chances of runs: so many in a row, somewhere in so many spins."""

from fractions import Fraction
from numbers import Real

from roulette.errors import quoted, refused, whole_number
from roulette.probability.distribution import Computed, Distribution
from roulette.probability.odds import MAX_SPINS
from roulette.probability.tails import Tails
from roulette.text.messages import message

MAX_LONGEST_SPINS = 10_000
_RAREST_LISTED = 1e-100
_LOST_IN_ROUNDING = 1e-17  # beside 1
_NEARLY_SURE = 1 - 1e-6


def streak_chance(chance: float | Fraction, length: int, spins: int) -> float:
    """The chance that an event with `chance` on each spin comes `length` times in a row within `spins`.

    >>> round(streak_chance(19 / 37, length=6, spins=200), 4)
    0.8441
    """
    hit = _checked(chance)
    length = whole_number(length, message("The length of the streak"))
    spins = whole_number(spins, message("The number of spins"), 0, MAX_SPINS)
    if length > spins:
        return 0.0
    # The first streak ends on a spin if `length` hits follow a miss, with no streak before that miss.
    seen = [0.0] * length + [hit**length]
    fresh = (1 - hit) * hit**length
    if (union := hit**length + (spins - length) * fresh) < _LOST_IN_ROUNDING:
        return union  # an earlier streak is too unlikely to matter
    for before in range(spins - length):
        seen.append(seen[-1] + fresh * (1 - seen[before]))
    return min(seen[-1], 1.0)


def longest_streak(chance: float | Fraction, spins: int) -> Distribution:
    """The length of the longest streak of an event in `spins` spins.

    >>> longest_streak(0.5, spins=2).items()
    [(0, 0.25), (1, 0.5), (2, 0.25)]
    """
    spins = whole_number(spins, message("The number of spins"), 0, MAX_LONGEST_SPINS)
    hit = _checked(chance)
    if hit in (0, 1):
        return Distribution({spins if hit else 0: 1.0})
    weights: dict[int, float] = {}
    at_least, shorter = 1.0, 0.0
    while at_least > _RAREST_LISTED:
        length = len(weights)
        longer = streak_chance(hit, length + 1, spins)
        if longer > _NEARLY_SURE:  # the difference of two such chances would be mostly rounding
            at_most = _no_streak(hit, length + 1, spins)
            weights[length], shorter = at_most - shorter, at_most
        else:
            weights[length] = at_least - longer
        at_least = longer
    return Computed(weights, Tails(0, spins, _RAREST_LISTED))


def _no_streak(hit: float, length: int, spins: int) -> float:
    """1 minus `streak_chance`, found with no subtraction, so that it is precise however small it is.

    There is no streak so far if one of the last `length` spins was a miss with no streak before it. Those
    chances are added up in blocks of `length` spins: the present block so far, and the end of the one before.
    """
    earlier, miss, clear = [0.0] * length, 1.0, 1.0  # the start counts as a miss
    for first in range(0, spins + 1, length):
        misses, recent = [], 0.0
        for before in earlier[: spins + 1 - first]:
            misses.append(miss)
            recent = recent * hit + miss
            clear = recent + before
            miss = (1 - hit) * clear
        later = 0.0
        for place in reversed(range(len(misses))):
            earlier[place] = later * hit ** (place + 1)
            later += misses[place] * hit ** (length - 1 - place)
    return clear


def _checked(chance: object) -> float:
    if isinstance(chance, bool) or not isinstance(chance, Real) or chance < 0 or not chance <= 1:
        raise refused("A chance must be a number from 0 to 1, not {value}.", value=quoted(chance))
    return float(chance)
