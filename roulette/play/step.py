"""The one pure step of a betting system: limits, settlement and stopping.

Live play, the exact engine and the simulator all call `decide` and then `resolve`.
"""

import math
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from numbers import Real
from typing import Any, Literal, NamedTuple

from roulette.errors import MAX_AMOUNT, RouletteError, quoted, refused
from roulette.play.mistakes import failure, private_copy
from roulette.play.pocket import Pocket
from roulette.play.spread import Spread, chips_of
from roulette.play.system import QUIT, Result, System, Turn
from roulette.rules.settlement import NOTHING, held_value, settle
from roulette.rules.table import Rules, Stakes
from roulette.text.messages import message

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
    amount: int  # the stake as the system hears it; on a call bet or a spread, the money of each unit
    state: Hashable  # the system's state, after any reset


class Shape(NamedTuple):
    chips: Stakes  # how many units a bet puts on each spot
    total: int
    limit: int  # the most that each unit may be worth


class Wish(NamedTuple):
    """What a system asks for, before the limit and the cash have their say."""

    shape: Shape
    amount: int  # of each unit
    in_money: bool = False  # it gave a dict of money, so it hears the total


class _InPrison(NamedTuple):
    """The state while a stake is in prison. The system hears of that spin once, when it is all settled."""

    state: Hashable
    stake: int
    net: int


_HASHABLE_BETS = str, int, Spread
_SIT_OUT = Wish(Shape(NOTHING, 0, 0), 0)


@dataclass(frozen=True)
class Strategy:
    """A system at a table, with what to do when its stake is too big."""

    rules: Rules
    system: System
    goal: int | None = None
    when_short: str = "all-in"
    when_over_limit: str = "cap"
    floor: int = 0  # play quits at or below this cash
    _shapes: dict[object, Shape] = field(default_factory=dict, init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        if not isinstance(self.system, System):
            raise refused(
                "{value} is not a betting system such as systems.Flat('red').", value=quoted(self.system)
            )
        object.__setattr__(self, "system", private_copy(self.system))
        for bet in self.system._bets_to_check():
            chips_of(self.rules, bet)
        _ = self.unit
        for setting, first in (("when_short", "all-in"), ("when_over_limit", "cap")):
            value = getattr(self, setting)
            if not isinstance(value, str) or value not in (first, "reset", "quit"):
                raise refused(
                    "`{setting}` must be '{first}', 'reset' or 'quit', not {value}.",
                    setting=setting,
                    first=first,
                    value=quoted(value),
                )

    @cached_property
    def unit(self) -> int:
        unit = self.system.unit
        return self.rules.chip if unit is None else self.rules.whole_chips(unit, message("The unit stake"))

    def start(self, cash: int) -> Position:
        return Position(cash, self.system.start)

    def decide(self, position: Position, asked: set[str] | None = None) -> Wager | Stop:
        """The chips for the next spin, or why play stops.

        `asked` gains "cash" unless the answer holds for any cash between the floor and the goal that covers
        the stakes.
        """
        asked = set() if asked is None else asked
        cash, state, held = position
        if self.goal is not None and cash >= self.goal:
            asked.add("cash")
            return "goal"
        if held:
            return Wager(NOTHING, 0, state)
        if cash < self.rules.chip or cash <= self.floor:
            asked.add("cash")
            return "ruin" if cash < self.rules.chip else "quit"
        wager = self._fit(state, cash, asked)
        if wager == "reset":
            wager = self._fit(self.system.start, cash, asked)
        return wager if isinstance(wager, Wager) else "quit"

    def resolve(
        self, position: Position, wager: Wager, pocket: str, asked: set[str] | None = None
    ) -> Position:
        """The position after `pocket` comes up. `asked` gains what the system looked at."""
        asked = set() if asked is None else asked
        prison = dict(position.held) if position.held else NOTHING
        net, held = settle(self.rules, wager.stakes, pocket, prison)
        cash, state, stake = position.cash + net, wager.state, wager.amount
        if isinstance(state, _InPrison):
            net += state.net
            stake, state = state.stake, state.state
        if held:
            return Position(cash, _InPrison(state, stake, net), tuple(held.items()))
        if not cash:  # nothing more can happen, so every way of losing it all is one position
            asked.add("cash")
            return self.start(0)
        result = Result(self.rules, self.unit, stake, net, cash, pocket, asked)
        try:
            return Position(cash, self.system.update(state, result))
        except RouletteError:
            raise
        except Exception as error:
            raise failure(self.system, "update", error) from error

    def wish(self, state: Hashable, cash: int, asked: set[str]) -> Wish | None:
        """None if the system quits."""
        turn = Turn(self.rules, self.unit, self.goal, cash, asked, self.floor)
        try:
            wanted = QUIT if state is QUIT else self.system.stake(state, turn)
        except RouletteError:
            raise
        except Exception as error:
            raise failure(self.system, "stake", error) from error
        if type(wanted) is not int:
            if wanted is QUIT:
                return None
            if isinstance(wanted, Mapping):
                return self._wish_in_money(wanted)
        bet, amount = wanted if isinstance(wanted, tuple) and len(wanted) == 2 else (self.system.bet, wanted)
        amount = self._whole(amount)
        return Wish(self.shape(bet), amount) if amount else _SIT_OUT

    def shape(self, bet: object) -> Shape:
        if isinstance(bet, Pocket):
            bet = str(bet)
        elif not isinstance(bet, _HASHABLE_BETS):
            bet = Spread(chips_of(self.rules, bet))
        if (shape := self._shapes.get(bet)) is None:
            rules, chips = self.rules, chips_of(self.rules, bet)
            rules.check(dict.fromkeys(chips, rules.chip))
            limit = (rules.max_bet or MAX_AMOUNT) // max(chips.values()) // rules.chip * rules.chip
            if len(self._shapes) > 10_000:  # a system may make a new spread at every spin
                self._shapes.clear()
            shape = self._shapes[bet] = Shape(chips, sum(chips.values()), limit)
        return shape

    def _fit(self, state: Hashable, cash: int, asked: set[str]) -> Wager | str:
        if (wish := self.wish(state, cash, asked)) is None:
            return "quit"
        (chips, count, limit), amount, in_money = wish
        if not amount:
            return Wager(NOTHING, 0, state)
        if amount > limit:
            if self.when_over_limit != "cap":
                return self.when_over_limit
            amount = limit
        if amount * count > cash:
            asked.add("cash")
            if self.when_short != "all-in":
                return self.when_short
            amount = cash // count // self.rules.chip * self.rules.chip
        if not amount:
            return "quit"
        stakes = {spot: each * amount for spot, each in chips.items()}
        return Wager(stakes, amount * count if in_money else amount, state)

    def _wish_in_money(self, wanted: Mapping[Any, Any]) -> Wish:
        """As the smallest spread in the same proportions, so that it can be cut down whole."""
        money = {bet: amount for bet, given in wanted.items() if (amount := self._whole(given))}
        if not money:
            return _SIT_OUT
        each = math.gcd(*money.values())
        return Wish(self.shape(Spread({bet: amount // each for bet, amount in money.items()})), each, True)

    def _whole(self, amount: Any) -> int:
        if type(amount) is int and amount >= 0 and not amount % self.rules.chip:
            return amount
        if isinstance(amount, Real) and amount == 0:
            return 0
        return self.rules.whole_chips(amount, message("The stake of {system}", system=self.system.title))
