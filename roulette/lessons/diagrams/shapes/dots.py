"""A dot for each of some equally likely things. Each row is a group: its name, its size, and any colour."""

from roulette.errors import refused
from roulette.lessons.diagrams.cells import Rows, check_lengths
from roulette.rules.names import shown
from roulette.text.catalogues import SHIPPED
from roulette.text.markup import Markup, tag
from roulette.text.messages import joined, message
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
    groups = []
    for (name, count, *more), size in zip(rows, sizes, strict=True):
        colour = _colour_called("".join(cell.original.lower() for cell in more), words)
        paint = f"r-{colour}-dots" if colour else name.classes or count.classes
        dots = tag("span", [tag("i")] * int(size), classes=f"r-dot-row {paint}".strip(), aria_hidden="true")
        groups += [tag("dt", name.html), tag("dd", tag("b", count.html), dots)]
    return tag("dl", groups, classes="r-dots")


def _colour_called(name: str, words: Words) -> str:
    """A teacher may name it in their own language, whichever the student reads."""
    if name in ("", *COLOURS):
        return name
    for wording in (words, Words(), *(Words(language=code) for code in SHIPPED)):
        for colour in COLOURS:
            if wording.of(shown(colour)).lower() == name:
                return colour
    raise refused("The dots can be {names}.", names=joined(map(shown, COLOURS), ", "))
