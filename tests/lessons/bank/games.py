"""Works out an event's chance, a game's nets, and a record's total, from a question's words alone."""

import re
from fractions import Fraction
from itertools import product

from scipy import stats

PACK = list(product("A23456789TJQK", ("hearts", "diamonds", "clubs", "spades")))
CARDS = {
    "a heart": lambda rank, suit: suit == "hearts",
    "an ace": lambda rank, suit: rank == "A",
    "a picture card": lambda rank, suit: rank in "JQK",
    "a red picture card": lambda rank, suit: rank in "JQK" and suit in ("hearts", "diamonds"),
}


def event_chance(read):
    """Of the one event that the question names, by listing a round's outcomes."""
    if "a win on" in read.all:
        return read.chance(read.find("a win on @"))
    if "a number from" in read.all:
        return read.chance(read.find(r"a number from (\d+ to \d+)"))
    if "The wheel has" in read.all:
        return read.chance(read.find("(?:of|with|give) (red|black)"))
    if "pack of 52" in read.all:
        fits = [CARDS[read.find(f"({'|'.join(CARDS)})")](*card) for card in PACK]
        assert read.find("The pack has #") == sum(fits)
    elif "a blue counter" in read.all:
        blue, yellow, white = map(int, read.find("holds # blue, # yellow and # white"))
        fits = [True] * blue + [False] * (yellow + white)
    else:
        numbers = range(1, int(read.find("numbered 1 to #")) + 1)
        if "a multiple of" in read.all:
            fits = [number % read.find("a multiple of #") == 0 for number in numbers]
        else:
            fits = [number >= read.find("a score of # or more") for number in numbers]
    return Fraction(sum(fits), len(fits))


def nets_of_round(read):
    """The chance of each net."""
    if "Otherwise you lose" not in read.all:
        stake, bet = read.find("you put # on @")
        return read.net(bet, stake)
    gain, loss = read.find(r"you gain #\. Otherwise you lose #")
    return {gain: event_chance(read), -loss: 1 - event_chance(read)}


def mean_of(nets):
    return sum(net * chance for net, chance in nets.items())


def sd_of(nets):
    """From the distances to the mean, where a working takes the mean of the squares."""
    return float(sum((net - mean_of(nets)) ** 2 * chance for net, chance in nets.items())) ** 0.5


def chance_ahead(spins, chance, pays):
    return sum(
        stats.binom.pmf([wins for wins in range(spins + 1) if wins * pays > spins - wins], spins, chance)
    )


def wins_in_record(read, bet):
    """For each spin, whether the bet won."""
    if bet in ("red", "black"):
        return [colour == bet for colour in read.colours_of_spins]
    pockets = read.pockets(bet)
    return [pocket in pockets for pocket in read.spins]


def net_of_record(read):
    stake, bet = read.find("if you put # on @ on each")
    gain, halved = max(read.net(bet, stake)), re.search(f"But on a zero, a bet on {bet} ", read.all)
    assert read.find("Here are # spins") == len(read.spins)
    return sum(
        gain if won else -stake / 2 if halved and not int(pocket) else -stake
        for pocket, won in zip(read.spins, wins_in_record(read, bet), strict=True)
    )
