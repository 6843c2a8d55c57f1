"""Single steps of a test: looking up a critical value, and deciding from a p-value."""

from roulette.lessons.answers.values import Number
from roulette.lessons.bank.conclusions import Hypotheses
from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import figure, number_question
from roulette.lessons.diagrams.diagram import Diagram
from roulette.lessons.units.fair_wheel.bank import surveys
from roulette.lessons.units.fair_wheel.bank.surveys import CRITICAL_VALUES
from roulette.text.messages import joined, message

COUNTED_CATEGORIES = message("The degrees of freedom are one fewer than the categories.")


@generator(message("Degrees of freedom, and a critical value from a table"))
def critical_value(version: Version) -> Problem:
    freedom, level = version.between(3, 11), version.pick(list(CRITICAL_VALUES))
    first = version.between(freedom - 2, min(freedom, 9))
    rows = [
        [message("Degrees of freedom"), *(f"{each}%" for each in CRITICAL_VALUES)],
        *(
            [str(degrees), *(f"{values[degrees]:.2f}" for values in CRITICAL_VALUES.values())]
            for degrees in range(first, first + 4)
        ),
    ]
    question = number_question(
        message(
            "A shop tests whether its {categories} flavours of ice cream are equally popular. It uses a χ² "
            "test at the {level}% significance level. What is the critical value?",
            categories=freedom + 1,
            level=level,
        ),
        CRITICAL_VALUES[level][freedom],
        message("Find the degrees of freedom first. They give the row, and the level gives the column."),
        message(
            "There are {categories} − 1 = {freedom} degrees of freedom. Read that row, under {level}%.",
            categories=freedom + 1,
            freedom=freedom,
            level=level,
        ),
        slips=[(CRITICAL_VALUES[level][freedom + 1], COUNTED_CATEGORIES)],
    )
    return Problem([Part(question)], diagram=Diagram.of("table", message("Critical values of χ²"), rows))


@generator(message("A conclusion from a p-value"))
def decide_by_p_value(version: Version) -> Problem:
    story = version.pick((surveys.rolls_of_a_die, surveys.counts_by_day))(version)
    hypotheses = Hypotheses(story.null, story.alternative, version.pick(surveys.LEVELS))
    rejects = version.pick((True, False))
    per_cent_of_level = version.between(10, 80, 10) if rejects else version.between(130, 600, 10)
    p_value = hypotheses.level * per_cent_of_level / 10_000
    result = message(
        "H₀ is that {null}. A χ² test gives a p-value of {p}. The significance level is {level}%.",
        null=story.null,
        p=figure(p_value),
        level=hypotheses.level,
    )
    hint = message("Write the significance level as a decimal. Reject H₀ if the p-value is smaller.")
    part = hypotheses.conclusion_part(version, rejects, hint, hypotheses.compared_with(p_value))
    return Problem([part], setting=joined([story.claim, result]))


def compared(statistic: Number, critical: float) -> str:
    """The reason for the decision that this statistic leads to."""
    values = {"statistic": figure(statistic), "critical": critical}
    if statistic > critical:
        return message("χ² = {statistic} is more than the critical value, {critical}.", **values)
    return message("χ² = {statistic} is less than the critical value, {critical}.", **values)
