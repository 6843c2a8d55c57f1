"""Events on one spin, how often they come, and how long they take to come."""

import math
from fractions import Fraction

from roulette.errors import quoted, refused, whole_number
from roulette.probability.distribution import MAX_DRAWS, Computed, Distribution
from roulette.probability.events import EventLike, event_pockets
from roulette.probability.tails import Tails
from roulette.rules.table import Rules, TableLike
from roulette.text.messages import message


def chance_of(table: TableLike, event: EventLike, given: EventLike | None = None) -> Fraction:
    """The chance of an event on one spin. An event is a bet's name, a colour or a set of pockets.

    >>> chance_of("european", "red", given="odd")
    Fraction(5, 9)
    """
    rules = Rules.load(table)
    pockets = event_pockets(rules, event)
    if given is None:
        return rules.chance(*pockets)
    known = event_pockets(rules, given)
    if not rules.chance(*known):
        raise refused("{event} never happens, so nothing follows from it.", event=quoted(given))
    return rules.chance(*pockets & known) / rules.chance(*known)


def wins(table: TableLike, event: EventLike, spins: int) -> Distribution:
    """How many of `spins` spins bring the event: the binomial distribution.

    >>> wins("european", "red", spins=2)[2]
    Fraction(324, 1369)
    """
    chance = chance_of(table, event)
    spins = whole_number(spins, message("The number of spins"), 0, MAX_DRAWS)
    return Distribution({0: 1 - chance, 1: chance}).sum_of(spins)


def wait(table: TableLike, event: EventLike, wins: int = 1) -> Distribution:
    """The spins until the event has come `wins` times, the last of them included.

    There is no longest wait, so the chances are floats and stop at about 1e-200. The mean and the variance
    are exact.

    >>> wait("european", "17").mean
    Fraction(37, 1)
    """
    from roulette.probability.sums import waiting_times

    chance = chance_of(table, event)
    wins = whole_number(wins, message("The number of wins"), 1, MAX_DRAWS)
    if not chance:
        raise refused("{event} never happens, so the wait never ends.", event=quoted(event))
    if chance == 1:
        return Distribution({wins: 1})
    chances, missing = waiting_times(chance, wins)
    moments = wins / chance, wins * (1 - chance) / chance**2
    return Computed(chances, Tails(wins, math.inf, missing), moments)
