"""The chi-square test by hand, on three categories."""

import math
from fractions import Fraction

from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.simulation import Simulation
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import figure, number_question, shuffled_choice
from roulette.lessons.questions.number import NumberQuestion
from roulette.lessons.questions.written import WrittenQuestion
from roulette.lessons.units.fair_wheel.bank.samples import (
    CRITICAL,
    DIVIDED_BY_OBSERVED,
    Sample,
    any_sample,
    statistic_of,
)
from roulette.rules.names import shown
from roulette.text.messages import joined, message

EVIDENCE = message("Reject H₀. These counts are evidence against the claim")
NO_EVIDENCE = message("Do not reject H₀. These counts are not enough evidence against the claim")
MISREADINGS = (
    message("The test proves that the claim is true"),
    message("The test proves that the claim is false"),
    message("There is a 5% chance that the claim is true"),
    message("There is a 95% chance that the claim is true"),
)


@generator(message("A chi-square test on three colours"))
def colour_test(version: Version) -> Problem:
    sample = any_sample(version)
    colour, total = version.pick(list(sample.shares)), sum(sample.shares.values())
    share = sample.shares[colour]
    expected = number_question(
        message("If the claim is true, what is the expected count of {colour}?", colour=shown(colour)),
        sample.expected[colour],
        message("Multiply the total of the counts by the chance of that colour."),
        f"{sample.size:,} × {share}/{total}.",
        slips=[(Fraction(sample.size, 3), message("The three colours are not equally likely."))],
    )
    simulation = Simulation(
        message("One try is {size:,} results, with the claimed chances.", size=sample.size),
        lambda luck, tries: luck.binomial(sample.size, share / total, tries),
        "mean",
    )

    def their_statistic(their_count: Fraction) -> Fraction:
        """A student would use their count for every colour that they take to have the same chance."""
        took_thirds = abs(their_count - Fraction(sample.size, 3)) < 1 <= abs(their_count - expected.value)
        means = [
            their_count if took_thirds or sample.shares[each] == share else mean
            for each, mean in sample.expected.items()
        ]
        return statistic_of(list(sample.counts.values()), means)

    right, other = (EVIDENCE, NO_EVIDENCE) if sample.statistic > CRITICAL else (NO_EVIDENCE, EVIDENCE)
    conclusion = shuffled_choice(
        version,
        message(
            "H₀ is that the claim is true. At the 5% significance level, the critical value of χ² is "
            "{critical}. Which is the right conclusion?",
            critical=CRITICAL,
        ),
        right,
        [other, *version.shuffled(MISREADINGS)[:2]],
        message(
            "You need χ² for these counts, which is the total of (O − E)² ÷ E. Reject H₀ only if it is more "
            "than the critical value."
        ),
        _conclusion(sample),
    )
    parts = [
        Part(expected, simulation=simulation),
        Part(_statistic_question(sample), follows=their_statistic),
        Part(
            conclusion,
            follows=lambda _, theirs: conclusion.options.index(
                EVIDENCE if theirs > CRITICAL else NO_EVIDENCE
            ),
        ),
    ]
    return Problem(parts, setting=sample.setting)


@generator(message("A chi-square statistic, and a conclusion in words"))
def colour_test_in_words(version: Version) -> Problem:
    sample = any_sample(version)
    conclusion = WrittenQuestion(
        text=message(
            "At the 5% significance level, the critical value of χ² is {critical}. State H₀, and give your "
            "conclusion in context.",
            critical=CRITICAL,
        ),
        working=joined([message("H₀ is that the claim is true."), _conclusion(sample)]),
        lines=2,
    )
    return Problem([Part(_statistic_question(sample), marks=2), Part(conclusion)], setting=sample.setting)


def _statistic_question(sample: Sample) -> NumberQuestion:
    counts, means = list(sample.counts.values()), list(sample.expected.values())
    terms = (f"({count} − {mean})²/{mean}" for count, mean in zip(counts, means, strict=True))
    return number_question(
        message("Work out the chi-square statistic, χ², for all three colours together."),
        float(sample.statistic),
        message("Find the expected count E of each colour. Then add up the three values of (O − E)² ÷ E."),
        f"{' + '.join(terms)}.",
        slips=[(float(statistic_of(means, counts)), DIVIDED_BY_OBSERVED)],
    )


def _conclusion(sample: Sample) -> str:
    p_value = math.exp(-sample.statistic / 2)  # the chi-square tail, with two degrees of freedom
    values = {"statistic": figure(sample.statistic), "critical": CRITICAL, "p": f"{p_value:.2g}"}
    if sample.statistic > CRITICAL:
        return message(
            "χ² = {statistic} is more than {critical}, and its p-value is {p}. So reject H₀. There is "
            "evidence that the colours do not have the claimed chances, but it is not proof.",
            **values,
        )
    return message(
        "χ² = {statistic} is less than {critical}, and its p-value is {p}. So do not reject H₀. There is not "
        "enough evidence against the claimed chances of the colours, but that does not prove them right.",
        **values,
    )
