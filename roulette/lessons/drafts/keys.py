"""The right answer as a teacher types it: a number, a calculation, or a star before an option."""

import re
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from roulette.errors import RouletteError, refused
from roulette.lessons.answers.quantities import Quantity, quantity_asked_for
from roulette.lessons.answers.reading import TypedNumber, read_number
from roulette.lessons.answers.values import Number
from roulette.lessons.drafts.calculation import MAX_LENGTH, calculated
from roulette.text.number_format import ENGLISH_NUMBERS, NumberFormat

_OPERATION = re.compile(
    r"[(^!*×·⋅√+π⁰¹²³⁴-⁹]|\d\s*[-−–]|\d\s*[xXcCpP]\s*\d|[/÷].*[/÷]|pi\b|^e$|^[-\d\s/÷.]{61}"
)
# As a student's answer, 1/2*10^3 is 1/2000, and approx(34) is 34.
_ONLY_A_CALCULATION = re.compile(r"^\s*approx\(|^[^=/÷]*[/÷][^=]*[*×⋅x][^=]*$", re.IGNORECASE)
_STAR = re.compile(r"\*(?!\*)\s*")
_BULLET = re.compile(r"[-–•]\s+")
_ESCAPED = ("*", "\\", "- ", "– ", "• ")


class Key(NamedTuple):
    answer: Number
    shown_as: Quantity | None = None  # what a $ or a % says that it is

    def quantity_in(self, question: str) -> Quantity:
        return self.shown_as or quantity_asked_for(question, self.answer)


def read_key(typed: str, numbers: NumberFormat = ENGLISH_NUMBERS) -> Key:
    """A decimal is taken to be rounded. A whole number, a fraction or a calculation is taken to be exact.

    >>> [read_key(typed).answer for typed in ("0.5", "6/3", "1 - 1/6")]
    [Decimal('0.50'), 2, Fraction(5, 6)]
    """
    if _ONLY_A_CALCULATION.search(typed):
        return _calculated_key(typed, numbers)
    try:
        number = read_number(typed, numbers)
    except RouletteError:
        if not _OPERATION.search(typed):
            raise
        return _calculated_key(typed, numbers)
    # Written over 1, a whole number stays a fraction, and so allows for rounding in the working.
    answer = number.value if typed.rstrip().endswith("/1") else _as_precise_as_typed(number)
    if number.is_percentage:
        return Key(answer, "chance" if 0 <= answer <= 1 else "number")
    return Key(answer, "money" if number.is_money else None)


def _calculated_key(typed: str, numbers: NumberFormat) -> Key:
    return Key(calculated(typed.strip().removeprefix("="), numbers))


def _as_precise_as_typed(number: TypedNumber) -> Number:
    if number.decimals is not None and number.decimals > 0:
        # 0.5 is 50%, and nobody who types it means 0.45.
        places = max(number.decimals, 2) if -1 < number.value < 1 else number.decimals
        return Decimal(f"{number.value * 10**places}e-{places}") if number.value else 0
    return int(number.value) if number.value.denominator == 1 else number.value


def typed_key(answer: Number, numbers: NumberFormat = ENGLISH_NUMBERS) -> str:
    """What `read_key` reads as this very number, unless it is a fraction too long to type."""
    if isinstance(answer, Fraction):
        typed = f"{answer.numerator}/{answer.denominator}"
        return typed if len(typed) <= MAX_LENGTH else typed_key(float(answer), numbers)
    if isinstance(answer, float):
        typed = f"approx({answer!r})"
    else:
        typed = f"{answer:f}" if isinstance(answer, Decimal) else str(answer)
    return typed.replace(".", ",") if numbers.decimal == "," else typed


def read_options(typed: str) -> tuple[tuple[str, ...], str]:
    """The options, and the one with a star, if any. A backslash keeps a first star as part of an option.

    If all the others begin with a dash and a space, as they do in a lesson file, that is dropped.

    >>> read_options("Red\\n\\n* Black")
    (('Red', 'Black'), 'Black')
    """
    options, starred = [], []
    lines = list(filter(None, map(str.strip, typed.split("\n"))))
    is_list = all(_STAR.match(line) or _BULLET.match(line) for line in lines)
    for line in lines:
        star = _STAR.match(line)
        sign = star or (is_list and _BULLET.match(line))
        option = line[sign.end() :] if sign else line
        if option.startswith("\\") and option[1:].startswith(_ESCAPED):
            option = option[1:]
        if not option:
            raise refused("Put the * on the same line as the right option.")
        if option in options:
            raise refused("The option “{option}” is there twice.", option=option)
        options.append(option)
        starred += [option] if star else []
    if len(starred) > 1:
        raise refused("Put * before only one option, the right one.")
    return tuple(options), "".join(starred)


def typed_options(options: Sequence[str], answer: int | None) -> str:
    lines = [" ".join(option.split("\n")) for option in options]
    lines = [f"\\{line}" if line.startswith(_ESCAPED) else line for line in lines]
    return "\n".join(f"* {line}" if place == answer else line for place, line in enumerate(lines))
