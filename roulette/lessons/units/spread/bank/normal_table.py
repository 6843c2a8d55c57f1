"""The part of a table of Φ that a question needs, so that a student with no table can answer it."""

from statistics import NormalDist

from roulette.lessons.diagrams.diagram import Diagram
from roulette.lessons.punctuation import with_commas
from roulette.text.messages import message

ROWS, COLUMNS = 3, 5  # which fit a phone

area_to_the_left = NormalDist().cdf  # Φ


def tabled(z: float) -> str:
    """Φ(z) as a table prints it."""
    return f"{area_to_the_left(z):.4f}"


def rows_around(z: float) -> list[range]:
    """The z of each cell, in hundredths, in a part of the table that has the size of this z.

    Its row is not always the middle one, which would give z away.

    >>> [list(row) for row in rows_around(-1.268)][1]
    [125, 126, 127, 128, 129]
    """
    row, column = divmod(round(abs(z) * 100), 10)
    first = 10 * max(row - column % ROWS, 0) + column // COLUMNS * COLUMNS
    return [range(start, start + COLUMNS) for start in range(first, first + 10 * ROWS, 10)]


def table_around(z: float) -> Diagram:
    rows = rows_around(z)
    head = ["z", *(f"0.0{each % 10}" for each in rows[0])]
    body = ([f"{row[0] // 10 / 10:.1f}", *(tabled(each / 100) for each in row)] for row in rows)
    return Diagram.of(
        "table", message("Part of the normal table: Φ(z) is the area to the left of z."), [head, *body]
    )


def row_in_words(z: float) -> str:
    """For the hint of a worksheet's question, where the printed page has no room for a table."""
    row = next(row for row in rows_around(z) if round(abs(z) * 100) in row)
    values = with_commas(f"Φ({each / 100:.2f}) = {tabled(each / 100)}" for each in row)
    return message("If you have no table, use one of these: {values}.", values=values)
