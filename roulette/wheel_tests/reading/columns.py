"""What the first rows of a spin file show of one column."""

import math
import re
from collections.abc import Sequence
from itertools import pairwise

from roulette.errors import quoted
from roulette.grids.rows import plain
from roulette.rules.table import Rules
from roulette.text.messages import Message, joined, message
from roulette.wheel_tests.reading.headers import names_wheel
from roulette.wheel_tests.reading.record import UNLIKELY, label_of, most, spelling, too_few_pockets

_ONE_NUMBER = re.compile(r"\D*(\d{1,19})\D*")
_AMOUNT_OR_CODE = re.compile(r"[$£€]|^[a-z]+\d")


class Column:
    """Each judgement is of most of the values, or of a pattern that spins would be `UNLIKELY` to make."""

    def __init__(self, index: int, name: str, cells: Sequence[str], rules: Rules) -> None:
        self.index, self.name, self.rules, self.cells = index, name, rules, cells
        self.title = name_of(name, index)
        self.values = [spelling(cell) for cell in cells if cell]
        self.labels = [label_of(cell, rules) if cell else None for cell in cells]
        found = [label for label in self.labels if label]
        self.on_wheel = bool(found) and 2 * len(found) >= len(self.values)
        self.colours = self.on_wheel and most([label not in rules.colours for label in found])
        self.numeric = most([value.isdecimal() for value in self.values])
        numbers = [match[1] for match in map(_ONE_NUMBER.fullmatch, self.values) if match]
        hidden = [number for number in numbers if number in rules.colours]
        # Pockets, perhaps, but written in a way that is not read, such as "No. 16".
        self.disguised = not self.on_wheel and 2 * len(hidden) > len(self.values)
        self.disguised &= not all(map(_AMOUNT_OR_CODE.search, self.values))
        self._seen = hidden if self.disguised else found
        self.distinct = len(set(self._seen))
        self._numbers = list(map(int, numbers)) if 2 * len(numbers) > len(self.values) else []

    @property
    def counter(self) -> bool:
        """It goes up or down in ones, though it may have gaps or start again."""
        return (bool(self.name) and self._numbers == [1, 2]) or self._moves_by(1) or self._moves_by(-1)

    @property
    def in_order(self) -> bool:
        return self.values == sorted(self.values, key=lambda value: value.zfill(3))

    @property
    def repetitive(self) -> bool:
        return not self.colours and too_few_pockets(self.distinct, len(self._seen), self.rules)

    @property
    def narrow(self) -> bool:
        """It keeps to a small part of the wheel, as flags, stakes and the numbers of tables do."""
        few = 2 * self.distinct < len(self.rules.pockets)
        return few and (self.repetitive or set(self.values) == {"0", "1"})

    @property
    def unlike_spins(self) -> bool:
        return self.narrow or self._moves_by(0, 1) or self._moves_by(0, -1)

    @property
    def unrepeated(self) -> bool:
        """Each value is there once. A spreadsheet may have turned 00 into a second 0."""
        values = [value for value in self.values if value != "0"]
        zeros = max(2, len(self.rules.zeros))
        return self.on_wheel and len(set(values)) == len(values) and self.values.count("0") <= zeros

    @property
    def lists_the_wheel(self) -> bool:
        """Too many different values for spins, and not just the numbers of the rows."""
        size = len(self.rules.pockets)
        if not self.unrepeated or self.colours:
            return self.unrepeated and self.distinct > 1
        if len(self._seen) >= size:
            return True
        if self.values in ([str(row + first) for row in range(len(self.values))] for first in (0, 1)):
            return self._moves_by(1) and plain(self.name) in ("pocket", "sector")
        ways = math.comb(size, self.distinct) if self.in_order else math.perm(size, self.distinct)
        return bool(ways / size**self.distinct < UNLIKELY)

    @property
    def names_wheels(self) -> bool:
        """It says which wheel each row is from. A column called "North wheel" may hold spins instead."""
        varied = 2 * self.distinct > min(len(self.values), len(self.rules.pockets))
        # Of wheels A and B, the second reads as black.
        holds_spins = (
            self.distinct > 1 if self.colours else self.on_wheel and varied and not self.unlike_spins
        )
        return names_wheel(self.name) and not holds_spins

    def is_colour_of(self, pockets: "Column") -> bool:
        """They agree more often than they would by chance, allowing for some slips."""
        pairs = [(p, colour) for p, colour in zip(pockets.labels, self.labels, strict=True) if p and colour]
        agreeing = sum(self.rules.colours.get(pocket) == colour for pocket, colour in pairs)
        return self.colours and pockets.on_wheel and agreeing > 0.75 * len(pairs)

    def _moves_by(self, *sizes: int) -> bool:
        from_one = [0] * (self._numbers[:1] == [1] and 1 in sizes)
        steps = [after - before for before, after in pairwise(from_one + self._numbers)]
        hits = sum(map(steps.count, sizes))
        # Flags go up and down in turn, so a bare majority is not enough.
        if 2 * hits <= len(steps) + 2:
            return False
        return math.comb(len(steps), hits) * (len(sizes) / len(self.rules.pockets)) ** hits < UNLIKELY


def name_of(heading: str, index: int) -> Message:
    return message("column {name}", name=quoted(heading) if heading else index + 1)


def titles(columns: Sequence[Column], *, either: bool = False) -> str:
    names = [column.name for column in columns]
    shown = [c.title if names.count(c.name) == 1 else name_of("", c.index) for c in columns[:12]]
    if len(columns) > len(shown):
        shown.append(message("{count} more", count=len(columns) - len(shown)))
    if len(shown) < 2:
        return joined(shown)
    first, last = joined(shown[:-1], ", "), shown[-1]
    if either:
        return message("{first} or {last}", first=first, last=last)
    return message("{first} and {last}", first=first, last=last)
