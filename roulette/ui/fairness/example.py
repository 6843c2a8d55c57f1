"""The made-up record behind the screen's examples."""

from collections import Counter
from random import Random

from roulette.rules.table import Rules
from roulette.text.messages import message
from roulette.wheel_tests.reading.record import Spins


def simulated_spins(rules: Rules, count: int, weight: float, draws: Random) -> Spins:
    """An example record. One pocket, picked at random, is `weight` times as likely as each of the others."""
    favoured = rules.pockets[int(draws.random() * len(rules.pockets))]
    wheel = Rules.load(rules, weights={favoured: weight})
    order = tuple(wheel.pocket_at(draws.random()) for _ in range(count))
    truth = message(
        "Simulated with pocket {pocket} made {weight:g} times as likely as the others.",
        pocket=favoured,
        weight=weight,
    )
    return Spins(
        rules, dict(Counter(order)), order, message("Simulated with a fair wheel.") if weight == 1 else truth
    )
