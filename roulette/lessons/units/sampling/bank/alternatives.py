"""The alternative hypothesis: stating it, and finding the p-value on its side or sides."""

from roulette.lessons.answers.values import Number
from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import (
    figure,
    first_fitting,
    number_question,
    shuffled_choice,
    tails_by_table,
)
from roulette.lessons.questions.choice import ChoiceQuestion
from roulette.lessons.questions.number import NumberQuestion
from roulette.lessons.units.sampling.bank import conclusions
from roulette.lessons.units.sampling.bank.hypotheses import NO_CORRECTION, z_part
from roulette.lessons.units.sampling.bank.normal_curve import area_left_of, tail_working
from roulette.lessons.units.sampling.bank.populations import draw_everyday_population, draw_sample
from roulette.lessons.units.spread.bank.normal_table import table_around
from roulette.text.messages import joined, message

SIGNS = ("<", ">", "≠")
# Each range of z keeps away from 1.645, where rounding or an exact test could change the decision.
ONE_SIDED_RANGES = ((0.8, 1.4), (1.95, 2.6))
WORKED_IN_THE_LESSON = (1.41, 1.5, 2.13)  # values of z


@generator(message("State the hypotheses"))
def state_the_hypotheses(version: Version) -> Problem:
    sample = draw_sample(version, stories=draw_everyday_population)
    population, seen = sample.population, figure(round(sample.estimate, 3))
    sign = version.pick(("≠", ">" if sample.z > 0 else "<"))

    def pair(sign: str, value: str = population.p, symbol: str = "p") -> str:
        return message(
            "H₀: {symbol} = {value} and H₁: {symbol} {sign} {value}", symbol=symbol, value=value, sign=sign
        )

    other_sign = version.pick([each for each in SIGNS if each != sign]) if sign == "≠" else "≠"
    question = shuffled_choice(
        version,
        message("Which hypotheses should she test?"),
        pair(sign),
        [pair(other_sign), pair(sign, seen), pair(sign, symbol="p̂")],
        message("H₀ is the claim, and H₁ is what she suspected. Does the sample belong in either of them?"),
        message(
            "H₀ is the report’s claim, that p = {p}. H₁ is what she suspected before she took the sample, "
            "that p {sign} {p}. Hypotheses are about the population, so neither uses p̂ or its value.",
            p=population.p,
            sign=sign,
        ),
    )
    claim = message(
        "Let p be {parameter}. A report claims that p is {p}. A researcher suspects that {suspicion}.",
        parameter=population.parameter,
        p=population.p,
        suspicion=conclusions.alternative("p", sign, population.p),
    )
    result = population.result(sample.hits, sample.size)
    return Problem([Part(question)], setting=joined([population.scene, claim, result]))


@generator(message("A p-value from z"))
def p_value_from_z(version: Version) -> Problem:
    sign, null = version.pick((*SIGNS, "≠")), figure(version.between(20, 80, 5) / 100)
    side = {"<": -1, ">": 1}.get(sign) or version.pick((1, -1))
    z = side * first_fitting(lambda: version.between(70, 230) / 100, lambda z: z not in WORKED_IN_THE_LESSON)
    setting = message(
        "A test of H₀: p = {p} against H₁: p {sign} {p} gives z = {z}.",
        p=null,
        sign=sign,
        z=f"{z:.2f}".replace("-", "−"),
    )
    question = _p_value_question(message("What is the p-value?"), z, sign)
    return Problem([Part(question)], setting=setting, diagram=table_around(z))


@generator(message("A one-sided test, with its conclusion"))
def one_sided_test(version: Version) -> Problem:
    sample = draw_sample(version, ONE_SIDED_RANGES, draw_everyday_population)
    population, sign = sample.population, ">" if sample.z > 0 else "<"
    p_value = _p_value(sample.z, sign)
    p_question = _p_value_question(message("Take z to two decimals. What is the p-value?"), sample.z, sign)
    suspicion = conclusions.alternative(population.parameter, sign, population.p)
    decision = ChoiceQuestion(
        text=message("The significance level is 5%. What do you conclude?"),
        options=(
            message("There is enough evidence that {suspicion}", suspicion=suspicion),
            message("There is not enough evidence that {suspicion}", suspicion=suspicion),
            message("The test proves that {suspicion}", suspicion=suspicion),
            message(
                "The test proves that {parameter} is {p}", parameter=population.parameter, p=population.p
            ),
        ),
        answer=conclusions.decision(p_value),
        hint=conclusions.HINT,
        working=conclusions.in_context(population, sign, p_value, 5),
    )
    parts = [
        z_part(sample),
        Part(p_question, follows=lambda z: _p_value(z, sign)),
        Part(decision, follows=lambda _, p_value: conclusions.decision(p_value)),
    ]
    setting = joined([sample.result, population.hypotheses(sign), NO_CORRECTION])
    return Problem(parts, setting=setting, diagram=table_around(sample.z))


def _p_value(z: Number, sign: str) -> float:
    left = area_left_of(z)
    return {"<": left, ">": 1 - left, "≠": 2 * min(left, 1 - left)}[sign]


def _p_value_question(text: str, z: float, sign: str) -> NumberQuestion:
    """`z` is on the side that the alternative suspects."""
    tail, tails = area_left_of(-abs(z)), 2 if sign == "≠" else 1
    if sign == "≠":
        slip = tail, message("That is one tail. H₁ has ≠, so the test is two-sided.")
        last_step = message("H₁ has ≠, so double that tail.")
    else:
        slip = 2 * tail, message("That is both tails. This test is one-sided.")
        last_step = message("H₁ has {sign}, so that one tail is the p-value.", sign=sign)
    return number_question(
        text,
        tails * tail,
        message("Sketch the curve, and mark z. Does H₁ ask for the left tail, the right tail, or both?"),
        joined([tail_working(z), last_step]),
        quantity="chance",
        also=[tails * each for each in tails_by_table(abs(z))],
        slips=[slip, (1 - tail, message("That is the large area. The p-value is in the tail, beyond z."))],
    )
