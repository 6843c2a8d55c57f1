"""What a betting system is, and what it may look at."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import FrozenInstanceError, dataclass, fields
from enum import Enum
from functools import cached_property, lru_cache, wraps
from inspect import isdatadescriptor
from typing import Any, ClassVar, Final, TypeAlias

from roulette.errors import RouletteError, refused
from roulette.play.holdings import attributes
from roulette.play.pocket import Pocket
from roulette.play.spread import Bet, Spread, bet_text
from roulette.rules.table import Rules
from roulette.text.messages import joined, message

HIT = "hit "  # starts the note that a system asked whether a bet came up

_MENDED_INIT = """\
class {name}(systems.System):
    def __init__(self, bet="red", unit=None, factor=2):
        super().__init__(bet=bet, unit=unit)  # sets self.bet and self.unit
        self.factor = factor  # a setting of your own

    def stake(self, state, turn):
        return self.factor * turn.unit"""


class Quit(Enum):
    QUIT = "QUIT"


QUIT: Final = Quit.QUIT

Stake: TypeAlias = int | tuple[Bet, int] | Mapping[Any, int] | Quit


class _Unset(str):
    """Tells the default bet from the same bet given as an argument."""


_RED = _Unset("red")


# Both views note in `_asked` what a system looks at. One that never asks for the cash moves alike at
# every cash, and one that never asks for the pocket moves alike on every loser, so the engines ask once.
@dataclass(slots=True)
class Turn:
    """What a system knows before a spin: `rules`, `unit`, `goal` and `cash`. Amounts are money."""

    rules: Rules
    unit: int
    goal: int | None
    _cash: int
    _asked: set[str]
    _floor: int = 0  # the stop-loss ends play at this cash

    @property
    def cash(self) -> int:
        self._asked.add("cash")
        return self._cash


@dataclass(slots=True)
class Result:
    """What a system hears after a spin: `rules`, `unit`, `stake`, `net`, `cash`, `pocket` and `colour`.

    `stake` is what was really placed, or 0. On a call bet or a spread, it is the money of each unit.
    """

    rules: Rules
    unit: int
    stake: int
    net: int
    _cash: int
    _pocket: str
    _asked: set[str]

    @property
    def cash(self) -> int:
        self._asked.add("cash")
        return self._cash

    @property
    def pocket(self) -> Pocket:
        self._asked.add("pocket")
        return Pocket(self._pocket)

    @property
    def colour(self) -> str:
        self._asked.add("colour")
        return self.rules.colours[self._pocket]

    def hit(self, bet: str | int) -> bool:
        """Whether one of the numbers of `bet` came up, whatever was staked."""
        self._asked.add(f"{HIT}{bet}")
        return self._pocket in covered(self.rules, str(bet))


@lru_cache(256)
def covered(rules: Rules, bet: str | int) -> frozenset[str]:
    return frozenset(pocket for spot in rules.chips(bet) for pocket in rules.spots[spot].pockets)


@dataclass(frozen=True)
class System:
    """A way to choose stakes. Subclass it, and keep all memory in a hashable state.

    `bet` names the bet, or gives the units on each of several. `unit` is an amount of money, one chip by
    default. `stake` and `update` must give the same answer to the same question, because the engines remember
    their answers.
    """

    bet: Bet = _RED
    unit: int | None = None

    start: ClassVar[Hashable] = None

    def __init_subclass__(cls, **settings: Any) -> None:
        super().__init_subclass__(**settings)
        cls.__eq__ = cls.__eq__  # type: ignore[method-assign]  # or @dataclass would write one of fields alone
        if "title" not in vars(cls):  # a variation on the Martingale must not pass for the Martingale
            cls.title = System.title  # type: ignore[method-assign]
        if "__init__" in vars(cls):
            cls.__init__ = _explaining_frozen_fields(cls.__init__)  # type: ignore[method-assign]

    def __eq__(self, other: object) -> bool:
        """Whatever `__init__` sets counts too, or a cache would give one system the answers of another."""
        if type(other) is not type(self):
            return NotImplemented
        ours, theirs = attributes(self), attributes(other)
        return ours.keys() == theirs.keys() and all(_same(ours[name], theirs[name]) for name in ours)

    def __post_init__(self) -> None:
        # A subclass that is no dataclass may still write `bet = "black"` or `unit = 5`, and mean it.
        for name, default in (("bet", _RED), ("unit", None)):
            if getattr(self, name) is default and not isdatadescriptor(written := getattr(type(self), name)):
                object.__setattr__(self, name, "red" if written is _RED else written)
        if isinstance(self.bet, Mapping):
            object.__setattr__(self, "bet", Spread(self.bet))

    def stake(self, state: Any, turn: Turn) -> Stake:
        """The money to put on `bet` (0 sits the spin out), another bet and its money, a dict of the money on
        each of several bets, or `QUIT`.
        """
        raise refused("{system} needs a method `stake(self, state, turn)`.", system=self.name)

    def update(self, state: Any, result: Result) -> Hashable:
        """The state for the next spin, or `QUIT`."""
        return state  # type: ignore[no-any-return]

    @property
    def name(self) -> str:
        """What is stored, and typed in Python."""
        return type(self).__name__

    @cached_property
    def title(self) -> str:
        """The name for a screen, which shows it with `words.of`. A subclass may write `title = "..."`."""
        return self.name

    def __str__(self) -> str:
        return message("{system} on {bet}", system=self.title, bet=bet_text(self.bet))

    def settings(self) -> dict[str, Any]:
        """The arguments that would make this system again."""
        return {field.name: getattr(self, field.name) for field in fields(self) if field.init}

    def _bets_to_check(self) -> tuple[Bet, ...]:
        """What a table must take before play starts."""
        return (self.bet,)


def _same(ours: object, theirs: object) -> bool:
    """An array's `==` gives no plain answer, so only the very same array will do."""
    try:
        return ours is theirs or bool(ours == theirs)
    except ValueError:
        return False


def _explaining_frozen_fields(init: Callable[..., None]) -> Callable[..., None]:
    @wraps(init)
    def explaining(self: System, /, *arguments: Any, **settings: Any) -> None:
        try:
            init(self, *arguments, **settings)
        except FrozenInstanceError as error:
            cause = message(
                "{system} cannot assign `self.{field}`. Pass it to `super().__init__`, like this:",
                system=type(self).__name__,
                field=frozen_field(error),
            )
            lines = _MENDED_INIT.format(name=type(self).__name__)
            raise RouletteError(joined([cause, lines], "\n\n")) from error

    return explaining


def frozen_field(error: FrozenInstanceError) -> str:
    return str(error).split()[-1].strip("'")
