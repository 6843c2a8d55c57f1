"""What a pocket does to the chips on the felt. Every engine settles through here."""

from collections import Counter
from fractions import Fraction
from types import MappingProxyType
from typing import NamedTuple

from roulette.rules.table import Rules, Stakes

NOTHING: Stakes = MappingProxyType({})


class Settlement(NamedTuple):
    net: int  # the change in cash
    held: Stakes  # what is in prison afterwards


def settle(rules: Rules, stakes: Stakes, pocket: str, held: Stakes = NOTHING) -> Settlement:
    """Settles `stakes`, and any stakes `held` in prison from earlier spins."""
    spec = rules.spec
    zero = pocket in rules.zeros
    net = 0
    prison = dict(held) if zero else {}
    for name, amount in held.items():
        if pocket in rules.spots[name].pockets:
            net += amount
    for name, amount in stakes.items():
        spot = rules.spots[name]
        spared = zero and spot.pays == 1 and spot.at is None
        if pocket in spot.pockets:
            net += amount * spot.pays
        elif spared and spec.on_zero == "partage":
            net -= amount // 2
        elif spared and spec.on_zero == "prison":
            net -= amount
            prison[name] = prison.get(name, 0) + amount
        elif spec.same_colour_percent is not None and rules.colours.get(name) == rules.colours[pocket]:
            net += -(-amount * spec.same_colour_percent // 100)  # rounded up
        else:
            net -= amount
    return Settlement(net, prison)


def held_value(held: Stakes) -> int:
    """Half of what is in prison: its fair value, and what comes back when play stops."""
    return sum(held.values()) // 2


def net_weights(rules: Rules, stakes: Stakes, held: Stakes = NOTHING) -> Counter[int]:
    """The weight of each net of one spin, with stakes in prison counted at their fair value."""
    weights: Counter[int] = Counter()
    for pocket, weight in rules.weights.items():
        if weight:
            result = settle(rules, stakes, pocket, held)
            weights[result.net + held_value(result.held) - held_value(held)] += weight
    return weights


def expected_net(rules: Rules, stakes: Stakes, held: Stakes = NOTHING) -> Fraction:
    weights = net_weights(rules, stakes, held)
    return Fraction(sum(net * weight for net, weight in weights.items()), rules.total_weight)


def house_edge(rules: Rules, stakes: Stakes) -> Fraction:
    """The share of `stakes` that the house keeps on average; negative where the player gains."""
    return -expected_net(rules, stakes) / sum(stakes.values())
