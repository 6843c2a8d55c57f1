"""The decision of a test, and its conclusion as an exam wants it."""

from roulette.lessons.answers.values import Number
from roulette.lessons.units.sampling.bank.populations import Population
from roulette.probability.proportion import SIGNIFICANCE
from roulette.text.messages import message

HINT = message("Is the p-value less than the significance level? Can one sample prove anything?")


def decision(p_value: Number) -> int:
    """Its place among the options, where rejecting comes first and not rejecting second."""
    return 0 if p_value < SIGNIFICANCE else 1


def alternative(parameter: str, sign: str, null: str) -> str:
    """The alternative hypothesis in words."""
    return {
        "<": message("{parameter} is less than {null}", parameter=parameter, null=null),
        ">": message("{parameter} is more than {null}", parameter=parameter, null=null),
        "≠": message("{parameter} differs from {null}", parameter=parameter, null=null),
    }[sign]


def in_context(population: Population, sign: str, p_value: float, level: int) -> str:
    """`level` is a percentage."""
    suspicion = alternative(population.parameter, sign, population.p)
    values = {"p": p_value, "alpha": level / 100, "level": level, "suspicion": suspicion}
    if p_value < level / 100:
        return message(
            "The p-value, {p:.2g}, is less than {alpha}, so we reject H₀. There is enough evidence, at the "
            "{level}% level, that {suspicion}.",
            **values,
        )
    return message(
        "The p-value, {p:.2g}, is not less than {alpha}, so we do not reject H₀. There is not enough "
        "evidence, at the {level}% level, that {suspicion}.",
        **values,
    )
