"""Rows of cells: how lines of text are split into them, and how their headings are compared."""

import csv
import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TypeAlias

from roulette.errors import refused

Row: TypeAlias = tuple[int, list[str]]  # the line's number, and its cells

# In order of preference: a decimal or a name may have a comma, whatever separates the cells.
SEPARATORS = ("\t", ";", ",", "|")


def delimited(lines: Iterable[tuple[int, str]], separator: str) -> Iterator[Row]:
    """The rows of numbered lines whose cells may be quoted. Empty rows are left out."""
    numbers: list[int] = []  # of the lines in the current row: a quoted cell may span several

    def feed() -> Iterator[str]:
        for number, line in lines:
            numbers.append(number)
            yield line.rstrip(" \n") + "\n"

    try:
        for cells in csv.reader(feed(), delimiter=separator, skipinitialspace=True, strict=True):
            if any(cells):
                yield numbers[0], cells
            numbers.clear()
    except csv.Error:
        raise refused(
            "Line {number:,} has a quotation mark out of place, or a cell that is far too long.",
            number=numbers[0],
        ) from None


def trimmed(cells: list[str]) -> list[str]:
    cells = [cell.strip() for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells


@lru_cache(1024)
def plain(name: str) -> str:
    """A heading without its case, accents and punctuation.

    >>> plain(" Winning_Number "), plain("Numéro"), plain("tableId")
    ('winning number', 'numero', 'table id')
    """
    name = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name[:200])
    letters = "".join(c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    return " ".join(re.findall(r"[^\W_]+|[#%]", letters.casefold()))
