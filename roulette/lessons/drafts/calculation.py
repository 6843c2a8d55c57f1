"""Works out a calculation that a teacher typed, such as 1-(37/38)^10. It is parsed, and never run."""

import math
import re
from collections.abc import Callable
from fractions import Fraction

from roulette.errors import RouletteError, quoted, refused
from roulette.lessons.answers.digits import read_decimal, respelled
from roulette.text.number_format import ENGLISH_NUMBERS, NumberFormat

MAX_LENGTH = 200
MOST_DEPTH = 20
MOST_BITS = 40_000  # above or below the line, at any step. (37/38)^5000 has 26,000
MOST_COUNTED = 2000  # the largest n of n!, C(n,r) and P(n,r)
SMALLEST, LARGEST = Fraction(1, 10**100), 10**100  # the size of a result other than 0

# An `int` until something is divided, and a `float` only once a step has no exact value.
Value = int | Fraction | float

_SIGNS = str.maketrans("×⋅÷−–[]", "**/--()")
_RAISED_DIGITS = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")
_RAISED = re.compile("⁻?[⁰¹²³⁴-⁹]+")
_TOKEN = re.compile(r"(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+)(?:e[-+]?[0-9]{1,3})?|[a-z]+|\S")
_TIMES = re.compile(r"(?<![a-z])x(?![a-z])")
_AS_ON_A_CALCULATOR = re.compile(r"(?<![\w.])([0-9]+) ?([cp]) ?([0-9]+)(?![0-9.])")  # 10C3
_NUMBER = re.compile(r"\.?[0-9]")
_TWO_COUNTS = re.compile(r"(?<![a-z])((?:[cp]|n[cp]r) ?\( ?[0-9]+),(?=[0-9]+ ?\))", re.IGNORECASE)
_WITH_MARKS = re.compile(r"[0-9]+(?:[.,][0-9]+)+")


def calculated(typed: str, numbers: NumberFormat = ENGLISH_NUMBERS) -> Value:
    """
    >>> calculated("C(4,2) × (1/2)^4"), calculated("5!"), calculated("sqrt(2)")
    (Fraction(3, 8), 120, 1.4142135623730951)
    """
    if len(typed) > MAX_LENGTH:
        raise refused("Keep a calculation to {most} characters.", most=MAX_LENGTH)
    if numbers.decimal == ",":
        typed = _with_decimal_points(typed, numbers)
    plain = _RAISED.sub(lambda power: f"^({power[0].translate(_RAISED_DIGITS)})", typed.lower())
    plain = _AS_ON_A_CALCULATOR.sub(r"\2(\1,\3)", _TIMES.sub(" * ", plain))
    parser = _Parser(_TOKEN.findall(plain.translate(_SIGNS).replace("**", "^")))
    try:
        value = parser.sum()
    except ZeroDivisionError:
        raise refused("The calculation divides by 0.") from None
    except OverflowError:
        raise _out_of_range() from None
    parser.expect("")
    if value and not SMALLEST <= abs(Fraction(value)) <= LARGEST:
        raise _out_of_range()
    return value


def _with_decimal_points(typed: str, numbers: NumberFormat) -> str:
    """C and P need two numbers, so the comma of C(10,3) is no decimal mark in any language."""
    typed = _TWO_COUNTS.sub(r"\1;", typed)
    for number in _WITH_MARKS.findall(typed):
        read_decimal(number, numbers)  # which refuses one that could mean two things
    return respelled(typed, numbers, ENGLISH_NUMBERS)


