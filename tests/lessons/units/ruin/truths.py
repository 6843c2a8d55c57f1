"""Each generator's answers, from its words alone. A function is given each part that earns a mark."""

from functools import cache

import numpy as np
from scipy import linalg, stats

from roulette import Experiment, Rules, systems
from tests.lessons.bank.reading import numbers_in
from tests.lessons.textbook import RED


def walk(start, goal, win):
    """In steps of 1, until 0 or the goal: the chance of the goal, and the mean number of steps."""
    bands = np.array([[-win], [1], [win - 1]], float).repeat(goal - 1, axis=1)
    sides = np.ones((goal - 1, 2))
    sides[:, 0] = [0] * (goal - 2) + [win]
    return linalg.solve_banded((1, 1), bands, sides)[start - 1]


def survivors_mean(read):
    start, ruined = numbers_in(read.all)[:2]
    return [sum([start] * 100) / (100 - ruined)]


def fair_goal(read):
    start, other = map(int, numbers_in(read.all)[:2])
    return [walk(start, start + other if "marbles" in read.all else other, 0.5)[0]]


def ways_a_round_ends(read):
    """The net and the chance of a win on each spin in turn, and last of losing every spin."""
    bet, stake = read.find("Martingale on @: put down #")
    win, net, reached, ways = read.chance(bet), 0, 1, []
    for _ in range(int(read.find("enough for # losses"))):
        ways.append((net + stake, reached * win))
        net, reached, stake = net - stake, reached * (1 - win), 2 * stake
    return [*ways, (net, reached)]


def martingale_round(won, cost, chance, mean):
    return (
        ways_a_round_ends(won)[int(won.find("You lose # times"))][0],
        -ways_a_round_ends(cost)[-1][0],
        ways_a_round_ends(chance)[-1][1],
        sum(net * each for net, each in ways_a_round_ends(mean)),
    )


def martingale_many_rounds(cost, chance, many):
    return (
        -ways_a_round_ends(cost)[-1][0],
        ways_a_round_ends(chance)[-1][1],
        stats.binom.sf(0, int(many.find("You play # rounds")), float(ways_a_round_ends(many)[-1][1])),
    )


@cache
def table_without_a_limit():
    return Rules.load("american", max_bet=10**6)


def martingale_record(largest, final):
    """By the table's own Martingale. On the American wheel, 1 is red and 2 is not."""
    colour, first = largest.find("Martingale on @: put down #")
    pockets = [1 if each == colour else 2 for each in largest.colours_of_spins]
    system = systems.Martingale("red", int(first))
    run = Experiment(table_without_a_limit(), system, int(final.find("start with #"))).play(pockets)
    assert len(run.stakes) == len(pockets)
    return max(run.stakes), run.final


def timid_or_bold(read):
    start, goal = map(int, read.find("You take # to.* have # or nothing"))
    small, large = sorted(int(each) for each in read.find("# at a time.*?# at a time"))
    chances, totals, losses = [], [], []
    for stake in (small, large):
        chance, spins = walk(start // stake, goal // stake, float(RED))
        chances.append(chance)
        totals.append(stake * spins)
        losses.append(start - goal * chance)
    assert chances[0] < chances[1] and totals[0] > totals[1] and losses[0] > losses[1]
    assert np.isclose(losses[0] / totals[0], losses[1] / totals[1])
    if read.text.startswith("Why"):
        return [f"It puts down {'more' if read.find('Why does playing #') == small else 'less'} in total"]
    if read.text.startswith("Which"):
        return [f"${small}, because the total put down is larger"]
    return ["The mean loss, as a share of the mean total put down"]


def system_net(read):
    bet, total = read.find("amount on @ after.* puts down #")
    return [sum(net * chance for net, chance in read.net(bet, total).items())]
