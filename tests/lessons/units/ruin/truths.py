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


def first_step(read):
    """The two chances that it gives must be true as well."""
    p, goal = float(read.find("p = #")), int(read.find("your goal of #"))
    lower, below, higher, above = read.find(r"G\(#\) = # and G\(#\) = #")
    for state, given in ((lower, below), (higher, above)):
        assert abs(walk(int(state), goal, p)[0] - given) < 0.00051
    assert lower + 1 == read.find(r"Find G\(#") == higher - 1
    return [p * above + (1 - p) * below]


def short_walk(from_two, ruin):
    p, goal = float(ruin.find("p = #")), int(ruin.find("your goal of #"))
    return walk(int(from_two.find(r"find G\(#")), goal, p)[0], 1 - walk(
        int(ruin.find("start with #")), goal, p
    )[0]


def deuce(read):
    """Two wins in a row, after any number of pairs of rallies that are shared."""
    p = float(read.find("p = #"))
    return [sum((2 * p * (1 - p)) ** pairs * p**2 for pairs in range(60))]


def unfair_goal(_, read):
    pockets, reds, start, stake, goal = read.find(
        "has # equally.* and # of them.*with #, and put #.*stop at #"
    )
    k, n = int(start / stake), int(goal / stake)
    return (k, n, (pockets - reds) / reds), walk(k, n, float(reds / pockets))[0]


def firm_reserves(read):
    start, step, p, goal = read.find("reserves of #.*gains # with chance #.*its reserves reach #")
    return [1 - walk(int(start / step), int(goal / step), float(p))[0]]


def next_spin(read):
    return [read.find("any of # different") / read.find("has # equally")]
