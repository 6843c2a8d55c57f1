"""A table. Its first row and its first column are headings."""

from roulette.lessons.diagrams.cells import Cell, Rows, check_lengths
from roulette.text.markup import Markup, tag
from roulette.text.messages import message
from roulette.text.words import Words
from roulette.ui import plain

TITLE = message("A table")
EXAMPLE = message(" | Walks | Cycles | Total\nYear 10 | 12 | *8 | 20\nYear 11 | 9 | 6 | 15")


def draw(rows: Rows, words: Words) -> Markup:
    check_lengths(rows, len(rows[0]))
    head = tag("tr", (_heading(cell, "col") for cell in rows[0]))
    body = (
        tag("tr", _heading(first, "row"), (tag("td", cell.html, classes=cell.classes) for cell in rest))
        for first, *rest in rows[1:]
    )
    table = tag("table", tag("thead", head), tag("tbody", body), style=f"--columns:{len(rows[0])}")
    return plain.scrolling(table, words("Table"))


def _heading(cell: Cell, scope: str) -> Markup:
    return tag("th", cell.html, classes=cell.classes, scope=scope) if cell.text else tag("td")
