"""`RedCount`: the sample that lesson 9's worksheet and test question are about."""

import math
from statistics import NormalDist

from roulette.errors import refused
from roulette.lessons.answers.accepted import USUAL_FIGURES, accepted_for
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import figure
from roulette.lessons.explorers.trials import tails_by_table
from roulette.probability.proportion import LEAST_COUNT, SIGNIFICANCE
from roulette.text.messages import message

Z_95 = 1.96
Z_VALUES = (1.5, 1.6, 1.7, 2.3, 2.4, 2.5)
SAMPLE_SIZES = (50, 60, 75, 80, 90, 100, 120, 125, 150, 200, 250, 300, 400, 500)


class RedCount:
    """Some spins of a suspect wheel, with the textbook's interval and test for its chance of red."""

    def __init__(self, version: Version, spins: int, reds: int) -> None:
        self.null, self.ratio = version.chance("red"), version.ratio(version.chance("red"))
        self.spins, self.reds = spins, reds
        self.sd = math.sqrt(self.null * (1 - self.null) / self.spins)
        self.estimate = self.reds / self.spins
        self.margin = Z_95 * math.sqrt(self.estimate * (1 - self.estimate) / self.spins)
        self.z = (self.estimate - self.null) / self.sd
        self.p_value = 2 * NormalDist().cdf(-abs(round(self.z, 2)))
        self.p_by_table = [2 * tail for tail in tails_by_table(abs(self.z))]
        self.rejected = self.p_value < SIGNIFICANCE
        own_error = self.margin / Z_95
        self.margin_slips = [
            (Z_95 * self.sd, message("An interval takes its standard error from the sample's proportion.")),
            (own_error, message("That is the standard error. Multiply it by 1.96.")),
        ]
        self.z_slips = [
            (
                (self.estimate - self.null) / own_error,
                message("That uses the sample's standard error. A test takes p from the null hypothesis."),
            )
        ]

    @property
    def is_sound(self) -> bool:
        """The normal curve applies, and neither rounding nor the exact test would change the decision."""
        return min(self.reds, self.spins - self.reds) >= LEAST_COUNT and not 1.8 < abs(self.z) < 2.25

    @property
    def shows_slips(self) -> bool:
        """Near a proportion of one half the two standard errors are alike, and a mix-up would not show."""
        return all(
            accepted_for(answer, "number", (slip for slip, _ in slips)).figures == USUAL_FIGURES
            for answer, slips in ((self.margin, self.margin_slips), (self.z, self.z_slips))
        )

    def margin_working(self) -> str:
        return message(
            "The estimate is {estimate}. The margin is 1.96 × √({estimate} × {rest} ÷ {spins}), so the "
            "interval runs from {low:.3f} to {high:.3f}.",
            estimate=figure(self.estimate),
            rest=figure(1 - self.estimate),
            spins=self.spins,
            low=self.estimate - self.margin,
            high=self.estimate + self.margin,
        )

    def z_working(self) -> str:
        return f"({self.reds}/{self.spins} − {self.ratio}) ÷ {figure(self.sd)}."

    def conclusion(self) -> str:
        if self.rejected:
            return message(
                "The p-value, {p:.3g}, is below 0.05. There is evidence that this wheel's chance of red is "
                "not {ratio}.",
                p=self.p_value,
                ratio=self.ratio,
            )
        return message(
            "The p-value, {p:.3g}, is not below 0.05. There is no convincing evidence that this wheel's "
            "chance of red differs from {ratio}, which does not prove that it is the same.",
            p=self.p_value,
            ratio=self.ratio,
        )


def draw_count(version: Version) -> RedCount:
    """A random sample. Its z is drawn first, so that either decision is as likely as the other."""
    null = version.chance("red")
    sizes = [spins for spins in SAMPLE_SIZES if min(null, 1 - null) * spins >= 2 * LEAST_COUNT]
    if not sizes:
        raise refused("On this wheel, red is too rare or too common for the normal curve.")
    z = version.pick(Z_VALUES)
    counts = [
        RedCount(version, spins, round(spins * null + sign * z * math.sqrt(spins * null * (1 - null))))
        for spins in sizes
        for sign in (1, -1)
    ]
    sound = [count for count in counts if count.is_sound] or counts
    return version.pick([count for count in sound if count.shows_slips] or sound)
