"""An ordinary wheel, a repainted one, and what some colours say about which is which."""

from collections.abc import Iterable
from fractions import Fraction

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


class HiddenWheel:
    """It is repainted with exactly the `prior` chance, so the posterior means what it says."""

    def __init__(self, prior: Fraction, seed: str) -> None:
        self._random = trials.generator(seed)
        self.prior, self.repainted = prior, self._random.random() < prior
        self.colours: list[str] = []

    def spin(self, times: int) -> None:
        if len(self.colours) + times > MOST_SPINS:
            raise refused("That is enough spins. Look behind the curtain.")
        paint = REPAINTED if self.repainted else ORDINARY
        pockets = [colour for colour, count in paint.items() for _ in range(count)]
        self.colours += self._random.choice(pockets, times).tolist()
