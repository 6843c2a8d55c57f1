"""Figures as people read them. Each is a message, so `Words.of` writes it as its reader does."""

import math
from fractions import Fraction

from roulette.text.messages import Currency, Message, message, numeric, plural

_TRILLION = 10**12
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def percent(share: float | Fraction, digits: int = 1) -> Message:
    return numeric(f"{float(share):.{digits}%}".replace("-", "−"))


def money(amount: float | Fraction, currency: str, *, signed: bool = False, cents: bool = False) -> Message:
    """An amount with its currency.

    >>> money(1200, "$"), money(Fraction(-1, 19), "$"), money(35, "€", signed=True)
    ('$1,200', '−$0.05', '+€35')
    """
    size = amount if amount > 0 else 0 - amount  # never -0.0
    whole = size == int(size) and not cents
    digits = f"{int(size):,}" if whole else f"{float(size):,.2f}"
    sign = "−" if amount < 0 else "+" if signed and amount > 0 else ""
    # A fraction of a point takes the plural of 0 until it reaches 2, as French needs.
    count = int(size) if whole or size >= 2 else 0
    return plural(
        "{sign}{currency}{digits}",
        "{sign}{currency}{digits}",
        count,
        sign=sign,
        currency=Currency(currency),
        digits=numeric(digits),
    )


def chance_text(chance: float | Fraction, digits: int = 2) -> Message:
    """A percentage that never rounds a possible event to 0% or an uncertain one to 100%.

    >>> chance_text(0.5), chance_text(1 / 37_649), chance_text(0.999, 0)
    ('50.00%', '1 in 37,649', 'over 99%')
    """
    least = 10.0 ** -(digits + 2)
    if 0 < chance < least:
        return _one_in(chance)
    if 1 - least < chance < 1:
        return message("over {share}", share=percent(1 - least, digits))
    return percent(chance, digits)


def _one_in(chance: float | Fraction) -> Message:
    if chance * _TRILLION >= 1:
        return message("1 in {many}", many=numeric(f"{round(1 / chance):,}"))
    if not isinstance(chance, Fraction):  # a float this small may be mostly rounding
        return message("under 1 in a trillion")
    power, rest = divmod(math.log10(chance.denominator) - math.log10(chance.numerator), 1)
    figures, carried = f"{10**rest:.1e}".split("e")
    raised = str(int(power) + int(carried)).translate(_RAISED)
    return message("1 in {many}", many=numeric(f"{figures} × 10{raised}"))


def number_text(number: float | Fraction) -> Message:
    """A number with as many decimals as its size calls for.

    >>> number_text(-1200), number_text(1 / 19), number_text(1 / 30_000)
    ('−1,200', '0.0526', '0.0000333')
    """
    size = abs(float(number))
    digits = 0 if number == int(number) else 2 if size >= 10 else 4
    if 1 / _TRILLION < size < 0.001:
        digits = 2 - math.floor(math.log10(size))
    return numeric(f"{round(float(number), digits) + 0:,.{digits}f}".replace("-", "−"))
