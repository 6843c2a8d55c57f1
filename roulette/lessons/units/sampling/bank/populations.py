"""`Population`: what a sample is drawn from, and `Sample`: one sample, with the textbook's figures for it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import sqrt

from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import figure, first_fitting
from roulette.probability.margins import margin_of_error
from roulette.probability.proportion import LEAST_COUNT
from roulette.text.messages import joined, message

SAMPLE_SIZES = (100, 120, 125, 140, 150, 160, 180, 200, 240, 250, 300, 350, 400, 500)
# Each range of z keeps away from 1.96, where rounding or an exact test could change the decision.
NOT_SIGNIFICANT, SIGNIFICANT = (1.2, 1.75), (2.25, 2.8)
LEAST_SD = 5  # of a count. With less, its steps are so coarse that the normal curve fits badly.


@dataclass(frozen=True)
class Population:
    scene: str  # a sentence that introduces it
    parameter: str  # its proportion, in words
    member: str  # such as "voter"
    members: str
    result: Callable[[int, int], str]  # the sentence for so many hits in a sample of such a size
    p: str  # the proportion that is known or claimed, as a working has it: "18/38" or "0.35"
    q: str  # and the rest

    @property
    def chance(self) -> Fraction:
        return Fraction(self.p)

    def sd(self, size: int) -> float:
        """Of the proportion in samples of this size."""
        return sqrt(self.chance * (1 - self.chance) / size)

    def hypotheses(self, sign: str) -> str:
        """One parameter against one claimed number, so that it cannot be read as comparing two samples."""
        return message(
            "Let p be {parameter}. We test H₀: p = {p} against H₁: p {sign} {p}.",
            parameter=self.parameter,
            p=self.p,
            sign=sign,
        )


class Sample:
    """Its `z` is for the null hypothesis that the population's `p` is the truth."""

    def __init__(self, population: Population, size: int, hits: int) -> None:
        self.population, self.size, self.hits = population, size, hits
        self.estimate = hits / size
        self.standard_error = sqrt(self.estimate * (1 - self.estimate) / size)
        self.margin = margin_of_error(self.standard_error)
        self.null_sd = population.sd(size)
        self.gap = self.estimate - float(population.chance)
        self.z = self.gap / self.null_sd

    @property
    def result(self) -> str:
        return joined([self.population.scene, self.population.result(self.hits, self.size)])

    @property
    def fits_the_normal_curve(self) -> bool:
        return min(self.hits, self.size - self.hits) >= LEAST_COUNT and self.size * self.null_sd >= LEAST_SD

    @property
    def rounds_one_way(self) -> bool:
        """Whether z is clear of the half-way point between two rows of a printed table."""
        return abs(100 * self.z % 1 - 0.5) > 0.05

    @property
    def shows_a_mix_up(self) -> bool:
        """Whether using one standard deviation for the other shows at two figures, in the margin and in z."""
        pairs = (self.margin, margin_of_error(self.null_sd)), (self.z, self.gap / self.standard_error)
        return all(abs(slip / right - 1) > 0.02 and f"{slip:.2g}" != f"{right:.2g}" for right, slip in pairs)


def draw_population(version: Version) -> Population:
    stories = (_spins, _spins, _voters, _seeds, _parcels)
    return first_fitting(lambda: version.pick(stories)(version), lambda drawn: 0.14 < drawn.chance < 0.86)


def draw_everyday_population(version: Version) -> Population:
    """One that has nothing to do with a wheel."""
    return version.pick((_voters, _seeds, _parcels))(version)


def draw_sample(
    version: Version,
    ranges_of_z: Sequence[tuple[float, float]] = (NOT_SIGNIFICANT, SIGNIFICANT),
    stories: Callable[[Version], Population] = draw_population,
) -> Sample:
    """The decision is drawn first, so that either is as likely as the other."""
    least, most = version.pick(ranges_of_z)

    def draw() -> Sample:
        population, size = stories(version), version.pick(SAMPLE_SIZES)
        z = version.pick((1, -1)) * version.between(round(100 * least), round(100 * most)) / 100
        return Sample(population, size, round(size * (population.chance + z * population.sd(size))))

    def fits(sample: Sample) -> bool:
        is_sound = sample.fits_the_normal_curve and sample.rounds_one_way and sample.shows_a_mix_up
        return is_sound and least <= abs(sample.z) <= most

    return first_fitting(draw, fits)


def _spins(version: Version) -> Population:
    bet = version.bet("colour", "dozen", "column", "line")
    return Population(
        message("An inspector is checking a wheel that may be faulty."),
        message("this wheel’s true chance of a win on {bet}", bet=bet.name),
        message("spin"),
        message("spins"),
        lambda hits, size: message(
            "In {size} spins, she counts {hits} wins on {bet}.",
            size=size,
            hits=hits,
            bet=bet.name,
        ),
        version.ratio(bet.chance),
        version.ratio(1 - bet.chance),
    )


def _voters(version: Version) -> Population:
    return Population(
        message("A city plans a new park."),
        message("the proportion of all the city’s voters who want the park"),
        message("voter"),
        message("voters"),
        lambda hits, size: message(
            "In a random sample of {size} of its voters, {hits} want the park.", size=size, hits=hits
        ),
        *_decimals(version.between(25, 75, 5)),
    )


def _seeds(version: Version) -> Population:
    return Population(
        message("A grower sells seeds."),
        message("the proportion of all the seeds that sprout"),
        message("seed"),
        message("seeds"),
        lambda hits, size: message(
            "In a random sample of {size} of the seeds, {hits} sprout.", size=size, hits=hits
        ),
        *_decimals(version.between(60, 85, 5)),
    )


def _parcels(version: Version) -> Population:
    return Population(
        message("A firm delivers parcels."),
        message("the proportion of all the parcels that arrive late"),
        message("parcel"),
        message("parcels"),
        lambda hits, size: message(
            "In a random sample of {size} of the parcels, {hits} arrive late.", size=size, hits=hits
        ),
        *_decimals(version.pick((15, 18, 20, 22, 25, 30))),
    )


def _decimals(percent: int) -> tuple[str, str]:
    return figure(percent / 100), figure((100 - percent) / 100)
