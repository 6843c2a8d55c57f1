"""`Cell`: one entry of a diagram's rows, as a shape is given it."""

from collections.abc import Sequence
from typing import NamedTuple

from roulette.errors import RouletteError, quoted, refused
from roulette.lessons.answers.reading import read_number
from roulette.text.markup import Markup

BLANK = "?"  # a cell that is a box to fill in
MARKED = "*"  # before a cell's text, to make it stand out
LARGEST = 1e12  # of a number that sets a size or a place


class Cell(NamedTuple):
    text: str  # in the page's wording, without the sign that marks it
    html: Markup  # that text, or its box
    is_marked: bool = False

    @property
    def classes(self) -> str:
        return "r-marked" * self.is_marked

    @property
    def number(self) -> float:
        try:
            if abs(value := read_number(self.text).value) <= LARGEST:
                return float(value)
        except RouletteError:
            pass
        raise refused("The diagram needs a number in place of {value}.", value=quoted(self.text))


Rows = Sequence[Sequence[Cell]]


def check_lengths(rows: Rows, *allowed: int) -> None:
    for number, row in enumerate(rows, 1):
        if len(row) not in allowed:
            raise refused(
                "Row {number} of the diagram has {count} cells, and needs {needed}. Put | between cells.",
                number=number,
                count=len(row),
                needed=allowed[0],
            )
