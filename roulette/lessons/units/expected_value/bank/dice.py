"""The total of two dice. The pairs of faces are equally likely, and the totals are not."""

from collections import Counter
from fractions import Fraction
from itertools import product

from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.simulation import Simulation
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import fill_in_question, number_question, ordered_pair
from roulette.lessons.diagrams.diagram import Diagram, marked
from roulette.lessons.units.expected_value.bank.tables import (
    MULTIPLY_AND_ADD,
    PLAIN_AVERAGE,
    PROBABILITY,
    VALUE,
    simulation_of_mean,
)
from roulette.text.messages import listed, message

_FACES = ((4, 6), (4, 8), (6, 8), (8, 8), (6, 10), (8, 10), (10, 10), (6, 12), (8, 12), (12, 12))
_TOTALS_DIFFER = message("The totals are not equally likely. Count the pairs that give each one.")


@generator(message("The probability of a total with two dice"))
def two_dice(version: Version) -> Problem:
    first, second = version.pick(_FACES)
    ways = version.between(1, min(first, 7))
    total = version.pick((ways + 1, first + second + 1 - ways))
    pairs = [ordered_pair(face, total - face) for face in range(1, first + 1) if 1 <= total - face <= second]
    question = number_question(
        message("What is P(X = {total})?", total=total),
        Fraction(len(pairs), first * second),
        message("List the pairs of scores that give this total. How many pairs are there in all?"),
        message(
            "P(X = {total}) = {ways}/{outcomes}. There are {first} × {second} equally likely pairs. "
            "This total comes from {pairs}.",
            total=total,
            ways=len(pairs),
            outcomes=first * second,
            first=first,
            second=second,
            pairs=listed(pairs),
        ),
        quantity="chance",
        slips=[
            (Fraction(1, first + second - 1), _TOTALS_DIFFER),
            (Fraction(len(pairs), first + second), message("Multiply the faces to count all the pairs.")),
        ],
    )
    simulation = Simulation(
        message("One try is one roll of both dice."),
        lambda luck, tries: luck.integers(1, [first + 1, second + 1], (tries, 2)).sum(axis=1) == total,
    )
    setting = message(
        "You roll two fair dice. The first has faces numbered 1 to {first}, and the second 1 to {second}. "
        "X is the total of the two scores.",
        first=first,
        second=second,
    )
    return Problem(setting=setting, parts=[Part(question, simulation=simulation)])


@generator(message("Make the distribution table of two unusual dice"))
def unusual_dice(version: Version) -> Problem:
    first = _die(version, (1, 5), (2, 4), (3, 3), (4, 2), (5, 1))
    second = _die(version, (1, 2, 3), (3, 2, 1), (2, 2, 2), (1, 4, 1), (2, 1, 3), (2, 3, 1), (4, 1, 1))
    ways = dict(sorted(Counter(map(sum, product(first, second))).items()))
    pairs = len(first) * len(second)
    boxes = (
        number_question(
            message("P(X = {total})", total=total),
            Fraction(count, pairs),
            quantity="chance",
            slips=[(Fraction(1, len(ways)), _TOTALS_DIFFER)],
        )
        for total, count in ways.items()
    )
    table = fill_in_question(
        message("Fill in the distribution table of X."),
        "table",
        [(VALUE, *ways), (PROBABILITY, *boxes)],
        hint=message("The {pairs} unshaded cells are equally likely. Count each total.", pairs=pairs),
        working=message("Count each total in the grid, and divide by {pairs}.", pairs=pairs),
    )

    def mean_of_table(chances: tuple[Fraction, ...]) -> Fraction:
        return sum((total * chance for total, chance in zip(ways, chances, strict=True)), Fraction())

    terms = " + ".join(f"{total} × {count}/{pairs}" for total, count in ways.items())
    mean = number_question(
        message("What is the expected value, E(X)?"),
        mean_of_table(table.value),
        MULTIPLY_AND_ADD,
        message("E({name}) = {terms}.", name="X", terms=terms),
        slips=[(Fraction(sum(ways), len(ways)), PLAIN_AVERAGE)],
    )
    setting = message(
        "You roll two fair dice with unusual faces. Their faces are shaded, down the side and along the top. "
        "The other cells show X, the total of the two scores."
    )
    heading = ("+", *map(marked, second))
    rows = [[marked(face), *(str(face + other) for other in second)] for face in first]
    return Problem(
        setting=setting,
        diagram=Diagram.of("table", "", [heading, *rows]),
        parts=[Part(table, marks=2), Part(mean, follows=mean_of_table, simulation=simulation_of_mean(ways))],
    )


def _die(version: Version, *repeats: tuple[int, ...]) -> list[int]:
    """Its faces have consecutive numbers. One of `repeats` says how many faces have each."""
    lowest = version.between(0, 4)
    return [lowest + place for place, count in enumerate(version.pick(repeats)) for _ in range(count)]
