"""A wheel that may be biased, and the tests that an inspector has for it."""

from itertools import count

import numpy as np

from roulette.errors import refused
from roulette.lessons.explorers import trials
from roulette.libraries import scipy_part
from roulette.rules.table import Rules
from roulette.text.messages import message
from roulette.wheel_tests.power import LEVEL
from roulette.wheel_tests.statistics import Floats, at_least

BIAS = 1.5
MOST_SPINS = 100_000


class Suspect:
    """Fair, or with one pocket `BIAS` times as likely as each other: an even chance of either."""

    def __init__(self, rules: Rules, seed: str) -> None:
        self._random = trials.generator(seed)
        self.favoured = str(self._random.choice(rules.pockets)) if self._random.random() < 0.5 else None
        self._rules = Rules.load(rules, weights={self.favoured: BIAS} if self.favoured else {})
        self.counts = dict.fromkeys(rules.pockets, 0)

    def spin(self, times: int) -> None:
        if sum(self.counts.values()) + times > MOST_SPINS:
            raise refused("{spins:,} spins are more than enough. Is it fair or biased?", spins=MOST_SPINS)
        for pocket, more in zip(
            self.counts, trials.tallies(self._rules, times, 1, self._random)[0], strict=True
        ):
            self.counts[pocket] += int(more)

    def reveal(self, called_biased: bool) -> str:
        facts = {"pocket": self.favoured, "bias": BIAS}
        if not self.favoured:
            return (
                message("You were misled: this wheel is fair.")
                if called_biased
                else message("You are right: this wheel is fair.")
            )
        if called_biased:
            return message(
                "You are right: this wheel favours {pocket}, which is {bias} times as likely "
                "as each other number.",
                **facts,
            )
        return message(
            "You were misled: this wheel favours {pocket}, which is {bias} times as likely "
            "as each other number.",
            **facts,
        )


def chi_squares(tallies: trials.Ints) -> Floats:
    """The statistic of each row of counts, against equal chances."""
    expected = tallies.mean(axis=1, keepdims=True)
    return np.asarray(((tallies - expected) ** 2 / expected).sum(axis=1))


def critical_value(categories: int) -> float:
    return float(scipy_part("special").chdtri(categories - 1, LEVEL))


def suspicious_count(spins: int, pockets: int) -> int:
    """The least count that is significant for a pocket named in advance."""
    return next(hits for hits in count() if at_least(hits, spins, 1 / pockets) < LEVEL)
