"""What a betting system is, and what it may look at."""

from collections.abc import Hashable
from dataclasses import dataclass, fields
from typing import Any, ClassVar

from roulette.rules.table import Rules


@dataclass(frozen=True, slots=True)
class Turn:
    """What a system knows before a spin. Amounts are money."""

    rules: Rules
    unit: int
    cash: int
    goal: int | None


@dataclass(frozen=True, slots=True)
class Result:
    """What a system hears after a spin. `stake` is what was really placed, or 0."""

    rules: Rules
    unit: int
    stake: int
    net: int
    cash: int
    pocket: str

    @property
    def colour(self) -> str:
        return self.rules.colours[self.pocket]


@dataclass(frozen=True)
class System:
    """A way to choose stakes. Subclass it, and keep all memory in a hashable state.

    `bet` names the bet. `unit` is an amount of money, one chip by default.
    """

    bet: str | int = "red"
    unit: int | None = None

    start: ClassVar[Hashable] = None

    def stake(self, state: Any, turn: Turn) -> int | tuple[str, int]:
        """The money to put on `bet` (0 sits the spin out), or another bet and its money."""
        raise NotImplementedError

    def update(self, state: Any, result: Result) -> Hashable:
        """The state for the next spin."""
        return state  # type: ignore[no-any-return]

    @property
    def name(self) -> str:
        return type(self).__name__

    def __str__(self) -> str:
        return f"{self.name} on {self.bet}"

    def settings(self) -> dict[str, Any]:
        """The arguments that would make this system again."""
        return {field.name: getattr(self, field.name) for field in fields(self)}
