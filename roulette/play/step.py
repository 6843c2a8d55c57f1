"""The one pure step of a betting system: limits, settlement and stopping.

Live play, the exact engine and the simulator all call `decide` and then `resolve`.
"""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from roulette.play.system import Result, System, Turn
from roulette.rules.errors import MAX_AMOUNT, RouletteError, quoted
from roulette.rules.settlement import NOTHING, held_value, settle
from roulette.rules.table import Rules, Stakes

Stop = Literal["goal", "ruin", "quit"]


class Position(NamedTuple):
    """Everything that decides what happens next. Hashable."""

    cash: int
    state: Hashable
    held: tuple[tuple[str, int], ...] = ()

    @property
    def worth(self) -> int:
        """The cash if play stopped now."""
        return self.cash + held_value(dict(self.held))


class Wager(NamedTuple):
    stakes: Stakes  # the money on each spot
    amount: int  # the system's stake; on a call bet, the money of each chip
    state: Hashable  # the system's state, after any reset


@dataclass(frozen=True)
class Strategy:
    """A system at a table, with what to do when its stake is too big."""

    rules: Rules
    system: System
    goal: int | None = None
    when_short: str = "all-in"
    when_over_limit: str = "cap"

    def __post_init__(self) -> None:
        if not isinstance(self.system, System):
            raise RouletteError(f"{quoted(self.system)} is not a betting system such as systems.Flat('red').")
        self.rules.stakes({self.system.bet: self.unit})
        for setting, first in (("when_short", "all-in"), ("when_over_limit", "cap")):
            if (value := getattr(self, setting)) not in (first, "reset", "quit"):
                raise RouletteError(f"`{setting}` must be '{first}', 'reset' or 'quit', not {quoted(value)}.")

    @property
    def unit(self) -> int:
        return self.rules.chip if self.system.unit is None else self.system.unit

    def start(self, cash: int) -> Position:
        return Position(cash, self.system.start)

    def decide(self, position: Position) -> Wager | Stop:
        """The chips for the next spin, or why play stops."""
        if self.goal is not None and position.cash >= self.goal:
            return "goal"
        if position.held:
            return Wager(NOTHING, 0, position.state)
        if position.cash < self.rules.chip:
            return "ruin"
        wager = self._fit(position.state, position.cash)
        if wager == "reset":
            wager = self._fit(self.system.start, position.cash)
        return wager if isinstance(wager, Wager) else "quit"

    def resolve(self, position: Position, wager: Wager, pocket: str) -> Position:
        """The position after `pocket` comes up."""
        net, held = settle(self.rules, wager.stakes, pocket, dict(position.held))
        cash = position.cash + net
        if held:
            return Position(cash, wager.state, tuple(held.items()))
        # A system hears of an imprisoned bet once, when it is freed or lost.
        imprisoned = sum(amount for _, amount in position.held)
        result = Result(self.rules, self.unit, wager.amount or imprisoned, net - imprisoned, cash, pocket)
        return Position(cash, self.system.update(wager.state, result))

    def _fit(self, state: Hashable, cash: int) -> Wager | str:
        rules, chip = self.rules, self.rules.chip
        wanted = self.system.stake(state, Turn(rules, self.unit, cash, self.goal))
        bet, amount = wanted if isinstance(wanted, tuple) else (self.system.bet, wanted)
        if not amount:
            return Wager(NOTHING, 0, state)
        chips = rules.chips(bet)
        limit = (rules.max_bet or MAX_AMOUNT) // max(chips.values())
        for most, setting in ((limit, self.when_over_limit), (cash // sum(chips.values()), self.when_short)):
            if amount > most:
                if setting in ("reset", "quit"):
                    return setting
                amount = most // chip * chip
        if not amount:
            return "quit"
        amount = rules.whole_chips(amount, f"The stake of {self.system.name}")
        return Wager({spot: count * amount for spot, count in chips.items()}, amount, state)
