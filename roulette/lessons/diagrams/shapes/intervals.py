"""Intervals on one scale. Each row is a label and two ends, or a label and one value to draw a line at."""

from roulette.errors import refused
from roulette.lessons.diagrams.cells import Cell, Rows, check_lengths
from roulette.lessons.punctuation import COLON
from roulette.text.markup import Markup, tag
from roulette.text.messages import message
from roulette.text.words import Words

TITLE = message("Intervals on a line")
EXAMPLE = message("First poll | 0.42 | 0.52\n*Second poll | 0.51 | 0.57\nA half | 0.5")


def draw(rows: Rows, words: Words) -> Markup:
    check_lengths(rows, 3, 2)
    intervals, lines = ([row for row in rows if len(row) == length] for length in (3, 2))
    if not intervals or any(low.number >= high.number for _, low, high in intervals):
        raise refused("Give each interval a label, then its lower end, and then its upper end.")
    if len(lines) > 1:
        raise refused("Only one row may have a single value. The others need two ends.")
    values = [cell.number for _, *cells in rows for cell in cells]
    least, width = min(values), max(values) - min(values)

    def place(cell: Cell) -> str:
        return f"{(cell.number - least) / width:.1%}"

    dashes = [tag("i", style=f"left:{place(value)}") for _, value in lines]
    drawn = []
    for label, low, high in intervals:
        ends = tag("span", low.html, " "), tag("span", high.html, " ")
        style = f"--from:{place(low)};--to:{place(high)}"
        bar = tag("div", ends, classes="r-interval" + " r-chosen" * label.is_marked, style=style)
        drawn += [tag("dt", label.html), tag("dd", dashes, bar)]
    for label, value in lines:
        name = tag("b", label.html, words.of(COLON), " ", value.html, style=f"left:{place(value)}")
        drawn += [tag("dt"), tag("dd", dashes, name)]
    return tag("dl", drawn, classes="r-intervals")
