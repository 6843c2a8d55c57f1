"""Reads a number as a person types it. The text is matched, never evaluated, and no key has a say."""

import re
import unicodedata
from fractions import Fraction
from typing import NamedTuple

from roulette.errors import refused
from roulette.lessons.answers.values import as_decimal, in_digits
from roulette.text.messages import Message, message

MAX_LENGTH = 60
EXACT_FIGURES = 15  # a number with more is shown rounded

# Each decimal mark, with the marks that group thousands beside it. The pages are in English, whose
# way comes first: "2,500" is 2500. The other is for a text that English cannot read, such as "0,474".
_NOTATIONS = [
    re.compile(rf"([1-9]\d{{0,2}}(?:{group}\d{{3}})+|\d*)(?:{point}(\d*))?")
    for point, group in ((r"\.", "[, ]"), (",", "[. ]"))
]
_GROUP_MARKS = str.maketrans("", "", ",. ")
_BARE_DECIMAL = re.compile(r"(-?[0-9]+)(?:\.([0-9]+))?(%?)")
_SYMBOLS = str.maketrans(
    {"−": "-", "\N{FRACTION SLASH}": "/", "\N{DIVISION SLASH}": "/", "÷": "/", "≈": "=", "¢": "c"}
    | {"\N{MODIFIER LETTER MINUS SIGN}": "-", "\N{HEAVY MINUS SIGN}": "-", "\N{ARABIC PERCENT SIGN}": "%"}
    | {"\N{ARABIC DECIMAL SEPARATOR}": ".", "\N{IDEOGRAPHIC FULL STOP}": ".", "·": "."}
    | dict.fromkeys("~'’\N{VARIATION SELECTOR-16}", "")
)
_RAISED = re.compile("[⁺⁻⁰¹²³⁴-⁹]+")
_ONE_SIGN_FRACTION = re.compile("[¼-¾⅐-⅞]")
_POWER_OF_TEN = re.compile(r"(?<=\d) ?[*x×·⋅] ?10 ?(?:\^|\*\*) ?(?:\(([-+−]?\d+)\)|([-+−]?\d+))")
_PRECISION = re.compile(r",? ?\(?(?:to )?(?<=[ (])\d ?(?:s\.? ?f|d\.? ?p|sig\.? figs?)\.?\)?$")
_BRACKETS = re.compile(r"(?<![\d.,)])(?<![\d.,)] )\(([^()]*)\)(?! ?[\d(,]| ?\.\d)")
_DOTS = re.compile(r"\.{2,}")
# What our questions count. Any other word could change the number, as "thousand" and "lose" do.
_COUNTED = """(?:spin|bet|stake|prediction|number|pocket|sector|red|green|black|run|time|win|wheel|spinner
    |student|player|round|roll|draw|throw|hit|coin|head|tail|basket|day|question|order|way|test|email|part
    |food|voter|seed|parcel|bulb|min|minute|hour|night|kg|ticket|token|bike|book|pet|phone|goal|heart|ace|card
    |step|degree)s?|(?:loss|toss|guess|bus|box)(?:es)?|dice|people|tries"""
_WORDS_AND_FIGURES = re.compile(r"(?=.*[a-z]{3})(?=.*\d)[^*×^+(]*")  # and no sum
_ANSWER = re.compile(
    rf"""(?:about|roughly|approx\.?|approximately)? \s* (?P<sign>[-+]|minus|negative|plus)? \s*
        (?:(?P<whole>\d+)\ (?:and\ )?(?=\d{{1,2}}\ ?/))?
        (?P<top>[\d.,][\d., ]*?(?:e[-+]?\d{{1,2}})?) \s*
        (?:(?:/|in|out\ of) \s* (?P<bottom>[\d.,][\d., ]*?)(?:th)? | (?:to|:) \s* (?:1|one))? \s*
        (?:of\ (?:an?|one|the)\ )?
        (?:(?P<percent>%|per\ ?cent) | (?P<cents>cents?|c|pence|penny|p)
          |(?P<money>chip|counter|point|dollar|pound|euro)s?
          |{_COUNTED})?
        (?:\ ?chance | \ (?:a|per|each)\ (?:spin|bet|round|dollar|point))? \ ?\.?""",
    re.VERBOSE,
)


class TypedNumber(NamedTuple):
    value: Fraction
    decimals: int | None  # how many places of `value` were given; None for a ratio
    is_fraction: bool = False  # a ratio of whole numbers, which nobody has rounded
    is_money: bool = False
    is_percentage: bool = False


