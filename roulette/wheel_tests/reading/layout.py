"""Which columns of a spin file hold the spins. Where two readings are plausible, the user is asked."""

from collections.abc import Sequence
from dataclasses import dataclass

from roulette.errors import RouletteError, quoted, refused
from roulette.grids.rows import plain
from roulette.text.messages import joined, message
from roulette.wheel_tests.reading.columns import Column, titles
from roulette.wheel_tests.reading.headers import (
    colour_headed,
    may_name_counts,
    names_counter,
    names_counts,
    names_pockets,
    names_spins,
)
from roulette.wheel_tests.reading.record import most

ALL = "all"
Choices = list[tuple[str, str | int]]  # a label, and the value that it gives an option


class Ambiguous(RouletteError):
    """The file reads in more than one way. `choices` are for the keyword `option`."""

    def __init__(self, problem: str, option: str, choices: Choices) -> None:
        self.problem, self.option, self.choices = problem, option, choices
        advice = [message("Choose with {option}= (--{option} on the command line).", option=option)]
        if option == "column" and choices[-1][1] == ALL:
            advice.append(message("{all} reads every one, row by row.", all=quoted(ALL)))
        super().__init__(joined([problem, *advice]))


@dataclass(frozen=True)
class Layout:
    """The columns that hold spins (none for every cell), and for a tally the one that holds counts."""

    spins: Sequence[Column] = ()
    counts: Column | None = None
    rivals: Sequence[Column] = ()  # as plausible, but for the heading


def choose_layout(columns: list[Column], wanted: str | int | None) -> Layout:
    chosen = None if wanted is None else find_column(columns, wanted, or_all=True)
    if len(columns) == 1:
        return Layout()
    if not chosen and (by_colour := _one_for_each_colour(columns)):
        return Layout(by_colour)
    if (chosen or wanted is None) and (tally := _tally(columns, chosen)):
        return tally
    if chosen:
        return Layout([chosen])
    candidates = _candidates(columns)
    # With no header, a lone odd value is a mistake to be named, and not a column of something else.
    only_spins = all(not c.name and (c in candidates or len(c.values) == 1) for c in columns)
    if only_spins and (wanted is not None or len({c.repetitive or c.unlike_spins for c in candidates}) < 2):
        return Layout()
    if wanted is not None and candidates:
        return Layout(candidates)
    return _one_of(columns, candidates)


def find_column(columns: list[Column], wanted: str | int, *, or_all: bool = False) -> Column | None:
    text = str(wanted).strip()
    named = [c for c in columns if c.name and isinstance(wanted, str) and plain(c.name) == plain(text)]
    numbered = [c for c in columns if str(c.index + 1) == text]
    matches = [c for c in named if c.name == text] or named or numbered
    if len(matches) > 1:
        problem = message("The name {name} is on {columns}.", name=quoted(text), columns=titles(matches))
        raise Ambiguous(problem, "column" if or_all else "by", choices(matches))
    if not matches and not (or_all and text.lower() == ALL):
        raise refused(
            "There is no column {name}. The file has {all}.", name=quoted(wanted), all=titles(columns)
        )
    return matches[0] if matches else None


def choices(columns: Sequence[Column], *, together: bool = False) -> Choices:
    names = [column.name for column in columns]
    found: Choices = []
    for c in columns:
        own_name = c.name[:30] if names.count(c.name) == 1 else ""
        found.append((own_name or message("Column {n}", n=c.index + 1), c.index + 1))
    return [*found, (message("All of them"), ALL)] if together else found


def _candidates(columns: list[Column]) -> list[Column]:
    """Every column of pockets or colours, but those that plainly say something else about the spins."""
    found = [c for c in columns if c.on_wheel and not _numbers_the_rows(c)]
    if columns[0].name or len(columns[0].cells) > 1:
        found = [c for c in found if not (c.colours and any(map(c.is_colour_of, found)))]
    return [c for c in found if not (c.names_wheels and (c.colours or c.unlike_spins))]


def _one_for_each_colour(columns: list[Column]) -> list[Column]:
    """A casino's own record has one spin a row, written in the column of its colour."""
    found = [c for c in columns if c.values and colour_headed(c.name)]
    agree = all(most([c.rules.colours.get(v) == colour_headed(c.name) for v in c.values]) for c in found)
    one_a_row = most([sum(map(bool, row)) == 1 for row in zip(*(c.cells for c in found), strict=True)])
    return found if len(found) > 1 and agree and one_a_row else []


def _numbers_the_rows(column: Column) -> bool:
    whole_wheel = set(column.values) == set(column.rules.pockets)
    return names_counter(column.name) or (column.counter and not whole_wheel)


