"""The best chance of a goal within so many spins, worked backwards from the last."""

from functools import reduce
from itertools import groupby

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from roulette.play.planning import Option, Plan
from roulette.play.work import Work

MAX_WORK = 4 * 10**8  # amounts of cash, times the results of every wager, times the spins
_AS_GOOD = 1e-9  # this near to the chance with no last spin, more spins cannot matter
_SPINS_TO_SETTLE = 100  # it seldom comes that near in fewer


class _Wagers:
    """Every stake on one bet. Arrays have a row for each stake, and a column for each amount of cash."""

    def __init__(self, options: list[Option], step: int, size: int, lowest: int) -> None:
        width = max(len(option.nets) for option in options)
        nets = [[*option.nets.items(), *[(0, 0.0)] * (width - len(option.nets))] for option in options]
        self._moves = np.array([[min(net // step, size) for net, _ in row] for row in nets], np.intp).T
        self._shares = np.array([[share for _, share in row] for row in nets]).T[:, :, None]
        costs = np.array([option.cost // step for option in options], np.intp)
        self._fits = np.arange(size) >= np.maximum(costs, lowest)[:, None]
        # A stake that pays 1 to 1 may go to prison, which takes spins. It then comes back or is lost.
        self._jailed, self._lost = options[0].jailed, -costs
        wins = sum(share for net, share in options[0].nets.items() if net > 0)
        self._wins, self._loses = wins, 1 - wins - self._jailed
        self._from_prison: NDArray[np.float64] | float = 0.0
        self.work = size * self._moves.size

    def best(self, after: NDArray[np.float64], size: int) -> NDArray[np.float64]:
        """With one more spin to go. Row `size + n` of `after` has the chances after gaining n steps."""
        if self._jailed:
            not_won = self._loses * after[size + self._lost] + self._jailed * self._from_prison
            chances = self._wins * after[size - self._lost] + not_won
            self._from_prison = self._wins * after[size] + not_won
        else:
            results = zip(self._moves, self._shares, strict=True)
            chances = reduce(np.add, (share * after[size + move] for move, share in results))
        best: NDArray[np.float64] = np.max(chances, axis=0, where=self._fits, initial=0)
        return best


def best_within(plan: Plan, bankroll: int, goal: int, floor: int, spins: int) -> Work[float | None]:
    """`plan` is the best with single spots and no last spin. None if the work would pass its limit."""
    step, unhurried = plan.step, plan.chances.get(bankroll, 0.0)
    size = -(-goal // step)
    bets = [
        _Wagers(list(options), step, size, floor // step + 1)
        for _, options in groupby(plan.options, lambda option: option.bet)
    ]
    chances = np.r_[np.zeros(2 * size), np.ones(size)]  # with room to fall below nothing and to pass the goal
    after, each_spin = sliding_window_view(chances, size), sum(bet.work for bet in bets)
    for spin in range(spins):
        if chances[size + bankroll // step] >= unhurried - _AS_GOOD:
            return unhurried
        if max(spin, min(spins, _SPINS_TO_SETTLE)) * each_spin > MAX_WORK:
            return None
        yield spin / spins
        chances[size : 2 * size] = np.max([bet.best(after, size) for bet in bets], axis=0)
    return float(chances[size + bankroll // step])
