"""Each generator's answers, from its words alone. A function is given each part that earns a mark."""

import math
from fractions import Fraction

from scipy import optimize, stats

from tests.lessons.bank.games import chance_ahead, mean_of, net_of_record, nets_of_round, sd_of
from tests.lessons.bank.reading import numbers_in


def standard_deviation(one_round, total):
    variance = total.find("You play # rounds") * sd_of(nets_of_round(total)) ** 2
    return sd_of(nets_of_round(one_round)), math.sqrt(variance)


def nets_of_bet(read):
    stake, bet = read.find("(?:of|put) # on @")
    return read.net(bet, stake)


def normal_estimate(wide, narrow, total, ahead):
    spins, nets = int(ahead.find("after # spins")), nets_of_bet(ahead)
    return (
        sd_of(nets_of_bet(wide)),
        sd_of(nets_of_bet(narrow)),
        math.sqrt(total.find("each of # spins") * sd_of(nets_of_bet(total)) ** 2),
        stats.norm.sf(0, float(spins * mean_of(nets)), math.sqrt(spins) * sd_of(nets)),
    )


def rough_chance(read):
    """The option that is nearest to the curve's own area, which must be near."""
    mean, sd = map(float, read.find("a mean of # and a standard deviation .SD. of #"))
    area = 100 * (stats.norm.sf if "ahead" in read.text else stats.norm.cdf)(0, mean, sd)
    nearest = min(read.options, key=lambda option: abs(float(option[:-1]) - area))
    assert abs(float(nearest[:-1]) - area) < 3
    return [nearest]


def safe_size(read):
    if "the house" in read.all:
        mean, sd = 1 / float(read.find("a mean gain of n/#")), 1
    else:
        mean, sd = map(float, read.find("a mean of # × n, and a standard deviation of # × √n"))
    z = float(read.find("the mean to equal # standard deviations"))
    return [optimize.brentq(lambda n: mean * n - z * sd * math.sqrt(n), 1, 1e7)]


def short_run(one_win, ahead):
    spins, stake, pays = (int(one_win.find(each)) for each in ("In # spins", "you put #", "pays # to 1"))
    covered = 1 if "a single number" in ahead.all else ahead.find("a group of # numbers")
    chance = float(covered / ahead.find("has # equally likely"))
    return sum([stake * pays] + [-stake] * (spins - 1)), chance_ahead(
        int(ahead.find("after # spins")), chance, pays
    )


def wins_needed(read):
    spins, pays = int(read.find("After # spins")), read.find("pays # to 1")
    return [next(wins for wins in range(spins + 1) if wins * pays - (spins - wins) > 0)]


def at_least_once(read):
    bet, spins = read.find("one win on @ in # spins")
    return [stats.binom.sf(0, int(spins), float(read.chance(bet)))]


def nets_in_record(*parts):
    return list(map(net_of_record, parts))


def variance_by_distances(table, deviation):
    values, chances = ([Fraction(row[column]) for row in table.to_fill[1:]] for column in (0, 1))
    mean = mean_of(dict(zip(values, chances, strict=True)))
    assert mean == table.find("μ = #")
    boxes = [
        box for x, p in zip(values, chances, strict=True) for box in ((x - mean) ** 2, (x - mean) ** 2 * p)
    ]
    values, chances = map(numbers_in, deviation.find(r"the values (.*), with probabilities (.*)\. Find"))
    return boxes, stats.rv_discrete(values=(list(map(int, values)), list(map(float, chances)))).std()


def variance_by_squares(read):
    values, chances = (map(Fraction, row[1:]) for row in read.diagram)
    return [sd_of(dict(zip(values, chances, strict=True))) ** 2]


def sum_of_two(read):
    return [math.hypot(*read.find("deviations of # minutes and # minutes"))]


def z_score(read):
    mean, sd = read.find("a mean of # and a standard deviation of #")
    return [(read.find("a mark of #") - mean) / sd]


def normal_areas(left, right, negative, between):
    x = stats.norm(*map(float, left.find(r"N\(#, #²")))
    low, high = map(float, between.find("# < X < #"))
    return (
        x.cdf(float(left.find("X < #"))),
        x.sf(float(right.find("X > #"))),
        x.cdf(float(negative.find("X < #"))),
        x.cdf(high) - x.cdf(low),
    )


def z_and_area_above(limit, count, mean, sd):
    total = stats.norm(float(count * mean), math.sqrt(count * sd**2))
    return stats.norm.ppf(total.cdf(float(limit))), total.sf(float(limit))


def ahead_after_many(_, read):
    return z_and_area_above(
        0, read.find("play # independent"), *read.find("mean of # and a standard deviation of #")
    )


def heavy_load(_, read):
    count, mean, sd, limit = read.find("carries # boxes.*mean of # kg.*deviation of # kg.*over # kg")
    return z_and_area_above(limit, count, mean, sd)
