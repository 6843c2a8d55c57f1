"""Each generator's answers, from its words alone. A function is given each part that earns a mark."""

import re
from functools import cache
from statistics import mean

import pytest
from scipy import special, stats

from tests.lessons.bank.conclusions import conclusion_among
from tests.lessons.bank.reading import numbers_in

binomial = cache(stats.binom)  # making one takes a millisecond


def chance(read):
    """Of a win, in any of the stories."""
    if "bets on" in read.all:
        return float(read.chance(read.find("bets on @ at every spin")))
    if "A fair die" in read.all:
        sides, least = map(int, read.find("has # sides.*? shows # or more"))
        return stats.randint.sf(least - 1, 1, sides + 1)
    if "quiz" in read.all:
        return 1 / int(read.find("has # options, and one is right"))
    return float(read.find("#%") / 100)


def asked(read):
    return map(int, numbers_in(read.text))


def mean_of_counts(read):
    bet = read.find("bets on @ every time")
    if bet in ("red", "black", "white"):
        won = [colour == bet for colour in read.colours_of_spins]
    else:
        won = [pocket in read.pockets(bet) for pocket in read.spins]
    rows = [won[start : start + 10] for start in range(0, len(won), 10)]
    assert [len(rows)] == list(asked(read))
    return [mean(map(sum, rows))]


def exactly(read):
    wins, trials = asked(read)
    return [stats.binom.pmf(wins, trials, chance(read))]


def at_least_two(read):
    wins, trials = asked(read)
    return [stats.binom.sf(wins - 1, trials, chance(read))]


def spread_of_a_count(read):
    return [stats.binom.std(*asked(read), chance(read))]


def orders_and_chances(orders, exact, at_least, spread):
    wins, trials = asked(orders)
    return special.comb(trials, wins), *exactly(exact), *at_least_two(at_least), *spread_of_a_count(spread)


def first_win(read):
    return [stats.geom.pmf(*asked(read), chance(read))]


def long_wait(read):
    return [stats.geom.sf(*asked(read), chance(read))]


def further_wait(read):
    """By the definition of a conditional mean, so as not to assume that a wait has no memory."""
    (gone,), p = asked(read), chance(read)
    further = range(1, 1500)
    chances = stats.geom.pmf([gone + each for each in further], p)
    return [chances @ further / chances.sum()]


def chance_and_mean_of_a_wait(first, further):
    return *first_win(first), *further_wait(further)


def shape_of_a_count(read):
    chances = dict(
        zip(
            ("red", "dozen 1", "17"),
            read.find("red wins with chance #, dozen 1 with #, and 17 with #"),
            strict=True,
        )
    )

    def skew(option):
        bet, spins = re.fullmatch("Wins on (.*) in (.*) spins", option).groups()
        return abs(stats.binom.stats(int(spins.replace(",", "")), float(chances[bet]), moments="s"))

    ranked = sorted(read.options, key=skew, reverse="lopsided" in read.text)
    assert not 2 / 3 < skew(ranked[0]) / skew(ranked[1]) < 3 / 2, "too alike to tell apart by eye"
    return ranked[:1]


def which_is_binomial(read):
    def is_binomial(option):
        has_fixed_trials, is_win_or_loss = "until" not in option, "total score" not in option
        is_independent = not re.search("dealt from one pack|none put back", option)
        return has_fixed_trials and is_win_or_loss and is_independent and "further away" not in option

    return [option for option in read.options if is_binomial(option) != ("not binomial" in read.text)]


def count_and_wait(count, wait):
    return *exactly(count), *first_win(wait)


@cache
def under_the_claim(read):
    """The distribution of X. Any table that comes with it is checked too."""
    n, p = int(read.find("(?:plants|on|asks|checks) # ")), float(read.find("#%") / 100)
    count = binomial(n, p)
    (_, heading), *rows = read.diagram
    values, listed = [int(x.lstrip("*")) for x, _ in rows], [float(chance) for _, chance in rows]
    if heading == "P(X ≤ x)":
        assert listed == pytest.approx(count.cdf(values), abs=0.000051)
    else:
        assert listed == pytest.approx(count.pmf(values), abs=0.00051)
    return count


def look_up(read, *values):
    """P(X ≤ x) for each, which a student must be able to find in the table."""
    assert set(values) <= {int(x) for x, _ in read.diagram[1:]}
    return stats.binom.cdf(values, *under_the_claim(read).args)


def cumulative_table(below, above, between):
    last = int(below.find("X is (?:at most|less than) #")) - ("less than" in below.text)
    first = int(above.find("X is (?:at least|more than) #")) + ("more than" in above.text)
    least, most = asked(between)
    look_up(between, least - 1, most)
    assert least < most
    inside = under_the_claim(between).pmf(range(least, most + 1)).sum()
    return *look_up(below, last), *(1 - look_up(above, first - 1)), inside


def sides_and_alpha(read):
    sides = {"higher": ["greater"], "lower": ["less"], "different": ["less", "greater"]}
    return sides[read.find(r"whether p is (\w+)")], float(read.find("significance level is #%") / 100)


def one_tailed_test(hypotheses, p_value, conclusion):
    (n, p), result = under_the_claim(p_value).args, int(p_value.find("result is X = #"))
    sides, alpha = sides_and_alpha(p_value)
    tail, side = min((stats.binomtest(result, n, p, side).pvalue, side) for side in sides)
    look_up(p_value, result - (side == "greater"))
    assert ("twice" in p_value.text) == (len(sides) == 2)
    assert abs(len(sides) * tail / alpha - 1) > 0.1, "on a knife's edge"
    sign, in_words = {"greater": (">", "more than"), "less": ("<", "less than")}[side]
    sign, in_words = ("≠", "not") if sides[1:] else (sign, in_words)
    concluded = conclusion_among(conclusion, len(sides) * tail < alpha)
    assert concluded.endswith(f"is {in_words} {p}")
    return f"H₀: p = {p}, H₁: p {sign} {p}", len(sides) * tail, concluded


two_tailed_test = one_tailed_test


@cache
def region_of(read):
    """For each tail, the results that would be rejected."""
    count, (sides, alpha) = under_the_claim(read), sides_and_alpha(read)
    results, limit = range(count.args[0] + 1), alpha / len(sides)
    tails = {"less": count.cdf(results), "greater": count.sf([x - 1 for x in results])}
    assert all(abs(tails[side] / limit - 1).min() > 0.1 for side in sides), "on a knife's edge"
    return {side: [x for x in results if tails[side][x] <= limit] for side in sides}


def critical_values(read):
    """The table must show the entries on both sides of each."""
    edges = {side: max(tail) if side == "less" else min(tail) for side, tail in region_of(read).items()}
    for side, edge in edges.items():
        look_up(read, *((edge, edge + 1) if side == "less" else (edge - 2, edge - 1)))
    return list(edges.values())


def actual_level(read):
    return under_the_claim(read).pmf([x for tail in region_of(read).values() for x in tail]).sum()


def critical_region(edge, level):
    assert ("X ≥ c" in edge.text) == ("higher" in edge.all)
    return *critical_values(edge), actual_level(level)


written_test = critical_region


def two_tailed_region(edges, level):
    return critical_values(edges), actual_level(level)


def region_in_a_picture(read):
    (region,) = region_of(read).values()
    assert [int(x[1:]) for x, _ in read.diagram if x.startswith("*")] == region
    return [conclusion_among(read, read.find("result is X = #") in region)]
