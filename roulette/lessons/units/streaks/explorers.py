"""A detective for made-up sequences, the longest run, and what follows one."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from roulette.lessons.explorers import charts, findings, trials
from roulette.lessons.explorers.explorer import Results
from roulette.lessons.explorers.simple import Slider, explorer
from roulette.lessons.explorers.trials import AMERICAN, LENGTHS
from roulette.lessons.units.streaks.detective import Detective
from roulette.probability.counts import chance_of
from roulette.probability.distribution import Distribution
from roulette.probability.streaks import longest_streak
from roulette.text.messages import message, numeric
from roulette.text.numbers import chance_text, percent
from roulette.text.words import Words

Hits = NDArray[np.bool_]

PLAYERS = 1000
SPINS = 500_000
LONGEST_WAIT = 10

detective = Detective()


def _red_and_black(spins: int, seed: str) -> tuple[Hits, Hits]:
    """Whether each spin is red, and whether it is black. A byte for each is quick enough for millions."""
    reds, blacks = (len(AMERICAN.spots[colour].pockets) for colour in ("red", "black"))
    places = trials.generator(seed).integers(len(AMERICAN.pockets), size=spins, dtype=np.uint8)
    return places < reds, (places >= reds) & (places < reds + blacks)


def longest_runs(hits: Hits) -> trials.Ints:
    """The most hits in a row, down each column."""
    longest = np.zeros(hits.shape[1], np.int64)
    while (reached := hits.any(axis=0)).any():
        longest += reached
        hits = hits[:-1] & hits[1:]  # where a run that is one longer begins
    return longest


def reds_after_blacks(red: Hits, black: Hits, most: int) -> list[tuple[int, int]]:
    """After at least 0, 1 and up to `most` blacks in a row: how often red came next, out of how many."""
    after = np.ones(len(red), bool)
    cases = []
    for _ in range(most + 1):
        cases.append((int(np.count_nonzero(after & red)), int(np.count_nonzero(after))))
        after = np.r_[False, (after & black)[:-1]]
    return cases


@cache
def _exact_longest(spins: int) -> Distribution:
    return charts.drawable(longest_streak(chance_of(AMERICAN, "red"), spins))


@explorer(
    message("The longest run of reds, for each of {players:,} players", players=PLAYERS),
    Slider(message("Spins"), LENGTHS[:8], 10),
    random=True,
)
def longest_run(words: Words, seed: str, spins: int) -> Results:
    red, _ = _red_and_black(spins * PLAYERS, seed)
    longest, exact = longest_runs(red.reshape(spins, PLAYERS)), _exact_longest(spins)
    chart = charts.simulated(words, longest, exact, words("Longest run of reds"), include=[0, 20])
    finding = words(
        "The longest run of reds in {spins:,} spins, simulated and exact. {spread}",
        spins=spins,
        spread=findings.spread(longest),
    )
    return Results(
        {
            words("Median"): str(exact.quantile(0.5)),
            words("5 or more, simulated"): trials.share_text(int((longest >= 5).sum()), PLAYERS),
            words("5 or more, exactly"): chance_text(exact.probability(lambda length: length >= 5), 1),
        },
        {finding: chart},
    )


@explorer(
    message("What came next, in {spins:,} spins", spins=SPINS),
    Slider(message("Blacks in a row"), range(LONGEST_WAIT + 1), 0),
    random=True,
)
def after_a_run(words: Words, seed: str, blacks: int) -> Results:
    waits, cases = range(blacks + 1), reds_after_blacks(*_red_and_black(SPINS, seed), blacks)
    shares = charts.dots(
        words("Red next, ± its margin of error"), waits, (reds / times for reds, times in cases), size=11
    )
    trace = charts.with_errors(shares, (trials.share_margin(*case) for case in cases))
    axes = {"xaxis": {"range": [-0.5, LONGEST_WAIT + 0.5]}, "yaxis": {"range": [0.3, 0.7]}}
    figures = {
        words("Times it happened"): numeric(f"{cases[-1][1]:,}"),
        words("Red came next"): trials.share_text(*cases[-1]),
    }
    chart = charts.chart(
        [trace], words("Blacks in a row just before"), words("Share of red"), charts.PERCENT, **axes
    )
    finding = words(
        "How often red came next, by the number of blacks in a row: {values}. "
        "The last error bar reaches {error} each way.",
        values=findings.points({wait: percent(reds / times) for wait, (reds, times) in enumerate(cases)}),
        error=percent(trials.share_margin(*cases[-1])),
    )
    return Results(figures, {finding: chart})
