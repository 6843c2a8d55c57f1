"""`read_roster`: the students of a sheet, with an account of what was left out."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import dropwhile
from os import PathLike
from typing import NamedTuple

from roulette.errors import RouletteError, quoted, refused
from roulette.grids.rows import Row, trimmed
from roulette.names import any_order_key, name_key, tidy_name
from roulette.roster.headings import heading_key, is_email, is_remark, looks_like_id
from roulette.roster.layout import Column, Layout, columns_of, find_layout
from roulette.roster.sheets import Sheet, file_sheets, too_many_students
from roulette.roster.students import MAX_STUDENTS, NAME_ROLES, Enrolled, Role, Roster
from roulette.text.messages import Message, joined, listed, message, plural
from roulette.text.spreadsheet import would_run

MAX_NAME, MAX_CELL, MAX_KEPT_COLUMNS = 100, 1000, 20
_MOST_NAMED = 6
_NO_ID = re.compile(r"[-–?0]*|#?n/?a|none|null|nan|tbc|tbd|unknown", re.IGNORECASE)
_ROUNDED_ID = re.compile(r"\d([.,]\d+)?e\+\d+", re.IGNORECASE)
_CANVAS = {"id", "section"}
_CANVAS_TEST_LOGIN = re.compile(r"[0-9a-f]{40}")
# A roster's own headings go back to its platform, so these are in no catalogue either.
_USUAL_HEADINGS = {
    Role.NAME: "Name",
    Role.FIRST_NAME: "First name",
    Role.LAST_NAME: "Last name",
    Role.ID: "ID number",
    Role.DETAIL: "Group",
}


class Reading(NamedTuple):
    """A roster, and the sentences that say what was read and what was not."""

    roster: Roster
    account: list[Message]


def read_roster(path: str | PathLike[str]) -> Roster:
    """The roster in a text, CSV or .xlsx file. What could be read in two ways is refused."""
    return read_unasked(file_sheets(path)).roster


def read_unasked(sheets: Sequence[Sheet]) -> Reading:
    """The reading of a file where nobody can be asked. A refusal says what would settle the doubt."""
    if len(sheets) > 1:
        raise RouletteError(joined([sheets_doubt(sheets), message("Save the one that you want as CSV.")]))
    layout = find_layout(sheets[0])
    if layout.doubt:
        advice = message(
            "Head the columns “Name” (or “First name” and “Last name”), “ID” and “Email”, "
            "and delete any that could be taken for those."
        )
        raise RouletteError(joined([layout.doubt, advice]))
    return read_sheet(sheets[0], layout)


def sheets_doubt(sheets: Sequence[Sheet]) -> Message:
    return message(
        "The roster could be on any of the sheets {sheets}.", sheets=some([quoted(s.name) for s in sheets])
    )


def read_sheet(sheet: Sheet, layout: Layout) -> Reading:
    columns = columns_of(sheet, layout.header)
    kept = [column for column in columns if layout.roles[column.place] is not Role.LEFT_OUT]
    roles = tuple(layout.roles[column.place] for column in kept)
    _check_columns(sheet, layout, kept, roles)
    headings = tuple(
        column.heading or _usual_heading(column, role) for column, role in zip(kept, roles, strict=True)
    )
    rows = {
        number: tuple(cells[column.place] if column.place < len(cells) else "" for column in kept)
        for number, cells in _body(sheet, layout, kept)
    }
    students = _without_repeats(sheet, _students(sheet, rows, headings, roles), roles)
    if not students:
        raise refused("There are no names to read.")
    if len(students) > MAX_STUDENTS:
        raise too_many_students()
    skipped = [
        row for place, row in enumerate(sheet.rows) if row[0] not in students and place != layout.header
    ]
    unused = [column for column in columns if column not in kept and column.sample]
    roster = Roster(headings, tuple(students.values()), roles)
    return Reading(roster, _account(sheet, roster, unused, skipped))


def some(items: Sequence[str]) -> str:
    """The first few items as a sentence lists them, and how many more there are."""
    if len(items) <= _MOST_NAMED:
        return listed(items)
    first = joined(items[:_MOST_NAMED], ", ")
    return message("{items} and {count:,} more", items=first, count=len(items) - _MOST_NAMED)


def _check_columns(sheet: Sheet, layout: Layout, kept: Sequence[Column], roles: Sequence[Role]) -> None:
    if not {*NAME_ROLES, Role.ID} & set(roles):
        raise refused("No column has names. The first row is {text}.", text=_quoted_row(sheet.rows[0]))
    if len(kept) > MAX_KEPT_COLUMNS:
        raise refused("At most {most} columns can be kept.", most=MAX_KEPT_COLUMNS)
    if formula := next((column.heading for column in kept if would_run(column.heading)), None):
        raise _formula(formula)
    if layout.header is None:
        if _has_several_on_a_line(sheet):
            raise refused("That looks like several names on one line. Put each on a line of its own.")
    elif sheet.separator == ",":
        width = len(sheet.rows[layout.header][1])
        for number, cells in sheet.rows[layout.header :]:
            if len(trimmed(cells)) > width:
                problem = message(
                    "It has more cells than there are headings. Put quotes around a name with a comma."
                )
                raise _fault(sheet, number, problem)


def _has_several_on_a_line(sheet: Sheet) -> bool:
    """Whether students were pasted side by side, as from a sentence or the top of an email."""
    lines = [[part.strip() for part in re.split(r"[,;]", ",".join(cells))] for _, cells in sheet.rows]
    if len(lines) > 1:  # cells in columns are asked about, and "King, Jr., Martin Luther" is one name
        return not sheet.separator and any(sum(" " in part for part in parts) > 2 for parts in lines)
    (parts,) = lines
    if any("@" in part or looks_like_id(part) for part in parts):
        return sum("@" in part for part in parts) > 1
    return sum(" " in part or part.isalpha() for part in parts) > 2


def _body(sheet: Sheet, layout: Layout, kept: Sequence[Column]) -> list[Row]:
    """The rows under the headings, less a gradebook's first, such as "Points Possible" in any language.

    Those have a label, no other identifying cell, and something about each assignment.
    """
    if layout.header is None:
        return sheet.rows
    places = {column.place for column in kept}
    is_gradebook = Role.LAST_NAME in layout.roles or {heading_key(each.heading) for each in kept} >= _CANVAS

    def is_about_assignments(row: Row) -> bool:
        filled = {place for place, cell in enumerate(row[1]) if cell}
        return is_gradebook and len(places) > 2 and filled & places <= {0} and bool(filled - places)

    rows = sheet.rows[layout.header + 1 :]
    return [*dropwhile(is_about_assignments, rows[:2]), *rows[2:]]


def _usual_heading(column: Column, role: Role) -> str:
    return "Email address" if role is Role.ID and column.mostly(is_email) else _USUAL_HEADINGS[role]


def _students(
    sheet: Sheet, rows: dict[int, tuple[str, ...]], headings: tuple[str, ...], roles: tuple[Role, ...]
) -> dict[int, Enrolled]:
    """The rows that are students, by their numbers."""
    keys = tuple(map(heading_key, headings))
    found = {
        number: Enrolled(_name(cells, roles), ids_among(cells, roles), cells)
        for number, cells in rows.items()
        if tuple(map(heading_key, cells)) != keys  # the headings again, where two files were joined
    }
    remarks = {number for number, each in found.items() if not each.ids and is_remark(each.name)}
    if len(remarks) > max(3, len(found) / 2) and Role.ID not in roles:
        remarks = set()  # then it is how these students are named
    remarks |= {number for number, each in found.items() if _is_test_student(each, set(keys) >= _CANVAS)}
    return {
        number: _checked(sheet, number, each)
        for number, each in found.items()
        if number not in remarks and (name_key(each.name) or each.ids)
    }


def _name(cells: Sequence[str], roles: Sequence[Role]) -> str:
    parts = {
        role: [cell for cell, its in zip(cells, roles, strict=True) if its is role] for role in NAME_ROLES
    }
    return " ".join(parts[Role.NAME] or parts[Role.FIRST_NAME] + parts[Role.LAST_NAME]).strip()


def ids_among(cells: Sequence[str], roles: Sequence[Role]) -> tuple[str, ...]:
    ids = (cell for cell, role in zip(cells, roles, strict=True) if role is Role.ID and is_id(cell))
    return tuple(dict.fromkeys(ids))


def is_id(cell: str) -> bool:
    """Whether a cell in a column of ids has one, and not a blank or a stand-in such as N/A."""
    return not _NO_ID.fullmatch(cell)


def _is_test_student(row: Enrolled, from_canvas: bool) -> bool:
    """Whether it is the account that lets a teacher see a Canvas course as a student does."""
    named = any_order_key(row.name) == "student test"
    if not from_canvas:
        return named and "," in row.name  # its column may have been pasted alone
    return named or any(map(_CANVAS_TEST_LOGIN.fullmatch, row.ids))


def _checked(sheet: Sheet, number: int, student: Enrolled) -> Enrolled:
    """The student with a name that is fit to show. One who has only an id goes by that."""
    try:
        if max(map(len, student.cells)) > MAX_CELL:
            raise refused("A cell may have at most {most:,} characters.", most=MAX_CELL)
        if formula := next(filter(would_run, student.cells), None):
            raise _formula(formula)
        if rounded := next(filter(_ROUNDED_ID.fullmatch, student.ids), None):
            raise refused(
                "A spreadsheet has rounded the id to {id}. Export the file again, and do not save over it.",
                id=rounded,
            )
        return student._replace(name=tidy_name(student.name or student.ids[0], MAX_NAME))
    except RouletteError as problem:
        raise _fault(sheet, number, problem.args[0]) from None


def _without_repeats(
    sheet: Sheet, students: dict[int, Enrolled], roles: Sequence[Role]
) -> dict[int, Enrolled]:
    """Takes a student who is listed twice, with the same ids, once. Refuses two who cannot be told apart."""
    kept: dict[int, Enrolled] = {}
    holders: dict[tuple[int, str], int] = {}  # the row that has each id, by its column
    namesakes: dict[str, list[int]] = defaultdict(list)
    for number, student in students.items():
        same_name = namesakes[any_order_key(student.name)]
        if student.ids and any(kept[other].ids == student.ids for other in same_name):
            continue
        for other in same_name:
            if not (student.ids or kept[other].ids):
                raise refused(
                    "{name} is on both {first} and {second}, and no id tells them apart. "
                    "If they are two students, add an initial or their ids. If not, delete one.",
                    name=student.name,
                    first=sheet.place(other),
                    second=sheet.place(number),
                )
        for place, cell in enumerate(student.cells):
            is_held = roles[place] is Role.ID and is_id(cell)
            if is_held and (other := holders.setdefault((place, name_key(cell)), number)) != number:
                raise refused(
                    "The id {id} is on both {first} ({name}) and {second} ({other}). "
                    "Each student needs their own.",
                    id=cell,
                    first=sheet.place(other),
                    name=kept[other].name,
                    second=sheet.place(number),
                    other=student.name,
                )
        same_name.append(number)
        kept[number] = student
    return kept


def _account(sheet: Sheet, roster: Roster, unused: Sequence[Column], skipped: Sequence[Row]) -> list[Message]:
    count, columns = len(roster.students), joined(roster.headings, ", ")
    account = [
        plural(
            "Read {count} student, with {columns}.",
            "Read {count:,} students, with {columns}.",
            count,
            columns=columns,
        )
    ]
    if nameless := sum(student.name in student.ids for student in roster.students):
        account.append(
            plural(
                "{count} has no name, and goes by an id.",
                "{count:,} have no name, and go by an id.",
                nameless,
            )
        )
    if sheet.name:
        account.append(message("They are on the sheet {name}.", name=quoted(sheet.name)))
    if unused:
        account.append(message("Not kept: {columns}.", columns=some([column.title for column in unused])))
    if skipped:
        rows = [
            message("{place} ({text})", place=sheet.place(row[0]), text=_quoted_row(row)) for row in skipped
        ]
        account.append(message("Skipped {rows}.", rows=some(rows)))
    return account


def _quoted_row(row: Row) -> str:
    return quoted(next(filter(None, row[1]), ""))


def _formula(cell: str) -> RouletteError:
    """These cells go back to a spreadsheet exactly as they came, so they cannot be made safe on the way."""
    return refused("A spreadsheet would take {cell} for a formula. Change that cell.", cell=quoted(cell))


def _fault(sheet: Sheet, number: int, problem: str) -> RouletteError:
    return refused("Look at {place}. {problem}", place=sheet.place(number), problem=problem)
