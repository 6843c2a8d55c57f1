"""A long table of two rows, which wraps. The first row names the two, and each other is a pair of values."""

from roulette.lessons.diagrams.cells import Rows, check_lengths
from roulette.text.markup import Markup, tag
from roulette.text.messages import message
from roulette.text.words import Words

TITLE = message("A table to look values up in")
EXAMPLE = message("x | P(X ≤ x)\n0 | 0.125\n1 | 0.5\n*2 | 0.875\n3 | 1")


def draw(rows: Rows, words: Words) -> Markup:
    check_lengths(rows, 2)
    pairs = (
        tag("div", tag("dt", key.html, " "), tag("dd", value.html, " "), classes=key.classes or value.classes)
        for key, value in rows
    )
    return tag("dl", pairs, classes="r-lookup")
