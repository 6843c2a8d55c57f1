"""The one exception that users see, and the checks on numbers that every layer shares."""

import reprlib
from collections.abc import Iterable, Sequence
from decimal import Decimal
from numbers import Integral, Rational, Real
from typing import Any, TypeGuard

from roulette.text.messages import message

# Far beyond any lesson, and small enough that SQLite and JavaScript hold every payout exactly.
MAX_AMOUNT = 10**12
MAX_REAL = 1e100  # so that a variance fits a float


class RouletteError(ValueError):
    """A refusal. The message names the cause, and nothing has changed."""


def refused(template: str, /, **values: object) -> RouletteError:
    """The error for one `message`. The template must be a literal, so that Babel finds it."""
    return RouletteError(message(template, **values))


class _AsPeopleWriteIt(reprlib.Repr):
    """Python's `repr`, but with every number in plain figures, whatever its type and wherever it lies."""

    def repr1(self, value: Any, level: int) -> str:
        if isinstance(value, Rational) and not isinstance(value, Integral):
            return self._fraction(int(value.numerator), int(value.denominator), level)
        if isinstance(value, Decimal):  # few functions take one, so its type may be the fault
            return f"Decimal {self.repr_str(str(value), level)[1:-1]}"
        if type(value).__module__ == "numpy" and getattr(value, "ndim", None) == 0:
            return str(value) if isinstance(value, Real) else super().repr1(value.item(), level)
        return super().repr1(value, level)

    def _fraction(self, top: int, bottom: int, level: int) -> str:
        if bottom == 1:
            return self.repr_int(top, level)
        if 10**6 % bottom == 0 and abs(top) < MAX_AMOUNT:  # most likely typed as a decimal
            return f"{Decimal(top) / bottom:f}"
        return f"{self.repr_int(top, level)}/{self.repr_int(bottom, level)}"


def quoted(value: object) -> str:
    """A user's value for a message, cut short if it is long.

    >>> from fractions import Fraction
    >>> quoted([Fraction(25), Fraction(5, 2), Fraction(1, 3), "red"])
    "[25, 2.5, 1/3, 'red']"
    """
    try:
        return _AsPeopleWriteIt().repr(value)
    except ValueError:  # a number with more digits than Python will print
        return "..."


def as_text(value: object) -> str:
    """A name or a label as a user gave it: 17 and "17" are the same."""
    try:
        return str(value)
    except ValueError:
        return quoted(value)


def is_collection(value: object) -> TypeGuard[Iterable[Any]]:
    """Text is not one, nor is an array of no dimensions, though both claim to be. It may have no end."""
    return (
        isinstance(value, Iterable) and not isinstance(value, str | bytes) and getattr(value, "ndim", 1) != 0
    )


def one_of(value: object, name: str, choices: Sequence[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        listed = ", ".join(map(repr, choices))
        raise refused(
            "`{name}` must be one of {choices}, not {value}.", name=name, choices=listed, value=quoted(value)
        )
    return value


def real_number(value: Any, what: str) -> float:
    """A finite number of any type as a float, or a refusal that starts with `what`."""
    if isinstance(value, bool) or not isinstance(value, Real) or value != value:
        raise refused("{what} must be a number, not {value}.", what=what, value=quoted(value))
    if (
        isinstance(value, Rational) and abs(int(value.numerator)) // int(value.denominator) > MAX_REAL
    ) or abs(float(value)) > MAX_REAL:
        raise refused("{what} is too large.", what=what)
    return float(value)


def whole_number(value: Any, what: str, least: int = 1, most: int = MAX_AMOUNT) -> int:
    """`value` as an int, or a refusal that starts with `what`, which is a message."""
    if type(value) is int and least <= value <= most:
        return value
    if _is_whole(value):
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise refused("{what} must be a whole number, not {value}.", what=what, value=quoted(value))
    number = int(value)
    if number < least:
        raise refused(
            "{what} must be at least {least:,}, not {value}.", what=what, least=least, value=quoted(number)
        )
    if number > most:
        raise refused("{what} must be at most {most:,}.", what=what, most=most)
    return number


def _is_whole(value: object) -> bool:
    if isinstance(value, Rational):
        return value.denominator == 1 and not isinstance(value, bool)
    return isinstance(value, Real) and float(value).is_integer()
