"""Each generator's answers, from its words alone. A function is given each part that earns a mark."""

import re
from fractions import Fraction
from functools import cache
from itertools import count, permutations, product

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


def which_are_independent(read):
    """Each experiment's equally likely outcomes, as whether the first event and the second happen."""
    die, beads = range(1, 7), ["red", "red", "blue"]
    experiments = {
        "and a die": [(coin == "H", roll == 6) for coin, roll in product("HT", die)],
        "next roll": [(one == 6, other == 6) for one, other in product(die, die)],
        "put it back": [(one == "red", other == "red") for one, other in product(beads, beads)],
        "sixth toss": [("T" not in each[:5], each[5] == "T") for each in product("HT", repeat=6)],
        "keep it": [(one == "red", other == "red") for one, other in permutations(beads, 2)],
        "umbrella": [(True, True), (True, False), (False, False)],
        "same roll": [(roll % 2 == 0, roll == 6) for roll in die],
        "same toss": [(coin == "H", coin == "T") for coin in "HT"],
    }

    def is_independent(option):
        (outcomes,) = (np.array(each) for words, each in experiments.items() if words in option)
        return outcomes.all(axis=1).sum() * len(outcomes) == outcomes.sum(axis=0).prod()

    return list(filter(is_independent, read.options))


def four_paths(read):
    """By counting the cells of a grid of 20 by 20."""
    a, b = read.find(r"P\(A\) = #.*P\(B\) = #")
    cells = [(row < 20 * a, column < 20 * b) for row, column in product(range(20), repeat=2)]
    return [Fraction(cells.count(path), 400) for path in product((True, False), repeat=2)]


def both_happen(read):
    return four_paths(read)[:1]


def first_tree(tree, _):
    paths = four_paths(tree)
    assert [Fraction(row[1]) * Fraction(row[3]) for row in tree.to_fill] == paths
    return paths, 1 - paths[0] - paths[3]


def scoring_streak(read):
    return [stats.geom.pmf(int(read.find("the next #")) + 1, 1 - float(read.find("with #% of")) / 100)]


def parts_that_fail(read):
    fans, fails = read.find("has # cooling fans.* with chance #")
    spare = 0 if "every one" in read.all else int(fans) - 1
    return [stats.binom.sf(spare, int(fans), float(fails))]


def shared_birthday(read):
    return [stats.binom.sf(0, int(read.find("with # other people")), 1 / int(read.find("all # days")))]