def _one_of(columns: list[Column], candidates: list[Column]) -> Layout:
    """The only candidate, or the only one whose heading says so, and then only if its values agree."""
    others = [c for c in columns if c not in candidates and not _numbers_the_rows(c)]
    # A column that may be meant as the spins competes too. If it is chosen, its first bad value is named.
    if not any(names_pockets(c.name) for c in candidates):
        candidates += [c for c in others if names_pockets(c.name) and (c.numeric or c.disguised)]
    candidates += [c for c in others if c.disguised and not c.unlike_spins and c not in candidates]
    candidates = candidates or [c for c in others if names_spins(c.name)][-1:]
    named = [c for c in candidates if names_pockets(c.name)] or [c for c in candidates if names_spins(c.name)]
    named = [c for c in named if not c.colours] or named
    if len(named) == 1 and all(_outranks(named[0], c) for c in candidates if c is not named[0]):
        rivals = [c for c in candidates if c is not named[0] and c.on_wheel and not c.unlike_spins]
        if names_pockets(named[0].name) or not named[0].unlike_spins:
            return Layout(named, rivals=rivals)
    if len(candidates) == 1 and not candidates[0].unlike_spins:
        return Layout(candidates)
    if len(candidates) > 1:
        candidates.sort(key=lambda column: column.index)
        problem = message("The spins could be in {columns}.", columns=titles(candidates, either=True))
        raise Ambiguous(problem, "column", choices(candidates, together=True))
    if len(others) == 1 and others[0].numeric and not candidates:
        return Layout(others)
    problem = message("No column looks like spins of this wheel. The file has {all}.", all=titles(columns))
    raise Ambiguous(problem, "column", choices(columns))


def _outranks(named: Column, rival: Column) -> bool:
    """A heading cannot tell: "Result" may be a win or a loss, and "Spin" is often the spin's number."""
    if not rival.name or named.unlike_spins or (named.colours and rival.on_wheel and not rival.colours):
        return False
    if rival.colours or named.colours:
        return names_pockets(named.name)
    if not names_pockets(named.name) and (named.repetitive or named.in_order):
        return False
    return rival.distinct < 2 * named.distinct or rival.unlike_spins


def _tally(columns: list[Column], chosen: Column | None) -> Layout | None:
    headed = [c for c in columns if names_counts(c.name) and not _running(c, columns)]
    wheels = [c for c in columns if c.names_wheels and not c.unrepeated]
    if headed:
        keys = [c for c in columns if c not in headed + wheels and (c.on_wheel or names_spins(c.name))]
    else:
        keys = [c for c in columns if c.lists_the_wheel and not names_counter(c.name)]
    if not keys:
        _refuse_short_pairs(columns, chosen)
        return None
    best = min(map(_doubts_as_key, keys))
    keys = [c for c in keys if _doubts_as_key(c) == best]
    key = chosen if chosen and chosen in keys else keys[0]
    if headed and key.name and sum(c.name == key.name for c in keys) > 1:
        raise refused("This tally is in several parts, side by side. Put them one below the other.")
    if headed and len(keys) > 1 and chosen not in keys:
        problem = message(
            "This is a tally, and its pockets could be in {all}.", all=titles(keys, either=True)
        )
        raise Ambiguous(problem, "column", choices(keys))
    counted = headed or _unheaded_counts(columns, key, chosen)
    if chosen and not (key.unrepeated or wheels):
        return None
    if chosen and chosen is not key:
        counted = [chosen] if chosen in counted or (headed and chosen.numeric) else []
    if len(counted) > 1:
        problem = message(
            "This is a tally, and its counts could be in {all}.", all=titles(counted, either=True)
        )
        raise Ambiguous(problem, "column", choices(counted))
    return Layout([key], counted[0]) if counted else None


def _doubts_as_key(column: Column) -> tuple[bool, ...]:
    numbering = column.counter and (plain(column.name) == "spin" or names_counter(column.name))
    return (
        numbering,
        not column.unrepeated,
        not names_spins(column.name) and column.narrow,
        column.colours,
        not names_spins(column.name),
    )


def _unheaded_counts(columns: list[Column], key: Column, chosen: Column | None) -> list[Column]:
    others = [c for c in columns if c.numeric and c is not key and (key.colours or may_name_counts(c.name))]
    if pockets := [c for c in others if key.is_colour_of(c)]:
        if chosen or key.name or len(columns) > 2:
            return []
        problem = message(
            "With no header, these could be spins with their colours, or a tally of colours. "
            "For a tally, add the header 'colour, count'."
        )
        raise Ambiguous(problem, "column", choices(pockets))
    # A grid of spins may by chance start with a column of different colours, or be a short cycle.
    if not any(c.name for c in columns) and sum(c.on_wheel for c in others) > 2:
        return []
    return [c for c in others if not c.counter and not (c.names_wheels and len(set(c.values)) == 1)]


def _running(counts: Column, columns: list[Column]) -> bool:
    """A column called `count` may only number the spins."""
    return counts.counter and not any(c.unrepeated and c.index < counts.index for c in columns)


def _refuse_short_pairs(columns: list[Column], chosen: Column | None) -> None:
    """`1,17` and `2,5` could be pockets with their counts, numbered spins, or two spins a line."""
    if chosen or len(columns) != 2 or len(columns[0].cells) < 2 or any(c.name for c in columns):
        return
    first, second = columns
    if first.unrepeated and not first.colours and second.numeric and set(first.values) <= set(first.labels):
        problem = message(
            "With no header, column 1 and column 2 could be a tally, numbered spins or two spins a line. "
            "For a tally, add the header 'pocket, count'."
        )
        raise Ambiguous(problem, "column", choices(columns, together=True))