class _Parser:
    """Each method reads one level of the order of operations, and returns its value."""

    def __init__(self, tokens: list[str]) -> None:
        self._unread = ["", *reversed(tokens)]  # "" is the end
        self._depth = 0

    def sum(self) -> Value:
        value = self._product()
        while sign := self._take("+", "-"):
            term = self._product()
            value = _checked(value + term if sign == "+" else value - term)
        return value

    def expect(self, token: str) -> None:
        if (found := self._unread[-1]) != token:
            if found in ("(", "√") or found.isalnum() or _NUMBER.match(found):
                raise refused("Put * or another sign before {piece}.", piece=quoted(found))
            raise _unexpected(found)
        self._unread.pop()

    def _take(self, *tokens: str) -> str:
        return self._unread.pop() if self._unread[-1] in tokens else ""

    def _product(self) -> Value:
        value = self._signed_power()
        while sign := self._take("*", "/"):
            factor = self._signed_power()
            result = value * factor if sign == "*" else Fraction(1) * value / factor
            value = _checked(result, may_be_zero=not (value and factor))
        return value

    def _signed_power(self) -> Value:
        is_negative, is_root = self._take("+", "-") == "-", self._unread[-1] == "√"
        value = self._with_suffix()
        if self._take("^"):
            if is_root:
                raise refused("A power after √ has two meanings. Write sqrt(2)^3 or sqrt(2^3).")
            if is_negative and self._is_even_next():
                raise refused("A power after a minus sign has two meanings. Write (-2)^2 or -(2^2).")
            sign = -1 if self._take("+", "-") == "-" else 1
            value = _power(value, sign * self._with_suffix())
            if self._take("^"):
                raise refused("A power of a power has two meanings. Write (2^3)^2 or 2^(3^2).")
        return -value if is_negative else value

    def _is_even_next(self) -> bool:
        """Whether the power may be even. A spreadsheet then gives -2^2 the other sign than a textbook."""
        return not (self._unread[-1].isdigit() and self._unread[-1][-1] in "13579")

    def _with_suffix(self) -> Value:
        value = self._operand()
        if self._take("!"):
            return _checked(math.factorial(_counted(value)))
        return value * Fraction(1, 100) if self._take("%") else value

    def _operand(self) -> Value:
        token = self._unread[-1]
        if _NUMBER.match(token):
            self._unread.pop()
            return int(token) if token.isdigit() else Fraction(token)
        if self._take(*_CONSTANTS):
            return _CONSTANTS[token]
        if self._take("√"):
            root = _square_root(self._operand())
            if self._unread[-1] in ("!", "%"):
                raise refused("Put brackets around what √ is the root of.")
            return root
        if self._take(*_OF_ONE):
            return _checked(_OF_ONE[token](*self._bracketed(1)))
        if self._take(*_OF_TWO):
            things, taken = map(_counted, self._bracketed(2))
            if taken > things:
                raise refused("In C(n,r) and P(n,r), r cannot be more than n.")
            return _checked(_OF_TWO[token](things, taken))
        if token == "(":
            return self._bracketed(1)[0]
        raise _unexpected(token)

    def _bracketed(self, count: int) -> list[Value]:
        if not self._take("("):
            raise refused("A function needs brackets, as in sqrt(2) or C(10,3).")
        self._depth += 1
        if self._depth > MOST_DEPTH:
            raise refused("Keep to {most} brackets inside one another.", most=MOST_DEPTH)
        values = [self.sum()]
        if count == 2:
            if not self._take(",", ";"):
                raise refused("C and P take two numbers, as in C(10,3).")
            values.append(self.sum())
        self.expect(")")
        self._depth -= 1
        return values


def _unexpected(token: str) -> RouletteError:
    if token == "":
        return refused("The calculation stops too soon. Is a number or a bracket missing?")
    if token == ",":
        return refused("In a calculation, write decimals with a point, and thousands with no comma.")
    return refused(
        "{piece} is not understood there. Use numbers, brackets, + − * / ^ ! %, sqrt, C(n,r) and P(n,r).",
        piece=quoted(token),
    )


def _out_of_range() -> RouletteError:
    return refused("The calculation has a number that is too large or too small.")


def _checked(value: Value, may_be_zero: bool = True) -> Value:
    """Where a step cannot give 0, a 0 is a float that became too small."""
    fits = math.isfinite(value) if isinstance(value, float) else _bits(value) <= MOST_BITS
    if not fits or not (value or may_be_zero):
        raise _out_of_range()
    return value


def _bits(value: int | Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())


def _counted(value: Value) -> int:
    if value != int(value) or not 0 <= value <= MOST_COUNTED:
        raise refused("!, C and P take whole numbers from 0 to {most:,}.", most=MOST_COUNTED)
    return int(value)


def _power(base: Value, exponent: Value) -> Value:
    if base == exponent == 0:
        raise refused("0^0 has no agreed value.")
    is_whole = exponent == int(exponent)
    if base < 0 and not is_whole:
        raise refused("A negative number has no root here.")
    if is_whole and not isinstance(base, float) and _bits(base) * abs(int(exponent)) <= MOST_BITS:
        exact: Value = (base if exponent >= 0 else Fraction(base)) ** int(exponent)
        return exact
    return _checked(float(base) ** float(exponent), may_be_zero=not base)


def _square_root(value: Value) -> Value:
    if not isinstance(value, float) and value >= 0:
        root = Fraction(math.isqrt(value.numerator), math.isqrt(value.denominator))
        if root * root == value:
            return int(root) if isinstance(value, int) else root
    return _power(value, 0.5)


def _logarithm(value: Value) -> float:
    if float(value) <= 0:
        raise refused("Only a positive number has a logarithm.")
    return math.log(value)


_CONSTANTS = {"pi": math.pi, "π": math.pi, "e": math.e}
_OF_ONE: dict[str, Callable[[Value], Value]] = {
    "sqrt": _square_root,
    "exp": lambda power: _checked(math.exp(power), may_be_zero=False),
    "ln": _logarithm,
    "approx": float,  # for a key that students reach by rounded steps, so that 34 need not be met exactly
}
_OF_TWO: dict[str, Callable[[int, int], int]] = {
    "c": math.comb,
    "ncr": math.comb,
    "p": math.perm,
    "npr": math.perm,
}
