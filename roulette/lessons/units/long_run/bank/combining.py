"""Events made from others: the complement, and one or the other of two that are mutually exclusive."""

from fractions import Fraction
from typing import NamedTuple

from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.simulation import Simulation
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import figure, first_fitting, number_question, shuffled_choice
from roulette.lessons.diagrams.diagram import Diagram
from roulette.text.messages import message

_ONE_DRAW = message("One try is one draw.")


@generator(message("Not A, and A or B"))
def not_and_or(version: Version) -> Problem:
    blue, yellow, white = first_fitting(
        lambda: (version.between(2, 14), version.between(3, 16), version.between(3, 18)),
        lambda counts: len(set(counts)) == len(counts),
    )
    total = blue + yellow + white
    not_blue = number_question(
        message("What is P(A′), the probability that the counter is not blue?"),
        1 - Fraction(blue, total),
        message("Find P(A) first. Then use P(A′) = 1 − P(A)."),
        message(
            "P(A′) = 1 − {blue}/{total}. There are {total} counters, so P(A) = {blue}/{total}.",
            blue=blue,
            total=total,
        ),
        quantity="chance",
        slips=[
            (Fraction(blue, total), message("That is P(A). Now take it away from 1.")),
            (Fraction(2, 3), message("The three colours are not equally likely. Count the counters.")),
        ],
    )
    blue_or_yellow = number_question(
        message("What is P(A ∪ B), the probability that the counter is blue or yellow?"),
        Fraction(blue + yellow, total),
        message("A counter cannot be both blue and yellow. So P(A ∪ B) = P(A) + P(B)."),
        message(
            "P(A ∪ B) = {blue}/{total} + {yellow}/{total}. We may add, as A and B are mutually exclusive.",
            blue=blue,
            yellow=yellow,
            total=total,
        ),
        quantity="chance",
        slips=[
            (Fraction(blue * yellow, total**2), message("That multiplies the probabilities. Add them.")),
            (Fraction(blue + yellow, 2 * total), message("Add the tops of the fractions, not the bottoms.")),
        ],
    )
    setting = message(
        "A bag holds {blue} blue, {yellow} yellow and {white} white counters. You draw one without looking. "
        "A is the event that it is blue. B is the event that it is yellow.",
        blue=blue,
        yellow=yellow,
        white=white,
    )
    misses_blue = Simulation(_ONE_DRAW, lambda luck, tries: luck.integers(total, size=tries) >= blue)
    gets_either = Simulation(_ONE_DRAW, lambda luck, tries: luck.integers(total, size=tries) < blue + yellow)
    return Problem(
        setting=setting,
        parts=[Part(not_blue, simulation=misses_blue), Part(blue_or_yellow, simulation=gets_either)],
    )


@generator(message("Which events are mutually exclusive?"))
def exclusive_pair(version: Version) -> Problem:
    faces = version.pick((8, 10, 12, 20))
    scores = range(1, faces + 1)
    low, high, odd_score = version.between(3, 4), version.between(5, faces - 2), version.pick((5, 7))
    events = {
        message("an even score"): set(scores[1::2]),
        message("an odd score"): set(scores[::2]),
        message("a multiple of {factor}", factor=3): set(scores[2::3]),
        message("less than {score}", score=low): set(range(1, low)),
        message("more than {score}", score=high): set(range(high + 1, faces + 1)),
        message("exactly {score}", score=odd_score): {odd_score},
    }
    names = list(events)
    pairs = version.shuffled(
        [(first, second) for at, first in enumerate(names) for second in names[at + 1 :]]
    )
    shared = {
        message("“{first}” and “{second}”", first=first, second=second): events[first] & events[second]
        for first, second in pairs
    }
    right = next(option for option, both in shared.items() if not both)
    wrong = [option for option, both in shared.items() if both][:3]
    question = shuffled_choice(
        version,
        message("Which two events are mutually exclusive?"),
        right,
        wrong,
        hint=message("List the scores in each event. Is any score in both lists?"),
        working=message(
            "No score is in both of these events, so they cannot happen together. "
            "In each of the other pairs, at least one score is in both."
        ),
    )
    setting = message("You roll a fair die once. Its faces are numbered 1 to {faces}.", faces=faces)
    return Problem(setting=setting, parts=[Part(question)])


class _Survey(NamedTuple):
    description: str
    heading: str
    outcomes: tuple[str, str, str, str]


_SURVEYS = (
    _Survey(
        message("A student is picked at random, and asked how they came to school."),
        message("Way to school"),
        (message("walk"), message("bus"), message("car"), message("bike")),
    ),
    _Survey(
        message("A café notes which one drink its next customer orders."),
        message("Drink"),
        (message("tea"), message("coffee"), message("juice"), message("water")),
    ),
    _Survey(
        message("A sweet is taken at random from a large jar."),
        message("Flavour"),
        (message("lemon"), message("mint"), message("cherry"), message("lime")),
    ),
)


@generator(message("A missing probability in a table"))
def missing_probability(version: Version) -> Problem:
    survey = version.pick(_SURVEYS)
    known = [Fraction(version.between(least, most), 100) for least, most in ((22, 40), (11, 29), (4, 19))]
    missing, total = 1 - sum(known, Fraction()), " + ".join(map(figure, known))
    question = number_question(
        message("The table shows every possible outcome. What is the missing probability, k?"),
        missing,
        message("Exactly one of the outcomes must happen, so their probabilities add up to 1."),
        message("k = 1 − ({total}). The probabilities of all the outcomes add up to 1.", total=total),
        quantity="chance",
        slips=[
            (1 - missing, message("That is the total of the others. Now take it away from 1.")),
            (Fraction(1, 4), message("The four outcomes are not equally likely. Use the table.")),
        ],
    )
    rows = [(survey.heading, *survey.outcomes), (message("Probability"), *map(figure, known), "k")]
    return Problem(setting=survey.description, diagram=Diagram.of("table", "", rows), parts=[Part(question)])
