"""Each generator's answers, from its words alone. A function is given each part that earns a mark."""

import math

from scipy import optimize, stats

from tests.lessons.bank.games import chance_ahead, mean_of, net_of_record, nets_of_round, sd_of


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
    z = float(read.find("is the mean # standard deviations"))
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
