"""The nine classic betting systems, the best possible one, and `System` for writing your own."""

from collections.abc import Hashable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from itertools import islice
from numbers import Real
from typing import Any

from roulette.errors import RouletteError, is_collection, quoted, refused, whole_number
from roulette.play.best import Best
from roulette.play.spread import Bet, chips_of
from roulette.play.system import QUIT, Result, System, Turn
from roulette.rules.settlement import net_weights, settle
from roulette.rules.table import Rules, TableLike
from roulette.text.messages import joined, message

__all__ = [
    "QUIT", "Best", "Bold", "DAlembert", "Fibonacci", "Flat", "Labouchere", "Martingale", "OscarsGrind",
    "Paroli", "Proportional", "Result", "System", "Turn", "kelly",
]  # fmt: skip

MAX_LINE = 100


class Flat(System):
    """Always one unit."""

    title = message("Flat")

    def stake(self, state: None, turn: Turn) -> int:
        return turn.unit


class _Progression(System):
    """The state is the next stake, or None for one unit."""

    def stake(self, state: int | None, turn: Turn) -> int:
        return state or turn.unit


class Martingale(_Progression):
    """Double after a loss; back to one unit after a win."""

    title = message("Martingale")

    def update(self, state: int | None, result: Result) -> int | None:
        if result.net == 0:
            return state
        return None if result.net > 0 else 2 * result.stake


class DAlembert(_Progression):
    """One unit more after a loss; one less after a win."""

    title = message("d’Alembert")

    def update(self, state: int | None, result: Result) -> int | None:
        if result.net == 0:
            return state
        stake = result.stake + (result.unit if result.net < 0 else -result.unit)
        return stake if stake > result.unit else None


class Paroli(System):
    """Double after a win; back to one unit after a loss or three wins in a row."""

    title = message("Paroli")
    start = (0, 0)  # wins in a row, next stake

    def stake(self, state: tuple[int, int], turn: Turn) -> int:
        return state[1] or turn.unit

    def update(self, state: tuple[int, int], result: Result) -> Hashable:
        if result.net == 0:
            return state
        wins = state[0] + 1
        return (wins, 2 * result.stake) if result.net > 0 and wins < 3 else self.start


class Fibonacci(System):
    """One place on along 1, 1, 2, 3, 5... after a loss; two places back after a win."""

    title = message("Fibonacci")
    start = 0

    def stake(self, place: int, turn: Turn) -> int:
        return _fibonacci(place) * turn.unit

    def update(self, place: int, result: Result) -> int:
        if result.net == 0:
            return place
        while place and _fibonacci(place) * result.unit > result.stake:  # the stake was cut
            place -= 1
        return place + 1 if result.net < 0 else max(place - 2, 0)


@dataclass(frozen=True)
class Labouchere(System):
    """Stake the line's first and last entries; a win strikes them, a loss appends the stake."""

    title = message("Labouchère")

    line: tuple[int, ...] = (1, 2, 3, 4)

    start = ()  # the line in money; empty starts again

    def __post_init__(self) -> None:
        super().__post_init__()
        entries = list(islice(self.line, MAX_LINE + 1)) if is_collection(self.line) else []
        if not 1 <= len(entries) <= MAX_LINE:
            raise refused(
                "Labouchere's line is 1 to {most} numbers, such as (1, 2, 3, 4), not {value}.",
                most=MAX_LINE,
                value=quoted(self.line),
            )
        line = tuple(whole_number(entry, message("Each entry of Labouchere's line")) for entry in entries)
        object.__setattr__(self, "line", line)

    def stake(self, state: tuple[int, ...], turn: Turn) -> int:
        line = self._current(state, turn.unit)
        return line[0] + line[-1] if len(line) > 1 else line[0]

    def update(self, state: tuple[int, ...], result: Result) -> tuple[int, ...]:
        if result.net == 0:
            return state
        line = self._current(state, result.unit)
        return line[1:-1] if result.net > 0 else (*line, result.stake)

    def _current(self, state: tuple[int, ...], unit: int) -> tuple[int, ...]:
        return state or tuple(entry * unit for entry in self.line)


