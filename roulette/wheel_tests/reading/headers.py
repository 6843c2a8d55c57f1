"""Where the values of a spin file start, and what its header calls each column."""

import re
from statistics import median_high

from roulette.grids.rows import Row, plain
from roulette.wheel_tests.reading.record import is_value, most, spelling

_SPIN_NAMES = re.compile(
    r"((winning|spin|roulette|wheel) )?(pocket|sector|result|outcome|number|label|value|spin|colou?r)s?"
    r"|ball|bola|landed( on)?|winner|numero|nummer|zahl|resultat|resultado|risultato|ergebnis|couleur|farbe"
)
_COUNT_NAMES = re.compile(
    r"^n$|\b(counts?|freq|frequency|tally|hits|times|observed|occurrences|anzahl|haufigkeit|effectif|frecuencia)\b"
)
_NOT_COUNTS = re.compile(r"%|\b(expected|relative|rel|cumulative|running|percent)\b")
_COUNTER_NAMES = re.compile(r"#|no|nr|(.* )?(id|index|row|round|trial)|spin (no|nr|#)")
_WHEEL_NAMES = re.compile(
    r"(.* )?(wheel|table|spinner|roulette|mesa|ruleta|rueda|roue|tisch|kessel|tavolo|ruota|tafel)"
    r"( ?(id|no|nr|num|number|name|#))?"
)
_COLOUR_HEADINGS = {"n": "black", "s": "black", "z": "green", "0": "green"}  # noir, schwarz, zero
_MISTYPED_DIGITS = re.compile(r"[Oo]{1,2}|[lI][lIOo]?")
_MOST_TITLE_ROWS = 30


def names_spins(name: str) -> bool:
    """Of a JSON path such as `data.result`, the last key counts."""
    return any(_SPIN_NAMES.fullmatch(plain(part)) for part in (name, name.rpartition(".")[2]))


def names_pockets(name: str) -> bool:
    """A column called "spin" as often numbers the spins."""
    return names_spins(name) and plain(name) != "spin"


def names_wheel(name: str) -> bool:
    return bool(_WHEEL_NAMES.fullmatch(plain(name)))


def names_counts(name: str) -> bool:
    return bool(_COUNT_NAMES.search(plain(name))) and not _NOT_COUNTS.search(plain(name))


def may_name_counts(name: str) -> bool:
    return plain(name) in ("spins", "value", "values") or not (names_spins(name) or names_counter(name))


def names_counter(name: str) -> bool:
    return bool(_COUNTER_NAMES.fullmatch(plain(name)))


def colour_headed(name: str) -> str | None:
    return text if (text := spelling(name)) in ("red", "black", "green") else _COLOUR_HEADINGS.get(text)


def is_total(cells: list[str]) -> bool:
    first = plain(next(filter(str.strip, cells), ""))
    return first in ("total", "totals", "grand total", "total spins", "sum", "summe", "gesamt")


def find_header(rows: list[Row]) -> tuple[int, list[str]]:
    """How many of the first rows are title and header, and the header's cells if there is one.

    A row that could be a mistyped spin is left among the values, so that it gets named.
    """
    top = [cells for _, cells in rows[: _MOST_TITLE_ROWS + 1]]
    widths = [len(cells) for _, cells in rows if _mostly_values(cells)] or [
        len(cells) for _, cells in rows if any(map(is_value, cells))
    ]
    if not widths:
        return len(rows), []
    width = median_high(widths)
    if top[0] == ["", "0"]:  # what pandas writes above a series with no name
        return 1, []

    def is_named_header(cells: list[str]) -> bool:
        named = any(names_spins(cell) or names_counts(cell) for cell in cells)
        return named and not any(map(is_value, cells))

    for index, cells in enumerate(top[:-1]):
        if _heads_colours(cells, top[index + 1 :]):
            return index + 1, cells
        if _MISTYPED_DIGITS.fullmatch("".join(cells)):
            break
        if is_named_header(cells) and len(cells) >= width and not is_named_header(top[index + 1]):
            return index + 1, cells
        if is_value(next(filter(None, cells))) and not _is_title(cells, width):
            break
    start = 0
    while start < len(top) - 1 and (_is_title(top[start], width) or _are_initials(*top[start : start + 2])):
        start += 1
        if 1 < width == len(top[start - 1]):
            break
    return start, top[start - 1] if start and len(top[start - 1]) >= width else []


def _mostly_values(cells: list[str]) -> bool:
    return most([is_value(cell) for cell in cells[:100] if cell])


def _heads_colours(cells: list[str], below: list[list[str]]) -> bool:
    """`Noir;Zero;Rouge` is three spins, unless the rows below have a number under just one of the three."""
    filled = [[v for name, v in zip(cells, row, strict=False) if v and colour_headed(name)] for row in below]
    lone_numbers = most([len(row) == 1 and spelling(row[0]).isdecimal() for row in filled])
    return lone_numbers and {"red", "black"} <= set(map(colour_headed, cells))


def _are_initials(cells: list[str], below: list[str]) -> bool:
    """Above numbers, the B of `A,B` and the W1 of `W1,W2` are headings. `R,B,G` heads a tally of colours."""
    values = [(cell, under) for cell, under in zip(cells, below, strict=False) if is_value(cell)]
    initials = all(re.fullmatch(r"[A-Za-z]\d*", cell) and under[:1].isdecimal() for cell, under in values)
    return initials and 1 < len(cells) == len(below) and not set("".join(cells).lower()) <= set("rbgw")


def _is_title(cells: list[str], width: int) -> bool:
    if len(cells) == 1 and _MISTYPED_DIGITS.fullmatch(cells[0]):
        return False
    if is_value(cells[0]) and re.search(r"\d", "".join(cells[1:])):  # a pocket with its count
        return False
    return not any(map(is_value, cells)) or (len(cells) != width and not _mostly_values(cells))
