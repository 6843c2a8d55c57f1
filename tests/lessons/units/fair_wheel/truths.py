"""Each generator's answers, from its words alone. A function is given each part that earns a mark."""

import re
from functools import cache

import numpy as np
from scipy import optimize, stats

from tests.lessons.bank.conclusions import conclusion_among
from tests.lessons.bank.reading import numbers_in


def counts_and_means(read):
    shares, (size, *counts) = np.split(np.array(numbers_in(read.all)[:7], float), [3])
    assert sum(counts) == size
    return counts, size * shares / shares.sum()


def colour_test(expected, statistic, conclusion):
    place = ["red", "black", "green"].index(expected.find(r"expected count of (\w+)"))
    p_value = stats.chisquare(*counts_and_means(conclusion)).pvalue
    assert conclusion.find("critical value of χ² is #") == numbers_in(f"{stats.chi2.isf(0.05, 2):.2f}")[0]
    assert not 0.035 < p_value < 0.07 and min(counts_and_means(conclusion)[1]) >= 5
    return (
        counts_and_means(expected)[1][place],
        *colour_test_in_words(statistic),
        conclusion_among(conclusion, p_value < 0.05),
    )


def colour_test_in_words(statistic):
    return [stats.chisquare(*counts_and_means(statistic)).statistic]


def false_alarms(read):
    count, level = read.find("tests # .* at the #% significance")
    return [stats.binom.mean(int(count), float(level / 100))]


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


def observed_and_expected(read):
    observed = np.array(re.findall(r"(\d+) for", read.find(r"The observed counts are ([^.]*)")), int)
    assert re.search(rf"(sample of|rolls it) {observed.sum()} ", read.all)
    shares = np.array(re.findall(r"(\d+)% (?!sig)", read.all) or [1] * len(observed), int)
    expected = observed.sum() * shares / shares.sum()
    assert len(expected) == len(observed) and expected.min() >= 5 and observed.min() > 0
    return observed, expected


def claimed_percentages(hypotheses, table, summary, conclusion):
    (stated,) = (
        each for each in hypotheses.options if re.match("H₀:[^.]* (are right|are equally|is fair)", each)
    )
    observed, expected = observed_and_expected(table)
    boxes = []
    for (_, count, *cells), seen, mean in zip(table.to_fill[1:], observed, expected, strict=True):
        assert int(count) == seen
        for cell, value in zip(cells, (mean, (seen - mean) ** 2 / mean), strict=True):
            if cell == "?":
                boxes.append(value)
            else:
                assert abs((expected[0] if cell == "the same" else float(cell)) - value) < 1e-9
    test, freedom = stats.chisquare(observed, expected), len(observed) - 1
    alpha = float(summary.find("at the #% significance") / 100)
    degrees, values = map(numbers_in, summary.find("values for (.*) degrees of freedom are (.*)"))
    assert [f"{float(each):.2f}" for each in values] == [
        f"{stats.chi2.isf(alpha, int(each)):.2f}" for each in degrees
    ]
    critical = stats.chi2.isf(alpha, freedom)
    assert freedom in degrees and abs(test.statistic / critical - 1) > 0.1
    return (
        stated,
        boxes,
        (test.statistic, freedom, round(critical, 2)),
        conclusion_among(conclusion, test.pvalue < alpha),
    )


fair_die = days_of_the_week = claimed_percentages


def critical_value(read):
    categories, level = read.find("its # flavours.* at the #%")
    (_, *levels), *rows = read.diagram
    for freedom, *values in rows:
        assert values == [f"{stats.chi2.isf(int(each[:-1]) / 100, int(freedom)):.2f}" for each in levels]
    assert str(categories - 1) in [row[0] for row in rows]
    return [round(stats.chi2.isf(float(level / 100), int(categories) - 1), 2)]


def decide_by_p_value(read):
    p_value, level = read.find("p-value of #. The significance level is #%")
    assert not 0.85 < 100 * p_value / level < 1.15
    return [conclusion_among(read, p_value < level / 100)]


def name_the_error(read):
    null_is_true = read.find(r"H₀ is that .*? is ([\w ]*)\.") in read.text.split(".")[0]
    rejects = bool(re.search("sounds|blocks|says that the patient is ill|says “guilty", read.text))
    if null_is_true != rejects:
        return ["A right decision"]
    return ["A type I error" if rejects else "A type II error"]


def smoke_alarm(type_one, power):
    def share_that_sound(read, truth):
        (_, *results), *rows = read.diagram
        (counts,) = (list(map(int, counts)) for name, *counts in rows if name == truth)
        return counts[results.index("Alarm sounds")] / sum(counts)

    return share_that_sound(type_one, "No fire"), share_that_sound(power, "Fire")
