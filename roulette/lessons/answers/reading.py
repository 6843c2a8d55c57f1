"""Reads a number as a person types it. The text is matched, never evaluated, and no key has a say."""

import math
import re
import unicodedata
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from roulette.errors import refused
from roulette.lessons.answers import vocabulary
from roulette.lessons.answers.digits import could_be_thousands, read_decimal
from roulette.lessons.answers.values import as_decimal, in_digits
from roulette.text.messages import Message, message
from roulette.text.number_format import ENGLISH_NUMBERS, NumberFormat

MAX_LENGTH = 60
EXACT_FIGURES = 15  # a number with more is shown rounded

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
_ACCENTED_WORD = re.compile(r"[^\W\d]{2,}|à")
_NO_ACCENTS = str.maketrans("àáâçèéêëíîïñóôùúûü", "aaaceeeeiiinoouuuu")
_INNER_APOSTROPHE = re.compile(r"(?<=\d)['’](?=\d)")
_INNER_CURRENCY = re.compile(r"\d ?[$£€] ?\d")
_WORDS_AND_FIGURES = re.compile(r"(?=.*[a-z]{3})(?=.*\d)[^*×^+(]*")  # and no sum
_NOUN = f"{vocabulary.COUNTED_IN_FRENCH_OR_SPANISH}|{vocabulary.CHANCES}"
_ANSWER = rf"""(?:{vocabulary.ABOUT})? \s* (?:(?P<minus>-|{vocabulary.MINUS})|\+|plus)? \s*
    (?:(?P<whole>\d+)\ (?:(?:and|et|y)\ )?(?=\d{{1,2}}\ ?/))?
    (?P<top>[\d.,][\d., ]*?(?:e[-+]?\d{{1,2}})?) \s*
    (?:(?:/|(?:(?P<noun>[a-zœ]+)\ (?=sur|de|entre))?(?:{vocabulary.OUT_OF})) \s*
        (?P<bottom>[\d.,][\d., ]*?)(?:th)? | {vocabulary.TO_ONE})? \s*
    (?:of\ (?:an?|one|the)\ )?
    (?:(?P<percent>%|{vocabulary.PER_CENT}) | (?P<cents>{vocabulary.CENTS}) | (?P<money>{vocabulary.MONEY})
        |{vocabulary.COUNTED}|{vocabulary.COUNTED_IN_FRENCH_OR_SPANISH})?
    (?:\ ?chance | \ ?de\ (?:{vocabulary.CHANCES}) | \ (?:{vocabulary.FOR_EACH}))?
    (?:\ ?(?:{vocabulary.ABOUT_AFTER}))? \ ?\.?"""


class TypedNumber(NamedTuple):
    value: Fraction
    decimals: int | None  # how many places of `value` were given; None for a ratio
    is_fraction: bool = False  # a ratio of whole numbers, which nobody has rounded
    is_money: bool = False
    is_percentage: bool = False


def read_steps(text: str, numbers: NumberFormat = ENGLISH_NUMBERS) -> list[TypedNumber]:
    """The numbers in a chain such as "p = 18/38 = 0.474", which must end in one.

    `numbers` is the format of the page on which it was typed.

    >>> [float(step.value) for step in read_steps("n = 2,500 = 2.5*10^3") + read_steps("47,4 %")]
    [2500.0, 2500.0, 0.474]
    """
    if len(text) > MAX_LENGTH:
        raise refused("An answer is one number, of at most {most} characters.", most=MAX_LENGTH)
    # As most are. The rules below give the same, more slowly.
    if numbers.group != "." and (bare := _BARE_DECIMAL.fullmatch(text)):
        whole, places, percent = bare.groups("")
        decimals = len(places) + 2 * len(percent)
        return [
            TypedNumber(Fraction(int(whole + places), 10**decimals), decimals, is_percentage=bool(percent))
        ]
    if numbers.decimal == ",":  # 2'5 is 2.5 in Spain, and 1'000 is 1000 in Switzerland
        text = _INNER_APOSTROPHE.sub("." if numbers.group == "." else " ", text)
    if not (plain := _plain(text)):
        raise refused("Type your answer first.")
    if "±" in plain or "+/-" in plain:
        raise refused("Give one number, without the ±.")
    steps = [_number(step, numbers) for step in plain.split("=")]
    if not steps[-1] and _WORDS_AND_FIGURES.fullmatch(plain.rpartition("=")[2]):
        raise refused("Give one number in figures and no words, such as 2,500, −0.375 or 3/8.")
    if not steps[-1]:
        raise refused("Work it out to one number, written like 3/8, 0.375 or 37.5%.")
    return [step for step in steps if step]


