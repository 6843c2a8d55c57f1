"""`Layout`: which row of a sheet has the headings, and what each column holds."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from roulette.errors import quoted
from roulette.grids.rows import plain, trimmed
from roulette.roster.headings import (
    count_known,
    is_remark,
    is_second_surname,
    looks_like_id,
    looks_like_name,
    role_of,
)
from roulette.roster.sheets import MOST_TITLE_ROWS, Sheet
from roulette.roster.students import NAME_ROLES, Role
from roulette.text.messages import Message, listed, message

_SAMPLE_ROWS = 200


class Column(NamedTuple):
    """One column of a sheet, with some of its cells that are not empty."""

    place: int  # from 0
    heading: str
    sample: list[str]

    @property
    def title(self) -> str:
        return quoted(self.heading) if self.heading else message("column {number}", number=self.place + 1)

    def mostly(self, test: Callable[[str], bool]) -> bool:
        return 2 * sum(map(test, self.sample)) > len(self.sample)

    @property
    def could_be_ids(self) -> bool:
        return self.mostly(looks_like_id) and 10 * len(set(self.sample)) >= 8 * len(self.sample)

    @property
    def marks_rows(self) -> bool:
        """Whether it only has a list's numbers or bullets."""
        numbers = [cell.rstrip(".)") for cell in self.sample]
        return not any(map(plain, numbers)) or numbers == [
            str(number) for number in range(1, len(numbers) + 1)
        ]


@dataclass(frozen=True)
class Layout:
    """How to read a sheet. One with a `doubt` is only a suggestion, which somebody must confirm."""

    header: int | None  # the place of the headings among the sheet's rows
    roles: tuple[Role, ...]  # one for each column
    doubt: str = ""


def columns_of(sheet: Sheet, header: int | None) -> list[Column]:
    headings = [] if header is None else trimmed(sheet.rows[header][1])
    body = [trimmed(cells) for _, cells in sheet.rows[0 if header is None else header + 1 :]]
    return [
        Column(place, heading, [cell for cell in cells if cell][:_SAMPLE_ROWS])
        for place, (heading, *cells) in enumerate(zip_longest(headings, *body, fillvalue=""))
    ]


def find_layout(sheet: Sheet) -> Layout:
    header = _known_header(sheet)
    return layout_under(sheet, _unknown_header(sheet) if header is None else header)


def layout_under(sheet: Sheet, header: int | None) -> Layout:
    """The roles that the headings in this row give, or else those that the cells suggest."""
    columns = columns_of(sheet, header)
    roles = {column.place: role for column in columns if (role := _role_by_heading(column))}
    unknown = [each for each in columns if each.place not in roles and each.sample and not each.marks_rows]
    doubts = [_settle_names(columns, unknown, roles), _settle_ids(unknown, roles)]
    doubt = next(filter(None, doubts), "")
    return Layout(header, tuple(roles.get(column.place, Role.LEFT_OUT) for column in columns), doubt)


def _known_header(sheet: Sheet) -> int | None:
    """The row with most known headings. One alone, far down a list, is somebody's name."""
    top = [cells for _, cells in sheet.rows[:MOST_TITLE_ROWS]]
    best = max(range(len(top)), key=lambda place: count_known(top[place]))
    known, width = count_known(top[best]), len(trimmed(top[best]))
    alike = [cells for cells in top[:best] if len(trimmed(cells)) >= width and not is_remark(cells[0])]
    return best if known > 1 or (known and len(alike) < 2) else None


def _unknown_header(sheet: Sheet) -> int | None:
    """The first full row, if it has words above a column of ids."""
    rows = [trimmed(cells) for _, cells in sheet.rows[:MOST_TITLE_ROWS]]
    first = next((place for place, cells in enumerate(rows) if sum(map(bool, cells)) > 1), None)
    if first is None or any(map(looks_like_id, rows[first])):
        return None
    above_ids = (column.heading for column in columns_of(sheet, first) if column.could_be_ids)
    return first if any(heading and not any(map(str.isdigit, heading)) for heading in above_ids) else None


def _role_by_heading(column: Column) -> Role | None:
    role = role_of(column.heading)
    if role is Role.NAME and column.sample and not column.mostly(looks_like_name):
        return Role.ID  # a column headed "Student" as often has numbers
    return role


def _settle_names(columns: Sequence[Column], unknown: Sequence[Column], roles: dict[int, Role]) -> str:
    """Makes `roles` give one name to each student. Gives the doubt about that, if there is one."""
    named = {role: [each for each in columns if roles.get(each.place) is role] for role in NAME_ROLES}
    whole, first, last = named.values()
    last = [column for column in last if not is_second_surname(column.heading)] or last
    for rivals in (first, last) if first and last else (whole, first, last):
        if len(rivals) > 1:
            roles.update({column.place: Role.LEFT_OUT for column in rivals[1:]})
            return message("The names could be in {columns}.", columns=_titles(rivals))
    wordy = [column for column in unknown if column.mostly(looks_like_name)]
    if first and last:
        roles.update({column.place: Role.DETAIL for column in whole})
    elif whole and (part := first or last):
        if _contains(whole[0], part[0]):
            roles[part[0].place] = Role.DETAIL
        else:  # "Name" beside "Vorname", or "Nombre" beside "Apellidos"
            roles[whole[0].place] = Role.LAST_NAME if first else Role.FIRST_NAME
    elif (first or last) and wordy:
        roles[wordy[0].place] = Role.LAST_NAME if first else Role.FIRST_NAME
        return message("The rest of each name could be in {columns}.", columns=_titles(wordy))
    elif not (whole or first or last):
        return _guess_names(wordy, roles)
    return ""


def _guess_names(wordy: Sequence[Column], roles: dict[int, Role]) -> str:
    if not wordy:
        return ""
    if len(wordy) == 1 or wordy[0].mostly(lambda cell: " " in cell):
        roles[wordy[0].place] = Role.NAME
    else:
        roles[wordy[0].place], roles[wordy[1].place] = Role.FIRST_NAME, Role.LAST_NAME
    if len(wordy) == 1 and not wordy[0].heading:
        return ""
    return message("No heading says what is in {columns}.", columns=_titles(wordy))


def _settle_ids(unknown: Sequence[Column], roles: dict[int, Role]) -> str:
    """Adds the ids that no heading names. Under a heading of their own they could be telephone numbers."""
    unnamed = [column for column in unknown if column.place not in roles]
    if Role.ID in roles.values() and any(column.heading for column in unnamed):
        return ""
    likely = [column for column in unnamed if column.could_be_ids]
    roles.update({column.place: Role.ID for column in likely})
    unsure = [column for column in unnamed if bool(column.heading) == (column in likely)]
    if not unsure:
        return ""
    return message("There could be ids in {columns}.", columns=_titles(unsure))


def _contains(whole: Column, part: Column) -> bool:
    pairs = list(zip(whole.sample, part.sample, strict=False))
    return 2 * sum(piece in name and piece != name for name, piece in pairs) > len(pairs)


def _titles(columns: Sequence[Column]) -> Message | str:
    return listed([column.title for column in columns[:6]])
