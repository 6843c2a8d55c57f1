"""A Venn diagram, in four rows: each of two events' names with what is in it alone, both, and neither."""

from roulette.errors import refused
from roulette.lessons.diagrams.cells import Rows, check_lengths
from roulette.lessons.punctuation import COLON
from roulette.text.markup import Markup, tag
from roulette.text.messages import message
from roulette.text.words import Words

TITLE = message("A Venn diagram")
EXAMPLE = message("French | 11\nSpanish | 7\nBoth | *4\nNeither | 8")

# Two circles of radius 48 in a box of 220 by 140. They cross at the top and the bottom of their overlap.
_TOP, _BOTTOM, _ARC = "110 35.65", "110 116.35", "A48 48 0"
_LEFT_EDGE, _RIGHT_EDGE = f"M{_TOP}{_ARC} 1 0 {_BOTTOM}", f"M{_TOP}{_ARC} 1 1 {_BOTTOM}"
_OUTLINES = (
    f"{_LEFT_EDGE}{_ARC} 0 1 {_TOP}",
    f"{_RIGHT_EDGE}{_ARC} 0 0 {_TOP}",
    f"M{_TOP}{_ARC} 0 0 {_BOTTOM}{_ARC} 0 0 {_TOP}",
    f"M1 1H219V139H1Z{_LEFT_EDGE}{_ARC} 1 0 {_TOP}",
)
_PLACES = ("left:28%;top:54%", "left:72%;top:54%", "left:50%;top:54%", "left:88%;top:88%")


def draw(rows: Rows, words: Words) -> Markup:
    check_lengths(rows, 2)
    if len(rows) != len(_OUTLINES):
        raise refused("A Venn diagram has four rows: the first event alone, the second alone, both, neither.")
    (first, _), (second, _), (both, _), (neither, _) = rows
    names = [*(words("Only {event}", event=each.text) for each in (first, second)), both.text, neither.text]
    regions = (tag("path", d=d, classes=value.classes) for d, (_, value) in zip(_OUTLINES, rows, strict=True))
    values = (
        tag(
            "div",
            tag("span", name, words.of(COLON), " ", classes="r-unseen"),
            value.html,
            classes="r-region",
            style=place,
        )
        for name, (_, value), place in zip(names, rows, _PLACES, strict=True)
    )
    return tag(
        "div",
        tag("svg", regions, viewBox="0 0 220 140", aria_hidden="true"),
        tag("div", tag("b", first.html), tag("b", second.html), classes="r-events", aria_hidden="true"),
        values,
        classes="r-venn",
    )
