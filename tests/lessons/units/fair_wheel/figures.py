import math

import numpy as np
from scipy import optimize, stats

from tests.lessons.textbook import ONE, tail


def some_number_reaches(count, spins=380):
    """By the generating function of the multinomial, in whole numbers."""
    ways = [1] + [0] * spins
    for _ in range(38):
        ways = [
            sum(math.comb(n, k) * ways[n - k] for k in range(min(n + 1, count))) for n in range(spins + 1)
        ]
    return 1 - ways[spins] / 38**spins


def failing(spins, weight, wheels=100_000):
    chances = np.array([weight] + [1] * 37) / (weight + 37)
    counts = np.random.default_rng(1).multinomial(spins, chances, wheels)
    return (stats.chisquare(counts, axis=1).pvalue < 0.05).mean()


def truth():
    named = tail(16, 380, ONE)
    needed = optimize.brentq(lambda spins: failing(round(spins), 1.5, 20_000) - 0.8, 4000, 5000, xtol=20)
    assert abs(needed - 4600) < 100 and 3 < 4600 / 60 / 24 < 4
    colours = stats.chisquare([81, 93, 16], [90, 90, 10])
    return {
        "given": "38 380 10 16 1.5 19 20 5% 18 2 190 81 93 23 1 3 4 5 6 7 8 9 11 12 13 14 17 40 95% 0.05 "
        "2,000 25 1,140 10% 1% 210 100",
        "claims": [
            f"The chance is {some_number_reaches(16):.0%}",
            f"only {named:.1%}",
            "about 4,600",
            *critical_values(),
            f"about {tail(18, 380, ONE):.0%},",
            f"that is {some_number_reaches(18):.0%}",
            f"{stats.chi2.isf(0.05, 37):.1f}",
            f"190 × 2/38 = {190 * 2 // 38}",
            f"190 × 18/38 = {190 * 18 // 38}",
            f"(81 − 90)² ÷ 90 = {(81 - 90) ** 2 / 90}",
            *table_of_terms(["Red", "Black", "Green"], [81, 93, 16], [90, 90, 10]),
            f"χ² = {colours.statistic:.1f} has a p-value of {colours.pvalue:.2f}",
            f"Since {colours.pvalue:.2f} is more",
            f"{colours.statistic:.1f}",
            *(
                f"{low}–{low + 2} | {np.diff(stats.chi2.cdf([low, low + 2], 2))[0]:.1%}"
                for low in range(0, 10, 2)
            ),
            f"10+ | {stats.chi2.sf(10, 2):.1%}",
            f"40 ÷ 4 = {40 // 4}",
            f"(13 − 10)² ÷ 10 = {(13 - 10) ** 2 / 10}",
            *table_of_terms("ABCD", [13, 7, 12, 8], [10] * 4),
            f"Here χ² = {stats.chisquare([13, 7, 12, 8]).statistic:.1f}",
            f"30% is a chance of {30 / 100}. The ratio 5 : 3 : 2 has {5 + 3 + 2} parts",
            *errors(),
            *birthdays(),
        ],
    }


def table_of_terms(names, observed, expected):
    for name, count, mean in zip(names, observed, expected, strict=True):
        yield f"{name} | {count} | {mean} | {(count - mean) ** 2 / mean:.1f}"
    yield f"Total | {sum(observed)} | {sum(expected)} | *{stats.chisquare(observed, expected).statistic:.1f}"


def critical_values():
    for freedom in range(1, 5):
        ten, five, one = stats.chi2.isf([0.1, 0.05, 0.01], freedom)
        yield f"{freedom} | {ten:.2f} | {'*' * (freedom == 2)}{five:.2f} | {one:.2f}"
    yield f"critical value is {stats.chi2.isf(0.05, 2):.2f}"
    yield f"critical value, {stats.chi2.isf(0.05, 2):.2f}"


def errors():
    power = round(failing(1140, 2), 2)
    return [
        f"2,000 × 0.05 = {2000 * 0.05:g}",
        f"Wheels | {2000 * 0.95:,g} | *{2000 * 0.05:g}",
        f"a power of {power:.0%}",
        f"1 − {power} = {1 - power:.2f}. So we expect 25 × {1 - power:.2f} = {25 * (1 - power):g} ",
        f"20 × 0.05 = {20 * 0.05:g} ",
        f"0.05 ÷ 10 = {0.05 / 10}",
        f"0.05 | {stats.binom.sf(0, 10, 0.05):.0%}",
        f"0.005 | *{stats.binom.sf(0, 10, 0.005):.1%}",
        *(f"{tests} | {stats.binom.sf(0, tests, 0.05):.0%}" for tests in (1, 5, 10, 20, 40)),
        f"8 ÷ 100 = {8 / 100}",
        f"19 ÷ 20 = {19 / 20}",
        f"No fire | {100 - 8} | *8",
        f"Fire | *{20 - 19} (type II) | 19",
    ]


def birthdays():
    counts = {"Mon": 33, "Tue": 39, "Wed": 36, "Thu": 33, "Fri": 36, "Sat": 18, "Sun": 15}
    statistic, critical = stats.chisquare(list(counts.values())).statistic, stats.chi2.isf(0.05, 6)
    assert statistic > critical
    return [
        *(f"{day} | {count}" for day, count in counts.items()),
        *(f"{day} | {(count - 30) ** 2 / 30}" for day, count in counts.items()),
        f"{sum(counts.values())} ÷ 7 = {sum(counts.values()) // 7}",
        "where E is 30",
        f"(33 − 30)² ÷ 30 = {(33 - 30) ** 2 / 30}",
        f"χ² = {statistic:.1f}",
        f"critical value as {critical:.2f}",
        f"{statistic:.1f} is more than {critical:.2f}",
    ]
