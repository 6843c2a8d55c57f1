"""`Screening`: a rare kind among many, and a sign of it that the others sometimes show too."""

from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import figure
from roulette.text.messages import message

if TYPE_CHECKING:
    from numpy.random import Generator as Luck
    from numpy.typing import NDArray


@dataclass(frozen=True)
class Screening:
    setting: str
    members: str  # such as "parts"
    rare_members: str  # such as "faulty parts"
    one_chosen: str  # a sentence
    kind: str  # a statement about that one, such as "the part is faulty"
    sign: str  # another, such as "the part is flagged"
    count_question: str  # about `crowd` members
    crowd: int  # so many that every expected count is whole
    written: tuple[str, str, str]  # as a working has them: P(kind), P(sign | kind) and P(sign | other)

    @property
    def prior(self) -> Fraction:
        return Fraction(self.written[0])

    @property
    def hit_rate(self) -> Fraction:
        return Fraction(self.written[1])

    @property
    def false_rate(self) -> Fraction:
        return Fraction(self.written[2])

    @property
    def kind_and_sign(self) -> Fraction:
        return self.prior * self.hit_rate

    @property
    def sign_chance(self) -> Fraction:
        return self.kind_and_sign + (1 - self.prior) * self.false_rate

    @property
    def posterior(self) -> Fraction:
        return self.kind_and_sign / self.sign_chance

    @property
    def paths(self) -> tuple[str, str]:
        """The two products that add up to the chance of the sign."""
        prior, hit_rate, false_rate = self.written
        return f"{prior} × {hit_rate}", f"{figure(1 - self.prior)} × {false_rate}"

    def acted_out(self, luck: "Luck", tries: int) -> "tuple[NDArray[Any], NDArray[Any]]":
        """Whether each member is of the rare kind, and whether it shows the sign."""
        rare, for_sign = luck.random(tries) < float(self.prior), luck.random(tries)
        return rare, (rare & (for_sign < float(self.hit_rate))) | (
            ~rare & (for_sign < float(self.false_rate))
        )


def draw_screening(version: Version) -> Screening:
    return version.pick((storeroom, away_from_the_wheel, away_from_the_wheel))(version)


def away_from_the_wheel(version: Version) -> Screening:
    return version.pick((_scanner, medical_test, _junk_filter))(version)


def storeroom(version: Version) -> Screening:
    rules, rare = version.own_wheel(), version.pick((10, 15, 20, 25))
    pockets, reds = len(rules.pockets), len(rules.spots["red"].pockets)
    repainted = reds + version.between(reds // 3, 2 * reds // 3)
    crowd = 20 * pockets * version.pick((1, 2))
    return Screening(
        message(
            "In a storeroom, {rare}% of the wheels are repainted, with {repainted} of their {pockets} "
            "pockets red. The others have {reds} of their {pockets} pockets red.",
            rare=rare,
            repainted=repainted,
            pockets=pockets,
            reds=reds,
        ),
        message("wheels"),
        message("repainted wheels"),
        message("One wheel is picked at random, and spun once."),
        message("the wheel is repainted"),
        message("the spin gives red"),
        message("Imagine {crowd:,} such wheels, each spun once. How many reds do you expect?", crowd=crowd),
        crowd,
        (figure(rare / 100), f"{repainted}/{pockets}", f"{reds}/{pockets}"),
    )


def _scanner(version: Version) -> Screening:
    percentages, crowd, written = _rates(version, (1, 2, 3, 4, 5, 6))
    return Screening(
        message(
            "In a factory, {rare}% of the parts are faulty. A scanner flags {hits}% of the faulty parts, and "
            "{alarms}% of the good ones.",
            **percentages,
        ),
        message("parts"),
        message("faulty parts"),
        message("One part is picked at random."),
        message("the part is faulty"),
        message("the part is flagged"),
        message("Imagine {crowd:,} such parts. How many do you expect to be flagged?", crowd=crowd),
        crowd,
        written,
    )


def medical_test(version: Version) -> Screening:
    percentages, crowd, written = _rates(version, (1, 2, 3, 4, 5, 8))
    return Screening(
        message(
            "In a town, {rare}% of the people have an allergy. A test is positive for {hits}% of those who "
            "have it, and for {alarms}% of those who do not.",
            **percentages,
        ),
        message("people"),
        message("people with the allergy"),
        message("One person is picked at random, and tested."),
        message("the person has the allergy"),
        message("the test is positive"),
        message("Imagine {crowd:,} such people. How many positive tests do you expect?", crowd=crowd),
        crowd,
        written,
    )


def _junk_filter(version: Version) -> Screening:
    percentages, crowd, written = _rates(version, (4, 5, 6, 8, 10, 12))
    return Screening(
        message(
            "At an office, {rare}% of the emails are junk. A filter blocks {hits}% of the junk, and "
            "{alarms}% of the other emails.",
            **percentages,
        ),
        message("emails"),
        message("junk emails"),
        message("One email is picked at random."),
        message("the email is junk"),
        message("the email is blocked"),
        message("Imagine {crowd:,} such emails. How many do you expect to be blocked?", crowd=crowd),
        crowd,
        written,
    )


def _rates(version: Version, rarities: tuple[int, ...]) -> tuple[dict[str, int], int, tuple[str, str, str]]:
    """A story's three percentages by name, its crowd, and the percentages as decimals."""
    rare, hits, alarms = (
        version.pick(rarities),
        version.between(80, 95, 5),
        version.pick((4, 5, 6, 8, 10, 15)),
    )
    written = figure(rare / 100), figure(hits / 100), figure(alarms / 100)
    return {"rare": rare, "hits": hits, "alarms": alarms}, version.pick((10_000, 20_000)), written
