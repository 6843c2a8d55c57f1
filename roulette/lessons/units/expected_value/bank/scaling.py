"""An expected value found from another, by E(aX + b) = aE(X) + b."""

from fractions import Fraction

from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import figure, number_question
from roulette.text.messages import joined, message


@generator(message("The expected value of aX + b"))
def scaled_and_shifted(version: Version) -> Problem:
    mean, rate, fixed = Fraction(version.between(12, 58), 10), version.between(6, 18), version.between(20, 45)
    amounts = {"fixed": version.rules.money(fixed), "rate": version.rules.money(rate)}
    story = version.pick(
        (
            message(
                "Hiring a boat costs {fixed}, plus {rate} for each hour. X is the number of hours.", **amounts
            ),
            message(
                "A repair costs {fixed}, plus {rate} for each new part. X is the number of new parts.",
                **amounts,
            ),
            message(
                "A campsite costs {fixed}, plus {rate} for each night. X is the number of nights.", **amounts
            ),
        )
    )
    question = number_question(
        message("What is the expected cost?"),
        rate * mean + fixed,
        message("Write the cost as aX + b. Then use E(aX + b) = aE(X) + b."),
        message(
            "E({rate}X + {fixed}) = {rate} × {mean} + {fixed}. The fixed part is added only once.",
            rate=rate,
            fixed=fixed,
            mean=figure(mean),
        ),
        quantity="money",
        slips=[
            (rate * mean, message("That leaves out the fixed part of the cost.")),
            ((rate + fixed) * mean, message("The fixed part is not multiplied by X.")),
        ],
    )
    known = message("Records show that E(X) = {mean}.", mean=figure(mean))
    return Problem(setting=joined([story, known]), parts=[Part(question)])
