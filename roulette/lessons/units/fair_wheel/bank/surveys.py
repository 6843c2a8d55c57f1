"""`Survey`: counts from everyday life, beside a claim about their chances, for a whole chi-square test."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from roulette.lessons.bank.conclusions import Hypotheses
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import first_fitting
from roulette.lessons.units.fair_wheel.bank.samples import draw_counts, statistic_of
from roulette.text.messages import joined, listed, message

# By the significance level in per cent, and then by the degrees of freedom.
CRITICAL_VALUES = {
    10: dict(enumerate((2.71, 4.61, 6.25, 7.78, 9.24, 10.64, 12.02, 13.36, 14.68, 15.99, 17.28, 18.55), 1)),
    5: dict(enumerate((3.84, 5.99, 7.81, 9.49, 11.07, 12.59, 14.07, 15.51, 16.92, 18.31, 19.68, 21.03), 1)),
    1: dict(enumerate((6.63, 9.21, 11.34, 13.28, 15.09, 16.81, 18.48, 20.09, 21.67, 23.21, 24.72, 26.22), 1)),
}
LEVELS = (10, 5, 5, 1)
# A statistic is one of these multiples of the critical value, so that no rounding can change the decision.
CLEARLY_BELOW, CLEARLY_ABOVE = (0.25, 0.87), (1.15, 1.9)
SMALLEST_TERM = 0.01  # three decimal places give two figures of it
ROUND_COUNTS = (10, 20, 25, 40, 50)  # to expect. Dividing by one leaves at most three decimals


@dataclass(frozen=True)
class Story:
    claim: str  # whole sentences, which end with the size of the sample
    null: str  # as `Hypotheses` has them
    alternative: str
    heading: str  # of the categories
    categories: Sequence[str]
    expected: Sequence[int]


@dataclass(frozen=True)
class Survey:
    story: Story
    observed: Sequence[int]
    level: int

    @property
    def hypotheses(self) -> Hypotheses:
        return Hypotheses(self.story.null, self.story.alternative, self.level)

    @property
    def terms(self) -> list[Fraction]:
        pairs = zip(self.observed, self.story.expected, strict=True)
        return [statistic_of([count], [mean]) for count, mean in pairs]

    @property
    def freedom(self) -> int:
        return len(self.observed) - 1

    @property
    def critical(self) -> float:
        return CRITICAL_VALUES[self.level][self.freedom]

    @property
    def setting(self) -> str:
        counts = [
            message("{count} for {category}", category=category, count=count)
            for category, count in zip(self.story.categories, self.observed, strict=True)
        ]
        test = message(
            "The observed counts are {counts}. Use a χ² test at the {level}% significance level.",
            counts=listed(counts),
            level=self.level,
        )
        return joined([self.story.claim, test])


def draw_survey(version: Version, story: Story) -> Survey:
    """Half of the time its counts are clear evidence against the claim."""
    level = version.pick(LEVELS)
    critical = CRITICAL_VALUES[level][len(story.expected) - 1]
    least, most = (critical * multiple for multiple in version.pick((CLEARLY_BELOW, CLEARLY_ABOVE)))
    return first_fitting(
        lambda: Survey(story, draw_counts(version, story.expected, least, most), level),
        lambda survey: not any(0 < term < SMALLEST_TERM for term in survey.terms),
    )


def rolls_of_a_die(version: Version) -> Story:
    faces, each = version.pick((4, 6, 6)), version.pick(ROUND_COUNTS)
    return Story(
        message(
            "A student wonders whether a die with {faces} faces is fair. She rolls it {size} times.",
            faces=faces,
            size=faces * each,
        ),
        message("the {faces}-sided die is fair", faces=faces),
        message("the {faces}-sided die is biased", faces=faces),
        message("Face"),
        [message("Face {face}", face=face) for face in range(1, faces + 1)],
        [each] * faces,
    )


def counts_by_day(version: Version) -> Story:
    each = version.pick(ROUND_COUNTS)
    days = [
        message("Monday"),
        message("Tuesday"),
        message("Wednesday"),
        message("Thursday"),
        message("Friday"),
    ]
    if version.pick((True, False)):
        return Story(
            message(
                "A teacher wonders whether students are late equally often on each school day. He takes a "
                "random sample of {size} late arrivals.",
                size=5 * each,
            ),
            message("late arrivals are equally likely on each school day"),
            message("late arrivals are more likely on some days than on others"),
            message("Day"),
            days,
            [each] * 5,
        )
    return Story(
        message(
            "A nurse wonders whether babies are born equally often on each day of the week. She takes a "
            "random sample of {size} births.",
            size=7 * each,
        ),
        message("births are equally likely on each day of the week"),
        message("births are more likely on some days than on others"),
        message("Day"),
        [*days, message("Saturday"), message("Sunday")],
        [each] * 7,
    )


def claimed_percentages(version: Version) -> Story:
    first, third, size = version.between(40, 55, 5), version.between(10, 20, 5), version.between(80, 300, 20)
    shares = {"first": first, "second": 100 - first - third, "third": third}
    expected = [size * share // 100 for share in shares.values()]
    travel = Story(
        message(
            "A school claims that {first}% of its students walk there, {second}% come by bus and {third}% "
            "come by car. A random sample of {size} students is asked.",
            size=size,
            **shares,
        ),
        message("the school’s percentages are right"),
        message("the school’s percentages are wrong"),
        message("Travel"),
        [message("Walk"), message("Bus"), message("Car")],
        expected,
    )
    drinks = Story(
        message(
            "A café claims that {first}% of its customers choose coffee, {second}% choose tea and {third}% "
            "choose juice. A random sample of {size} orders is checked.",
            size=size,
            **shares,
        ),
        message("the café’s percentages are right"),
        message("the café’s percentages are wrong"),
        message("Drink"),
        [message("Coffee"), message("Tea"), message("Juice")],
        expected,
    )
    return version.pick((travel, drinks))
