"""Each generator's answers, from its words alone. A function is given each part that earns a mark."""

import math
import re
from fractions import Fraction
from itertools import product
from statistics import mean as average

from scipy import optimize

from tests.lessons.bank.games import event_chance, mean_of, net_of_record, nets_of_round
from tests.lessons.bank.reading import numbers_in


def expected_net(one_round, many_rounds):
    rounds = many_rounds.find("You play # rounds")
    return mean_of(nets_of_round(one_round)), rounds * mean_of(nets_of_round(many_rounds))


def long_shot(read):
    return [mean_of(nets_of_round(read))]


def mean_of_bet(read, pattern):
    stake, bet = read.find(pattern)
    return mean_of(read.net(bet, stake))


def two_bets(first, second, both):
    one_spin = [mean_of_bet(read, "the net of # on @, for one spin") for read in (first, second)]
    together = mean_of_bet(both, "you put # on @, and also") + mean_of_bet(both, r"and also # on @\.")
    return *one_spin, both.find("after # spins") * together


def house_edge(read):
    """One less the share of the stake that comes back."""
    stake, bet, gain = read.find(r"You put # on @\. If you win, you gain #")
    return [1 - read.chance(bet) * (stake + gain) / stake]


def net_in_record(read):
    return [net_of_record(read)]


def fair_size(read):
    """By trying every size."""
    zeros, pays = len(re.findall("0+", read.find("marked ([0, ]+) and then"))), read.find("pay # to 1")
    covered = 1 if "a single number" in read.all else read.find("covers # numbers")
    return [size for size in range(1, 100) if covered * pays - (size + zeros - covered) == 0]


def fair_prize(read):
    loss, chance = float(read.find("you lose # unless")), float(event_chance(read))
    return [optimize.brentq(lambda gain: gain * chance - loss * (1 - chance), 0, 1e6)]


def rounding_up(one_amount, best_amount):
    """Pocket by pocket, and for the best amount by trying many."""

    def mean(read, stake):
        same, other = map(int, read.find("# red and # black"))
        divisor = {"half": 2, "a third": 3, "a quarter": 4}[read.find("you gain (half|a third|a quarter) of")]
        nets = (
            [int(read.find("you gain # times")) * stake]
            + [math.ceil(stake / divisor)] * (same - 1)
            + [-stake] * other
        )
        return Fraction(sum(nets), int(read.find("has # equally likely")))

    (best,) = [found for stake in range(1, 25) if (found := mean(best_amount, stake)) > 0]
    return mean(one_amount, int(one_amount.find("You put down #"))), best


def hundred_values(read):
    """A hundred results in the shares of the table. An unknown share gets the places that are left."""
    (_, *values), (_, *chances) = read.diagram
    table = {numbers_in(value)[0]: chance for value, chance in zip(values, chances, strict=True)}
    known = [x for x, chance in table.items() if chance != "k" for _ in range(int(100 * Fraction(chance)))]
    results = known + [x for x, chance in table.items() if chance == "k"] * (100 - len(known))
    assert len(results) == 100 and set(results) == set(table)
    return results


def table_of_values(missing, mean):
    return hundred_values(missing).count(missing.find(r"P\(X = #")) / 100, average(hundred_values(mean))


def raffle(table, mean):
    """Ticket by ticket."""
    tickets, price = table.find("sells # tickets at # each")
    large, smalls, small = table.find("large prize of #, and # others each win a small prize of #")
    prizes = [large] + [small] * int(smalls)
    nets = [prize - price for prize in prizes + [0] * (int(tickets) - len(prizes))]
    values = sorted(set(nets), reverse=True)
    assert average(nets) < 0
    return [*values, *(nets.count(value) / tickets for value in values)], average(nets)


def two_dice(read):
    dice = (range(1, int(faces) + 1) for faces in read.find("numbered 1 to #, and the second 1 to #"))
    total = read.find(r"P\(X = #")
    return [average(int(first + second == total) for first, second in product(*dice))]


def unusual_dice(table, mean):
    """The mean is from each die's own, where the working uses the table."""
    (_, *top), *rows = table.diagram
    side, top = [int(row[0].strip("*")) for row in rows], [int(face.strip("*")) for face in top]
    totals = [first + second for first, second in product(side, top)]
    assert totals == [int(cell) for row in rows for cell in row[1:]] and len(side) == len(top) == 6
    return [totals.count(int(x)) / 36 for x in table.to_fill[0][1:]], average(side) + average(top)


def insurance(claim, profit):
    premium, customers = profit.find("a premium of #"), profit.find("has # such customers")
    each = average(premium - amount for amount in hundred_values(profit))
    assert each > 0
    return average(hundred_values(claim)), customers * each


def scaled_and_shifted(read):
    """For one X that has this mean: it takes the two whole values on either side."""
    (fixed, rate), mean = read.find("costs #, plus # for each"), read.find(r"E\(X\) = #")
    low = math.floor(mean)
    return [mean_of({fixed + rate * low: low + 1 - mean, fixed + rate * (low + 1): mean - low})]
