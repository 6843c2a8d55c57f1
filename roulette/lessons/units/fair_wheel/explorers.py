"""A wheel to inspect, the chi-square statistic of many wheels, and the hottest number."""

import numpy as np

from roulette.lessons.explorers import charts, findings, trials
from roulette.lessons.explorers.explorer import Results
from roulette.lessons.explorers.simple import Buttons, Slider, explorer
from roulette.lessons.explorers.trials import AMERICAN
from roulette.lessons.units.fair_wheel.inspection import chi_squares, critical_value, suspicious_count
from roulette.lessons.units.fair_wheel.suspect import SPINS, Inspection
from roulette.rules.table import Rules
from roulette.text.messages import message
from roulette.text.numbers import chance_text
from roulette.text.words import Words
from roulette.wheel_tests.fairness import power
from roulette.wheel_tests.statistics import any_at_least, at_least

WHEELS = 2000

inspection = Inspection()


@explorer(
    message("The chi-square statistics of {wheels:,} wheels", wheels=WHEELS),
    Slider(message("Weight of pocket 17 (1 is fair)"), (1, 1.25, 1.5, 2, 2.5, 3), 1),
    Slider(message("Spins of each wheel"), (190, SPINS, 760, 1140, 1520, 1900, 3800, 7600), SPINS),
    random=True,
)
def chi_square(words: Words, seed: str, weight: float, spins: int) -> Results:
    rules = Rules.load(AMERICAN, weights={"17": weight})
    statistics = chi_squares(trials.tallies(rules, spins, WHEELS, trials.generator(seed)))
    critical, rounded = critical_value(len(rules.pockets)), np.round(statistics).astype(int)
    bars = charts.simulated(
        words, rounded, None, words("Chi-square"), edge=int(critical), include=[0, critical + 2]
    )
    figures = {
        words("Mean statistic"): trials.mean_text(statistics),
        words("Fail the test, simulated"): trials.share_text(int((statistics > critical).sum()), WHEELS),
        words("Fail the test, in theory"): chance_text(power(AMERICAN, spins, weight), 0),
    }
    chart = charts.with_mark(bars, critical, words("Critical value, {value:.1f}", value=critical))
    finding = words(
        "The chi-square statistics of {wheels:,} wheels. {spread} The critical value is {value:.1f}.",
        wheels=WHEELS,
        spread=findings.spread(rounded),
        value=critical,
    )
    return Results(figures, {finding: chart})


@explorer(
    message("{wheels:,} fair wheels, {spins} spins each", wheels=WHEELS, spins=SPINS),
    Buttons({message("Name 17 beforehand"): False, message("Pick the leader afterwards"): True}),
    random=True,
)
def hottest(words: Words, seed: str, afterwards: bool) -> Results:
    size = len(AMERICAN.pockets)
    tallies = trials.tallies(AMERICAN, SPINS, WHEELS, trials.generator(seed))
    bar = suspicious_count(SPINS, size)
    counts = tallies.max(axis=1) if afterwards else tallies[:, AMERICAN.pockets.index("17")]
    exact = any_at_least(bar, SPINS, size) if afterwards else at_least(bar, SPINS, 1 / size)
    bars = charts.simulated(words, counts, None, words("Count of the suspect number"), include=[0, 30])
    figures = {
        words("Accused, simulated"): trials.share_text(int((counts >= bar).sum()), WHEELS),
        words("Accused, exactly"): chance_text(exact, 1),
    }
    chart = charts.with_mark(bars, bar - 0.5, words("Accuse at {bar} or more", bar=bar))
    finding = words(
        "The count of the suspect number on each wheel. {spread} A wheel is accused at {bar} or more.",
        spread=findings.spread(counts),
        bar=bar,
    )
    return Results(figures, {finding: chart})
