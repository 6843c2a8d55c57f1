"""`odds`: the exact distribution of what some bets net."""

from collections.abc import Mapping
from typing import Any

from roulette.probability.distribution import Distribution
from roulette.rules.settlement import net_weights
from roulette.rules.table import Rules, TableLike


def odds(table: TableLike, bets: Mapping[Any, int]) -> Distribution:
    """The net of `bets`. Credit is unlimited, and a held stake counts at its fair value.

    >>> odds("american", {"red": 1}).mean
    Fraction(-1, 19)
    """
    rules = Rules.load(table)
    return Distribution(net_weights(rules, rules.stakes(bets)))