def read_steps(text: str) -> list[TypedNumber]:
    """The numbers in a chain such as "p = 18/38 = 0.474", which must end in one.

    >>> [float(step.value) for step in read_steps("n = 2,500 = 2.5*10^3") + read_steps("47,4 %")]
    [2500.0, 2500.0, 0.474]
    """
    if len(text) > MAX_LENGTH:
        raise refused("An answer is one number, of at most {most} characters.", most=MAX_LENGTH)
    if bare := _BARE_DECIMAL.fullmatch(text):  # as most are. The rules below give the same, more slowly
        whole, places, percent = bare.groups("")
        decimals = len(places) + 2 * len(percent)
        return [
            TypedNumber(Fraction(int(whole + places), 10**decimals), decimals, is_percentage=bool(percent))
        ]
    if not (plain := _plain(text)):
        raise refused("Type your answer first.")
    if "±" in plain or "+/-" in plain:
        raise refused("Give one number, without the ±.")
    steps = [_number(step) for step in plain.split("=")]
    if not steps[-1] and _WORDS_AND_FIGURES.fullmatch(plain.rpartition("=")[2]):
        raise refused("Give one number in figures and no words, such as 2,500, −0.375 or 3/8.")
    if not steps[-1]:
        raise refused("Work it out to one number, written like 3/8, 0.375 or 37.5%.")
    return [step for step in steps if step]


def read_number(text: str) -> TypedNumber:
    """The one that `text` ends in."""
    return read_steps(text)[-1]


def how_read(text: str) -> Message:
    """For the student, who may have meant a comma or a point in another way.

    >>> how_read("5,763"), how_read("33 1/3%")
    ('Read as 5763.', 'Read as about 0.33333.')
    """
    value = read_number(text).value
    if as_decimal(value, EXACT_FIGURES) == value:
        return message("Read as {number}.", number=in_digits(value, EXACT_FIGURES))
    return message("Read as about {number}.", number=in_digits(value, max(5, len(str(int(value))))))


def _plain(text: str) -> str:
    """In the characters of an English keyboard, whichever one it was typed on or pasted from."""
    if not text.isascii():
        # Normalising alone would make 22 of 2², and 331/3 of 33⅓.
        text = _ONE_SIGN_FRACTION.sub(r" \g<0>", _RAISED.sub(r"^\g<0>", text))
        text = "".join(map(_plain_character, unicodedata.normalize("NFKC", text)))
    text = _POWER_OF_TEN.sub(r"e\1\2", " ".join(text.lower().split()))
    return _PRECISION.sub("", text.translate(_SYMBOLS)).strip()


def _plain_character(character: str) -> str:
    unseen, dash, digit = "Cf", "Pd", "Nd"
    plain = {unseen: "", dash: "-", digit: str(unicodedata.decimal(character, 0))}
    return plain.get(unicodedata.category(character), character)


def _number(text: str) -> TypedNumber | None:
    bare = "".join([character for character in text if unicodedata.category(character) != "Sc"])
    match = _ANSWER.fullmatch(" ".join(_DOTS.sub(" ", _BRACKETS.sub(r"\1", bare)).split()))
    if not match or not (top := _decimal(match["top"])):
        return None
    value, is_fraction = top[0], False
    hundredths = bool(match["percent"] or match["cents"])
    decimals: int | None = top[1] + 2 * hundredths
    if match["bottom"]:
        if not (bottom := _decimal(match["bottom"])):
            return None
        if not bottom[0]:
            raise refused("A fraction cannot have 0 underneath.")
        one_in = value == 1 and "/" not in bare  # "1 in 42" is a way of rounding
        value, decimals, is_fraction = value / bottom[0], None, top[1] == bottom[1] == 0 and not one_in
    if match["whole"]:
        if value >= 1:
            return None
        value += int(match["whole"])
    sign = -1 if match["sign"] in ("-", "minus", "negative") else 1
    is_money = bool(bare != text or match["cents"] or match["money"]) and not match["percent"]
    value = Fraction(sign * value.numerator, value.denominator * (100 if hundredths else 1))
    return TypedNumber(value, decimals, is_fraction, is_money, bool(match["percent"]))


def _decimal(text: str) -> tuple[Fraction, int] | None:
    """Its value, and its number of decimal places."""
    digits, _, exponent = text.strip().partition("e")
    for notation in _NOTATIONS:
        match = notation.fullmatch(digits)
        if match and any(match.groups()):
            number, places = int(digits.translate(_GROUP_MARKS)), len(match[2] or "") - int(exponent or 0)
            return Fraction(number, 10**places) if places > 0 else Fraction(number * 10**-places), places
    return None
