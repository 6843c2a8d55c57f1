"""The normal curve as a model of a sample's proportion: its conditions, and its tails."""

from fractions import Fraction
from statistics import NormalDist

from roulette.lessons.answers.values import Number
from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.simulation import Simulation
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import figure, first_fitting, number_question, tails_by_table
from roulette.lessons.questions.choice import ChoiceQuestion
from roulette.lessons.units.sampling.bank.populations import Sample, draw_everyday_population
from roulette.lessons.units.spread.bank.normal_table import table_around
from roulette.text.messages import joined, message

VERDICTS = MET, NOT_RANDOM, TOO_LARGE, TOO_FEW = (
    message("All three conditions are met"),
    message("The sample is not random"),
    message("The sample is more than 10% of the population"),
    message("We expect fewer than 10 successes, or fewer than 10 failures"),
)


def area_left_of(z: Number) -> float:
    """With z to two decimals, as a table has it."""
    return NormalDist().cdf(round(float(z), 2))


def tail_working(z: float) -> str:
    """How a table gives the smaller of the two areas at `z`."""
    values = {"z": abs(z), "left": area_left_of(abs(z)), "tail": area_left_of(-abs(z))}
    right = message(
        "The area to the left of {z:.2f} is {left:.4f}, so the area to its right is 1 − {left:.4f} = "
        "{tail:.4f}.",
        **values,
    )
    mirrored = message("By symmetry, the area to the left of −{z:.2f} is the same.", z=abs(z))
    return joined([right, mirrored if z < 0 else ""])


@generator(message("The conditions for the normal curve"))
def check_the_conditions(version: Version) -> Problem:
    verdict, size = version.pick(VERDICTS), version.between(60, 150, 10)
    percent = version.pick((3, 4, 5, 95, 96) if verdict == TOO_FEW else (25, 30, 35, 45, 60, 70))
    students = size * (version.between(4, 7) if verdict == TOO_LARGE else version.between(14, 20))
    how = message("A teacher picks {size} of them by lottery.", size=size)
    chosen = message("A lottery gives a random sample.")
    if verdict == NOT_RANDOM:
        how = message("A teacher picks the first {size} who arrive one morning.", size=size)
        chosen = message("Those who arrive first are not a random sample.")
    school = message(
        "A school has {students:,} students, and {percent}% of them come by bus.",
        students=students,
        percent=percent,
    )
    checks = message(
        "The sample has {size} students, and 10% of the population is {tenth}. We expect {size} × {p} = "
        "{successes} successes and {size} × {q} = {failures} failures.",
        size=size,
        tenth=students // 10,
        p=figure(percent / 100),
        q=figure(1 - percent / 100),
        successes=figure(size * percent / 100),
        failures=figure(size * (100 - percent) / 100),
    )
    question = ChoiceQuestion(
        text=message(
            "She wants to use the normal curve for the proportion of her sample who come by bus. Check the "
            "three conditions. What do you find?"
        ),
        options=VERDICTS,
        answer=VERDICTS.index(verdict),
        hint=message("How was the sample chosen? What is 10% of the population? What are np and n(1 − p)?"),
        working=joined([chosen, checks]),
    )
    return Problem([Part(question)], setting=joined([school, how]))


@generator(message("A tail of a sample’s proportion, by the normal curve"))
def tail_by_the_curve(version: Version) -> Problem:
    def draw() -> Sample:
        """The sample that lies just on the cut-off."""
        population, size = draw_everyday_population(version), version.pick((400, 500, 700, 800, 900, 1000))
        cut = population.chance + Fraction(version.pick((1, -1)) * version.between(1, 5), 100)
        return Sample(population, size, int(size * cut))

    cut = first_fitting(draw, lambda cut: 0.6 < abs(cut.z) < 2.2 and cut.rounds_one_way)
    population, size, tail = cut.population, cut.size, area_left_of(-abs(cut.z))
    values = {"p": population.p, "size": size, "cut": figure(cut.estimate)}
    if cut.z > 0:
        asked = message("Use the normal curve to find the chance that p̂ is more than {cut}.", **values)
    else:
        asked = message("Use the normal curve to find the chance that p̂ is less than {cut}.", **values)
    steps = message(
        "First, σ = √({p} × {q} ÷ {size}) = {sd}. Then z = ({cut} − {p}) ÷ {sd} = {z}.",
        q=population.q,
        sd=figure(cut.null_sd),
        z=figure(round(cut.z, 2)),
        **values,
    )
    question = number_question(
        joined([asked, message("Take z to two decimals.")]),
        tail,
        message("Find σ = √(p(1 − p) ÷ n), and then z. Sketch the curve, and shade the side that you want."),
        joined([steps, tail_working(cut.z)]),
        quantity="chance",
        also=[*tails_by_table(abs(cut.z)), NormalDist().cdf(-abs(cut.z))],
        slips=[(1 - tail, message("That is the area on the other side of the cut-off."))],
    )
    simulation = Simulation(
        message("One try is a sample of {size} {members}.", size=size, members=population.members),
        lambda luck, tries: (luck.binomial(size, float(population.chance), tries) - cut.hits) * cut.z > 0,
        approximate=True,
    )
    setting = message(
        "Suppose that {parameter} is {p}. We take a random sample of {size:,} {members}.",
        parameter=population.parameter,
        members=population.members,
        **values,
    )
    return Problem(
        [Part(question, simulation=simulation)],
        setting=joined([population.scene, setting]),
        diagram=table_around(cut.z),
    )
