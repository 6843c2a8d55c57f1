"""`Pocket`: the label that a system hears, which also answers to its number."""

import operator
from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass
from numbers import Number
from typing import Any, NoReturn


class PocketIsText(TypeError):
    """A system did arithmetic on a pocket."""


@dataclass
class _Trial:
    """While a system is on trial, pockets hash as their numbers plus `shift`."""

    shift: int
    hashed: bool = False
    matches: int = 0  # of a pocket with its number


_trial: ContextVar[_Trial | None] = ContextVar("trial", default=None)
_NOBODYS = 10**15 + 37  # a shift that leaves pockets hashing as no key does


class Pocket(str):
    """Text, because 00 is not 0. But `pocket == 17` can mean only one thing, so it is true of "17".

    >>> Pocket("0") == 0, Pocket("00") == 0, Pocket("7") in range(1, 13)
    (True, False, True)
    """

    __slots__ = ()

    def __eq__(self, other: object) -> bool:
        if isinstance(other, str) or not isinstance(other, Number):
            return str.__eq__(self, other)
        same = operator.eq(other, int(self)) and not self.startswith("00")
        if same and (trial := _trial.get()):
            trial.matches += 1
        return bool(same)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        if trial := _trial.get():
            trial.hashed = True
            return int(self) + trial.shift
        return str.__hash__(self)

    def _no_arithmetic(self, other: Any) -> NoReturn:
        raise PocketIsText

    __mod__ = __sub__ = __floordiv__ = _no_arithmetic


def sought_among_numbers(ask: Callable[[], object]) -> bool:
    """Whether `ask` looks a pocket up in a set or dict of numbers, such as `{0, 17}`.

    It would never be found there, since it cannot hash both as its text and as its number. That shows as
    more matches when pockets hash as their numbers than when they hash as nothing.
    """
    blind = _tried(ask, _NOBODYS)
    return blind.hashed and _tried(ask, 0).matches > blind.matches


def _tried(ask: Callable[[], object], shift: int) -> _Trial:
    token = _trial.set(trial := _Trial(shift))
    with suppress(Exception):  # a look-up by text fails meanwhile
        try:
            ask()
        finally:
            _trial.reset(token)
    return trial
