"""The Martingale on red, on one zero, written plainly for each of the lab's peers.

Each simulator returns the spins made and the mean final cash.
The limit is 500, and a player who is short goes all-in.
"""

import icepool
import numba
import numpy as np
import penny_ante

LIMIT = 500
RED = 18 / 37


@numba.njit
def numba_loop(bankroll, runs, spins, generator=None):
    """It draws with `np.random.random()`, or from a NumPy `generator`, which Numba does much faster."""
    finals = np.empty(runs, np.int64)
    made = 0
    for run in range(runs):
        cash, wanted = bankroll, 1
        for _ in range(spins):
            stake = min(wanted, LIMIT, cash)
            made += 1
            won = (np.random.random() if generator is None else generator.random()) < RED
            cash += stake if won else -stake
            wanted = 1 if won else 2 * stake
            if cash == 0:
                break
        finals[run] = cash
    return made, finals.mean()


def numpy_loop(bankroll, runs, spins):
    """In 32 bits, and multiplying by true and false, which is much faster than `np.where`."""
    random = np.random.default_rng()
    cash, wanted = np.full(runs, bankroll, np.int32), np.ones(runs, np.int32)
    made = 0
    for _ in range(spins):
        stake = np.minimum(np.minimum(wanted, LIMIT), cash)
        made += np.count_nonzero(stake)
        won = random.random(runs, np.float32) < RED
        back = 2 * stake * won
        cash += back - stake
        wanted = 2 * stake - back + won
    return made, cash.mean()


def penny_ante_loop(bankroll, runs, spins):
    """Its wheel and its bets, without its table's own checks."""
    wheel = penny_ante.Wheel("EUROPEAN")
    made = total = 0
    for _ in range(runs):
        cash, wanted = bankroll, 1
        for _ in range(spins):
            stake = min(wanted, LIMIT, cash)
            bet = penny_ante.Bet.create_color_bet("red", stake)
            wheel.spin()
            returned = bet.calculate_payout(wheel.current_space)
            cash, wanted, made = cash - stake + returned, 1 if returned else 2 * stake, made + 1
            if cash == 0:
                break
        total += cash
    return made, total / runs


def icepool_exact(bankroll, goal, spins):
    """The mean final cash, as a Fraction."""

    def step(state, won):
        cash, wanted = state
        if cash == 0 or cash >= goal:
            return state
        stake = min(wanted, LIMIT, cash)
        return (cash + stake, 1) if won else (cash - stake, 2 * stake if cash > stake else 1)

    final = icepool.map(step, icepool.Die([(bankroll, 1)]), icepool.coin(18, 37), repeat=spins, star=False)
    return final.marginals[0].mean()