def read_number(text: str, numbers: NumberFormat = ENGLISH_NUMBERS) -> TypedNumber:
    """The one that `text` ends in."""
    return read_steps(text, numbers)[-1]


def how_read(text: str, numbers: NumberFormat = ENGLISH_NUMBERS) -> Message:
    """For the student, who may have meant a comma or a point in another way.

    >>> how_read("5,763"), how_read("33 1/3%")
    ('Read as 5763.', 'Read as about 0.33333.')
    """
    value = read_number(text, numbers).value
    if numbers.decimal == "," and could_be_thousands(in_digits(abs(value))):  # "1,645" would settle nothing
        low = math.floor(value)
        return message(
            "Read as {number}, which is between {low} and {high}.",
            number=in_digits(value),
            low=in_digits(low),
            high=in_digits(low + 1),
        )
    if as_decimal(value, EXACT_FIGURES) == value:
        return message("Read as {number}.", number=in_digits(value, EXACT_FIGURES))
    return message("Read as about {number}.", number=in_digits(value, max(5, len(str(int(value))))))


def _plain(text: str) -> str:
    """In the characters of an English keyboard, whichever one it was typed on or pasted from."""
    if not text.isascii():
        # Normalising alone would make 22 of 2², and 331/3 of 33⅓.
        text = _ONE_SIGN_FRACTION.sub(r" \g<0>", _RAISED.sub(r"^\g<0>", text))
        text = "".join(map(_plain_character, unicodedata.normalize("NFKC", text)))
        text = _ACCENTED_WORD.sub(lambda word: word[0].translate(_NO_ACCENTS), text.lower())
    text = _POWER_OF_TEN.sub(r"e\1\2", " ".join(text.lower().split()))
    return _PRECISION.sub("", text.translate(_SYMBOLS)).strip()


def _plain_character(character: str) -> str:
    unseen, dash, digit = "Cf", "Pd", "Nd"
    plain = {unseen: "", dash: "-", digit: str(unicodedata.decimal(character, 0))}
    return plain.get(unicodedata.category(character), character)


def _number(text: str, numbers: NumberFormat) -> TypedNumber | None:
    if numbers.decimal == "," and _INNER_CURRENCY.search(text):  # 1€50 is not 150
        return None
    bare = "".join([character for character in text if unicodedata.category(character) != "Sc"])
    match = _compiled(_ANSWER).fullmatch(" ".join(_DOTS.sub(" ", _BRACKETS.sub(r"\1", bare)).split()))
    if not match or (match["noun"] and not _compiled(_NOUN).fullmatch(match["noun"])):
        return None
    if not (top := read_decimal(match["top"], numbers)):
        return None
    value, is_fraction = top[0], False
    hundredths = bool(match["percent"] or match["cents"])
    decimals: int | None = top[1] + 2 * hundredths
    if match["bottom"]:
        if not (bottom := read_decimal(match["bottom"], numbers)):
            return None
        if not bottom[0]:
            raise refused("A fraction cannot have 0 underneath.")
        one_in = value == 1 and "/" not in bare  # "1 in 42" is a way of rounding
        value, decimals, is_fraction = value / bottom[0], None, top[1] == bottom[1] == 0 and not one_in
    if match["whole"]:
        if value >= 1:
            return None
        value += int(match["whole"])
    sign = -1 if match["minus"] else 1
    is_money = bool(bare != text or match["cents"] or match["money"]) and not match["percent"]
    value = Fraction(sign * value.numerator, value.denominator * (100 if hundredths else 1))
    return TypedNumber(value, decimals, is_fraction, is_money, bool(match["percent"]))


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    """On first use, since every kernel imports this and most answers are bare decimals."""
    return re.compile(pattern, re.VERBOSE)
