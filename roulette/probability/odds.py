"""`odds`: the exact distribution of what some bets net."""

from collections.abc import Mapping
from typing import Any

from roulette.errors import whole_number
from roulette.probability.distribution import MAX_DRAWS, Distribution, sum_in_floats
from roulette.probability.net import Net
from roulette.rules.settlement import net_weights
from roulette.rules.table import Rules, TableLike
from roulette.text.messages import message

MAX_SPINS = MAX_DRAWS


def odds(table: TableLike, bets: Mapping[Any, int], spins: int = 1) -> Net:
    """The total net of placing `bets` on each of `spins` spins.

    Credit is unlimited, and a held stake counts at its fair value. The mean and the variance are
    Fractions. Chances are Fractions for one spin, and floats for more.

    >>> odds("american", {"red": 1}, spins=400).mean
    Fraction(-400, 19)
    """
    rules = Rules.load(table)
    spins = whole_number(spins, message("The number of spins"), 0, MAX_SPINS)
    stakes = rules.stakes(bets)
    one = Distribution(net_weights(rules, stakes))
    total = one if spins == 1 else sum_in_floats(one, spins)
    return Net(total, spins, spins * sum(stakes.values()), rules.spec.currency)
