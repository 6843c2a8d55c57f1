"""The sampling distribution of a proportion: its dots, its tails and its spread."""

from fractions import Fraction
from functools import cache
from math import comb, sqrt
from typing import NamedTuple

from roulette.lessons.bank import remarks
from roulette.lessons.bank.facts import wheel_facts
from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.records import with_colours
from roulette.lessons.bank.simulation import Simulation
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.wheels import wheel
from roulette.lessons.bank.writing import figure, first_fitting, number_question, shuffled_choice
from roulette.lessons.units.sampling.bank.populations import SAMPLE_SIZES, draw_population
from roulette.rules.names import shown
from roulette.text.messages import joined, listed, message

ROW, ROWS = 10, 3  # of a record of spins


class Record(NamedTuple):
    """Rows of spins, and how many in each gave a number from `low` to `high`."""

    low: int
    high: int
    chance: Fraction
    spins: list[str]
    counts: list[int]

    @property
    def worst(self) -> Fraction:
        """The row's proportion that is furthest from the chance."""
        return Fraction(max(self.counts, key=lambda count: abs(count - ROW * float(self.chance))), ROW)


@generator(message("The worst estimate of three samples"))
def worst_estimate(version: Version) -> Problem:
    rules = version.rules

    def draw() -> Record:
        low = version.between(1, rules.numbers // 2 + 1)
        high = min(low + version.between(rules.numbers // 6 + 1, rules.numbers // 2 + 1), rules.numbers)
        wanted = set(map(str, range(low, high + 1)))
        spins = version.spins(ROW * ROWS)
        counts = [sum(map(wanted.__contains__, spins[row * ROW : (row + 1) * ROW])) for row in range(ROWS)]
        return Record(low, high, rules.chance(*wanted), spins, counts)

    # A smaller error would be spoilt by rounding the true chance to three figures.
    record = first_fitting(
        draw, lambda record: len(set(record.counts)) > 1 and abs(record.worst - record.chance) >= 0.1
    )
    ends = [f"{record.worst * ROW}/{ROW}", version.ratio(record.chance)]
    question = number_question(
        message(
            "In each sample, find the proportion of spins that gave a number from {low} to {high}. How far "
            "from the true chance is the worst of these three estimates?",
            low=record.low,
            high=record.high,
        ),
        abs(record.worst - record.chance),
        message("Find the true chance, and each row’s proportion. Which proportion is furthest from it?"),
        message(
            "{difference}. The rows give {proportions}.",
            difference=" − ".join(sorted(ends, key=Fraction, reverse=True)),
            proportions=listed([f"{count}/{ROW}" for count in record.counts]),
        ),
        slips=[(record.worst, message("That is the estimate. How far is it from the true chance?"))],
    )
    setting = message("Here are three samples from the wheel, with a row of 10 spins for each.")
    return Problem([Part(question)], wheel_facts(rules), setting, with_colours(rules, record.spins))


@generator(message("The dots of a sampling distribution"))
def dots(version: Version) -> Problem:
    population, size, samples = (
        draw_population(version),
        version.between(20, 60, 5),
        version.between(200, 900, 100),
    )
    members = {"member": population.member, "members": population.members}
    one_dot = (
        message("What does one dot stand for?"),
        message("The proportion in one sample of {size} {members}", size=size, **members),
        message("The result for one {member}", **members),
        message("The proportion in all {total:,} {members} together", total=size * samples, **members),
        message("One value of the true proportion"),
    )
    size_text, samples_text, total_text = (f"{count:,}" for count in (size, samples, size * samples))
    behind_a_dot = message("How many {members} does it take to make one dot?", **members)
    text, right, *wrong = version.pick(
        (
            one_dot,
            (message("How many dots are there?"), samples_text, size_text, total_text, "1"),
            (behind_a_dot, size_text, samples_text, total_text, "1"),
        )
    )
    question = shuffled_choice(
        version,
        text,
        right,
        wrong,
        message("Imagine the class taking just its first sample. What does it work out, and then plot?"),
        message(
            "Each whole sample gives one number, its proportion p̂, and that makes one dot. So there are as "
            "many dots as there are samples."
        ),
    )
    setting = message(
        "To estimate {parameter}, a class takes {samples} samples, each of {size} {members}. It draws the "
        "sampling distribution as a dot plot.",
        parameter=population.parameter,
        samples=samples,
        size=size,
        **members,
    )
    return Problem([Part(question)], setting=joined([population.scene, setting]))


@generator(message("A tail of a sampling distribution"))
def exact_tail(version: Version) -> Problem:
    """It is on the sampling explorer's wheel, with a bet that can be typed there."""
    rules = wheel(36, 2)
    bet = version.pick(("red", "black", "odd", "even", "dozen 1", "dozen 2", "dozen 3"))
    size, is_right = version.pick((10, 16, 20, 25, 40, 50, 80)), version.pick((True, False))
    winning, pockets = len(rules.spots[bet].pockets), len(rules.pockets)
    chances = _chances_of_counts(size, winning / pockets)
    tails = [sum(chances[count:] if is_right else chances[: count + 1]) for count in range(size + 1)]
    count = version.pick([count for count in range(1, size) if 0.02 < tails[count] < 0.36])
    values = {"size": size, "cut": figure(count / size), "count": count}
    if is_right:
        side, counted = (
            message("at least"),
            message("That is {count} wins or more in {size} spins.", **values),
        )
    else:
        side, counted = (
            message("at most"),
            message("That is a count of wins from 0 to {count} in {size} spins.", **values),
        )
    question = number_question(
        message(
            "In samples of {size} spins, what is the exact chance that the proportion of wins is {side} "
            "{cut}? Use the sampling distribution’s dot plot, or a calculator’s binomial distribution.",
            side=side,
            **values,
        ),
        tails[count],
        message(
            "A proportion of {cut} is a count of {cut} × {size}, and the count is binomial. Or use the dot "
            "plot: sample {bet} with a size of {size}, draw, choose the tail, and type the cut-off.",
            bet=shown(bet),
            **values,
        ),
        joined(
            [
                counted,
                message("Add up their binomial chances. The share of your own samples should be close."),
            ]
        ),
        quantity="chance",
        slips=[
            (tails[count] - chances[count], message("That leaves out the cut-off itself.")),
            (1 - tails[count] + chances[count], message("That is the other tail.")),
            (chances[count], message("That is the chance of exactly that proportion.")),
        ],
    )
    low, high = (count, size) if is_right else (0, count)
    simulation = Simulation(
        message("One try is a sample of {size} {members}.", size=size, members=message("spins")),
        lambda luck, tries: (low <= (wins := luck.binomial(size, winning / pockets, tries))) & (wins <= high),
    )
    setting = message(
        "On the American wheel, a bet on {bet} wins with chance {chance}.",
        bet=shown(bet),
        chance=f"{winning}/{pockets}",
    )
    return Problem([Part(question, simulation=simulation)], setting=setting)


@cache
def _chances_of_counts(size: int, p: float) -> tuple[float, ...]:
    return tuple(comb(size, count) * p**count * (1 - p) ** (size - count) for count in range(size + 1))


@generator(message("The standard deviation of a sample’s proportion"))
def spread_of_a_proportion(version: Version) -> Problem:
    population, size = draw_population(version), version.pick(SAMPLE_SIZES)
    p, sd = float(population.chance), population.sd(size)
    text = message(
        "Suppose that {parameter} is {p}. In random samples of {size} {members}, what is the standard "
        "deviation of the sample proportion, p̂?",
        parameter=population.parameter,
        p=population.p,
        size=size,
        members=population.members,
    )
    question = number_question(
        joined([population.scene, text]),
        sd,
        message("Use σ = √(p(1 − p) ÷ n). What are p and n here?"),
        message("Take the square root of {p} × {q} ÷ {size}.", p=population.p, q=population.q, size=size),
        slips=[
            (sd**2, remarks.VARIANCE),
            (sd * size, message("That is for the count. Divide by the sample size, to get a proportion.")),
            (sd / sqrt(size), message("The sample size belongs under the square root.")),
        ],
    )
    one_try = message("One try is a sample of {size} {members}.", size=size, members=population.members)
    simulation = Simulation(one_try, lambda luck, tries: luck.binomial(size, p, tries) / size, "sd")
    return Problem([Part(question, simulation=simulation)])
