"""`Trials`: something that is repeated independently, and gives a hit or a miss each time."""

from dataclasses import dataclass
from fractions import Fraction

from roulette.lessons.bank.facts import event_facts
from roulette.lessons.bank.version import Version
from roulette.text.messages import message

LONGEST_RUN = 8


@dataclass(frozen=True)
class Trials:
    name: str  # of several, such as "spins"
    setting: str  # it says what a hit is
    hit: Fraction  # the chance of one
    out_of: int  # the denominator that a student would count
    facts: tuple[str, ...] = ()

    def ratio(self, chance: Fraction) -> str:
        return f"{chance * self.out_of}/{self.out_of}"


def any_trials(version: Version) -> Trials:
    """On the wheel two times in five."""
    return version.pick((_spins, _spins, _rolls, _draws, _shots))(version)


def run_length(version: Version, chance: Fraction, rarest: float, commonest: float) -> int:
    """A length whose run has a chance between these two, so that a simulation can show it."""
    lengths = [size for size in range(3, LONGEST_RUN + 1) if rarest <= float(chance) ** size <= commonest]
    return version.pick(lengths or [3])


def _spins(version: Version) -> Trials:
    bet = version.bet("colour", "colour", "parity", "half", "dozen")
    setting = message("A spin is a hit if it lands on {bet}, and a miss otherwise.", bet=bet.name)
    return Trials(message("spins"), setting, bet.chance, version.rules.total_weight, event_facts(bet))


def _rolls(version: Version) -> Trials:
    sides = version.pick((6, 8, 10, 12, 20))
    hits = version.between(sides // 3 + 1, 2 * sides // 3)
    setting = message(
        "A fair die has {sides} faces, numbered from 1. A roll is a hit if it shows {least} or more, and a "
        "miss otherwise.",
        sides=sides,
        least=sides - hits + 1,
    )
    return Trials(message("rolls"), setting, Fraction(hits, sides), sides)


def _draws(version: Version) -> Trials:
    blue, yellow = version.between(7, 15), version.between(7, 15)
    setting = message(
        "A bag holds {blue} blue beads and {yellow} yellow ones. You draw one at random, and put it back "
        "each time. Blue is a hit, and yellow is a miss.",
        blue=blue,
        yellow=yellow,
    )
    return Trials(message("draws"), setting, Fraction(blue, blue + yellow), blue + yellow)


def _shots(version: Version) -> Trials:
    share = version.between(32, 68)
    setting = message(
        "In an archery video game, each shot has a {share}% chance of being a hit. The shots are "
        "independent.",
        share=share,
    )
    return Trials(message("shots"), setting, Fraction(share, 100), 100)
