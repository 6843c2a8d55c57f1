"""The one system behind every recipe from the form."""

from collections.abc import Mapping
from dataclasses import dataclass

import msgspec

from roulette.play.system import Result, System, Turn
from roulette.text.messages import message


class Reaction(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """What a result does to the stake. `by` is money to add or subtract, or a whole factor."""

    action: str = "keep"
    by: int = 0

    def applied(self, stake: int, first: int, least: int) -> int:
        match self.action:
            case "reset":
                return first
            case "add":
                return stake + self.by
            case "subtract":
                return max(stake - self.by, least)
            case "multiply":
                return stake * self.by
        return stake


@dataclass(frozen=True)
class OwnSystem(System):
    """What a recipe makes. The state is the next stake (0 for the first) and the run so far."""

    after_win: Reaction = Reaction()  # noqa: RUF009 (it is frozen)
    after_loss: Reaction = Reaction()  # noqa: RUF009
    wait: int = 0
    wait_for: str | None = None

    title = message("Your own")
    start = (0, 0)

    @property
    def name(self) -> str:
        return self.title

    @property
    def bet_names(self) -> list[str | int]:
        return list(self.bet) if isinstance(self.bet, Mapping) else [self.bet]

    def stake(self, state: tuple[int, int], turn: Turn) -> int:
        amount, run = state
        return (amount or turn.unit) if run == self.wait else 0

    def update(self, state: tuple[int, int], result: Result) -> tuple[int, int]:
        amount, run = state
        if result.net:
            reaction = self.after_win if result.net > 0 else self.after_loss
            amount = reaction.applied(result.stake, result.unit, result.rules.chip)
        run = min(run + 1, self.wait) if self.wait and self._continues_run(result) else 0
        return 0 if amount == result.unit else amount, run

    def _continues_run(self, result: Result) -> bool:
        if self.wait_for is not None:
            return result.hit(self.wait_for)
        return not any(map(result.hit, self.bet_names))
