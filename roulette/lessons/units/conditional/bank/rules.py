"""The multiplication and addition rules, from chances that are given."""

from collections.abc import Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.simulation import Simulation
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import figure, first_fitting, number_question
from roulette.lessons.units.conditional.bank.events import one_spin
from roulette.lessons.units.conditional.bank.pairs import draw_pair, naming
from roulette.text.messages import joined, message

if TYPE_CHECKING:
    from numpy import bool_
    from numpy.random import Generator as Luck
    from numpy.typing import NDArray

ADDITION_HINT = message("Add P(A) and P(B). That counts P(A ∩ B) twice, so take it away once.")
COUNTED_TWICE = message("That counts twice the outcomes that fit both events.")
MULTIPLIED_PLAIN_CHANCES = message("P(A) × P(B) gives P(A ∩ B) only when A and B are independent.")

# What is chosen, and then the events A and B.
STORIES = (
    (
        message("A student at a school is chosen at random."),
        message("the student plays in a team"),
        message("the student walks to school"),
    ),
    (message("A school day is chosen at random."), message("the bus is late"), message("it rains")),
    (
        message("A customer at a café is chosen at random."),
        message("the customer has a cake"),
        message("the customer has a coffee"),
    ),
    (
        message("A home in a town is chosen at random."),
        message("the home has a dog"),
        message("the home has a garden"),
    ),
)


class GivenChances(NamedTuple):
    """P(A), P(B) and P(A | B) as a student reads them, and what they are about."""

    written: tuple[str, str, str]
    setting: str
    facts: Sequence[str] = ()


@generator(message("The multiplication and addition rules"))
def both_and_either(version: Version) -> Problem:
    chances = version.pick((_on_the_wheel, _in_a_story))(version)
    (a_text, b_text, given_text), (a, b, given) = chances.written, map(Fraction, chances.written)
    both = b * given

    def happenings(luck: "Luck", tries: int) -> "tuple[NDArray[bool_], NDArray[bool_]]":
        b_happens, for_a = luck.random(tries) < float(b), luck.random(tries)
        without_b = (a - both) / (1 - b)
        return (b_happens & (for_a < float(given))) | (~b_happens & (for_a < float(without_b))), b_happens

    def run_both(luck: "Luck", tries: int) -> "NDArray[bool_]":
        a_happens, b_happens = happenings(luck, tries)
        return a_happens & b_happens

    def run_either(luck: "Luck", tries: int) -> "NDArray[bool_]":
        a_happens, b_happens = happenings(luck, tries)
        return a_happens | b_happens

    both_question = number_question(
        message("What is P(A ∩ B), the chance that both happen?"),
        both,
        message("Use the multiplication rule: P(A ∩ B) = P(B) × P(A | B)."),
        message("{b} × {given}. This is the multiplication rule.", b=b_text, given=given_text),
        quantity="chance",
        slips=[
            (a * b, MULTIPLIED_PLAIN_CHANCES),
            (given, message("That is the chance once you know that B has happened.")),
            (a * given, message("Multiply P(A | B) by the chance of what is given, which is B.")),
        ],
    )
    either_question = number_question(
        message("What is P(A ∪ B), the chance that at least one of them happens?"),
        a + b - both,
        ADDITION_HINT,
        message(
            "{a} + {b} − {b} × {given}. This is the addition rule: take P(A ∩ B) away once.",
            a=a_text,
            b=b_text,
            given=given_text,
        ),
        quantity="chance",
        slips=[
            (a + b, COUNTED_TWICE),
            (a + b - 2 * both, message("What fits both events should be counted once, not left out.")),
            (a + b - a * b, MULTIPLIED_PLAIN_CHANCES),
        ],
    )
    one_try = message("One try decides whether B happens, and then whether A does.")
    told = message("P(A) is {a}, P(B) is {b}, and P(A | B) is {given}.", a=a_text, b=b_text, given=given_text)
    parts = [
        Part(both_question, simulation=Simulation(one_try, run_both)),
        Part(
            either_question, follows=lambda theirs: a + b - theirs, simulation=Simulation(one_try, run_either)
        ),
    ]
    return Problem(parts, chances.facts, joined([chances.setting, told]))


def _on_the_wheel(version: Version) -> GivenChances:
    pair = draw_pair(version, lambda pair: pair.is_plainly_dependent, one_spin(version.rules))
    written = pair.ratio(pair.a), pair.ratio(pair.b), f"{pair.both}/{pair.b}"
    return GivenChances(written, pair.setting, pair.facts)


def _in_a_story(version: Version) -> GivenChances:
    def fits(percentages: Sequence[int]) -> bool:
        """B makes A plainly more likely, and A can still happen without it."""
        a, b, given = percentages
        return given >= a + 10 and a - b * given / 100 >= 5

    chosen, event, clue = version.pick(STORIES)
    percentages = first_fitting(lambda: [version.between(15, most, 5) for most in (60, 60, 85)], fits)
    a, b, given = (figure(each / 100) for each in percentages)
    return GivenChances((a, b, given), joined([chosen, naming(event, clue)]))
