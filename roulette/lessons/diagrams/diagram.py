"""`Diagram`: a shape, a caption, and rows of cells. Each shape says what its rows mean."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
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
from roulette.lessons.diagrams.cells import BLANK, MARKED, Cell, format_of
from roulette.text.markup import Markup, tag, typeset
from roulette.text.messages import Message, joined, numeric
from roulette.text.number_format import ENGLISH_NUMBERS, NumberFormat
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


class Diagram(msgspec.Struct, frozen=True, omit_defaults=True):
    shape: str
    caption: str
    rows: tuple[tuple[str, ...], ...]  # a cell may be a message, `BLANK`, or `marked`
    is_numeric: bool = False  # whether even its plain cells are ours, as in `numeric`
    numbers: NumberFormat | None = None  # how its author wrote them, if that is known

    @classmethod
    def of(cls, shape: str, caption: str, rows: Iterable[Iterable[str | int]]) -> Self:
        """For a generator, whose cells may be messages and whole numbers."""
        texts = (tuple(cell if isinstance(cell, str) else f"{cell:,}" for cell in row) for row in rows)
        return cls(shape, caption and numeric(caption), tuple(texts), is_numeric=True)

    @classmethod
    def read(cls, shape: str, caption: str, rows: str, numbers: NumberFormat | None = None) -> Self:
        """From what an author typed: a row on each line, with | between cells. A fault is refused."""
        if shape not in shapes():
            known = ", ".join(shapes())
            raise refused("There is no diagram {name}. Choose {names}.", name=quoted(shape), names=known)
        if len(caption) > MAX_CAPTION:
            raise refused("Keep a diagram’s caption to {most} characters.", most=MAX_CAPTION)
        cells = _cells_in(rows)
        if not 0 < len(cells) <= MOST_ROWS or max(map(len, cells)) > MOST_CELLS_IN_A_ROW:
            raise refused(
                "A diagram has from 1 to {rows} rows, of up to {cells} cells each.",
                rows=MOST_ROWS,
                cells=MOST_CELLS_IN_A_ROW,
            )
        if any(len(cell) > MAX_CELL for row in cells for cell in row):
            raise refused("Keep each cell of a diagram to {most} characters.", most=MAX_CELL)
        diagram = cls(shape, caption, cells, numbers=numbers)
        diagram.html(Words())
        return diagram

    def html(self, words: Words, box: Callable[[int], Markup] | None = None) -> Markup:
        """`box` draws each blank, by its place in the rows. Without it they are empty."""
        rows = [[words.of(cell) for cell in row] for row in self._rows_to_word(words)]
        return self._drawn(words.of(self.caption), rows, words, box)

    def translated_html(self, caption: str, rows: str, words: Words) -> Markup:
        """With the caption and rows of a translation, unless that has lost or gained a cell."""
        cells = _cells_in(rows)
        has_same_cells = list(map(len, cells)) == list(map(len, self.rows))
        return self._drawn(caption, cells if has_same_cells else self.rows, words)

    def _rows_to_word(self, words: Words) -> Iterable[Iterable[str]]:
        if self.is_numeric and words.number_format is not ENGLISH_NUMBERS:
            return (map(numeric, row) for row in self.rows)
        return self.rows

    def _drawn(
        self,
        caption: str,
        rows: Sequence[Sequence[str]],
        words: Words,
        box: Callable[[int], Markup] | None = None,
    ) -> Markup:
        blanks = count()
        # The first column may hold labels such as "1,2", which say nothing of the numbers beside them.
        first = self.numbers or format_of(cell for row in self.rows for cell in row[:1])
        others = self.numbers or format_of(cell for row in self.rows for cell in row[1:])

        def cell(column: int, original: str, said: str) -> Cell:
            is_marked, text = said.startswith(MARKED), said.removeprefix(MARKED).strip()
            if text != BLANK:
                original = original.removeprefix(MARKED).strip()
                return Cell(text, typeset(text), is_marked, original, others if column else first)
            empty = tag("span", classes="r-blank", role="img", aria_label=words("A box to fill in"))
            return Cell(text, box(next(blanks)) if box else empty, is_marked)

        drawn = shapes()[self.shape].draw(
            [list(map(cell, count(), *pair)) for pair in zip(self.rows, rows, strict=True)], words
        )
        below = caption and tag("figcaption", typeset(caption))
        return tag("figure", drawn, below, classes=f"r-diagram r-{self.shape}-diagram")

    @property
    def as_text(self) -> Message:
        text = joined((joined((cell or " " for cell in row), " | ") for row in self.rows), "\n")
        return numeric(text) if self.is_numeric else text


def _cells_in(rows: str) -> tuple[tuple[str, ...], ...]:
    lines = filter(str.strip, rows.splitlines())
    return tuple(tuple(map(str.strip, _BETWEEN_CELLS.split(line))) for line in lines)
