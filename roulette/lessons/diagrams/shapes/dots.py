"""A dot for each of some equally likely things. Each row is a group: its name, its size, and any colour."""

from roulette.errors import refused
from roulette.lessons.diagrams.cells import Rows, check_lengths
from roulette.rules.names import shown
from roulette.text.markup import Markup, tag
from roulette.text.messages import message
from roulette.text.words import Words

TITLE = message("Rows of dots")
EXAMPLE = message("*It rains | 7\nIt stays dry | 3")
MOST_DOTS = 200
COLOURS = ("red", "black", "green", "white", "blue")


def draw(rows: Rows, words: Words) -> Markup:
    check_lengths(rows, 2, 3)
    sizes = [row[1].number for row in rows]
    if sum(sizes) > MOST_DOTS or not all(size >= 0 and size.is_integer() for size in sizes):
        raise refused(
            "Give each group a whole number of dots, and no more than {most} in all.", most=MOST_DOTS
        )
    # A translated lesson's rows name their colours in its own language.
    colours = {name: each for each in COLOURS for name in (each, words.of(shown(each)).lower())} | {"": ""}
    groups = []
    for (name, count, *more), size in zip(rows, sizes, strict=True):
        if (colour := colours.get("".join(cell.text.lower() for cell in more))) is None:
            raise refused("The dots can be {names}.", names=", ".join(COLOURS))
        paint = f"r-{colour}-dots" if colour else name.classes or count.classes
        dots = tag("span", [tag("i")] * int(size), classes=f"r-dot-row {paint}".strip(), aria_hidden="true")
        groups += [tag("dt", name.html), tag("dd", tag("b", count.html), dots)]
    return tag("dl", groups, classes="r-dots")
