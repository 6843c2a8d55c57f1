"""What a table's own numbers say about playing at it, and no more than they support."""

from fractions import Fraction
from typing import NamedTuple

from roulette.probability.odds import odds
from roulette.rules.describe import edges
from roulette.rules.settlement import house_edge, net_weights
from roulette.rules.table import Rules


class Outlook(NamedTuple):
    bet: str  # the player's best
    verdict: str
    long_run: str


class Prospect(NamedTuple):
    spins: int
    expected_net: Fraction
    behind: float
    ahead: float


def outlook(rules: Rules) -> Outlook:
    """Judged by the best bet at one chip. Where winnings are rounded up, no larger stake does better."""
    by_edge = edges(rules)
    best = min(by_edge)
    bet = max(by_edge[best], key=lambda spot: (len(spot.pockets), spot.name not in rules.zeros)).name
    can_lose = min(net_weights(rules, {bet: rules.chip})) < 0
    if best > 0:
        return Outlook(
            bet,
            "Every bet here loses on average.",
            "You can be ahead for a while, but endless play ends in ruin, whatever betting system you use.",
        )
    if best == 0:
        verdict = "Here the odds are not against you."
        if len(by_edge) > 1 or _larger_stakes_lose(rules, bet):
            verdict = "The best bet here is fair. Others lose on average."
        ruin = "Endless play still ends in ruin, because your money has a limit and the house's has none."
        return Outlook(bet, verdict, ruin if can_lose else "That bet can neither win nor lose.")
    verdict = "Here the odds favour you, which no real casino allows."
    if _larger_stakes_lose(rules, bet):
        verdict = f"A bet of {rules.money(rules.chip)} here favours you. Larger ones can lose on average."
    elif max(by_edge) >= 0:
        verdict = "Some bets here favour you, and others do not."
    risk = ", though a run of bad luck can still take everything" if can_lose else ""
    return Outlook(bet, verdict, f"With small bets that favour you, endless play need not end in ruin{risk}.")


def prospect(rules: Rules, bet: str, spins: int) -> Prospect:
    """One chip on `bet` at every spin, with unlimited credit."""
    net = odds(rules, {bet: rules.chip}, spins=spins)
    behind, ahead = net.probability(lambda x: x < 0), net.probability(lambda x: x > 0)
    return Prospect(spins, Fraction(net.mean), float(behind), float(ahead))


def _larger_stakes_lose(rules: Rules, bet: str) -> bool:
    """Only rounding makes the stake matter, and a percentage of a hundred chips needs none."""
    most = min(100 * rules.chip, rules.max_bet or 100 * rules.chip)
    stakes = range(rules.chip, most + 1, rules.chip) if rules.spec.same_colour_percent is not None else ()
    return any(house_edge(rules, {bet: stake}) > 0 for stake in stakes)
