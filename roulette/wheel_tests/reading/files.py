"""`read_spins`: the record of a real wheel, from a file as a teacher saved it."""

import warnings
from collections.abc import Callable, Iterator
from functools import partial
from os import PathLike
from typing import Any, overload

from roulette.errors import RouletteError, quoted, refused, whole_number
from roulette.grids.files import read_file, sheets_or_text
from roulette.rules.table import Rules, TableLike
from roulette.text.messages import joined, message
from roulette.wheel_tests.reading.grid import Grid, LeftOut, listed
from roulette.wheel_tests.reading.json_lists import json_lists
from roulette.wheel_tests.reading.layout import Ambiguous
from roulette.wheel_tests.reading.reader import SpinReader
from roulette.wheel_tests.reading.record import Spins
from roulette.wheel_tests.reading.text import text_rows

MAX_FILE_BYTES = 50_000_000

Name = str | int  # a column's heading, or its number from 1


@overload
def read_spins(
    path: str | PathLike[str],
    table: TableLike = ...,
    *,
    column: Name | None = ...,
    sheet: str | None = ...,
    by: None = ...,
) -> Spins: ...
@overload
def read_spins(
    path: str | PathLike[str],
    table: TableLike = ...,
    *,
    column: Name | None = ...,
    sheet: str | None = ...,
    by: Name,
) -> dict[str, Spins]: ...
def read_spins(
    path: str | PathLike[str],
    table: TableLike = "european",
    *,
    column: Name | None = None,
    sheet: str | None = None,
    by: Name | None = None,
) -> Spins | dict[str, Spins]:
    """The spins in a CSV, TSV, text, JSON or .xlsx file: a list, a column among others, or a tally.

    `column` is a heading, a number counted from 1, or "all". Like `sheet`, it is needed only where a refusal
    asks for it. `by` is a column that names the wheel: the result is then a dict of each wheel's spins.
    Doubts about the record are issued as warnings, and kept in the result's `warnings`.
    """
    rules = Rules.load(table)
    wheels = spin_reader(file_content(path), rules, column=column, sheet=sheet, by=by).read()
    for warning in dict.fromkeys(warning for spins in wheels.values() for warning in spins.warnings):
        warnings.warn(str(warning), stacklevel=2)
    return wheels[""] if by is None else wheels


def file_content(path: str | PathLike[str]) -> bytes:
    if not isinstance(path, str | PathLike):
        raise refused(
            "Give the path of a file, not {value}. fairness() takes a list of spins.", value=quoted(path)
        )
    return read_file(path, MAX_FILE_BYTES, check_size)


def check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise refused(
            "That is too big: the limit is {most} MB. A tally of pocket and count holds any number of spins.",
            most=MAX_FILE_BYTES // 10**6,
        )


def spin_reader(
    content: bytes,
    rules: Rules,
    *,
    column: Name | None = None,
    sheet: str | None = None,
    by: Name | None = None,
) -> SpinReader:
    check_size(len(content))
    column, by, wanted = _name(column), _name(by), _name(sheet)
    found = dict(_grids(content, rules))
    names = [name for name in found if wanted is None or name.casefold() == str(wanted).casefold()]
    if wanted is not None and not names:
        if "" in found:
            raise refused("There is no sheet {name}: this is a text file.", name=quoted(sheet))
        raise refused(
            "There is no sheet {name}. The file has {all}.", name=quoted(sheet), all=_listed(list(found))
        )
    filled, start = [], ""
    for name in names:
        if (grid := found.pop(name)()).body:
            filled.append(name)
            chosen = grid
        elif grid.top:
            start = message("It starts with {text}.", text=quoted(next(filter(None, grid.top[0][1]))))
    if len(filled) > 1:
        problem = message("The spins could be in any of {sheets}.", sheets=_listed(filled))
        raise Ambiguous(problem, "sheet", [(name[:40], name) for name in filled])
    if not filled:
        raise RouletteError(joined([message("There are no pocket numbers or colours to read."), start]))
    return SpinReader(chosen, column, by)


def _grids(content: bytes, rules: Rules) -> Iterator[tuple[str, Callable[[], Grid]]]:
    """Each sheet or list of a file, by its name. They open on demand."""
    if not isinstance(found := sheets_or_text(content), str):
        for name, rows in found.items():
            yield name, partial(Grid, rows, rules, "row", name)
    elif lists := json_lists(found):
        for name, (header, items) in lists.items():
            yield name, partial(Grid, enumerate(items, start=1), rules, "item", name, header)
    else:
        comments = LeftOut()
        yield "", partial(Grid, text_rows(found, comments.add), rules, "line", comments=comments)


def _name(value: Any) -> Name | None:
    if value is None or isinstance(value, str):
        return value
    return whole_number(value, message("A column or sheet that is not given by its name"), 0)


def _listed(names: list[str]) -> str:
    return listed([repr(name[:40]) for name in names], len(names))
