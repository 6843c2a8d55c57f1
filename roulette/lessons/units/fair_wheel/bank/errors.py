"""How often a test goes wrong: by a false alarm (type I), or by a bias that it misses (type II)."""

from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.simulation import Simulation
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import number_question
from roulette.lessons.questions.choice import ChoiceQuestion
from roulette.text.messages import message

THINGS = (message("wheels"), message("wheels"), message("dice"), message("coins"))
ROUGH_SHARES = (10, 30, 50, 70, 90)  # per cent
# The power in per cent, by pocket 17's weight and the spins. These settings of the "chi-square" explorer
# are the ones that lie near one of the ROUGH_SHARES.
POWERS = {
    (1.25, 1900): 10,
    (1.5, 380): 9,
    (1.5, 1520): 28,
    (1.5, 3800): 70,
    (2, 380): 28,
    (2, 760): 55,
    (2, 1520): 89,
    (2.5, 190): 30,
    (2.5, 760): 90,
    (3, 190): 50,
}


@generator(message("False alarms"))
def false_alarms(version: Version) -> Problem:
    things, count = version.pick(THINGS), version.between(60, 1500, 20)
    level = version.pick((1, 2, 5, 5, 5, 10))  # per cent
    failing = count * level / 100
    question = number_question(
        message(
            "An inspector tests {count:,} {things} at the {level}% significance level. All of them are in "
            "fact fair. How many do you expect to fail the test, each giving a type I error?",
            count=count,
            things=things,
            level=level,
        ),
        failing,
        message("The significance level is the chance that a fair one fails the test."),
        message(
            "{count:,} × {level:g}. Each fair one fails with a chance equal to the significance level.",
            count=count,
            level=level / 100,
        ),
        slips=[(count - failing, message("That is how many pass."))],
    )
    return Problem([Part(question, simulation=_count_of(things, count, level))])


@generator(message("A bias that the test misses"))
def missed_bias(version: Version) -> Problem:
    things, count = version.pick(THINGS), version.between(40, 400, 20)
    power = version.pick([each for each in range(12, 90) if each != 50])  # per cent
    passing = count * (100 - power) / 100
    question = number_question(
        message(
            "Each of {count} {things} has the same bias. For that bias, a test has a power of {power}%. How "
            "many of them do you expect to pass the test, each giving a type II error?",
            count=count,
            things=things,
            power=power,
        ),
        passing,
        message("Power is the chance that a biased one fails the test. So P(type II error) = 1 − power."),
        f"{count} × (1 − {power / 100:g}).",
        slips=[(count - passing, message("That is how many the test catches."))],
    )
    return Problem([Part(question, simulation=_count_of(things, count, 100 - power))])


@generator(message("Power, read from the lesson's explorer"), needs_explorer=True)
def read_the_power(version: Version) -> Problem:
    (weight, spins), power = version.pick(list(POWERS.items()))
    values = {"weight": weight, "spins": spins}
    if version.pick((True, True, False)):
        share = 100 - power
        text = message(
            "Give pocket 17 a weight of {weight}. How often does such a wheel pass the test on "
            "{spins:,} spins?",
            **values,
        )
    else:
        share = power
        text = message(
            "Give pocket 17 a weight of {weight}. What is the test's power on {spins:,} spins?", **values
        )
    question = ChoiceQuestion(
        text=text,
        options=tuple(message("About {share}%", share=each) for each in ROUGH_SHARES),
        answer=ROUGH_SHARES.index(min(ROUGH_SHARES, key=lambda each: abs(each - share))),
        hint=message("Set both sliders. The share that fail the test is the power, and the rest pass."),
        working=message(
            "{power}% of such wheels fail, which is the power, and the other {rest}% pass. Each biased wheel "
            "that passes is a type II error.",
            power=power,
            rest=100 - power,
        ),
    )
    setting = message(
        "Use the lesson’s chart of the chi-square statistics of many wheels. It has a slider for the weight "
        "of pocket 17, and one for the spins."
    )
    return Problem([Part(question)], setting=setting)


def _count_of(things: str, count: int, per_cent: int) -> Simulation:
    return Simulation(
        message("One try tests {count:,} {things}.", count=count, things=things),
        lambda luck, tries: luck.binomial(count, per_cent / 100, tries),
        "mean",
    )
