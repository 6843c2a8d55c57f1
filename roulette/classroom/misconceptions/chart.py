"""The drawings in the cells of the check's table. Each has its figures beside it, and needs no colour."""

from roulette.probability.paired import Change
from roulette.text.markup import Markup, tag


def bar(share: float, hollow: bool = False) -> Markup:
    """On a track from 0 to 100%."""
    filled = share > 0 and tag("i", classes="r-hollow" if hollow else "", style=f"width:{share:.1%}")
    return tag("span", filled, classes="r-check-bar", aria_hidden="true")


def interval(change: Change) -> Markup:
    """A dot on a line. Every row has the whole scale, from −100 to +100, so a small change looks small."""
    estimate, low, high = ((1 + each) / 2 for each in change)
    line = tag("i", style=f"left:{low:.1%};width:{high - low:.1%}")
    dot = tag("b", style=f"left:{estimate:.1%}")
    return tag("span", line, dot, classes="r-check-interval", aria_hidden="true")


def points(change: float) -> str:
    """A change in a share, as whole percentage points.

    >>> points(-0.254), points(0.1), points(-0.001)
    ('−25', '+10', '0')
    """
    whole = round(100 * change)
    return f"{whole:+}".replace("-", "−") if whole else "0"
