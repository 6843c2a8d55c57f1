"""Each generator's answers, from its words alone. A function is given each part that earns a mark."""

import re
from bisect import bisect
from fractions import Fraction

from scipy import stats

from tests.lessons.bank.reading import numbers_in


def size_and_hits(read):
    if "An inspector" in read.all:
        return map(int, read.find("In # spins, she counts # wins"))
    return map(int, read.find(r"sample of # of [^,]*, # "))


def null(read):
    return float(read.find("H₀: p = # against"))


def sd(chance, size):
    return stats.binom.std(size, float(chance)) / size


def worst_estimate(read):
    low, high = read.find("a number from # to #")
    wanted = read.pockets(f"the numbers {low} to {high}")
    won = [pocket in wanted for pocket in read.spins]
    return [
        max(abs(Fraction(sum(won[start : start + 10]), 10) - read.chance(wanted)) for start in (0, 10, 20))
    ]


def dots(read):
    samples, size = read.find("takes # samples, each of #")
    if "stand for" in read.text:
        return [option for option in read.options if f"proportion in one sample of {size} " in option]
    return [str(samples if "How many dots" in read.text else size)]


def exact_tail(read):
    chance, size = float(read.find("wins with chance #")), int(read.find("samples of # spins"))
    side, cut = read.find("is at (least|most) #")
    counts = [n for n in range(size + 1) if (Fraction(n, size) - cut) * (1 if side == "least" else -1) >= 0]
    return [stats.binom.pmf(counts, size, chance).sum()]


def spread_of_a_proportion(read):
    chance, size = read.find(r" is #\. In random samples of #")
    return [sd(chance, int(size))]


def margin_of_error(read):
    size, hits = size_and_hits(read)
    return [float(read.find("Use # standard errors")) * stats.sem([1] * hits + [0] * (size - hits), ddof=0)]


def meaning_of_confidence(read):
    """A true statement is about how often the method's intervals catch the truth, not about this interval."""
    (size, hits), (level, *ends) = (
        size_and_hits(read),
        read.find("The #% confidence interval runs from # to #"),
    )
    interval = stats.norm.interval(float(level / 100), hits / size, sd(hits / size, size))
    assert [f"{end:.3f}" for end in interval] == [f"{float(end):.3f}" for end in ends]

    def is_true(option):
        numbers = numbers_in(option) or [100]  # "every"
        share = 100 * numbers[1] / numbers[0] if numbers[1:] else numbers[0]
        return "this interval" not in option and share == (100 - level if "misses" in option else level)

    return filter(is_true, read.options)


def sample_size(read):
    p, target, z = read.find(r"proportion of #\..*at most #\? Use #")
    return [1 + bisect(range(1, 10_000), False, key=lambda size: z**2 * p * (1 - p) / size <= target**2)]


def z_of_a_test(read):
    size, hits = size_and_hits(read)
    count = stats.binom.stats(size, null(read))
    return [(hits - count[0]) / count[1] ** 0.5]


def p_value(read):
    return stats.chi2.sf(round(z_of_a_test(read)[0], 2) ** 2, 1)


def decision(read, level):
    start = "Reject H₀" if p_value(read) < level else "Do not reject H₀"
    return [option for option in read.options if option.startswith(start)]


def what_to_report(read):
    assert re.search(rf"p-value is {p_value(read):.2g}\. ", read.text)
    return decision(read, read.find("significance level is #%") / 100)


def interval_and_test(margin, z, two_sided, conclusion):
    level = conclusion.find("at the #% level") / 100
    return *margin_of_error(margin), *z_of_a_test(z), p_value(two_sided), *decision(conclusion, level)


interval_meaning_and_test = interval_and_test


def check_the_conditions(read):
    students, percent, size = read.find(r"has # students, and #% .* picks (?:the first )?#")
    faults = {
        "not random": "lottery" not in read.all,
        "more than 10%": size / students > 0.1,
        "fewer than 10": size * min(percent, 100 - percent) / 100 < 10,
    }
    found = [fault for fault, holds in faults.items() if holds] or ["are met"]
    return [option for option in read.options if any(each in option for each in found)]


def tail_by_the_curve(read):
    chance, size, side, cut = read.find(r" is #\. We take a random sample of # .* is (more|less) than #")
    z = round(float(cut - chance) / sd(chance, int(size)), 2)
    return [stats.norm.sf(z) if side == "more" else stats.norm.cdf(z)]


def ends_of_an_interval(read):
    (size, hits), (level, multiple) = size_and_hits(read), read.find("the #% confidence.* Use # standard")
    assert round(stats.norm.ppf(float(0.5 + level / 200)), 3) == float(multiple)
    share, error = hits / size, sd(hits / size, size)
    return [[share, error, share - float(multiple) * error, share + float(multiple) * error]]


def polls_of_two_places(read):
    """By drawing without replacement, in which the population's size does play a part."""
    share, errors = read.find("#% say yes") / 100, {}
    for name, *cells in read.diagram[1:]:
        voters, size = (int(numbers_in(cell)[0]) for cell in cells)
        errors[name] = stats.hypergeom.std(float(voters), float(voters * share), size) / size
    is_close = max(errors.values()) / min(errors.values()) < 1.01
    return ["Their margins are about the same" if is_close else min(errors, key=errors.get)]


def which_poll_to_trust(read):
    return [max(read.diagram[1:], key=lambda row: ("at random" in row[2], numbers_in(row[1])))[0]]


def state_the_hypotheses(read):
    claim, suspicion = read.find(r"claims that p is ([\d.]+)\. .* suspects that p (is less|is more|differs)")
    sign = {"is less": "<", "is more": ">", "differs": "≠"}[suspicion]
    return [f"H₀: p = {claim} and H₁: p {sign} {claim}"]


def area_for_the_alternative(read, z):
    areas = {"<": stats.norm.cdf(z), ">": stats.norm.sf(z), "≠": stats.chi2.sf(z**2, 1)}
    return areas[read.find("H₁: p (.)")]


def p_value_from_z(read):
    return [area_for_the_alternative(read, float(read.find("z = #")))]


def one_sided_test(statistic, area, conclusion):
    (z,), level = z_of_a_test(statistic), conclusion.find("level is #%") / 100
    chance = area_for_the_alternative(area, round(z, 2))
    parameter, claim, sign = conclusion.find(r"Let p be (.*?)\. We test H₀: p = (\S+) against H₁: p (.)")
    enough, side = "enough" if chance < level else "not enough", "less" if sign == "<" else "more"
    return z, chance, f"There is {enough} evidence that {parameter} is {side} than {claim}"


def type_of_error(read):
    verb, is_first = read.find(r"If it rejects H₀, it (\w+)"), "type I error" in read.text

    def fits(option):
        truth, action = option.split(". ")
        null_is_false = bool(re.search("More than|fewer than|is better", truth))
        return (verb in action, null_is_false) == (is_first, not is_first)

    return filter(fits, read.options)
