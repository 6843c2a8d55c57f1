"""Each generator's answers, from its words alone. A function is given each part that earns a mark."""

import re
from functools import cache
from itertools import count, product

import numpy as np
from scipy import stats

from tests.lessons.bank.reading import numbers_in
from tests.lessons.textbook import RED
from tests.lessons.units.streaks.figures import run_of


def hit_chance(read):
    if "A fair die" in read.all:
        faces, least = read.find(r"has # faces.* shows # or more")
        return np.mean([face >= least for face in range(1, int(faces) + 1)])
    if "A bag" in read.all:
        blue, yellow = read.find("# blue beads and # yellow")
        return float(blue / (blue + yellow))
    if "archery" in read.all:
        return float(read.find("a #% chance") / 100)
    return float(read.chance(read.find("lands on @, and")))


def run_chance(read):
    size = int(read.find("the next #"))
    return [stats.binom.pmf(size, size, hit_chance(read))]


def mixed_sequence(read):
    colours = read.find("spins are (.*), in that order").split(", ")
    assert len(colours) == read.find("the next #") and len(set(colours)) == 2
    return [np.prod([float(read.chance(colour)) for colour in colours])]


def after_a_run(read):
    """By the definition of a conditional chance."""
    size, hit = int(read.find("The last #")), hit_chance(read)
    past = [int("all hits" in read.text)] * size
    return [stats.bernoulli.pmf([*past, 1], hit).prod() / stats.bernoulli.pmf(past, hit).prod()]


def somebody_gets_a_run(read):
    students, size = map(int, read.find("Each of # students has #"))
    return [stats.binom.sf(0, students, stats.binom.pmf(size, size, hit_chance(read)))]


def at_least_one_hit(read):
    return [stats.geom.cdf(int(read.find("the next #")), hit_chance(read))]


def count_runs(start, _):
    letters = "".join(colour[0] for colour in start.colours_of_spins)
    runs = list(re.finditer(r"(.)\1*", letters))
    return max(runs, key=lambda run: len(run[0])).start() + 1, len(runs)


def chance_of_a_change(chances):
    return sum(
        chances[one] * chances[other] for one, other in product(range(len(chances)), repeat=2) if one != other
    )


def expected_runs(read):
    colours = 2 if "even chance" in read.all else int(read.find("has # colours"))
    return [
        1 + stats.binom.mean(int(read.find("in # spins")) - 1, chance_of_a_change([1 / colours] * colours))
    ]


def colour_changes(differ, runs):
    if "A bag" in differ.all:
        beads = numbers_in(differ.find("holds (.*) beads"))
        chances = [each / sum(beads) for each in beads]
    else:
        chances = [
            differ.chance(colour)
            for colour in re.findall(r"\d+ (\w+)", differ.find("marked [^:]*:([^.]*)").replace("and", ""))
        ]
    change = chance_of_a_change(chances)
    return change, 1 + sum(change for _ in range(1, int(runs.find("expect in #"))))


@cache
def median_longest_run(spins):
    return next(length for length in count() if run_of(length + 1, spins, float(RED)) <= 0.5)


def longest_run_growth(read):
    before, after = (median_longest_run(int(spins)) for spins in read.find("from # spins to #"))
    return [f"It {'grows' if after > before else 'falls'} by about {abs(after - before)}"]
