"""The two-sided test of a proportion: z, the p-value, the decision, and what they mean."""

from dataclasses import replace
from fractions import Fraction

from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.simulation import Simulation
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import (
    figure,
    first_fitting,
    number_question,
    shuffled_choice,
    tails_by_table,
)
from roulette.lessons.questions.choice import ChoiceQuestion
from roulette.lessons.questions.written import WrittenQuestion
from roulette.lessons.units.sampling.bank import conclusions
from roulette.lessons.units.sampling.bank.intervals import margin_question
from roulette.lessons.units.sampling.bank.normal_curve import area_left_of, tail_working
from roulette.lessons.units.sampling.bank.populations import Sample, draw_sample
from roulette.lessons.units.spread.bank.normal_table import row_in_words
from roulette.text.messages import joined, message

REJECT = message("Reject H₀: there is enough evidence for H₁")
KEEP = message("Do not reject H₀: there is not enough evidence for H₁")
DISPROVED = message("H₀ is certainly false")
PROVED = message("H₀ has been shown to be true")
NO_CORRECTION = message("Use no continuity correction.")


@generator(message("The z of a test"))
def z_of_a_test(version: Version) -> Problem:
    sample = draw_sample(version)
    return Problem([z_part(sample)], setting=_setting(sample))


@generator(message("What a p-value lets you report"))
def what_to_report(version: Version) -> Problem:
    sample, level = first_fitting(
        lambda: (draw_sample(version), version.pick((1, 5, 5, 10))),
        lambda drawn: not 0.75 < 100 * _p_value(drawn[0].z) / drawn[1] < 1.25,
    )
    p_value = _p_value(sample.z)
    rejected = p_value < level / 100
    misread = version.pick(
        (
            message("The chance that H₀ is true is {p:.2g}", p=p_value),
            message("The chance that H₀ is false is {p:.3f}", p=1 - p_value),
        )
    )
    question = shuffled_choice(
        version,
        message(
            "The two-sided p-value is {p:.2g}. The significance level is {level}%. What should be reported?",
            p=p_value,
            level=level,
        ),
        REJECT if rejected else KEEP,
        [KEEP, DISPROVED, misread] if rejected else [REJECT, PROVED, misread],
        conclusions.HINT,
        joined(
            [
                conclusions.in_context(sample.population, "≠", p_value, level),
                message("We find a p-value by supposing that H₀ is true, so it is not the chance of H₀."),
            ]
        ),
    )
    return Problem([Part(question)], setting=_setting(sample))


@generator(message("An interval and a test, from one sample"))
def interval_and_test(version: Version) -> Problem:
    sample = draw_sample(version)
    parts = [Part(margin_question(sample, knows_claim=True)), z_part(sample), *_p_value_and_decision(sample)]
    return Problem(parts, setting=joined([_setting(sample), NO_CORRECTION]))


@generator(message("An interval, its meaning, and a test"))
def interval_meaning_and_test(version: Version) -> Problem:
    sample = draw_sample(version)
    meaning = WrittenQuestion(
        text=message("Say what “95% confidence” means."),
        working=message("If we took many samples, about 95% of their intervals would contain the true p."),
        lines=2,
    )
    parts = [
        Part(margin_question(sample, knows_claim=True), marks=2),
        Part(meaning),
        replace(z_part(sample), marks=2),
        *_p_value_and_decision(sample),
    ]
    return Problem(parts, setting=joined([_setting(sample), NO_CORRECTION]))


@generator(message("Explain what a p-value is"))
def meaning_of_a_p_value(version: Version) -> Problem:
    sample = draw_sample(version)
    question = WrittenQuestion(
        text=message(
            "A test of H₀: p = {null} against H₁: p ≠ {null} gives a p-value of {p:.2g}. A friend says: “So "
            "that is the chance that H₀ is true.” Say what the p-value really means.",
            null=sample.population.p,
            p=_p_value(sample.z),
        ),
        working=message(
            "Suppose that p really is {p}. The p-value is then the chance of a sample proportion at least as "
            "far from {p} as this one. We supposed H₀ to find it, so it cannot be the chance of H₀.",
            p=sample.population.p,
        ),
    )
    return Problem([Part(question)])


def _setting(sample: Sample) -> str:
    return joined([sample.result, sample.population.hypotheses("≠")])


def _p_value(z: float | Fraction) -> float:
    """Two-sided, from z to two decimals."""
    return 2 * area_left_of(-abs(float(z)))


def z_part(sample: Sample) -> Part:
    population = sample.population
    question = number_question(
        message("What is the test statistic, z?"),
        sample.z,
        message(
            "Take p from H₀, and find σ = √(p(1 − p) ÷ n). Then z = (p̂ − p) ÷ σ. Do not round until the end."
        ),
        message(
            "({hits}/{size} − {p}) ÷ {sd}. That is (p̂ − p) ÷ σ, where σ = √({p} × {q} ÷ {size}).",
            hits=sample.hits,
            size=sample.size,
            p=population.p,
            q=population.q,
            sd=figure(sample.null_sd),
        ),
        slips=[
            (
                sample.gap / sample.standard_error,
                message("That uses the sample’s standard error. A test takes p from the null hypothesis."),
            ),
            (
                sample.gap / sample.null_sd**2,
                message("That divides by the variance. Take its square root first."),
            ),
        ],
    )
    return Part(question)


def _p_value_and_decision(sample: Sample) -> list[Part]:
    """They come straight after z, and each follows from the part before it."""
    p_value, size, chance = _p_value(sample.z), sample.size, sample.population.chance
    p_question = number_question(
        message("Take z to two decimals. What is the two-sided p-value, by the normal curve?"),
        p_value,
        joined(
            [message("Find the area of the tail beyond z. H₁ has ≠, so double it."), row_in_words(sample.z)]
        ),
        joined([message("2 × {tail}.", tail=figure(p_value / 2)), tail_working(abs(sample.z))]),
        quantity="chance",
        also=[2 * tail for tail in tails_by_table(abs(sample.z))],
        slips=[(p_value / 2, message("That is one tail. H₁ has ≠, so the test is two-sided."))],
    )
    # In whole numbers, so that a sample exactly as far out on the other side counts.
    top, bottom = (size * chance).as_integer_ratio()
    distance = abs(sample.hits * bottom - top)
    simulation = Simulation(
        message(
            "One try is a sample of {size} when the null hypothesis is true. Is it as far out?", size=size
        ),
        lambda luck, tries: abs(luck.binomial(size, float(chance), tries) * bottom - top) >= distance,
        approximate=True,
    )
    decision = ChoiceQuestion(
        text=message("The test is two-sided, at the 5% level. What do you conclude?"),
        options=(REJECT, KEEP, DISPROVED, PROVED),
        answer=conclusions.decision(p_value),
        hint=conclusions.HINT,
        working=conclusions.in_context(sample.population, "≠", p_value, 5),
    )
    return [
        Part(p_question, follows=lambda *earlier: _p_value(earlier[-1]), simulation=simulation),
        Part(decision, follows=lambda *earlier: conclusions.decision(earlier[-1])),
    ]
