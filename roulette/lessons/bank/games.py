"""`SimpleGame`: the same gains and losses in every round, at the wheel or elsewhere."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from roulette.lessons.bank.events import everyday_event
from roulette.lessons.bank.facts import bet_facts
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.wheels import Bet
from roulette.probability.distribution import Distribution
from roulette.text.messages import joined, message

if TYPE_CHECKING:
    from numpy.random import Generator as Luck
    from numpy.typing import NDArray


@dataclass(frozen=True)
class SimpleGame:
    net: Distribution  # of one round
    outcomes: int  # how many equally likely ones a round has
    setting: str
    facts: Sequence[str] = ()

    def terms(self, power: str = "") -> str:
        """The sum that gives a round's mean, or with `power` "²" its mean square."""
        return " + ".join(
            f"{bracketed(net)}{power} × {chance * self.outcomes}/{self.outcomes}"
            for net, chance in reversed(self.net.items())
        )

    def totals(self, rounds: int, luck: "Luck", tries: int) -> "NDArray[Any]":
        """Plays this many rounds in each try, and gives each try's total net."""
        nets, chances = zip(*self.net.items(), strict=True)
        return luck.multinomial(rounds, list(map(float, chances)), tries) @ list(map(float, nets))


def wheel_game(bet: Bet, stake: int) -> SimpleGame:
    setting = message(
        "In each round you put {stake} on {bet}, and the wheel is spun once.",
        stake=bet.rules.money(stake),
        bet=bet.name,
    )
    return SimpleGame(bet.net(stake), bet.rules.total_weight, setting, bet_facts(bet))


def everyday_game(version: Version) -> SimpleGame:
    """One with a die, cards, counters or tickets. As at a real stall, the player loses in the long run."""
    event, loss = everyday_event(version), version.between(2, 6)
    fair_gain = math.ceil(loss * (1 - event.chance) / event.chance)
    gain, money = version.between(math.ceil(fair_gain / 2), fair_gain - 1), version.rules.money
    prizes = message(
        "If you get {event}, you gain {gain}. Otherwise you lose {loss}.",
        event=event.name,
        gain=money(gain),
        loss=money(loss),
    )
    net = Distribution({gain: event.hits, -loss: event.outcomes - event.hits})
    return SimpleGame(net, event.outcomes, joined([event.setting, prizes]))


def any_game(version: Version, *kinds: str) -> SimpleGame:
    """Three times in five it is a bet of one of these kinds, and otherwise an `everyday_game`."""
    if version.between(1, 5) <= 3:
        return wheel_game(version.bet(*kinds), version.stake())
    return everyday_game(version)


def bracketed(net: int | Fraction | float) -> str:
    """A whole net as a term of a sum.

    >>> bracketed(35), bracketed(-1000)
    ('35', '(−1,000)')
    """
    return f"(−{-net:,})" if net < 0 else f"{net:,}"
