"""`BinomialTest`: an everyday claim about a probability, and a sample that tests it."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from roulette.lessons.bank.conclusions import Hypotheses
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import first_fitting
from roulette.lessons.diagrams.diagram import Diagram
from roulette.lessons.units.binomial.bank.tails import Binomial, Tail, widest_tail
from roulette.text.messages import joined, message

Sign = Literal[">", "<", "≠"]  # in H₁

ONE_TAIL: tuple[Sign, ...] = (">", "<")
TWO_TAILS: tuple[Sign, ...] = ("≠",)
SMALLEST_TAIL = 0.003  # a table with four decimals gives two figures of it
# No tail's chance is between these multiples of its limit, so that no rounding can change a decision.
TOO_CLOSE = 0.88, 1.12


class Claim(NamedTuple):
    binomial: Binomial  # of the count, if the claim is true
    statement: str
    chance: str  # what p is, such as "the true proportion of seeds that grow"
    sample: str  # a sentence that says what X counts


def draw_claim(version: Version, sizes: range) -> Claim:
    n, percent = version.pick(sizes), version.between(15, 85, 5)
    stories = (
        (
            message("A packet claims that {percent}% of its seeds will grow.", percent=percent),
            message("the true proportion of seeds that grow"),
            message("A gardener plants {n} seeds, and X is the number that grow.", n=n),
        ),
        (
            message("A company claims that its medicine helps {percent}% of patients.", percent=percent),
            message("the true proportion of patients who are helped"),
            message("A doctor tries it on {n} random patients, and X is the number that it helps.", n=n),
        ),
        (
            message("A newspaper claims that {percent}% of voters support the mayor.", percent=percent),
            message("the true proportion who support the mayor"),
            message("A poll asks {n} random voters, and X is the number who support the mayor.", n=n),
        ),
        (
            message("A railway claims that {percent}% of its trains are on time.", percent=percent),
            message("the true proportion of trains that are on time"),
            message("An inspector checks {n} random trains, and X is the number that are on time.", n=n),
        ),
    )
    return Claim(Binomial(n, percent / 100), *version.pick(stories))


@dataclass(frozen=True)
class BinomialTest:
    claim: Claim
    sign: Sign
    level: int  # of significance, in per cent

    @property
    def limit(self) -> float:
        """The most that one tail of the critical region may hold."""
        return self.level / (200 if self.sign == "≠" else 100)

    @property
    def region(self) -> list[Tail]:
        """The critical region, with any lower tail first."""
        sides = {"<": [False], ">": [True], "≠": [False, True]}[self.sign]
        return [widest_tail(self.claim.binomial, is_upper, self.limit) for is_upper in sides]

    @property
    def is_clear_cut(self) -> bool:
        low, high = (multiple * self.limit for multiple in TOO_CLOSE)
        return all(
            SMALLEST_TAIL <= tail.chance <= low and tail.widened(1).chance >= high for tail in self.region
        )

    @property
    def hypotheses(self) -> Hypotheses:
        values = {"chance": self.claim.chance, "p": self.claim.binomial.p}
        alternatives = {
            ">": message("{chance} is more than {p}", **values),
            "<": message("{chance} is less than {p}", **values),
            "≠": message("{chance} is not {p}", **values),
        }
        return Hypotheses(message("{chance} is {p}", **values), alternatives[self.sign], self.level)

    @property
    def table(self) -> Diagram:
        """With one tail, only the half of the table that it needs."""
        return self.claim.binomial.table(0.4 if self.sign == ">" else 0, 0.6 if self.sign == "<" else 1)

    def draw_result(self, version: Version) -> Tail:
        """An observed count, as the edge of its tail. Half of the time it is in the critical region."""
        tail = version.pick(self.region)
        near = (tail.widened(steps) for steps in version.pick(((-1, 0), (1, 2))))
        results = [each for each in near if SMALLEST_TAIL <= each.chance <= 0.35]
        return version.pick(results or [tail])

    def problem(self, *parts: Part, result: Tail | None = None, diagram: Diagram | None = None) -> Problem:
        aims = {
            ">": message("The test is whether p is higher than claimed."),
            "<": message("The test is whether p is lower than claimed."),
            "≠": message("The test is whether p is different from the claim."),
        }
        sentences = [
            self.claim.statement,
            message("Let p be {chance}.", chance=self.claim.chance),
            self.claim.sample,
            aims[self.sign],
            message("The significance level is {level}%.", level=self.level),
            message("The result is X = {count}.", count=result.edge) if result else "",
        ]
        return Problem(parts, setting=joined(sentences), diagram=diagram or self.table)


def draw_test(version: Version, signs: tuple[Sign, ...], sizes: range | None = None) -> BinomialTest:
    sign = version.pick(signs)
    level = version.pick((5, 5, 10) if sign == "≠" else (1, 5, 5, 10))
    sizes = sizes or (range(14, 26) if sign == "≠" else range(14, 41))  # two tails need a longer table
    return first_fitting(
        lambda: BinomialTest(draw_claim(version, sizes), sign, level), lambda test: test.is_clear_cut
    )
