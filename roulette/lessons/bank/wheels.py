"""The wheels that a problem can be about, and `Bet`: one bet on a wheel, as a problem speaks of it."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache

from roulette.probability.distribution import Distribution
from roulette.rules.layout import ZEROS, Spot, label_order
from roulette.rules.names import shown
from roulette.rules.settlement import net_weights
from roulette.rules.spec import parse_spec
from roulette.rules.table import Rules
from roulette.text.messages import listed, message

# Each wheel's count of numbers, and of zeros. The real wheels are listed more often than the others.
WHEELS = (
    *((36, zeros) for zeros in (1, 1, 1, 2, 2, 2, 3)),
    *((numbers, zeros) for numbers in (12, 18, 24, 30, 42, 48) for zeros in (1, 2, 3)),
)
_POCKETS_COVERED = {"number": 1, "split": 2, "street": 3, "corner": 4, "line": 6}


@cache
def wheel(numbers: int, zeros: int) -> Rules:
    """A wheel like the real ones: half of its numbers are red, and its bets would be fair but for the zeros.

    >>> wheel(36, 2).colours == Rules.load("american").colours
    True
    """
    # Of each pair of numbers one is red: the odd one in five pairs, and then the even one in four.
    reds = [2 * pair + (1 if pair % 9 < 5 else 2) for pair in range(numbers // 2)]
    blacks = [number for number in range(1, numbers + 1) if number not in reds]
    inside = {kind: numbers // size - 1 for kind, size in _POCKETS_COVERED.items() if numbers % size == 0}
    values = {
        "name": f"{numbers}+{zeros}",
        "pockets": [*ZEROS[:zeros], *map(str, range(1, numbers + 1))],
        "colours": {"red": list(map(str, reds)), "black": list(map(str, blacks)), "green": ZEROS[:zeros]},
        "payouts": inside | {"dozen": 2, "column": 2, "colour": 1, "parity": 1, "half": 1},
    }
    return Rules(parse_spec(values))


@dataclass(frozen=True)
class Bet:
    """One of a table's spots."""

    rules: Rules
    spot: Spot

    @property
    def name(self) -> str:
        """What follows "a bet on". It needs no layout to look at: "the numbers 1 to 12", not "dozen 1"."""
        spot, pockets = self.spot, sorted(self.spot.pockets, key=label_order)
        if spot.kind in ("colour", "number"):
            return shown(spot.name)
        if spot.kind == "parity":
            return message("the odd numbers") if spot.name == "odd" else message("the even numbers")
        if spot.kind == "column":
            return message("the multiples of 3")
        if spot.kind in ("half", "dozen", "line", "street"):
            return message("the numbers {first} to {last}", first=pockets[0], last=pockets[-1])
        return message("the numbers {numbers}", numbers=listed(pockets))

    @property
    def chance(self) -> Fraction:
        return self.rules.chance(*self.spot.pockets)

    def net(self, stake: int) -> Distribution:
        """Of one spin."""
        return _net(self.rules, self.spot.name, stake)


@lru_cache(maxsize=4096)  # settling every pocket is the slowest step in drawing a problem
def _net(rules: Rules, spot: str, stake: int) -> Distribution:
    return Distribution(net_weights(rules, {spot: stake}))


@cache
def bets_by_kind(rules: Rules) -> dict[str, list[Bet]]:
    """The bets that have a plain name, and can both win and lose."""
    found: dict[str, list[Bet]] = {}
    for spot in rules.spots.values():
        is_plain = spot.pockets.isdisjoint(ZEROS) and spot.name not in ("column 1", "column 2")
        if is_plain and 0 < rules.chance(*spot.pockets) < 1:
            found.setdefault(spot.kind, []).append(Bet(rules, spot))
    return found
