"""Each generator's answers, from its words alone. A function is given each part that earns a mark."""

import re
from statistics import mean

from scipy import special, stats

from tests.lessons.bank.reading import numbers_in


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
