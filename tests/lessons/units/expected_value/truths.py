"""Each generator's answers, from its words alone. A function is given each part that earns a mark."""

import math
import re
from fractions import Fraction

from scipy import optimize

from tests.lessons.bank.games import event_chance, mean_of, net_of_record, nets_of_round


def expected_net(one_round, many_rounds):
    rounds = many_rounds.find("You play # rounds")
    return mean_of(nets_of_round(one_round)), rounds * mean_of(nets_of_round(many_rounds))


def long_shot(read):
    return [mean_of(nets_of_round(read))]


def mean_of_bet(read, pattern):
    stake, bet = read.find(pattern)
    return mean_of(read.net(bet, stake))


def two_bets(first, second, both):
    one_spin = [mean_of_bet(read, "expected net of # on @, for one spin") for read in (first, second)]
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
    return mean(one_amount, int(one_amount.find("expected net of # in this game"))), best
