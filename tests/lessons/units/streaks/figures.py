from itertools import combinations, groupby, permutations, product

import numpy as np
from scipy import stats

from tests.lessons.textbook import RED, tail


def run_of(length, spins, chance):
    """By a Markov chain on the length of the current run."""
    step = np.zeros((length + 1, length + 1))
    step[:length, 0], step[length, length] = 1 - chance, 1
    step[range(length), range(1, length + 1)] = chance
    return np.linalg.matrix_power(step, spins)[0, length]


def median_run(spins):
    return next(length for length in range(spins) if run_of(length + 1, spins, RED) <= 0.5)


def runs():
    lengths = [len(list(run)) for _, run in groupby("RRBRRRBB")]
    changes, of_four = stats.binom.mean(20, [1 / 2, 3 / 4])
    pockets = "R" * 18 + "B" * 18 + "GG"
    differ = np.mean([one != other for one, other in product(pockets, repeat=2)])
    return [
        f"Length | {' | '.join(map(str, lengths))} |",
        f"20 × 1/2 = {changes:g} changes",
        f"1 + {changes:g} = {1 + changes:g} runs",
        f"1 + 20 × 1/2 = {1 + changes:g}",
        f"1 + 20 × 3/4 = {1 + of_four:g}",
        f"match with chance {1 - differ:.4f}",
        f"1 − {1 - differ:.4f} = {differ:.4f}",
        f"1 + 10 × {differ:.4f} = {1 + 10 * differ:.3f} runs",
        *(f"({count}/38)² | {stats.binom.pmf(2, 2, count / 38):.5f}" for count in (18, 2)),
        f"Longest run of reds | {' | '.join(str(median_run(spins)) for spins in (50, 100, 200, 400))}",
        f"add only {median_run(400) - median_run(50)} to the median",
        f"The chance is {run_of(5, 100, RED):.0%}",
        f"the chance is {run_of(7, 7, RED):.2%}",
        f"(18/38)³ = {run_of(3, 3, RED):.3f}",
        f"18/38 | *{run_of(3, 3, RED):.3f}",
    ]


def error_bars():
    claims = [f"chance of about {RED:.0%}"]
    for cases in (10_000, 1000, 100):
        low, high = stats.norm.interval(0.95, 0.47, stats.bernoulli.std(0.47) / cases**0.5)
        claims.append(f"{cases:,} | 47% ± {high - 0.47:.0%} | {low:.0%} to {high:.0%}")
    return [*claims, f"47% ± 3% means “probably between {47 - 3}% and {47 + 3}%”"]


def two_events():
    outcomes = list(product("HT", range(1, 7)))
    both = sum(coin == "H" and roll >= 5 for coin, roll in outcomes)
    after_red = [second for first, second in permutations("RRRBB", 2) if first == "R"]
    (go_go, go_stop), (stop_go, stop_stop) = np.outer([0.6, 1 - 0.6], [0.9, 1 - 0.9])
    return [
        f"2/6 = {both}/{len(outcomes)}",
        f"{len(outcomes)} equally likely outcomes, and {both} of them",
        f"now {4 * after_red.count('R') / len(after_red):g}/4",
        f"0.9 | {go_go:.2f}",
        f"0.1 | *{go_stop:.2f}",
        f"0.9 | {stop_go:.2f}",
        f"0.9 | *{stop_go:.2f}",
        f"0.1 | {stop_stop:.2f}",
        f"0.6 × 0.1 = {go_stop:.2f}",
        f"0.4 × 0.9 = {stop_go:.2f}",
        f"{go_stop:.2f} + {stop_go:.2f} = {1 - go_go - stop_stop:.2f}",
    ]


def at_least_one():
    six, heads = tail(1, 4, 1 / 6), tail(5, 5, 1 / 2)
    somebody = tail(1, 40, heads)
    return [
        f"(5/6)⁴ = {1 - six:.3f}",
        f"1 − {1 - six:.3f} = {six:.3f}",
        *(f"{rolls} | {tail(1, rolls, 1 / 6):.3f}" for rolls in range(2, 13, 2)),
        f"(1/2)⁵ = {heads:g}",
        f"1 − {heads:g} = {1 - heads:g}",
        f"{1 - heads:g}⁴⁰ = {1 - somebody:.3f}",
        f"1 − {1 - somebody:.3f} = {somebody:.3f}",
    ]


def away_from_the_wheel():
    def any_two(people):
        return 1 - np.prod(1 - np.arange(people) / 365)

    return [
        f"0.9⁴ × 0.1 = {stats.geom.pmf(5, 0.1):.4f}",
        f"1 − 0.9³ = {tail(1, 3, 0.1):.3f}",
        f"0.1³ = {tail(3, 3, 0.1):.3f}",
        f"(364/365)²² = {tail(1, 22, 1 / 365):.3f}",
        f"make {len(list(combinations(range(23), 2)))} pairs",
        *(
            f"{people} | {tail(1, people - 1, 1 / 365):.0%} | {'*' * (people == 23)}{any_two(people):.0%}"
            for people in (10, 23, 50)
        ),
    ]


def truth():
    assert RED**7 < 1 / 100
    return {
        "given": "1 2 3 4 5 6 10 11 18 19 20 21 22 23 38 40 50 100 200 364 365 400 90% 95% 0.1 0.4 0.6 0.9",
        "claims": [*runs(), *error_bars(), *two_events(), *at_least_one(), *away_from_the_wheel()],
    }
