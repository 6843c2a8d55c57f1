"""`Best`: the system with the highest possible chance of reaching the goal."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import Any

from roulette.errors import is_collection, quoted, refused
from roulette.play.spread import Bet, Spread, chips_of
from roulette.play.system import QUIT, Stake, System, Turn
from roulette.play.work import Work, finish
from roulette.rules.table import Rules
from roulette.text.messages import message

MAX_BETS = 1000


@dataclass(frozen=True, init=False, repr=False)
class Best(System):
    """One bet a spin from `bets`, by default any spot, under the table's limits and with no limit on spins.

    >>> from roulette import Experiment
    >>> round(Experiment("european", Best(), bankroll=100, goal=200).exact().p_goal, 6)
    0.489717
    """

    title = message("Best play")

    bets: tuple[Bet, ...] | None = None

    def __init__(self, bets: Iterable[Bet] | str | int | None = None) -> None:
        super().__init__()
        if isinstance(bets, str | int):
            bets = [bets]
        if bets is not None:
            listed = is_collection(bets) and not isinstance(bets, dict)
            chosen = list(islice(bets, MAX_BETS + 1)) if listed else []
            if not 1 <= len(chosen) <= MAX_BETS:
                raise refused(
                    "Give Best a list of bets, such as {example}, not {value}.",
                    example=["red", 17],
                    value=quoted(bets),
                )
            bets = tuple(Spread(bet) if isinstance(bet, dict) else bet for bet in chosen)
        object.__setattr__(self, "bets", bets)

    def stake(self, state: None, turn: Turn) -> Stake:
        if turn.goal is None:
            raise refused("Best needs a goal to aim at.")
        return _choices(turn.rules, turn.goal, self.bets, turn._floor).get(turn.cash, QUIT)

    def settings(self) -> dict[str, Any]:
        return {"bets": self.bets}

    def __str__(self) -> str:
        return self.title

    def __repr__(self) -> str:
        return f"Best(bets={self.bets!r})"

    def _bets_to_check(self) -> tuple[Bet, ...]:
        return self.bets or ()


def ceiling(
    rules: Rules, bankroll: int, goal: int, bets: Iterable[Bet] | None = None, floor: int = 0
) -> Work[float]:
    """Best's chance of reaching `goal`, with no experiment needed."""
    from roulette.play.planning import planning  # every kernel loads this module, and few need NumPy

    chosen = Best(bets).bets
    for bet in chosen or ():
        chips_of(rules, bet)
    if bankroll >= goal:
        return 1.0
    plan = yield from planning(rules, goal, chosen, floor)
    return plan.chances.get(bankroll, 0.0)


@lru_cache(16)
def _choices(rules: Rules, goal: int, bets: tuple[Bet, ...] | None, floor: int) -> dict[int, tuple[Bet, int]]:
    from roulette.play.planning import planning

    return finish(planning(rules, goal, bets, floor)).choices
