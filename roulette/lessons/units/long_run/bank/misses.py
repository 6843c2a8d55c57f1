"""How far a count and a proportion typically are from what is expected: the rule of the square root."""

import math
from fractions import Fraction
from typing import NamedTuple

from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.simulation import Simulation
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import number_question
from roulette.lessons.questions.choice import ChoiceQuestion
from roulette.text.messages import joined, message

# Pairs of lengths that the "long run" explorer offers. The longer is a square number of times the shorter.
RUN_LENGTHS = (
    (20, 500), (200, 5000), (2000, 50_000), (20, 2000), (50, 5000), (100, 10_000), (200, 20_000),
    (500, 50_000), (1000, 100_000), (50, 20_000),
)  # fmt: skip


class _EvenChance(NamedTuple):
    """Something to count whose chance is near enough to a half for the rule."""

    description: str
    attempts: str  # what they are called
    chance: float = 0.5


_EVEN_CHANCES = (
    _EvenChance(message("You count the reds on an American wheel."), message("spins"), 18 / 38),
    _EvenChance(message("You count the heads when a fair coin is tossed."), message("tosses")),
    _EvenChance(message("You count the even scores when a fair die is rolled."), message("rolls")),
    _EvenChance(
        message("A computer guesses at true-or-false questions, and you count its right answers."),
        message("guesses"),
    ),
)


@generator(message("How a gap changes with the number of spins"))
def gap_and_spins(version: Version) -> Problem:
    first, second = version.shuffled(version.pick(RUN_LENGTHS))
    factor = max(first, second) // min(first, second)
    root, is_of_count = math.isqrt(factor), version.pick((True, True, False))
    if is_of_count:
        gap = message("Think about the gap in the count of reds.")
        rule = message("The typical gap in the count is ½ × √n, so more spins make it larger.")
    else:
        gap = message("Think about the gap in the proportion of red.")
        rule = message("The typical gap in the proportion is ½ ÷ √n, so more spins make it smaller.")
    options = (
        message("{factor} times smaller", factor=factor),
        message("{factor} times smaller", factor=root),
        message("The same"),
        message("{factor} times larger", factor=root),
        message("{factor} times larger", factor=factor),
    )
    change = message(
        "You go from runs of {first:,} spins to runs of {second:,}. What does the typical gap become?",
        first=first,
        second=second,
    )
    arithmetic = message(
        "One run is {factor} times as long as the other, and √{factor} = {root}.", factor=factor, root=root
    )
    question = ChoiceQuestion(
        text=joined([gap, change]),
        options=options,
        answer=3 if (second > first) == is_of_count else 1,
        hint=message("How many times longer is one run than the other? Take the square root of that."),
        working=joined([rule, arithmetic]),
    )
    return Problem(parts=[Part(question)])


@generator(message("The typical gap, in a count and in a proportion"))
def typical_miss(version: Version) -> Problem:
    counted, root = version.pick(_EVEN_CHANCES), version.pick([*range(12, 100, 2), *range(100, 410, 10)])
    attempts, miss = root**2, Fraction(root, 2)
    run = message("{count:,} {attempts}", count=attempts, attempts=counted.attempts)
    in_count = number_question(
        message("What is the typical gap in the count after {run}?", run=run),
        miss,
        message("Work out ½ × √n. Take the square root first."),
        message("½ × √{count:,}. The square root is {root}.", count=attempts, root=root),
        slips=[
            (root, message("That is the square root. Now halve it.")),
            (math.sqrt(attempts / 2), message("Take the square root first, and halve it afterwards.")),
        ],
    )
    in_proportion = number_question(
        message("After {run}, what is the typical gap in the proportion?", run=run),
        miss / attempts,
        message("Find the typical gap in the count, and divide it by n."),
        message(
            "{miss} ÷ {count:,}. Divide the typical gap in the count by n.",
            miss=root // 2,
            count=attempts,
        ),
        quantity="chance",
    )
    one_try = message("One try is {run}. The typical gap is the standard deviation.", run=run)
    counts = Simulation(one_try, lambda luck, tries: luck.binomial(attempts, counted.chance, tries), "sd")
    proportions = Simulation(one_try, lambda luck, tries: counts.run(luck, tries) / attempts, "sd")
    return Problem(
        setting=_with_the_rule(counted),
        parts=[
            Part(in_count, simulation=counts),
            Part(in_proportion, follows=lambda their_miss: their_miss / attempts, simulation=proportions),
        ],
    )


@generator(message("How long it takes a proportion to settle"))
def length_needed(version: Version) -> Problem:
    counted, target = version.pick(_EVEN_CHANCES), Fraction(version.between(1, 45), 1000)
    root, written = 1 / (2 * target), f"{float(target):g}"
    question = number_question(
        message(
            "How many {attempts} bring the typical gap in the proportion down to {target}? "
            "Your answer need not be a whole number.",
            attempts=counted.attempts,
            target=written,
        ),
        float(root**2),
        message("The typical gap in the proportion is ½ ÷ √n. Find √n first, and then square it."),
        message(
            "(½ ÷ {target})². We need ½ ÷ √n = {target}, so √n = ½ ÷ {target}. Square that to get n.",
            target=written,
        ),
        slips=[
            (root, message("That is √n. Now square it.")),
            (1 / target**2, message("That leaves out the half in the rule.")),
        ],
    )
    return Problem(setting=_with_the_rule(counted), parts=[Part(question)])


def _with_the_rule(counted: _EvenChance) -> str:
    rule = message(
        "After n {attempts}, the typical gap between the count and the expected count is ½ × √n.",
        attempts=counted.attempts,
    )
    return joined([counted.description, rule])
