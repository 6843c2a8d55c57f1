"""The variance of a distribution table, by its two methods, and of a sum of two variables."""

import math
from fractions import Fraction

from roulette.lessons.bank import remarks
from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.simulation import Simulation
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import figure, fill_in_question, first_fitting, number_question
from roulette.lessons.diagrams.diagram import Diagram
from roulette.lessons.punctuation import with_semicolons
from roulette.probability.distribution import Distribution
from roulette.text.messages import joined, message

_VARIABLES = (
    message("X is the number of bikes that a shop mends in a day."),
    message("X is the number of minutes that a customer waits in a queue."),
    message("X is the number of nights that a guest stays at a hotel."),
)
_ONE_VALUE = message("One try draws one value of X.")


def _distribution(version: Version, size: int, largest: int) -> Distribution:
    """Its chances are tenths."""
    values = sorted(version.shuffled(range(1, largest + 1))[:size])
    cuts = [0, *sorted(version.shuffled(range(1, 10))[: size - 1]), 10]
    return Distribution({value: cuts[place + 1] - cuts[place] for place, value in enumerate(values)})


def _table(x: Distribution) -> Diagram:
    rows = [["x", *(figure(value) for value in x.values)], ["P(X = x)", *(figure(p) for _, p in x.items())]]
    return Diagram.of("table", "", rows)


def _simulation(x: Distribution, as_sd: bool) -> Simulation:
    values, chances = [float(value) for value in x.values], [float(chance) for _, chance in x.items()]
    return Simulation(
        _ONE_VALUE, lambda luck, tries: luck.choice(values, tries, p=chances), "sd" if as_sd else "variance"
    )


@generator(message("A variance from the distances to the mean"))
def variance_by_distances(version: Version) -> Problem:
    x = first_fitting(lambda: _distribution(version, 3, largest=14), lambda x: x.mean == int(x.mean))
    mean, variable = int(x.mean), version.pick(_VARIABLES)
    squares = [(int(value), Fraction(chance), int(value - mean) ** 2) for value, chance in x.items()]
    rows = [
        (
            value,
            figure(chance),
            number_question(message("(x − μ)² for x = {value}", value=value), Fraction(square)),
            number_question(message("The product for x = {value}", value=value), square * chance),
        )
        for value, chance, square in squares
    ]
    table = fill_in_question(
        message("Fill in each squared distance from the mean. Then multiply it by its probability."),
        "table",
        [["x", "P(X = x)", "(x − μ)²", message("Product")], *rows],
        message("Take μ from x, and square the result. A square is never negative."),
        joined(
            [
                with_semicolons(
                    [
                        f"({value} − {mean})² = {square}",
                        f"{square} × {figure(chance)} = {figure(square * chance)}.",
                    ]
                )
                for value, chance, square in squares
            ]
        ),
    )
    deviation = number_question(
        message(
            "X takes the values {values}, with probabilities {chances}. Find its standard deviation, σ.",
            values=", ".join(str(value) for value, _, _ in squares),
            chances=", ".join(figure(chance) for _, chance, _ in squares),
        ),
        x.sd,
        message(
            "Multiply each (x − μ)² by its probability, and add, to get Var(X). Then take the square root."
        ),
        message(
            "Var(X) = {terms} = {variance}. So σ = √{variance}.",
            terms=" + ".join(figure(square * chance) for _, chance, square in squares),
            variance=figure(x.variance),
        ),
        slips=[(x.variance, remarks.VARIANCE)],
    )
    from_products = Part(
        deviation, follows=lambda boxes: math.sqrt(sum(boxes[1::2])), simulation=_simulation(x, as_sd=True)
    )
    setting = joined([variable, message("Its mean is μ = {mean}.", mean=mean)])
    return Problem([Part(table, marks=2), from_products], setting=setting)


@generator(message("A variance from the mean of the squares"))
def variance_by_squares(version: Version) -> Problem:
    x = _distribution(version, 4, largest=7)
    mean_square = x.variance + x.mean**2
    mean_terms, square_terms = (
        " + ".join(f"{value}{power} × {figure(chance)}" for value, chance in x.items()) for power in ("", "²")
    )
    question = number_question(
        message("Find Var(X)."),
        x.variance,
        message("First find μ = E(X), and E(X²). Then Var(X) = E(X²) − μ²."),
        message(
            "The mean is μ = {mean_terms} = {mean}. Next, E(X²) = {square_terms} = {mean_square}. "
            "So Var(X) = {mean_square} − {mean}².",
            mean_terms=mean_terms,
            mean=figure(x.mean),
            square_terms=square_terms,
            mean_square=figure(mean_square),
        ),
        slips=[
            (mean_square, message("That is E(X²). Now take away μ².")),
            (mean_square - x.mean, message("Square the mean before you take it away.")),
            (x.sd, message("That is the standard deviation. The variance is its square.")),
        ],
    )
    part = Part(question, marks=3, simulation=_simulation(x, as_sd=False))
    return Problem([part], setting=version.pick(_VARIABLES), diagram=_table(x))


@generator(message("The standard deviation of a sum of two"))
def sum_of_two(version: Version) -> Problem:
    first, second = version.between(2, 9), version.between(5, 16)
    settings = (
        message(
            "A journey is a bus ride and then a train ride. Their times are independent, with standard "
            "deviations of {first} minutes and {second} minutes.",
            first=first,
            second=second,
        ),
        message(
            "A garage first checks a car, and then mends it. The two times are independent, with standard "
            "deviations of {first} minutes and {second} minutes.",
            first=first,
            second=second,
        ),
    )
    variance = first**2 + second**2
    question = number_question(
        message("What is the standard deviation of the total time, in minutes?"),
        math.sqrt(variance),
        message(
            "Square each standard deviation to get a variance. Add the variances, and take the square root."
        ),
        message(
            "The variance of the total is {first}² + {second}² = {variance}. So σ = √{variance}.",
            first=first,
            second=second,
            variance=variance,
        ),
        slips=[(first + second, remarks.ADDED_DEVIATIONS), (variance, remarks.VARIANCE)],
    )
    simulation = Simulation(
        message("One try draws the two times from normal curves, and adds them."),
        lambda luck, tries: luck.normal(0, first, tries) + luck.normal(0, second, tries),
        "sd",
    )
    return Problem([Part(question, marks=2, simulation=simulation)], setting=version.pick(settings))
