"""The number in a key: how it is stored, and how it is written."""

from decimal import Context, Decimal
from fractions import Fraction

from roulette.text.messages import Message, numeric

# An `int` is exact. A `Decimal` was rounded by whoever typed it, to as many places as it has.
Number = int | float | Fraction | Decimal
StoredNumber = int | float | str  # "9/19" or "4.70e-1", which JSON has no types for

SHORT_FRACTION = 2000  # the most, above or below the line, in a fraction that a student would give


def stored(number: Number) -> StoredNumber:
    """
    >>> [restored(stored(number)) for number in (3, 0.5, Fraction(-20), Decimal("0.470"))]
    [3, 0.5, Fraction(-20, 1), Decimal('0.470')]
    """
    if isinstance(number, Decimal):
        return f"{number:e}"
    if not isinstance(number, Fraction):
        return number
    # Nobody types a fraction of hundreds of digits, and Python refuses to print the longest.
    return str(number) if number.denominator.bit_length() < 1000 else float(number)


def restored(number: StoredNumber) -> Number:
    if not isinstance(number, str):
        return number
    return Decimal(number) if "e" in number else Fraction(number)


def as_decimal(number: Number, figures: int = 60) -> Decimal:
    """A float is taken as it prints, so that 0.1 + 0.2 has no tail."""
    exact = Fraction(f"{number:.15g}") if isinstance(number, float) else Fraction(number)
    return Context(prec=figures).divide(exact.numerator, exact.denominator)


def is_short_fraction(number: Number) -> bool:
    return isinstance(number, Fraction) and max(abs(number.numerator), number.denominator) <= SHORT_FRACTION


def written(answer: Number) -> Message:
    """An answer as a key gives it: to four significant figures, after its fraction if that is short.

    >>> written(Fraction(-1, 19)), written(2500), written(0.0447959), written(Fraction(1, 4))
    ('−1/19 ≈ −0.05263', '2,500', '0.0448', '1/4 = 0.25')
    """
    if isinstance(answer, Decimal):
        decimal = f"{answer:,f}"
    elif answer == int(answer):
        decimal = f"{int(answer):,}"
    elif not -1000 < answer < 1000:
        decimal = f"{float(answer):,.1f}"
    else:
        decimal = f"{float(answer):.4g}"
    if is_short_fraction(answer) and answer != int(answer):
        decimal = f"{answer} {'=' if Fraction(decimal.replace(',', '')) == answer else '≈'} {decimal}"
    return numeric(decimal.replace("-", "−"))


def briefly(answer: Number) -> Message:
    """In one form, for a small box: the decimal, unless only a short fraction is exact.

    >>> briefly(Fraction(1, 5)), briefly(Fraction(1, 3)), briefly(Fraction(3, 8)), briefly(2500)
    ('0.2', '1/3', '0.375', '2,500')
    """
    return numeric(written(answer).split(" ≈ ")[0].split(" = ")[-1])


def in_digits(number: Number, figures: int = 15) -> Message:
    """With nothing between the thousands, so that it reads the same in any country.

    >>> in_digits(900_000), in_digits(Fraction(-1, 19), 5), in_digits(2.5e-30)
    ('900000', '−0.052632', '2.5e−30')
    """
    decimal = as_decimal(number, figures).normalize()
    return numeric(format(decimal, "f" if abs(decimal.adjusted()) < 15 else "e").replace("-", "−"))
