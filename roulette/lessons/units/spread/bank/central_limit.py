"""The chance that a total of many independent values passes a limit, by the central limit theorem."""

import math
from fractions import Fraction

from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.simulation import Simulation
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import figure, first_fitting, number_question, tails_by_table
from roulette.lessons.units.spread.bank.normal_curve import OTHER_SIDE, area_to_the_right
from roulette.lessons.units.spread.bank.normal_table import area_to_the_left, table_around
from roulette.text.messages import joined, message


@generator(message("The chance of being ahead after many rounds"))
def ahead_after_many(version: Version) -> Problem:
    money = version.rules.money
    loss, sd, root = first_fitting(
        lambda: (Fraction(version.between(10, 60, 5), 100), version.between(3, 9), version.between(10, 25)),
        lambda drawn: 0.5 < drawn[0] * drawn[2] / drawn[1] < 2,
    )
    rounds = root**2
    setting = message(
        "In one round of a game, your net has a mean of {mean} and a standard deviation of {sd}. "
        "You play {rounds} independent rounds.",
        mean=money(-loss),
        sd=money(sd),
        rounds=rounds,
    )
    simulation = Simulation(
        message(
            "One try is {rounds} rounds, each one standard deviation above or below the mean.", rounds=rounds
        ),
        lambda luck, tries: sd * (2 * luck.binomial(rounds, 0.5, tries) - rounds) > float(loss * rounds),
        approximate=True,
    )
    texts = (
        message("What is the z-score of a total net of 0?"),
        message("Use the normal curve to estimate your chance of being ahead."),
    )
    return _total_above(setting, texts, -loss, sd, root, 0, simulation)


@generator(message("The chance that a load is too heavy"))
def heavy_load(version: Version) -> Problem:
    mean, sd, root = version.between(20, 40), version.between(2, 6), version.between(6, 10)
    boxes = root**2
    limit = 5 * round((boxes * mean + version.between(8, 21) / 10 * root * sd) / 5)
    setting = message(
        "A lorry carries {boxes} boxes. "
        "Their masses are independent, with a mean of {mean} kg and a standard "
        "deviation of {sd} kg. The load is too heavy if it is over {limit:,} kg.",
        boxes=boxes,
        mean=mean,
        sd=sd,
        limit=limit,
    )
    reach = sd * math.sqrt(3)  # masses spread evenly this far each way have that standard deviation
    simulation = Simulation(
        message("One try is one load, of boxes whose masses are spread evenly around the mean."),
        lambda luck, tries: luck.uniform(mean - reach, mean + reach, (tries, boxes)).sum(axis=1) > limit,
        approximate=True,
    )
    texts = (
        message("What is the z-score of a total mass of {limit:,} kg?", limit=limit),
        message("Use the normal curve to estimate the chance that the load is too heavy."),
    )
    return _total_above(setting, texts, Fraction(mean), sd, root, limit, simulation)


def _total_above(
    setting: str,
    texts: tuple[str, str],
    mean: Fraction,
    sd: int,
    root: int,
    limit: int,
    simulation: Simulation,
) -> Problem:
    """Asks for the z of `limit`, and the area above it. The total is of `root` squared values."""
    count = root**2
    z = (limit - count * mean) / (root * sd)
    score = number_question(
        texts[0],
        z,
        message("The total has a mean of n × μ, and a standard deviation of √n × σ. Use these to find z."),
        message(
            "The total has a mean of {count} × {mean} = {total}, and a standard deviation of √{count} × {sd} "
            "= "
            "{spread}. So z = ({limit:,} − {total_term}) ÷ {spread}.",
            count=count,
            mean=_term(mean),
            total=figure(count * mean),
            total_term=_term(count * mean),
            sd=sd,
            spread=root * sd,
            limit=limit,
        ),
        slips=[
            (z / root, message("The standard deviation of the total is √n × σ, not n × σ.")),
            (z * root, message("That divides by σ. Divide by the standard deviation of the total.")),
        ],
    )
    chance = number_question(
        texts[1],
        area_to_the_left(-float(z)),
        message("Round z to two decimal places, and look it up. Which side of z do you want?"),
        joined([message("Here z = {z}.", z=figure(z)), area_to_the_right(float(z))]),
        quantity="chance",
        also=tails_by_table(float(z)),
        slips=[(area_to_the_left(float(z)), OTHER_SIDE)],
    )
    above = Part(chance, follows=lambda own_z: area_to_the_left(-float(own_z)), simulation=simulation)
    return Problem([Part(score, marks=2), above], setting=setting, diagram=table_around(float(z)))


def _term(number: Fraction) -> str:
    return f"({figure(number)})" if number < 0 else figure(number)
