"""`Cell`: one entry of a diagram's rows, as a shape is given it."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from roulette.errors import RouletteError, quoted, refused
from roulette.lessons.answers.reading import read_number
from roulette.text.markup import Markup
from roulette.text.number_format import ENGLISH_NUMBERS, NumberFormat

BLANK = "?"  # a cell that is a box to fill in
MARKED = "*"  # before a cell's text, to make it stand out
LARGEST = 1e12  # of a number that sets a size or a place
_WITH_DECIMAL_COMMA = re.compile(r"[-−* ]*(?:0,\d+|\d+,(?:\d{1,2}|\d{4,}))\s?%?")


class Cell(NamedTuple):
    text: str  # in the page's wording, without the sign that marks it
    html: Markup  # that text, or its box
    is_marked: bool = False
    original: str = ""  # before it was translated. Sizes come from this, so they are the same for everybody
    numbers: NumberFormat = ENGLISH_NUMBERS  # how its author wrote them

    @property
    def classes(self) -> str:
        return "r-marked" * self.is_marked

    @property
    def number(self) -> float:
        try:
            if abs(value := read_number(self.original, self.numbers).value) <= LARGEST:
                return float(value)
        except RouletteError:
            pass
        raise refused("The diagram needs a number in place of {value}.", value=quoted(self.text))


Rows = Sequence[Sequence[Cell]]


def format_of(cells: Iterable[str]) -> NumberFormat:
    """Beside "0,95", a teacher's "1,645" is a decimal too.

    >>> format_of(["1,645", "0,95"]).decimal, format_of(["1,645", "950"]).decimal
    (',', '.')
    """
    return NumberFormat(",", " ") if any(map(_WITH_DECIMAL_COMMA.fullmatch, cells)) else ENGLISH_NUMBERS


def check_lengths(rows: Rows, *allowed: int) -> None:
    for number, row in enumerate(rows, 1):
        if len(row) not in allowed:
            raise refused(
                "Row {number} of the diagram has {count} cells, and needs {needed}. Put | between cells.",
                number=number,
                count=len(row),
                needed=allowed[0],
            )
