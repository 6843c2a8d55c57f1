"""A bar chart from zero. The first row names the two axes, and each other has a label and a height."""

import math

from roulette.errors import refused
from roulette.lessons.diagrams.cells import Rows, check_lengths
from roulette.text.markup import Markup, tag
from roulette.text.messages import message
from roulette.text.words import Words

TITLE = message("A bar chart")
EXAMPLE = message("Number of heads | Probability\n0 | 1/8\n1 | 3/8\n2 | 3/8\n*3 | 1/8")
MOST_LABELS = 13  # with more bars, only some show their label, and only the tallest its height


def draw(rows: Rows, words: Words) -> Markup:
    check_lengths(rows, 2)
    (across, up), *bars = rows
    heights = [height.number for _, height in bars]
    if not any(heights) or min(heights) < 0:
        raise refused("A bar chart needs a row that names its axes, and then heights of 0 or more.")
    step, tallest = math.ceil(len(bars) / MOST_LABELS), heights.index(max(heights))
    items = (
        tag(
            "li",
            tag("span", label.html, " ", classes="r-bar-label" if place % step == 0 else "r-unseen"),
            tag("i", classes=label.classes or height.classes, style=f"--height:{size / max(heights):.3f}"),
            tag("span", height.html, classes="r-bar-value" if step == 1 or place == tallest else "r-unseen"),
        )
        for place, ((label, height), size) in enumerate(zip(bars, heights, strict=True))
    )
    is_crowded = step == 1 and len(bars) * max(len(height.text) for _, height in bars) > 40
    return tag(
        "div",
        tag("p", up.html, classes="r-bar-axis"),
        tag("ol", items, classes="r-crowded" * is_crowded),
        tag("p", across.html, classes="r-bar-axis r-across"),
        classes="r-bars",
    )
