"""`Trial`: something that is tried again and again with one chance of a win, and the words for it."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from roulette.lessons.bank.facts import event_facts
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import figure, first_fitting
from roulette.text.messages import message


class Nouns(NamedTuple):
    """What a story calls a win and a trial. They are named as the questions' placeholders are."""

    win: str
    wins: str
    trial: str
    trials: str


@dataclass(frozen=True)
class Trial:
    setting: str
    nouns: Nouns
    p: str  # the chance of a win, as a working has it: "12/38" or "0.35"
    q: str  # and of a loss
    facts: Sequence[str] = ()

    @property
    def chance(self) -> Fraction:
        return Fraction(self.p)

    @property
    def names(self) -> dict[str, str]:
        return self.nouns._asdict()

    def problem(self, *parts: Part) -> Problem:
        return Problem(parts, self.facts, self.setting)


def draw_trial(version: Version, least: float, most: float) -> Trial:
    """One whose chance of a win is from `least` to `most`."""
    stories = (_spin, _spin, _spin, _roll, _free_throw, _guess, _bulb, _bus)
    return first_fitting(lambda: version.pick(stories)(version), lambda trial: least <= trial.chance <= most)


def _spin(version: Version) -> Trial:
    bet = version.bet("colour", "dozen", "column", "line", "corner", "street", "split", "number")
    return Trial(
        message("A player bets on {bet} at every spin.", bet=bet.name),
        Nouns(message("win"), message("wins"), message("spin"), message("spins")),
        version.ratio(bet.chance),
        version.ratio(1 - bet.chance),
        event_facts(bet),
    )


def _roll(version: Version) -> Trial:
    sides = version.pick((6, 8, 10, 12, 20))
    winning = version.between(2, sides // 2)
    return Trial(
        message(
            "A fair die has {sides} sides, numbered from 1. A roll is a hit if it shows {least} or more.",
            sides=sides,
            least=sides - winning + 1,
        ),
        Nouns(message("hit"), message("hits"), message("roll"), message("rolls")),
        f"{winning}/{sides}",
        f"{sides - winning}/{sides}",
    )


def _guess(version: Version) -> Trial:
    options = version.between(3, 6)
    return Trial(
        message(
            "Each question of a long quiz has {options} options, and one is right. A student guesses at "
            "random.",
            options=options,
        ),
        Nouns(message("right answer"), message("right answers"), message("question"), message("questions")),
        f"1/{options}",
        f"{options - 1}/{options}",
    )


def _free_throw(version: Version) -> Trial:
    percent = version.between(30, 60)
    setting = message(
        "A basketball player has a {percent}% chance of a basket on each throw, whatever happened before.",
        percent=percent,
    )
    nouns = Nouns(message("basket"), message("baskets"), message("throw"), message("throws"))
    return _in_decimals(setting, nouns, percent)


def _bulb(version: Version) -> Trial:
    percent = version.between(3, 16)
    setting = message(
        "Light bulbs are tested one at a time. Each is faulty with chance {percent}%, whatever the others "
        "do.",
        percent=percent,
    )
    nouns = Nouns(message("faulty bulb"), message("faulty bulbs"), message("test"), message("tests"))
    return _in_decimals(setting, nouns, percent)


def _bus(version: Version) -> Trial:
    percent = version.between(8, 32)
    setting = message(
        "On any day, a certain bus is late with chance {percent}%, whatever happened on other days.",
        percent=percent,
    )
    nouns = Nouns(message("late bus"), message("late buses"), message("day"), message("days"))
    return _in_decimals(setting, nouns, percent)


def _in_decimals(setting: str, nouns: Nouns, percent: int) -> Trial:
    return Trial(setting, nouns, figure(percent / 100), figure((100 - percent) / 100))
