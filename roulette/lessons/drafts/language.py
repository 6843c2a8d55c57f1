"""`WrittenIn`: the language of a draft, which says what "2,500" means in its keys wherever it is opened."""

import re
from typing import Self

import msgspec

from roulette.text.catalogues import ENGLISH, SHIPPED, is_file
from roulette.text.number_format import ENGLISH_NUMBERS, NumberFormat
from roulette.text.words import Words

# The ways in which a typed number can be read, each by the example that a lesson file gives of it.
NUMBER_FORMATS = {
    "1,234.5": ENGLISH_NUMBERS,
    "1 234,5": NumberFormat(decimal=",", group=" "),
    "1.234,5": NumberFormat(decimal=",", group="."),
}
_THREE_AFTER_A_MARK = re.compile(r"(?<![\d.,])[1-9]\d{0,2}([.,])\d{3}(?![.,]?\d)")


class WrittenIn(msgspec.Struct, frozen=True):
    """It never names a .po file, which may be gone by the time that the draft is opened."""

    language: str = ENGLISH  # as in `Words`, or the code of a language that we do not ship
    numbers: str = ""  # a key of `NUMBER_FORMATS`, if the language is not one of ours

    @classmethod
    def of(cls, words: Words) -> Self:
        language = words.language_in_force
        return cls(words.code, example_of(words.number_format)) if is_file(language) else cls(language)

    @property
    def number_format(self) -> NumberFormat:
        return NUMBER_FORMATS[self.numbers] if self.numbers else Words(language=self.language).number_format

    def wording(self, neutral: bool, console: Words) -> Words:
        """In which our texts were copied. A console that has the same language from a file knows them."""
        if self.numbers and self.language == console.code:
            return Words(neutral, console.language_in_force)
        return Words(neutral, self.language if self.language.partition("-")[0] in SHIPPED else ENGLISH)


def example_of(numbers: NumberFormat) -> str:
    return "1,234.5" if numbers.decimal != "," else "1.234,5" if numbers.group == "." else "1 234,5"


def read_otherwise(typed: str, numbers: NumberFormat) -> str:
    """The first number that would not be read in this format as it is in English, if there is one.

    >>> [read_otherwise("0,474; 1.645; 2,500", numbers) for numbers in NUMBER_FORMATS.values()]
    ['', '2,500', '1.645']
    """
    marks = (",", numbers.group) if numbers.decimal == "," else ()
    return next((found[0] for found in _THREE_AFTER_A_MARK.finditer(typed) if found[1] in marks), "")
