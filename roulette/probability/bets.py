"""Every bet of a table side by side, and a bet's running average."""

from fractions import Fraction
from typing import NamedTuple

from roulette.probability.distribution import Distribution
from roulette.probability.odds import odds
from roulette.rules.table import Rules


class BetKind(NamedTuple):
    """Bets of one kind that have the same distribution."""

    kind: str
    names: list[str]
    pays: int | None  # a call bet has no one payout
    staked: int
    net: Distribution

    @property
    def chance(self) -> float:
        return float(self.net.probability(lambda net: net > 0))

    @property
    def edge(self) -> Fraction:
        return -Fraction(self.net.mean) / self.staked


def bet_names(rules: Rules) -> list[str]:
    """The outside bets, the widest first, then the call bets, then the inside bets by their size."""
    spots = rules.spots.values()
    outside = sorted((spot for spot in spots if spot.at is None), key=lambda s: (s.pays, s.kind != "colour"))
    inside = sorted((spot for spot in spots if spot.at is not None), key=lambda spot: len(spot.pockets))
    return [*(spot.name for spot in outside), *rules.calls, *(spot.name for spot in inside)]


def bet_kinds(rules: Rules, amount: int) -> list[BetKind]:
    """With `amount` on each spot, from the least spread to the most."""
    kinds: dict[tuple[str, Distribution], BetKind] = {}
    for name in bet_names(rules):
        spot, net = rules.spots.get(name), odds(rules, {name: amount})
        kind, pays = (spot.kind, spot.pays) if spot else (name, None)
        staked = sum(rules.stakes({name: amount}).values())
        kinds.setdefault((kind, net), BetKind(kind, [], pays, staked, net)).names.append(name)
    return sorted(kinds.values(), key=lambda kind: kind.net.sd / kind.staked)


def running_averages(
    net: Distribution, spins: int, players: int, seed: int, points: int = 200
) -> tuple[list[int], list[list[float]]]:
    """Some spins, evenly spaced on a log scale, and each player's mean net up to each of them."""
    import numpy as np

    chances = [float(chance) for _, chance in net.items()]
    nets = np.random.default_rng(seed).choice(np.array(net.values, float), (players, spins), p=chances)
    marks = np.unique(np.geomspace(1, spins, points).round().astype(int))
    return marks.tolist(), (nets.cumsum(axis=1)[:, marks - 1] / marks).tolist()
