"""What a distribution's list of outcomes leaves out.

Chances that are floats have to stop somewhere. That is harmless until a question is about the far tail
itself, so every distribution keeps an account of what is missing, and refuses what would depend on it.
"""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from roulette.probability.outcomes import Outcome

UNDERFLOW = 1e-280  # more than all the chances that are too small for a float
_MOST_TRIED = 100_000  # unlisted outcomes on each side
_ENDLESS_REACH, _TRIED_IF_ENDLESS = 10, 1000  # an endless tail is sampled, to so many times the listed range


class Tails(NamedTuple):
    """The true least and greatest outcomes, and the most `chance` that the listed ones miss or misplace.

    An end is infinite if there is none, or if it is not known.
    """

    least: Outcome
    greatest: Outcome
    chance: float = 0.0

    def plus(self, other: "Tails") -> "Tails":
        """Of the sum of independent draws."""
        return Tails(self.least + other.least, self.greatest + other.greatest, self.chance + other.chance)

    def repeated(self, count: int) -> "Tails":
        """Of the sum of `count` draws."""
        return Tails(count * self.least, count * self.greatest, count * self.chance) if count else Tails(0, 0)

    def rescaled(self, factor: Outcome, shift: Outcome) -> "Tails":
        if not factor:
            return Tails(shift, shift)
        least, greatest = sorted([self.least * factor + shift, self.greatest * factor + shift])
        return Tails(least, greatest, self.chance)

    def missing_also(self, chance: float) -> "Tails":
        return self._replace(chance=self.chance + chance)


def unlisted_end(event: Callable[[Outcome], bool], listed: Sequence[Outcome], end: Outcome) -> Outcome | None:
    """The furthest outcome past the last of `listed`, out to `end`, for which `event` is true.

    It is None if there is no such outcome, and infinite if there may be some but the furthest is not known.
    """
    last = listed[-1]
    if end == last:
        return None
    outwards = 1 if end > last else -1
    step = last - listed[-2] if len(listed) > 1 else outwards
    endless = end == outwards * math.inf
    steps = (_ENDLESS_REACH * (last - listed[0] + step) if endless else end - last) // step
    try:
        if not endless and event(end):
            return end
        tried = range(1, steps + 1, 1 + steps // (_TRIED_IF_ENDLESS if endless else _MOST_TRIED))
        return outwards * math.inf if any(event(last + count * step) for count in tried) else None
    except (ArithmeticError, LookupError, ValueError):  # the event was not written for outcomes so far out
        return outwards * math.inf
