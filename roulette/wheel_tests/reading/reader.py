"""`SpinReader`: a grid's rows as `Spins`. A value that is not on the wheel stops the reading."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from roulette.errors import quoted, refused
from roulette.grids.rows import Row
from roulette.rules.layout import label_order
from roulette.text.messages import joined, message
from roulette.wheel_tests.reading.columns import Column, titles
from roulette.wheel_tests.reading.grid import MOST_COLUMNS, Grid, listed
from roulette.wheel_tests.reading.headers import is_total
from roulette.wheel_tests.reading.layout import ALL, Layout, choose_layout, find_column
from roulette.wheel_tests.reading.record import (
    UNLIKELY,
    Spins,
    checked,
    fair_chances,
    label_of,
    mixed_kinds,
    not_on_wheel,
    spelling,
)
from roulette.wheel_tests.reading.text import ANY_SEPARATOR

MAX_WHEELS = 50
_THOUSANDS = re.compile(r"[1-9]\d{0,2}([,. '’])\d{3}(\1\d{3}){0,3}")


class SpinReader:
    """Reads once. `columns` are known from the start, and `layout` once `read` has settled it."""

    def __init__(self, grid: Grid, column: str | int | None = None, by: str | int | None = None) -> None:
        self.grid, self.rules, self.layout = grid, grid.rules, Layout()
        self.sideways = grid.turn_if_sideways() if column is None and by is None else ""
        one_long_line = max(len(cells) for _, cells in grid.body) > MOST_COLUMNS
        self.columns = [] if one_long_line and column in (None, ALL) and by is None else grid.columns()
        self._wanted, self._wanted_by = column, by
        self.by: Column | None = None
        self.wheels: dict[Column, dict[str, None]] = {}  # the names in each column that names the wheel
        self._first_label, self.done = "", False

    def read(self) -> dict[str, Spins]:
        """The spins of each wheel, by its name. Without `by` there is one, and its name is empty."""
        if self._wanted_by is not None:
            self.by = find_column(self.columns, self._wanted_by)
        columns = [column for column in self.columns if column is not self.by]
        if self.by and not columns:
            raise refused(
                "To test each wheel, the file needs one column for the wheel and one for the spins."
            )
        if columns:
            self.layout = choose_layout(columns, self._wanted)
        if self.by and not self.layout.spins:
            self.layout = Layout(columns)
        # A tally that lists each pocket once is of one wheel, whatever its other columns are called.
        if self.layout.spins and not (self.layout.counts and self.layout.spins[0].unrepeated):
            read = [*self.layout.spins, self.layout.counts]
            self.wheels = {c: {} for c in columns if c.names_wheels and c not in read}
        if self.layout.counts:
            tallies = self._tallies(self.layout.counts)
            found = {name: self._spins(name, counts) for name, counts in tallies.items()}
        else:
            orders = self._orders()
            found = {name: self._spins(name, Counter(order), tuple(order)) for name, order in orders.items()}
        self.done = True
        return found or {"": checked(Spins(self.rules, {}))}

    def _rows(self) -> Iterator[Row]:
        for number, cells in self.grid.rows():
            for column, names in self.wheels.items():
                name = _cell(cells, column)
                if name and name not in names and not self.grid.is_furniture(cells):
                    names[name] = None
            yield number, cells

    def _orders(self) -> dict[str, list[str]]:
        orders: dict[str, list[str]] = {}
        order: list[str] = []
        known: dict[str, str] = {}  # a million cells have only a few dozen spellings
        places, by = [column.index for column in self.layout.spins], self.by
        wordy = self._wordy_columns(self.layout.spins[0]) if places else []
        for number, cells in self._rows() if self.wheels else self.grid.rows():
            before = len(order)
            for cell in [cells[i] for i in places if i < len(cells)] if places else cells:
                if label := known.get(cell):
                    order.append(label)
                elif not cell.strip():
                    continue
                elif self.grid.is_furniture(cells) and len(order) == before:
                    self.grid.titles.add(number, cells)
                    break
                elif not places and len(cells) > 1 and not label_of(cell, self.rules):
                    order += self._parts(cell, number)
                else:
                    order.append(known.setdefault(cell, self._label(cell, number)))
            else:
                if len(order) == before and any(map(str.strip, cells)):
                    self._refuse_strays(number, cells, wordy)
                    self.grid.blanks.add(number, cells)
            if by and order:
                orders.setdefault(self._wheel(number, cells, orders), []).extend(order)
                order.clear()
        return orders if by else {"": order}

    def _parts(self, cell: str, number: int) -> list[str]:
        """A cell of a list whose separator changes."""
        parts = [part for part in ANY_SEPARATOR.split(cell) if part]
        if re.fullmatch(r"\d\s+\d", cell.strip()) and (whole := "".join(parts)) in self.rules.colours:
            problem = message(
                "{cell} could be {whole}, or two spins.", cell=quoted(cell.strip()), whole=whole
            )
            raise self.grid.fault(number, problem)
        return [self._label(part, number) for part in parts]

    def _tallies(self, counted: Column) -> dict[str, dict[str, int]]:
        grid, (keys,) = self.grid, self.layout.spins
        tallies: dict[str, dict[str, int]] = defaultdict(dict)
        entered: set[tuple[str, ...]] = set()
        blanks: list[tuple[int, str, str]] = []
        total = subtotal = unlabelled = 0
        wordy, width = self._wordy_columns(counted), len(grid.header)
        all_round = all(re.fullmatch(r"\d+[.,]000", cell) for cell in counted.cells if cell)
        for number, cells in self._rows():
            key, text = _cell(cells, keys), _cell(cells, counted)
            if width and grid.unit == "line" and re.fullmatch(r"\d{3}", "".join(cells[width : width + 1])):
                raise grid.fault(
                    number, message("there are more cells than headings. Write 1234 with no comma.")
                )
            if not text:
                self._refuse_strays(number, cells, wordy)
            if not key and not text:
                grid.blanks.add(number, cells)
                continue
            if grid.is_furniture(cells) and not is_total(cells):
                grid.titles.add(number, cells)
                continue
            count = self._count(text, number, all_round)
            adds_up = count in (total, subtotal)
            if unlabelled or not (key or is_total(cells) or (adds_up and total)):
                raise grid.fault(unlabelled or number, message("there is a count with no pocket beside it."))
            if is_total(cells) or not key:
                if text and not adds_up:
                    problem = message(
                        "the total is {count:,}, but the counts above add up to {total:,}.",
                        count=count,
                        total=total,
                    )
                    raise grid.fault(number, problem)
                grid.titles.add(number, cells)
                subtotal = 0
                unlabelled = 0 if is_total(cells) else number  # only the last row may be a bare total
                continue
            label, wheel = self._label(key, number), self._wheel(number, cells, tallies)
            entry = (label, wheel, *(_cell(cells, column) for column in self.wheels))
            if entry in entered and not (label == "0" and len(self.rules.zeros) > 1):
                problem = message(
                    "this looks like a tally, but {label} is listed twice. If each row is one spin, "
                    "name the column of spins.",
                    label=label,
                )
                raise grid.fault(number, problem)
            entered.add(entry)
            if not text:
                blanks.append((number, wheel, label))
            tallies[wheel][label] = tallies[wheel].get(label, 0) + count
            total, subtotal = total + count, subtotal + count
        self._refuse_gaps(blanks, tallies)
        return tallies

    def _refuse_gaps(self, blanks: list[tuple[int, str, str]], tallies: dict[str, dict[str, int]]) -> None:
        """People leave a blank for none, but among large counts it is a gap in the record."""
        chances = fair_chances(self.rules, colours=self._first_label not in self.rules.colours)
        for number, wheel, label in blanks:
            seen = {other: count for other, count in tallies[wheel].items() if count}
            spins = sum(seen.values()) / sum(map(chances.__getitem__, seen)) if seen else math.inf
            if math.exp(-spins * chances[label]) < UNLIKELY:
                raise self.grid.fault(number, message("the count is missing. If it never came up, write 0."))

    def _wordy_columns(self, needed: Column) -> list[Column]:
        """Those beside `needed` that hold no number in any row where it is filled."""
        whole = [row for row, cell in enumerate(needed.cells) if cell]
        others = [c for c in self.columns if abs(c.index - needed.index) == 1 and c not in self.layout.spins]
        return [c for c in others if whole and not any(spelling(c.cells[row]).isdecimal() for row in whole)]

    def _refuse_strays(self, number: int, cells: list[str], wordy: list[Column]) -> None:
        """In a row with a cell too few or too many, the value lands under another heading."""
        for column in wordy:
            if (cell := _cell(cells, column)).isdecimal() and not is_total(cells):
                problem = message(
                    "{cell} is in {column}, and {needed} is empty. It may be in the wrong column.",
                    cell=quoted(cell),
                    column=column.title,
                    needed=(self.layout.counts or self.layout.spins[0]).title,
                )
                raise self.grid.fault(number, problem)

    def _wheel(
        self, number: int, cells: list[str], known: dict[str, list[str]] | dict[str, dict[str, int]]
    ) -> str:
        if not self.by:
            return ""
        if not (name := _cell(cells, self.by)):
            raise self.grid.fault(
                number, message("{column} does not say which wheel this is.", column=self.by.title)
            )
        if name not in known and len(known) == MAX_WHEELS:
            raise refused(
                "There are more than {most} wheels in {column}.", most=MAX_WHEELS, column=self.by.title
            )
        return name

    def _count(self, text: str, number: int, all_round: bool) -> int:
        if all_round and text:
            problem = message(
                "the count {text} could be units or thousands. Use digits only.", text=quoted(text)
            )
            raise self.grid.fault(number, problem)
        if re.fullmatch(r"[|/ ]+", text):  # tally marks
            return len(text.replace(" ", ""))
        digits = (
            re.sub(r"\D", "", text) if _THOUSANDS.fullmatch(" ".join(text.split())) else spelling(text or 0)
        )
        if not (digits.isdecimal() and len(digits) < 20):
            problem = message("a count must be a whole number, 0 or more, not {text}.", text=quoted(text))
            raise self.grid.fault(number, problem)
        return int(digits)

    def _label(self, cell: str, number: int) -> str:
        label = label_of(cell, self.rules)
        if label is None:
            raise self.grid.fault(number, not_on_wheel(cell.strip(), self.rules))
        self._first_label = self._first_label or label
        if (label in self.rules.colours) != (self._first_label in self.rules.colours):
            raise self.grid.fault(number, mixed_kinds(cell.strip(), label, self.rules))
        return label

    def _spins(self, wheel: str, counts: dict[str, int], order: tuple[str, ...] | None = None) -> Spins:
        source = [self.grid.source(self.sideways or self._part())]
        if self.by:
            source.append(
                message("Kept the rows with {name} in {column}.", name=quoted(wheel), column=self.by.title)
            )
        unlisted = sorted((pocket for pocket in self.rules.pockets if pocket not in counts), key=label_order)
        if order is None and 0 < len(unlisted) < len(self.rules.pockets):
            source.append(message("Not listed, so counted as never: {labels}.", labels=", ".join(unlisted)))
        remarks = [self.grid.left_out()]
        if self.layout.rivals:
            remarks.append(
                message("Going by the headings, passed over {all}.", all=titles(self.layout.rivals))
            )
        return checked(
            Spins(self.rules, dict(counts), order, joined(source), joined(remarks), tuple(self._doubts()))
        )

    def _part(self) -> str:
        spins = self.layout.spins or (self.columns if len(self.columns) == 1 and self.grid.header else [])
        if self.layout.counts:
            return message(
                "a tally, from {pockets} and the counts in {counts}",
                pockets=titles(spins),
                counts=self.layout.counts.title,
            )
        return titles(spins) or (
            message("every value") if len(self.columns) == 1 else message("every value, row by row")
        )

    def _doubts(self) -> Iterator[str]:
        for column, names in self.wheels.items():
            if len(names) > 1 and not self.by:
                yield message(
                    "These spins are pooled from {count:,} wheels, named in {column}: {names}. "
                    "One wheel's bias "
                    "can hide another's. Test each wheel by that column (--by, or by= in Python).",
                    count=len(names),
                    column=column.title,
                    names=listed([quoted(name) for name in list(names)[:8]], len(names)),
                )
        for column in (self.layout.spins or self.columns) if self._wanted is None else ():
            alone = self.layout.spins == [column] and column.distinct > 1
            if column.narrow and (alone or set(column.values) == {"0", "1"}) and not self.layout.counts:
                yield message(
                    "There are too few different values in {column} for spins of this wheel. "
                    "If it does hold the spins, choose it as the column.",
                    column=column.title,
                )
                break


def _cell(cells: list[str], column: Column) -> str:
    return cells[column.index].strip() if column.index < len(cells) else ""
