"""A z-score, and areas under a normal curve, for things that are weighed and timed."""

from fractions import Fraction

from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.simulation import Simulation
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import figure, number_question
from roulette.lessons.questions.number import NumberQuestion
from roulette.lessons.units.spread.bank.normal_table import (
    area_to_the_left,
    rows_around,
    table_around,
    tabled,
)
from roulette.text.messages import joined, message

OTHER_SIDE = message("That is the area on the other side.")
# Each has its least and greatest mean, and a standard deviation that keeps values to one decimal place.
_MEASURES = (
    (message("X is the mass of an apple, in grams."), 120, 180, 10),
    (message("X is the time for which a battery lasts, in minutes."), 400, 700, 50),
    (message("X is the length of a fish in a lake, in millimetres."), 200, 350, 20),
)


@generator(message("A z-score"))
def z_score(version: Version) -> Problem:
    mean, sd = version.between(45, 70), version.pick((4, 5, 10, 12))
    mark = mean + version.pick((-1, 1)) * version.between(1, 2 * sd + 2)
    z = Fraction(mark - mean, sd)
    question = number_question(
        message("What is the z-score of a mark of {mark}?", mark=mark),
        z,
        message("Take the mean from the mark, and divide by the standard deviation. Keep the sign."),
        message("({mark} − {mean}) ÷ {sd}. This is z = (x − μ) ÷ σ.", mark=mark, mean=mean, sd=sd),
        slips=[
            (mark - mean, message("That is the distance from the mean. Now divide it by σ.")),
            (z / sd, message("That divides by the variance. Divide by σ.")),
        ],
    )
    setting = message(
        "The marks in an exam have a mean of {mean} and a standard deviation of {sd}.", mean=mean, sd=sd
    )
    return Problem([Part(question)], setting=setting)


@generator(message("Areas from a table of the normal curve"))
def normal_areas(version: Version) -> Problem:
    """Each z is in the part of the table that is shown, on a row of its own."""
    variable, least, most, sd = version.pick(_MEASURES)
    mean, middle = version.between(least, most, 10), version.between(30, 189) / 100
    high, tail, low = (version.pick(row) / 100 for row in version.shuffled(rows_around(middle)))
    x_high, x_tail, x_low = (round(mean + z * sd, 1) for z in (high, tail, -low))

    def standardised(x: float) -> str:
        return f"z = ({figure(x)} − {mean}) ÷ {sd} = {(x - mean) / sd:.2f}.".replace("-", "−")

    def simulation(above: float = 0, below: float = float("inf")) -> Simulation:
        return Simulation(
            message("One try draws one value of X."),
            lambda luck, tries: (above < (drawn := luck.normal(mean, sd, tries))) & (drawn < below),
        )

    left = _area(
        message("Find P(X < {x}).", x=figure(x_high)),
        high,
        message(
            "Find z. Its first decimal place gives the row of the table, and its second gives the column."
        ),
        joined(
            [
                standardised(x_high),
                message("You want the area to the left, which is Φ({z}).", z=f"{high:.2f}"),
            ]
        ),
    )
    right = _area(
        message("Find P(X > {x}).", x=figure(x_tail)),
        -tail,
        message("Find z. The table gives the area to its left, and the whole area is 1."),
        joined([standardised(x_tail), area_to_the_right(tail)]),
    )
    mirrored = message(
        "The curve is symmetrical, so the area to the left is 1 − Φ({z}) = 1 − {area}.",
        z=f"{low:.2f}",
        area=tabled(low),
    )
    negative = _area(
        message("Find P(X < {x}).", x=figure(x_low)),
        -low,
        message("Here z is negative. Look it up without its sign, and use Φ(−z) = 1 − Φ(z)."),
        joined([standardised(x_low), mirrored]),
    )
    between = number_question(
        message("Find P({low} < X < {high}).", low=figure(x_low), high=figure(x_high)),
        area_to_the_left(high) - area_to_the_left(-low),
        message("Find the area to the left of each value. Take the smaller area from the larger."),
        message(
            "{larger} − {smaller}. This is P(X < {high}) − P(X < {low}).",
            larger=tabled(high),
            smaller=tabled(-low),
            high=figure(x_high),
            low=figure(x_low),
        ),
        quantity="chance",
        also=[round(float(tabled(high)) - float(tabled(-low)), 4)],
    )
    parts = [
        Part(left, simulation=simulation(below=x_high)),
        Part(right, simulation=simulation(above=x_tail)),
        Part(negative, simulation=simulation(below=x_low)),
        Part(
            between, follows=lambda larger, _, smaller: larger - smaller, simulation=simulation(x_low, x_high)
        ),
    ]
    model = message("It is normal: X ~ N({mean}, {sd}²).", mean=mean, sd=sd)
    return Problem(parts, setting=joined([variable, model]), diagram=table_around(middle))


def area_to_the_right(z: float) -> str:
    """The last step of a working."""
    return message(
        "You want the area to the right, which is 1 − Φ({z}) = 1 − {area}.",
        z=f"{z:.2f}".replace("-", "−"),
        area=tabled(round(z, 2)),
    )


def _area(text: str, z: float, hint: str, working: str) -> NumberQuestion:
    """A question whose answer is Φ(z)."""
    return number_question(
        text,
        area_to_the_left(z),
        hint,
        working,
        quantity="chance",
        also=[float(tabled(z))],
        slips=[(area_to_the_left(-z), OTHER_SIDE)],
    )
