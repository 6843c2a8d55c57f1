"""`Grid`: the rows of a text file, a worksheet or a JSON list, and the account of those left out."""

from collections.abc import Callable, Iterator
from itertools import chain, zip_longest
from typing import Literal

from roulette.errors import RouletteError, quoted
from roulette.grids.rows import Row, trimmed
from roulette.rules.table import Rules
from roulette.text.messages import Message, joined, message, plural
from roulette.wheel_tests.reading.columns import Column
from roulette.wheel_tests.reading.headers import find_header, is_total, names_counts, names_spins
from roulette.wheel_tests.reading.record import label_of, spelling

MOST_COLUMNS = 500  # rows longer than this can only be spins, many a line
_SAMPLE_ROWS, _SAMPLE_CELLS = 500, 20_000
_SHOWN = 8

_PLACES: dict[str, Callable[[int, str], Message]] = {
    "line": lambda count, numbers: plural("line {numbers}", "lines {numbers}", count, numbers=numbers),
    "row": lambda count, numbers: plural("row {numbers}", "rows {numbers}", count, numbers=numbers),
    "item": lambda count, numbers: plural("item {numbers}", "items {numbers}", count, numbers=numbers),
}


class LeftOut:
    """How many rows of one kind were not read, and the first few of them."""

    def __init__(self) -> None:
        self.count = 0
        self.first: list[Row] = []

    def add(self, number: int, cells: list[str]) -> None:
        self.count += 1
        if self.count <= _SHOWN:
            self.first.append((number, cells))


class Grid:
    """The first rows settle the layout, and the rest stream past, once. A `header` of None is looked for."""

    def __init__(
        self,
        rows: Iterator[Row],
        rules: Rules,
        unit: Literal["line", "row", "item"],
        name: str = "",
        header: list[str] | None = None,
        comments: LeftOut | None = None,
    ) -> None:
        self.rules, self.unit, self.name = rules, unit, name
        self.titles, self.blanks, self.comments = LeftOut(), LeftOut(), comments or LeftOut()
        self._rest, self.top = rows, _sample(rows)
        start, self.header = find_header(self.top) if header is None else (0, header)
        self._has_header_row = bool(start and self.header)
        for row in self.top[:start]:
            self.titles.add(*row)
        self.body = self.top[start:]

    def rows(self) -> Iterator[Row]:
        return chain(self.body, self._rest)

    def columns(self) -> list[Column]:
        sample = [cells for _, cells in self.body if not is_total(cells) and cells != self.header]
        rows = (row[:MOST_COLUMNS] for row in (self.header, *(sample or [self.body[0][1]])))
        return [
            Column(index, name, cells, self.rules)
            for index, (name, *cells) in enumerate(zip_longest(*rows, fillvalue=""))
            if any(cells) or names_spins(name) or names_counts(name)
        ]

    def is_furniture(self, cells: list[str]) -> bool:
        """A total, or the header again where two files were joined."""
        surely_a_header = len(self.header) > 1 or any(map(names_spins, self.header))
        return is_total(cells) or (surely_a_header and trimmed(cells) == self.header)

    def turn_if_sideways(self) -> str:
        """Two rows, with the pockets or the spins' numbers along the first, become two columns."""
        if len(self.body) != 2 or self.body[0][1] == self.body[1][1]:
            return ""
        (first, keys), (second, values) = self.body
        labelled = not label_of(values[0], self.rules) and not spelling(values[0]).isdecimal()
        if labelled and len(values) == len(keys) + 1:
            keys = ["", *keys]
        along = Column(0, "", keys[:_SAMPLE_ROWS], self.rules)
        below = Column(1, "", values[:_SAMPLE_ROWS], self.rules)
        tally = names_counts(values[0]) or (along.lists_the_wheel and not below.colours)
        numbered = along.counter and len(keys) > 5 and not below.counter
        if len(keys) != len(values) or len(keys) == labelled or not (tally or numbered):
            return ""
        start = int(labelled and not label_of(keys[0], self.rules))
        pairs = [[key, value] for key, value in zip(keys[start:], values[start:], strict=True)]
        self.header = ["pocket", "count"] if tally else ["index", "result"]
        self.body = [(first if tally and not label_of(p[0], self.rules) else second, p) for p in pairs]
        places = _PLACES[self.unit](2, message("{first} and {last}", first=first, last=second))
        if tally:
            return message("a tally along {places}", places=places)
        return message("numbered spins along {places}", places=places)

    def fault(self, number: int, problem: str) -> RouletteError:
        if self.unit == "line":
            text = message("Line {number:,}: {problem}", number=number, problem=problem)
        elif self.unit == "item":
            text = message("Item {number:,}: {problem}", number=number, problem=problem)
        else:
            sheet = quoted(self.name)
            text = message(
                "Row {number:,} of sheet {sheet}: {problem}", number=number, sheet=sheet, problem=problem
            )
        return RouletteError(text)

    def source(self, part: str) -> Message:
        """Says that `part` was read, and how many rows were not."""
        if not self.name:
            said = [message("Read {part}.", part=part)]
        elif self.unit == "row":
            said = [message("Read {part}, on sheet {name}.", part=part, name=quoted(self.name))]
        else:
            said = [message("Read {part}, under {name}.", part=part, name=quoted(self.name))]
        if (count := self.titles.count) > self._has_header_row:
            numbers = listed([number for number, _ in self.titles.first], count)
            said.append(
                plural(
                    "Took {places} as a title, header or total.",
                    "Took {places} as titles, headers or totals.",
                    count,
                    places=_PLACES[self.unit](count, numbers),
                )
            )
        if (count := self.blanks.count) and self.unit == "line":
            said.append(plural("{count} line is blank there.", "{count:,} lines are blank there.", count))
        elif count:
            said.append(plural("{count} row is blank there.", "{count:,} rows are blank there.", count))
        return joined(said)

    def left_out(self) -> str:
        """Quotes the rows that were not read, so that a spin among them is seen."""
        kinds = self.titles, self.blanks, self.comments
        rows = [row for row in sorted(chain(*(kind.first for kind in kinds))) if row[1] != self.header]
        place = _PLACES[self.unit]
        shown = [
            message("{place} ({text})", place=place(1, f"{n:,}"), text=quoted(" ".join(cells).strip()))
            for n, cells in rows
        ]
        unseen = sum(kind.count - len(kind.first) for kind in kinds)
        return message("Skipped {rows}.", rows=listed(shown, len(shown) + unseen)) if shown else ""


def listed(items: list[int] | list[str] | list[Message], count: int) -> Message:
    """The first few of `count` items."""
    shown = joined(items[:_SHOWN], ", ")
    more = count - len(items[:_SHOWN])
    return message("{items} and {count:,} more", items=shown, count=more) if more else shown


def _sample(rows: Iterator[Row]) -> list[Row]:
    sample: list[Row] = []
    size = 0
    for number, cells in rows:
        if cells := trimmed(cells):
            sample.append((number, cells))
            size += len(cells)
        if len(sample) >= _SAMPLE_ROWS or (size >= _SAMPLE_CELLS and len(sample) > 2):
            break
    return sample
