"""The best bet at each amount of cash, by policy iteration: find every amount's chance of the goal under the
present choices, switch to any bet that would raise it, and repeat until none would.
"""

import math
from collections import Counter
from collections.abc import Hashable, Iterable
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from roulette.errors import RouletteError, refused
from roulette.play.spread import Bet, chips_of
from roulette.play.work import Work
from roulette.rules.settlement import settle
from roulette.rules.table import Rules, Stakes

MAX_AMOUNTS = 2000  # of cash below the goal
MAX_WORK = 10**8  # amounts of cash, times the results of every possible wager
_MAX_ROUNDS = 200
_GAIN = 1e-13  # a smaller one is rounding

_Floats: TypeAlias = NDArray[np.float64]


class Option(NamedTuple):
    bet: Bet
    amount: int
    cost: int
    nets: dict[int, float]  # with their chances, once any stake in prison is settled
    jailed: float  # the chance that the spin sends the stake to prison


class Plan(NamedTuple):
    """By cash. An amount at which no bet fits is left out."""

    choices: dict[int, tuple[Bet, int]]
    chances: dict[int, float]
    options: list[Option]  # all that were weighed
    step: int  # every amount of cash is a multiple of it


def planning(rules: Rules, goal: int, bets: Iterable[Bet] | None, floor: int) -> Work[Plan]:
    if goal > MAX_AMOUNTS * rules.chip:
        raise _too_far(rules, rules.chip)
    options = yield from _options(rules, goal, rules.spots if bets is None else bets)
    step = math.gcd(rules.chip, *(net for option in options for net in option.nets))
    size = -(-goal // step)  # place `size` is the goal, and place i is the cash i * step
    if size > MAX_AMOUNTS:
        raise _too_far(rules, step)
    if size * sum(len(option.nets) for option in options) > MAX_WORK:
        raise refused("Best has too many different bets to weigh here. Give it fewer `bets`.")

    lowest = max(floor // step + 1, 1)
    chosen = np.full(size, -1, np.int64)
    chance = np.linspace(0, 1, size + 1) ** 2  # a convex first guess, which starts from bold play
    best = np.full(size, -1.0)
    for _ in range(_MAX_ROUNDS):
        before, padded = chosen.copy(), np.r_[chance, np.ones(size)]
        for number, option in enumerate(options):
            first = max(option.cost // step, lowest)
            value = np.zeros(max(size - first, 0))
            for net, share in option.nets.items():
                start = min(first + net // step, size)
                value += share * padded[start : start + len(value)]
            better = (value > best[first:] + _GAIN).nonzero()[0]
            best[first + better], chosen[first + better] = value[better], number
            if number % 500 == 0:
                yield 0.0
        if (chosen == before).all():
            break
        chance = _chances([options[number] if number >= 0 else None for number in chosen.tolist()], step)
        best = chance[:size].copy()
    places = (chosen >= 0).nonzero()[0].tolist()
    return Plan(
        {place * step: options[chosen[place]][:2] for place in places},
        {place * step: min(max(float(chance[place]), 0.0), 1.0) for place in places},
        options,
        step,
    )


def _chances(choices: list[Option | None], step: int) -> _Floats:
    """Each place's chance is the mean of the chances of the places that its bet leads to."""
    size = len(choices)
    equations, at_goal = np.eye(size + 1), np.zeros(size + 1)
    at_goal[size] = 1
    for place, option in enumerate(choices):
        for net, share in option.nets.items() if option else ():
            equations[place, min(place + net // step, size)] -= share
    return np.linalg.solve(equations, at_goal).astype(np.float64)


def _options(rules: Rules, goal: int, bets: Iterable[Bet]) -> Work[list[Option]]:
    """Every wager that cash below the goal could cover. Bets with the same results count once."""
    options: list[Option] = []
    seen: set[Hashable] = set()
    for bet in bets:
        chips = chips_of(rules, bet)
        rules.check(dict.fromkeys(chips, rules.chip))
        probe = {spot: 200 * rules.chip * count for spot, count in chips.items()}  # no payout is rounded
        pockets = _alike(rules, probe)
        total, tallest = sum(chips.values()), max(chips.values())
        kind = total, tallest, frozenset(_nets(rules, probe, pockets).items())
        if kind in seen:
            continue
        seen.add(kind)
        jailed = (
            sum(w for pocket, w in pockets.items() if settle(rules, probe, pocket).held) / rules.total_weight
        )
        for amount in range(
            rules.chip, min((goal - 1) // total, (rules.max_bet or goal) // tallest) + 1, rules.chip
        ):
            nets = _nets(rules, {spot: amount * count for spot, count in chips.items()}, pockets)
            if any(nets):  # a wager that changes nothing would never end
                options.append(Option(bet, amount, amount * total, nets, jailed))
        yield 0.0
    return options


def _alike(rules: Rules, stakes: Stakes) -> dict[str, int]:
    """One pocket for each way of settling the stakes, with the weight of all that settle so."""
    examples: dict[Hashable, str] = {}
    weights: Counter[str] = Counter()
    for pocket, weight in rules.weights.items():
        if weight:
            results = [settle(rules, {spot: amount}, pocket) for spot, amount in stakes.items()]
            way = pocket in rules.zeros, *((net, bool(held)) for net, held in results)
            weights[examples.setdefault(way, pocket)] += weight
    return weights


def _nets(rules: Rules, stakes: Stakes, pockets: dict[str, int]) -> dict[int, float]:
    """The net once all is settled: a stake in prison waits for the next pocket that is not a zero."""
    numbers = {pocket: weight for pocket, weight in pockets.items() if pocket not in rules.zeros}
    weights: Counter[int] = Counter()
    scale = sum(numbers.values()) or 1
    for pocket, weight in pockets.items():
        net, held = settle(rules, stakes, pocket)
        for later, share in numbers.items() if held and numbers else [(pocket, scale)]:
            weights[net + settle(rules, {}, later, held).net] += weight * share
    return {net: weight / (rules.total_weight * scale) for net, weight in weights.items()}


def _too_far(rules: Rules, step: int) -> RouletteError:
    most = rules.money(MAX_AMOUNTS * step)
    return refused("The best possible chance can be found only for a goal of up to {most} here.", most=most)
