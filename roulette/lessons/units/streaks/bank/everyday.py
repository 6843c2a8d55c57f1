"""Many independent events away from the wheel: a streak in sport, parts that fail, and birthdays."""

from fractions import Fraction

from roulette.lessons.bank import remarks
from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.simulation import Simulation
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import figure, number_question
from roulette.text.messages import joined, message

DAYS = 365


@generator(message("A streak in sport"))
def scoring_streak(version: Version) -> Problem:
    share, length = version.between(60, 85), version.between(3, 6)
    scores = Fraction(share, 100)
    record = version.pick(
        (
            message("A footballer scores with {share}% of her penalties.", share=share),
            message("A netball player scores with {share}% of her shots.", share=share),
            message("A rugby player scores with {share}% of her kicks at goal.", share=share),
        )
    )
    question = number_question(
        message("What is the chance that she scores the next {size} times, and then misses?", size=length),
        scores**length * (1 - scores),
        message("Write down the chance for each attempt, including the miss. Then multiply."),
        message(
            "{scores}^{size} × {misses}. The chance of a miss is 1 − {scores} = {misses}.",
            scores=figure(scores),
            size=length,
            misses=figure(1 - scores),
        ),
        quantity="chance",
        slips=[
            (
                scores**length,
                message("That is the chance of the streak. Multiply by the chance of the miss."),
            ),
            (
                1 - scores,
                message("That is only the miss. The streak has not happened yet, so it counts too."),
            ),
        ],
    )
    simulation = Simulation(
        message("One try goes on until her first miss."),
        lambda luck, tries: luck.geometric(float(1 - scores), tries) == length + 1,
    )
    setting = joined([record, message("Suppose that her attempts are independent.")])
    return Problem([Part(question, marks=2, simulation=simulation)], setting=setting)


@generator(message("A machine whose parts may fail"))
def parts_that_fail(version: Version) -> Problem:
    needs_all = version.pick((True, False))
    count = version.between(4, 9) if needs_all else version.between(2, 3)
    fails = Fraction(version.between(2, 9) if needs_all else version.between(15, 35), 100)
    all_fail, none_fails = fails**count, (1 - fails) ** count
    values = {"count": count, "fails": figure(fails), "works": figure(1 - fails)}
    if needs_all:
        need = message("The machine needs every one of them to work.")
        working = message(
            "1 − {works}^{count}. It stops if at least one fails. Each works with chance {works}. Take the "
            "chance that they all work from 1.",
            **values,
        )
        slips = [
            (count * fails, remarks.EXPECTED_COUNT),
            (none_fails, message("That is the chance that the machine keeps going.")),
            (all_fail, message("That is the chance that they all fail. One failure is enough to stop it.")),
        ]
    else:
        need = message("The machine needs only one of them to work.")
        working = message("{fails}^{count}. It stops only if they all fail, so multiply.", **values)
        slips = [
            (1 - all_fail, message("That is the chance that the machine keeps going.")),
            (
                1 - none_fails,
                message("That is the chance that at least one fails. The others may still work."),
            ),
        ]
    question = number_question(
        message("What is the chance that the machine stops this year?"),
        1 - none_fails if needs_all else all_fail,
        message("Does it stop when at least one fan fails, or only when they all fail?"),
        working,
        quantity="chance",
        slips=slips,
    )
    simulation = Simulation(
        message("One try is one machine, for a year."),
        lambda luck, tries: luck.binomial(count, float(fails), tries) >= (1 if needs_all else count),
    )
    fans = message(
        "A machine has {count} cooling fans. Each fails this year with chance {fails}, independently of the "
        "others.",
        **values,
    )
    return Problem([Part(question, marks=2, simulation=simulation)], setting=joined([fans, need]))


@generator(message("Somebody with your birthday"))
def shared_birthday(version: Version) -> Problem:
    others = version.between(60, 360, 5)
    nobody = (1 - 1 / DAYS) ** others
    question = number_question(
        message("What is the chance that at least one of them has the same birthday as you?"),
        1 - nobody,
        message("Find the chance that one person does not, and then the chance that none of them does."),
        message(
            "1 − (364/365)^{others}. Each person has a different birthday from yours with chance 364/365.",
            others=others,
        ),
        quantity="chance",
        slips=[
            (Fraction(others, DAYS), remarks.EXPECTED_COUNT),
            (nobody, message("That is the chance that nobody does.")),
        ],
    )
    simulation = Simulation(
        message("One try is {others} people.", others=others),
        lambda luck, tries: luck.binomial(others, 1 / DAYS, tries) > 0,
    )
    setting = message(
        "You are at a concert with {others} other people. Suppose that their birthdays are independent, and "
        "that all 365 days are equally likely.",
        others=others,
    )
    return Problem([Part(question, marks=2, simulation=simulation)], setting=setting)
