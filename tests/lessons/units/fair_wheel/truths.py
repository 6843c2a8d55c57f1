"""Each generator's answers, from its words alone. A function is given each part that earns a mark."""

from functools import cache

import numpy as np
from scipy import optimize, stats

from tests.lessons.bank.reading import numbers_in


def counts_and_means(read):
    shares, (size, *counts) = np.split(np.array(numbers_in(read.all)[:7], float), [3])
    assert sum(counts) == size
    return counts, size * shares / shares.sum()


def colour_test(expected, statistic, conclusion):
    place = ["red", "black", "green"].index(expected.find(r"expected count of (\w+)"))
    p_value = stats.chisquare(*counts_and_means(conclusion)).pvalue
    assert conclusion.find("is above #") == numbers_in(f"{stats.chi2.isf(0.05, 2):.2f}")[0]
    assert not 0.035 < p_value < 0.07 and min(counts_and_means(conclusion)[1]) >= 5
    return (
        counts_and_means(expected)[1][place],
        *colour_test_in_words(statistic),
        f"These counts are {'' if p_value < 0.05 else 'not '}strong evidence against the claim",
    )


def colour_test_in_words(statistic):
    return [stats.chisquare(*counts_and_means(statistic)).statistic]


def false_alarms(read):
    count, passing = read.find("tests # .* below it #%")
    return [stats.binom.mean(int(count), float(1 - passing / 100))]


def missed_bias(read):
    count, power = read.find("Each of # .* power of #%")
    return [count - stats.binom.mean(int(count), float(power / 100))]


@cache
def power_by_noncentral_chi_square(weight, spins):
    """The textbook's approximation, which is good to a few per cent here."""
    chances = np.array([weight] + [1] * 37) / (weight + 37)
    return stats.ncx2.sf(stats.chi2.isf(0.05, 37), 37, spins * 38 * ((chances - 1 / 38) ** 2).sum())


def read_the_power(read):
    weight, spins = read.find("weight of #.* on # spins")
    power = power_by_noncentral_chi_square(float(weight), int(spins))
    share = 100 * (1 - power if "pass" in read.text else power)
    return [min(read.options, key=lambda option: abs(numbers_in(option)[0] - share))]


def expected_suspects(read):
    tests, chance = numbers_in(read.text)[0], read.find("is #%") / 100
    if "wheel" in read.text:
        spins, count = map(int, read.find("spun # times.* coming up # times"))
        assert abs(stats.binom.sf(count - 1, spins, 1 / int(tests)) - chance) <= 0.0005
    return [stats.binom.mean(int(tests), float(chance))]


def bonferroni(read):
    tests, level = map(float, numbers_in(read.all))
    return [optimize.brentq(lambda each: sum([each] * int(tests)) - level / 100, 0, 1, xtol=1e-15)]
