"""`Diagram`: a shape, a caption, and rows of cells. Each shape says what its rows mean."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from importlib import import_module
from itertools import count
from pathlib import Path
from pkgutil import iter_modules
from types import ModuleType
from typing import Self

import msgspec

from roulette.errors import quoted, refused
from roulette.lessons.diagrams import shapes as shapes_package
from roulette.lessons.diagrams.cells import BLANK, MARKED, Cell
from roulette.text.markup import Markup, tag, typeset
from roulette.text.messages import Message, joined
from roulette.text.words import Words

STYLESHEETS = sorted(Path(__file__).parent.rglob("*.css"))
MOST_ROWS, MOST_CELLS_IN_A_ROW, MAX_CELL, MAX_CAPTION = 64, 16, 120, 300
_BETWEEN_CELLS = re.compile(r"\|(?![^()]{0,120}\))")  # but not the bar of P(A | B)


@cache
def shapes() -> Mapping[str, ModuleType]:
    found = iter_modules(shapes_package.__path__)
    return {each.name: import_module(f"{shapes_package.__name__}.{each.name}") for each in found}


def marked(cell: object) -> Message:
    """A cell that stands out."""
    return joined([MARKED, cell], "")


class Diagram(msgspec.Struct, frozen=True):
    shape: str
    caption: str
    rows: tuple[tuple[str, ...], ...]  # a cell may be a message, `BLANK`, or `marked`

    @classmethod
    def of(cls, shape: str, caption: str, rows: Iterable[Iterable[str | int]]) -> Self:
        """For a generator, whose cells may be messages and whole numbers."""
        texts = (tuple(cell if isinstance(cell, str) else f"{cell:,}" for cell in row) for row in rows)
        return cls(shape, caption, tuple(texts))

    @classmethod
    def read(cls, shape: str, caption: str, rows: str) -> Self:
        """From what an author typed: a row on each line, with | between cells. A fault is refused."""
        if shape not in shapes():
            known = ", ".join(shapes())
            raise refused("There is no diagram {name}. Choose {names}.", name=quoted(shape), names=known)
        if len(caption) > MAX_CAPTION:
            raise refused("Keep a diagram’s caption to {most} characters.", most=MAX_CAPTION)
        cells = [
            list(map(str.strip, _BETWEEN_CELLS.split(line))) for line in rows.splitlines() if line.strip()
        ]
        if not 0 < len(cells) <= MOST_ROWS or max(map(len, cells)) > MOST_CELLS_IN_A_ROW:
            raise refused(
                "A diagram has from 1 to {rows} rows, of up to {cells} cells each.",
                rows=MOST_ROWS,
                cells=MOST_CELLS_IN_A_ROW,
            )
        if any(len(cell) > MAX_CELL for row in cells for cell in row):
            raise refused("Keep each cell of a diagram to {most} characters.", most=MAX_CELL)
        diagram = cls.of(shape, caption, cells)
        diagram.html(Words())
        return diagram

    def html(self, words: Words, box: Callable[[int], Markup] | None = None) -> Markup:
        """`box` draws each blank, by its place in the rows. Without it they are empty."""
        blanks = count()

        def cell(written: str) -> Cell:
            is_marked = (said := words.of(written)).startswith(MARKED)
            text = said.removeprefix(MARKED).strip()
            if text != BLANK:
                return Cell(text, typeset(text), is_marked)
            empty = tag("span", classes="r-blank", role="img", aria_label=words("A box to fill in"))
            return Cell(text, box(next(blanks)) if box else empty, is_marked)

        drawn = shapes()[self.shape].draw([list(map(cell, row)) for row in self.rows], words)
        caption = self.caption and tag("figcaption", typeset(words.of(self.caption)))
        return tag("figure", drawn, caption, classes=f"r-diagram r-{self.shape}-diagram")

    @property
    def as_text(self) -> Message:
        return joined((joined((cell or " " for cell in row), " | ") for row in self.rows), "\n")
