"""An ordinary wheel, a repainted one, and what some colours say about which is which."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple, Self

from roulette.errors import refused
from roulette.lessons.explorers import trials

ORDINARY = {"red": 18, "black": 18, "green": 2}
REPAINTED = {"red": 24, "black": 12, "green": 2}
MOST_SPINS = 300


def posteriors(prior: Fraction, colours: Iterable[str]) -> list[Fraction]:
    """The chance that the wheel is repainted: before any spin, and after each.

    >>> posteriors(Fraction(1, 2), ["red", "green"])
    [Fraction(1, 2), Fraction(4, 7), Fraction(4, 7)]
    """
    chances = [prior]
    for colour in colours:
        repainted, ordinary = chances[-1] * REPAINTED[colour], (1 - chances[-1]) * ORDINARY[colour]
        chances.append(repainted / (repainted + ordinary))
    return chances


class HiddenWheel(NamedTuple):
    """A wheel from the storeroom, and the colours that it has given."""

    prior: Fraction
    repainted: bool
    colours: tuple[str, ...] = ()

    @classmethod
    def drawn(cls, prior: Fraction, seed: str) -> Self:
        """A wheel that is repainted with exactly the `prior` chance, so the posterior means what it says."""
        return cls(prior, trials.generator(seed, "paint").random() < prior)

    def spun(self, times: int, seed: str) -> Self:
        if len(self.colours) + times > MOST_SPINS:
            raise refused("That is enough spins. Look behind the curtain.")
        paint = REPAINTED if self.repainted else ORDINARY
        pockets = [colour for colour, count in paint.items() for _ in range(count)]
        places = trials.generator(seed).integers(len(pockets), size=times)
        return self._replace(colours=(*self.colours, *(pockets[place] for place in places)))
