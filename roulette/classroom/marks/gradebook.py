"""The gradebook file: a row for each student, with each lesson's totals and then every answer."""

from collections.abc import Iterable, Sequence

from roulette.classroom.marks.sheet import MarkSheet, Student, in_register_order, sheet_title
from roulette.lessons.questions.attempts import Standing
from roulette.text.messages import message, message_in
from roulette.text.words import Words

_WHO = message_in("column", "name"), message_in("column", "nickname"), message_in("column", "demo")
_TOTALS = (
    message_in("column", "right"),
    message_in("column", "right first time"),
    message_in("column", "out of"),
)


def gradebook_rows(
    sheets: Sequence[MarkSheet], words: Words, others: Iterable[Student] = ()
) -> list[list[object]]:
    """The headings, and a row for each student. One who tried nothing in a lesson has no mark, not a 0."""
    everyone = {one.identity: one for group in (others, *(s.rows for s in sheets)) for one in group}
    students = in_register_order(everyone.values())
    identities = [student.identity for student in students]
    headings = [words.of(heading) for heading in _WHO]
    rows: list[list[object]] = [
        [one.name, ", ".join(one.nicknames), words("yes") if one.demo else words("no")] for one in students
    ]
    for part in (_totals, _answers):
        for sheet in sheets:
            names, cells = part(sheet, words)
            title = sheet_title(sheet.key, sheet.homework)
            headings += [words("{lesson}: {column}", lesson=title, column=name) for name in names]
            blank = [None] * len(names)
            for row, identity in zip(rows, identities, strict=True):
                row += cells.get(identity, blank)
    return [[*headings], *rows]


def _totals(sheet: MarkSheet, words: Words) -> tuple[Sequence[str], dict[str, list[object]]]:
    return _TOTALS, {
        student.identity: [sheet.right(student), sheet.right_first_time(student), len(sheet.counted)]
        for student in sheet.rows
        if sheet.took_part(student)
    }


def _answers(sheet: MarkSheet, words: Words) -> tuple[Sequence[str], dict[str, list[object]]]:
    names = [name for label in sheet.labels for name in (label, message("{label}, answer", label=label))]
    said = {standing: words.of(standing.value) for standing in Standing}
    rows: dict[str, list[object]] = {}
    for student, cells in sheet.rows.items():
        row = rows[student.identity] = []
        for cell in cells:
            row += said[cell.standing], cell.answers[-1] if cell.answers else ""
    return names, rows
