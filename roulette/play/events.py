"""A game's log. These frozen records are all that a store needs to bring a game back."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, TypeAlias

from roulette.rules.table import Stakes

Ending = Literal["ruin", "outlasted", "left"]


@dataclass(frozen=True, slots=True)
class SeatResult:
    """One seat's part in a spin. `cash` and `held` are as the spin left them."""

    stakes: Stakes
    net: int
    cash: int
    held: Stakes


@dataclass(frozen=True, slots=True, repr=False)
class Spin:
    number: int  # from 1
    pocket: str
    colour: str
    plays: tuple[SeatResult, ...]  # the player's, then each computer player's
    expected: Fraction  # the player's expected net, before the ball fell

    @property
    def net(self) -> int:
        """The change in the player's cash."""
        return self.plays[0].net

    @property
    def bets(self) -> Stakes:
        return self.plays[0].stakes

    def __repr__(self) -> str:
        return f"<Spin {self.number}: {self.pocket} {self.colour}, net {self.net:+}>"


@dataclass(frozen=True, slots=True)
class TopUp:
    amount: int


@dataclass(frozen=True, slots=True)
class Leave:
    """The player walked away."""


Event: TypeAlias = Spin | TopUp | Leave
