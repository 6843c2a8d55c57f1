"""What the table tells a player about their chips before a spin, and about their luck after."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction

from roulette.play.events import Spin
from roulette.probability.distribution import Distribution
from roulette.rules.settlement import NOTHING, expected_net, net_weights
from roulette.rules.table import Rules, Stakes
from roulette.text.messages import joined, message, numeric, plural
from roulette.text.numbers import percent


def spin_net(rules: Rules, stakes: Stakes, held: Stakes = NOTHING) -> Distribution:
    return Distribution(net_weights(rules, stakes, held))


def share(rules: Rules, chance: Fraction | float) -> str:
    """A chance as a count of pockets, which a class can check on the wheel, and as a percentage.

    >>> share(Rules.load("american"), Fraction(9, 19))
    '18/38 (47.4%)'
    """
    if rules.biased:
        return percent(chance)
    return numeric(f"{round(chance * rules.total_weight)}/{rules.total_weight} ({percent(chance)})")


def bet_facts(rules: Rules, bet: str, amount: int) -> str:
    """
    >>> bet_facts(Rules.load("european"), "17/20", 5)
    'chance 2/37 (5.4%), pays 17 to 1. Expected net on $5: −$0.14.'
    """
    stakes = rules.stakes({bet: amount})
    covered = {pocket for spot in stakes for pocket in rules.spots[spot].pockets}
    if bet not in rules.calls and len(stakes) == 1:
        terms = [message("pays {pays} to 1", pays=rules.spots[next(iter(stakes))].pays)]
    else:
        terms = [plural("{count} chip", "{count} chips", sum(rules.chips(bet).values()))]
    if rules.spec.same_colour_percent is not None:
        terms.append(message("or {share}% on its colour", share=rules.spec.same_colour_percent))
    return message(
        "chance {chance}, {terms}. Expected net on {staked}: {expected}.",
        chance=share(rules, rules.chance(*covered)),
        terms=joined(terms, ", "),
        staked=rules.money(sum(stakes.values())),
        expected=rules.money(expected_net(rules, stakes), signed=True),
    )


def luck_variance(rules: Rules, spins: Iterable[Spin], held: Stakes = NOTHING) -> float:
    """The summed variances of the player's `spins`, with `held` in prison before the first of them."""
    situations: Counter[tuple[tuple[tuple[str, int], ...], ...]] = Counter()
    for spin in spins:
        situations[tuple(spin.bets.items()), tuple(held.items())] += 1
        held = spin.plays[0].held
    return float(
        sum(
            times * spin_net(rules, dict(stakes), dict(prison)).variance
            for (stakes, prison), times in situations.items()
        )
    )
