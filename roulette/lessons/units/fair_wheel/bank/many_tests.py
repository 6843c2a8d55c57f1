"""The trap of the hottest number: among many tests, some look suspicious by luck."""

import math
from fractions import Fraction

from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.simulation import Simulation
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import number_question
from roulette.lessons.questions.written import WrittenQuestion
from roulette.text.messages import message
from roulette.text.numbers import percent

# By a fair wheel's pockets, its spins and a count: the chance, in per cent, that some number reaches that
# count. Working one out takes NumPy, which the site does not have.
SOME_NUMBER_REACHES = {
    (25, 200, 14): 59,
    (25, 300, 19): 62,
    (25, 375, 22): 77,
    (25, 500, 28): 76,
    (37, 296, 14): 74,
    (37, 370, 16): 87,
    (37, 444, 19): 78,
    (37, 555, 23): 72,
    (37, 740, 29): 74,
    (38, 304, 14): 75,
    (38, 456, 19): 79,
    (38, 570, 23): 73,
    (38, 760, 29): 75,
}


@generator(message("How many look suspicious by luck"))
def expected_suspects(version: Version) -> Problem:
    if version.pick((True, True, False)):
        tests, each = len(version.own_wheel().pockets), version.between(6, 20)
        count = each + round(version.pick((1.7, 2, 2.3)) * math.sqrt(each))
        chance = Fraction(round(1000 * _named_number_reaches(tests, each * tests, count)), 1000)
        text = message(
            "A fair wheel with {tests} pockets is spun {spins:,} times. For each number, the chance of "
            "coming up {count} times or more is {chance}. How many of the numbers do you expect to do so?",
            tests=tests,
            spins=each * tests,
            chance=percent(chance),
            count=count,
        )
    else:
        tests, chance = version.between(24, 90), Fraction(version.between(15, 65, 5), 1000)
        text = message(
            "A study looks at {tests} foods, none of which causes headaches. For each food, the "
            "chance of a false alarm is {chance}. How many false alarms do you expect?",
            tests=tests,
            chance=percent(chance),
        )
    question = number_question(
        text,
        float(tests * chance),
        message("Multiply the number of tests by the chance for one test."),
        message(
            "{tests} × {chance:g}. Look in enough places, and luck alone will give you a suspect.",
            tests=tests,
            chance=float(chance),
        ),
        slips=[(tests * chance * 100, message("A percentage is out of a hundred."))],
    )
    simulation = Simulation(
        message("One try gives each of the {tests} that chance.", tests=tests),
        lambda luck, tries: luck.binomial(tests, float(chance), tries),
        "mean",
    )
    return Problem([Part(question, simulation=simulation)])


@generator(message("Sharing the risk of a false alarm"))
def bonferroni(version: Version) -> Problem:
    level = version.pick((1, 2, 5, 5, 10))  # per cent
    pockets, others = len(version.own_wheel().pockets), version.between(12, 80)
    tests, setting = version.pick(
        (
            (
                pockets,
                message("You will test each of the {tests} numbers of a wheel for bias.", tests=pockets),
            ),
            (
                others,
                message("A study will test each of {tests} foods for a link with headaches.", tests=others),
            ),
            (others, message("A factory will test each of its {tests} machines for a fault.", tests=others)),
        )
    )
    question = number_question(
        message(
            "The chance of at least one false alarm must be at most {level}%. With the Bonferroni "
            "correction, what significance level should each single test use?",
            level=level,
        ),
        Fraction(level, 100 * tests),
        message("Share the whole risk equally among the tests."),
        message(
            "{level:g} ÷ {tests}. Each test gets an equal share of the risk.", level=level / 100, tests=tests
        ),
        quantity="chance",
        slips=[(Fraction(level, 100), message("That is the risk for all the tests together."))],
    )
    return Problem([Part(question)], setting=setting)


@generator(message("Guess how hot the hottest number gets"))
def guess_the_hottest(version: Version) -> Problem:
    (pockets, spins, count), chance = version.pick(list(SOME_NUMBER_REACHES.items()))
    question = WrittenQuestion(
        text=message(
            "A fair wheel with {pockets} pockets is spun {spins} times, so each number is expected {each} "
            "times. Guess the chance that some number comes up {count} times or more.",
            pockets=pockets,
            spins=spins,
            each=spins // pockets,
            count=count,
        ),
        working=message(
            "It is {chance}%, because any of the {pockets} numbers might do it.",
            chance=chance,
            pockets=pockets,
        ),
        lines=2,
    )
    return Problem([Part(question)])


@generator(message("Explain the trap of the hottest number"))
def explain_the_hottest(version: Version) -> Problem:
    (pockets, spins, count), chance = version.pick(list(SOME_NUMBER_REACHES.items()))
    pocket = version.between(1, 24)
    question = WrittenQuestion(
        text=message(
            "In {spins} spins of a wheel with {pockets} pockets, the most frequent number was "
            "{pocket}, which "
            "came up {count} times. A friend says: “The chance that {pocket} comes up so often is only "
            "{named}, so the wheel must favour it.” What is wrong with the argument, and what would be a "
            "sound test?",
            spins=spins,
            pockets=pockets,
            pocket=pocket,
            count=count,
            named=percent(_named_number_reaches(pockets, spins, count)),
        ),
        working=message(
            "The number was chosen after looking, and any of the {pockets} could have led. The chance that "
            "matters is that some number does so well: {chance}%. For a sound test, name {pocket} now, and "
            "count it in a fresh set of spins.",
            pockets=pockets,
            chance=chance,
            pocket=pocket,
        ),
        lines=5,
    )
    return Problem([Part(question)])


def _named_number_reaches(pockets: int, spins: int, count: int) -> float:
    """The chance that one number of a fair wheel comes up `count` times or more."""
    hit = 1 / pockets
    return 1 - sum(math.comb(spins, hits) * hit**hits * (1 - hit) ** (spins - hits) for hits in range(count))
