"""Small pictures in HTML and SVG, for phones and the stage."""

from collections.abc import Iterable, Mapping, Sequence

from roulette.classroom.pooling import PeerStanding
from roulette.rules.table import Rules
from roulette.text.markup import Markup, fragment, tag
from roulette.text.messages import Message, numeric
from roulette.text.numbers import chance_text
from roulette.text.words import Words
from roulette.ui.charts.balances import thinned

LITTLE_WHEEL = tag("span", classes="r-disc r-little-wheel", aria_hidden="true")
TURNING_WHEEL = tag("span", classes="r-disc r-turning r-little-wheel", aria_hidden="true")


def pocket_disc(rules: Rules, pocket: str | None) -> Markup:
    """The last pocket, or else a little wheel that holds no result."""
    if pocket is None:
        return LITTLE_WHEEL
    return tag("span", pocket, classes=f"r-disc r-pocket r-{rules.colours[pocket]}", aria_hidden="true")


def meter(done: int, total: int, caption: str) -> Markup:
    """A bar of progress under its caption."""
    filled = tag("i", style=f"width:{done / max(total, 1):.1%}")
    return fragment(tag("p", caption), tag("span", filled, classes="r-meter", aria_hidden="true"))


def shares(parts: Mapping[str, float], captions: Iterable[str]) -> Markup:
    """One bar in parts. Each part's name is its class; the captions under it say the same in words."""
    bar = [tag("i", classes=f"r-share-{name}", style=f"flex:{share:.4f}") for name, share in parts.items()]
    return fragment(
        tag("span", bar, classes="r-meter r-shares", aria_hidden="true"),
        tag("p", [tag("span", caption) for caption in captions], classes="r-share-key"),
    )


def standing_bar(title: str, standing: PeerStanding, words: Words) -> Markup:
    below, level, above = (chance_text(share, 0) for share in standing)
    captions = (
        words("{share} have less", share=below),
        words("{share} the same", share=level),
        words("{share} have more", share=above),
    )
    return tag("h3", title) + shares(standing._asdict(), captions)


def sparkline(values: Sequence[int], spins: int, name: str) -> Markup:
    """A run's cash, with a dotted line at its start."""
    start = values[0]
    reach = max(max(abs(value - start) for value in values), start / 10) * 1.1
    positions, heights = thinned(values)
    points = " ".join(
        f"{300 * x / spins:.1f},{50 - 50 * (y - start) / reach:.1f}"
        for x, y in zip(positions, heights, strict=True)
    )
    lines = tag("path", d="M0 50H300"), tag("polyline", points=points)
    return tag("svg", lines, classes="r-sparkline", viewBox="0 0 300 100", role="img", aria_label=name)


def truth_text(exact: float | None) -> Message:
    """An exact answer, to about three figures.

    >>> truth_text(100 / 19), truth_text(56.94), truth_text(None)
    ('5.26', '56.9', '–')
    """
    return numeric("–" if exact is None else f"{exact:,.{2 if abs(exact) < 10 else 1}f}".replace("-", "−"))