class OscarsGrind(System):
    """Raise by a unit after a win, but never past what ends the series one unit ahead."""

    title = message("Oscar’s Grind")
    start = (0, 0)  # the series' net, next stake

    def stake(self, state: tuple[int, int], turn: Turn) -> int:
        return state[1] or turn.unit

    def update(self, state: tuple[int, int], result: Result) -> Hashable:
        if result.net == 0:
            return state
        series = state[0] + result.net
        if result.net < 0:
            return series, result.stake
        if series >= result.unit:
            return self.start
        enough = _stake_to_win(result.rules, self.bet, result.unit - series, result.unit)
        return series, min(result.stake + result.unit, enough)


class Bold(System):
    """The least that reaches the goal in one win, or else all the cash."""

    title = message("Bold play")

    def stake(self, state: None, turn: Turn) -> int:
        if turn.goal is None:
            raise refused("Bold play needs a goal to aim at.")
        chip = turn.rules.chip
        most = turn.cash // _chip_count(turn.rules, self.bet) // chip * chip
        return max(chip, min(most, _stake_to_win(turn.rules, self.bet, turn.goal - turn.cash, chip)))


@dataclass(frozen=True)
class Proportional(System):
    """A fixed fraction of the cash, rounded down, and at least one chip. See also `kelly`."""

    title = message("Proportional")

    fraction: float | Fraction = 0.1

    def __post_init__(self) -> None:
        super().__post_init__()
        given: object = self.fraction
        if isinstance(given, bool) or not isinstance(given, Real) or not 0 < self.fraction <= 1:
            refusal = message("The fraction must be above 0 and at most 1, not {value}.", value=quoted(given))
            hint = message("Kelly's fraction is 0 where the bet does not favour the player.")
            raise RouletteError(joined([refusal, hint if isinstance(given, Real) and given == 0 else ""]))
        object.__setattr__(self, "fraction", float(given))  # stored games hold it as JSON

    def stake(self, state: None, turn: Turn) -> int:
        chip, ratio = turn.rules.chip, as_ratio(self.fraction)
        share = turn.cash * ratio.numerator // ratio.denominator
        return max(chip, share // _chip_count(turn.rules, self.bet) // chip * chip)


def kelly(table: TableLike, bet: Bet) -> Fraction:
    """The fraction of the cash that makes it grow fastest in the long run; 0 without an advantage.

    >>> kelly(Rules.load("outlast", numbers=30), 17), kelly("european", "red")
    (Fraction(1, 280), Fraction(0, 1))
    """
    rules = Rules.load(table)
    stakes = _stakes(rules, bet, 100 * rules.chip)  # large enough that no payout is rounded
    total = sum(stakes.values())
    nets = net_weights(rules, stakes).items()
    low, high = Fraction(0), Fraction(1)
    for _ in range(80):  # bisect on the slope of the expected logarithm
        middle = (low + high) / 2
        rising = sum(weight * net / (total + middle * net) for net, weight in nets) > 0
        low, high = (middle, high) if rising else (low, middle)
    return low.limit_denominator(10**9)


CLASSIC: dict[str, type[System]] = {
    system.__name__: system
    for system in (
        Flat,
        Martingale,
        Paroli,
        DAlembert,
        Fibonacci,
        Labouchere,
        OscarsGrind,
        Bold,
        Proportional,
    )
}


@lru_cache(256)
def as_ratio(fraction: float | Fraction) -> Fraction:
    """As a float, 0.29 of 100 would round down to 28."""
    return Fraction(fraction).limit_denominator(10**9)


def _stakes(rules: Rules, bet: Bet, amount: int) -> dict[str, int]:
    return {spot: count * amount for spot, count in chips_of(rules, bet).items()}


@cache
def _fibonacci(place: int) -> int:
    return 1 if place < 2 else _fibonacci(place - 1) + _fibonacci(place - 2)


def _stake_to_win(rules: Rules, bet: Any, amount: int, step: int) -> int:
    """The least multiple of `step` on `bet` that wins `amount`, whichever of its numbers comes up."""
    return max(1, -(-amount // least_win(rules, bet, step))) * step


@lru_cache(256)
def _chip_count(rules: Rules, bet: Any) -> int:
    return sum(chips_of(rules, bet).values())


@lru_cache(256)
def least_win(rules: Rules, bet: Any, amount: int) -> int:
    stakes = _stakes(rules, bet, amount)
    covered = {pocket for spot in stakes for pocket in rules.spots[spot].pockets}
    nets = [settle(rules, stakes, pocket).net for pocket in covered]
    return min((net for net in nets if net > 0), default=1)
