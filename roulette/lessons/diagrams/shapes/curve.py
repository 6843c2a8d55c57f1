"""The normal curve. Each row is a z from −4 to 4, its label, and any words for the area up to the next z.

A marked z shades that area. So `*-4 |` starts a left tail, and a marked last row is a right tail.
"""

import math

from roulette.errors import refused
from roulette.lessons.diagrams.cells import Rows, check_lengths
from roulette.text.markup import Markup, tag
from roulette.text.messages import message
from roulette.text.words import Words

TITLE = message("The normal curve")
EXAMPLE = message("*-4 | | 2.5%\n-1.96 | −1.96 | 95%\n*1.96 | 1.96 | 2.5%")
WIDEST = 4
_STEPS_IN_A_UNIT = 8


def draw(rows: Rows, words: Words) -> Markup:
    check_lengths(rows, 2, 3)
    starts = [row[0].number for row in rows]
    if starts != sorted(set(starts)) or max(map(abs, starts)) > WIDEST:
        raise refused("Each row of a curve starts with a z from −4 to 4, in rising order.")
    paths, labels = [tag("path", d=_area(-WIDEST, WIDEST))], []
    for (z, label, *said), start, end in zip(rows, starts, [*starts[1:], WIDEST], strict=True):
        if z.is_marked:
            paths.append(tag("path", d=_area(start, end), classes=z.classes))
        if label.text:
            paths.append(tag("path", d=f"M{start} 1.04V{1 - _height(start):.3f}"))
            labels.append(tag("span", label.html, " ", classes="r-tick", style=_across(start)))
        # Words go inside a tall area, and above a low one.
        height = _height(middle := (start + end) / 2)
        up = f"--up:{height / 3 if height > 0.55 else height + 0.14:.2f}"
        labels += [
            tag("b", each.html, " ", classes="r-area", style=f"{_across(middle)};{up}") for each in said
        ]
    picture = tag("svg", paths, viewBox="-4 0 8 1", preserveAspectRatio="none", aria_hidden="true")
    return tag("div", picture, labels, classes="r-curve", role="group", aria_label=words.of(TITLE))


def _height(z: float) -> float:
    return math.exp(-z * z / 2)


def _area(start: float, end: float) -> str:
    steps = max(1, math.ceil((end - start) * _STEPS_IN_A_UNIT))
    along = (start + (end - start) * step / steps for step in range(steps + 1))
    return f"M{start} 1{''.join(f'L{z:.3f} {1 - _height(z):.3f}' for z in along)}V1Z"


def _across(z: float) -> str:
    return f"left:{(z + WIDEST) / (2 * WIDEST):.1%}"
