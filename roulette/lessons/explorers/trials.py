"""Long stretches of simulated spins, and the normal curve to hold against them."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from roulette.play.streams import stream
from roulette.probability.distribution import Distribution
from roulette.probability.margins import margin_of_a_share, margin_of_error, places_to_show
from roulette.rules.settlement import held_value, settle
from roulette.rules.table import Rules
from roulette.text.messages import numeric

Ints = NDArray[np.int64]

AMERICAN = Rules.load("american")
LENGTHS = (10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000)
RUNS, POINTS = 8, 200


def generator(seed: int | str, *path: object) -> np.random.Generator:
    return np.random.default_rng(int(stream(seed, "lesson", *path).random() * 2**53))


def spin(rules: Rules, count: int, random: np.random.Generator) -> Ints:
    """Places in `rules.pockets`. More spins from the same seed begin with the same ones."""
    return np.cumsum(list(rules.weights.values())).searchsorted(
        random.random(count) * rules.total_weight, "right"
    )


def checkpoints(spins: int, points: int = POINTS) -> range:
    """About `points` evenly spaced spin counts to draw a line through, which end at `spins`.

    >>> checkpoints(10), checkpoints(1000)
    (range(1, 11), range(5, 1001, 5))
    """
    step = max(1, spins // points)
    return range(spins % step or step, spins + 1, step)


_EVERY_CHECKPOINT = np.unique(np.concatenate([checkpoints(spins) for spins in LENGTHS]))


def running_totals(seed: str, values: Ints, spins: int) -> tuple[Ints, Ints]:
    """The `checkpoints` of one of the `LENGTHS`, and each run's total of its pockets' `values` at each.

    Every length passes through the checkpoints of all the others, so longer runs begin as shorter ones do.
    """
    stops, at = _EVERY_CHECKPOINT[spins >= _EVERY_CHECKPOINT], np.array(checkpoints(spins))
    stretches = np.diff(stops, prepend=0).repeat(RUNS).reshape(-1, RUNS)
    return at, totals(values, stretches, generator(seed)).cumsum(axis=0)[stops.searchsorted(at)].T


def totals(values: Ints, spins: Ints, random: np.random.Generator) -> Ints:
    """For each number in `spins`, the total of the pockets' `values` in so many spins of the American wheel.

    It draws only how often each value came, so long stretches take no longer than short ones.
    """
    distinct, pockets = np.unique(values, return_counts=True)
    return random.multinomial(spins, pockets / len(values)) @ distinct


def tallies(rules: Rules, spins: int, wheels: int, random: np.random.Generator) -> Ints:
    """A row of counts, pocket by pocket, for each of many such wheels."""
    return random.multinomial(
        spins, [weight / rules.total_weight for weight in rules.weights.values()], size=wheels
    )


def wins(rules: Rules, bet: str) -> NDArray[np.bool_]:
    """Whether each pocket wins `bet`."""
    return np.array([pocket in rules.spots[bet].pockets for pocket in rules.pockets])


def nets(rules: Rules, stakes: Mapping[str, int]) -> Ints:
    """The net of `stakes` on each pocket, with a held stake at its fair value."""
    results = (settle(rules, stakes, pocket) for pocket in rules.pockets)
    return np.array([result.net + held_value(result.held) for result in results])


def chance_ahead(net: Distribution) -> float:
    return float(net.probability(lambda total: total > 0))


def normal_chance_ahead(net: Distribution) -> float:
    """With no continuity correction, as a student would first work it."""
    return 1 - net.normal().cdf(0)


def share_margin(hits: int, tries: int) -> float:
    return margin_of_a_share(hits / tries, tries)


def share_text(hits: int, tries: int) -> str:
    """A simulated share with its margin of error.

    >>> share_text(50, 100), share_text(0, 10_000)
    ('50.0% ± 9.8%', '0.00% ± 0.03%')
    """
    margin = share_margin(hits, tries)
    places = places_to_show(100 * margin, 1)
    return numeric(f"{hits / tries:.{places}%} ± {margin:.{places}%}")


def mean_text(values: NDArray[np.number], least_places: int = 1) -> str:
    """A simulated mean with its margin of error.

    >>> mean_text(np.array([10, 20] * 50))
    '15.0 ± 1.0'
    """
    margin = margin_of_error(float(values.std(ddof=1)) / len(values) ** 0.5)
    places = places_to_show(margin, least_places)
    return numeric(f"{values.mean():.{places}f} ± {margin:.{places}f}")
