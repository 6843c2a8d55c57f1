"""`Walk`: steps of one up or one down, until a state of 0 or the goal."""

import math
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from roulette.lessons.bank.writing import figure
from roulette.text.messages import message

if TYPE_CHECKING:
    from numpy.random import Generator as Luck
    from numpy.typing import NDArray

ONE_GAME = message("One try is one whole game.")


def chance_of_goal(start: float, goal: float, ratio: float) -> float:
    """The formula for an unfair game, in which `ratio` is q ÷ p. In floats, since a student's may be huge."""
    return (math.pow(ratio, start) - 1) / (math.pow(ratio, goal) - 1)


@dataclass(frozen=True)
class Walk:
    up: Fraction  # the chance of a step up, which is not 1/2
    goal: int

    @property
    def down(self) -> Fraction:
        return 1 - self.up

    @property
    def ratio(self) -> Fraction:
        return self.down / self.up

    @property
    def chances(self) -> dict[str, str]:
        """As a message's values `p` and `q`."""
        return {"p": figure(self.up), "q": figure(self.down)}

    def chance_from(self, start: int) -> Fraction:
        """Of reaching the goal."""
        return (self.ratio**start - 1) / (self.ratio**self.goal - 1)

    def reaches_goal(self, start: int, luck: "Luck", tries: int) -> "NDArray[Any]":
        import numpy as np

        states = np.full(tries, start)
        while count := int((walking := (states > 0) & (states < self.goal)).sum()):
            states[walking] += np.where(luck.random(count) < float(self.up), 1, -1)
        reached: NDArray[Any] = states == self.goal
        return reached
