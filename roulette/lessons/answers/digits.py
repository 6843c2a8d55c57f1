"""What the commas, points and spaces in a typed number mean. That depends on where it was typed."""

import re
from fractions import Fraction

from roulette.errors import RouletteError, refused
from roulette.text.messages import numeric
from roulette.text.number_format import NumberFormat

_WITH_POINT, _WITH_COMMA = (
    re.compile(rf"([1-9]\d{{0,2}}(?:{group}\d{{3}})+|\d*)(?:{point}(\d*))?")
    for point, group in ((r"\.", "[, ]"), (",", "[. ]"))
)
_GROUP_MARKS = str.maketrans("", "", ",. ")
_WITH_MARKS = re.compile(r"(?P<whole>\d+(?:(?:[.,]|\s(?=\d{3}))\d+)*)[.,](?P<last>\d+)")
_ONE_POINT_THEN_THREE = re.compile(r"[1-9]\d{0,2}\.\d{3}")


def read_decimal(text: str, numbers: NumberFormat) -> tuple[Fraction, int] | None:
    """Its value, and its number of decimal places.

    The page's own decimal mark comes first. The other is for a text that it cannot read, such as "0,474" in
    English, or a calculator's "0.474" in French.
    """
    digits, _, exponent = text.strip().partition("e")
    could_be_either = could_be_thousands(digits)
    if could_be_either and numbers.group == "." and not exponent:
        raise refused(
            "Do you mean {whole} or {decimal}? Type it in one of those two ways.",
            whole=digits.replace(".", ""),
            decimal=numeric(digits),
        )
    comma_first = numbers.decimal == "," and not could_be_either
    for notation in (_WITH_COMMA, _WITH_POINT) if comma_first else (_WITH_POINT, _WITH_COMMA):
        match = notation.fullmatch(digits)
        if match and any(match.groups()):
            number, places = int(digits.translate(_GROUP_MARKS)), len(match[2] or "") - int(exponent or 0)
            return Fraction(number, 10**places) if places > 0 else Fraction(number * 10**-places), places
    return None


def respelled(text: str, old: NumberFormat, new: NumberFormat) -> str:
    """With nothing between the thousands, and the `new` decimal mark.

    >>> respelled("1,645/1,000 = 1.645", NumberFormat(), NumberFormat(decimal=",", group="."))
    '1645/1000 = 1,645'
    """

    def number(found: re.Match[str]) -> str:
        try:
            read = read_decimal(re.sub(r"\s", " ", found[0]), old)
        except RouletteError:
            read = None
        if not read:
            return found[0]
        mark = "" if not read[1] else "," if new.decimal == "," else "."
        return re.sub(r"\D", "", found["whole"]) + mark + found["last"]

    return _WITH_MARKS.sub(number, text)


def could_be_thousands(digits: str) -> bool:
    """Whether a decimal, written with a point, looks like a whole number of another region."""
    return bool(_ONE_POINT_THEN_THREE.fullmatch(digits))
