"""The states of a walk, in a row. The first row has the chances of a step right and of a step left.

Each other row is a state, with any words to go under it. The walk stops at the two ends, so no arrow leaves
them. A state called … stands for some that are left out.
"""

from collections.abc import Iterator

from roulette.errors import refused
from roulette.lessons.diagrams.cells import Cell, Rows, check_lengths
from roulette.text.markup import Markup, tag
from roulette.text.messages import message
from roulette.text.words import Words

TITLE = message("The states of a walk")
EXAMPLE = message("0.4 | 0.6\n0 | Lost\n*1 | Start\n2 |\n3 | Won")
FEWEST_STATES, MOST_STATES = 3, 7
LEFT_OUT = ("…", "...")


def draw(rows: Rows, words: Words) -> Markup:
    check_lengths(rows, 2)
    (right, left), *states = rows
    if not FEWEST_STATES <= len(states) <= MOST_STATES:
        raise refused(
            "A walk needs a row with the chances of a step right and a step left, and then from {fewest} to "
            "{most} states.",
            fewest=FEWEST_STATES,
            most=MOST_STATES,
        )
    steps = words(
        "From each state between the ends, a step right has chance {right}, and a step left {left}.",
        right=right.text,
        left=left.text,
    )
    return tag(
        "div",
        tag("span", steps, " ", classes="r-unseen"),
        _states(states),
        _arrows(states, right, left),
        classes="r-states",
        style=f"--states:{len(states)}",
    )


def _states(states: Rows) -> Iterator[Markup]:
    """Each takes two columns of the grid, so that an arrow can run from one's middle to the next one's."""
    for place, (name, note) in enumerate(states):
        kind = "r-end" if place in (0, len(states) - 1) else "r-left-out" * (name.text in LEFT_OUT)
        column = f"grid-column:{2 * place + 1}/span 2"
        yield tag("b", name.html, " ", classes=f"r-state {kind} {name.classes}", style=column)
        yield tag("div", tag("span", note.html, " ", classes=note.classes), classes="r-note", style=column)


def _arrows(states: Rows, right: Cell, left: Cell) -> Iterator[Markup]:
    for place in range(1, len(states) - 1):
        if states[place][0].text not in LEFT_OUT:
            for chance, way, first in (
                (right, "r-rightwards", 2 * place + 2),
                (left, "r-leftwards", 2 * place),
            ):
                label = tag("span", chance.html, classes=chance.classes)
                yield tag(
                    "div",
                    label,
                    tag("i"),
                    classes=way,
                    style=f"grid-column:{first}/span 2",
                    aria_hidden="true",
                )
