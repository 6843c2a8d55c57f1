"""The file of Download marks: a row for each student, with all their totals and then every answer."""

from collections.abc import Iterable, Sequence
from itertools import product

from roulette.classroom.marks.cells import result_text
from roulette.classroom.marks.scores import ScoreColumn, as_written, told_apart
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
_QUIZ_TOTALS = message_in("column", "score"), message_in("column", "out of")

# Some columns: their names, and each student's cells by identity.
_Columns = tuple[Sequence[str], dict[str, list[object]]]


def gradebook_rows(
    sheets: Sequence[MarkSheet],
    words: Words,
    others: Iterable[Student] = (),
    quizzes: Sequence[ScoreColumn] = (),
) -> list[list[object]]:
    """The headings, and a row for each student. One who tried nothing in a lesson has no mark, not a 0.

    Whatever is ours is in English, for the programs that read it.
    """
    words = words.for_files
    sheets = [sheet.in_language(words.language) for sheet in sheets]
    everyone = {one.identity: one for group in (others, *(s.rows for s in sheets)) for one in group}
    students = in_register_order(everyone.values())
    identities = [student.identity for student in students]
    headings = [words.of(heading) for heading in _WHO]
    rows: list[list[object]] = [
        [one.name and one.called, ", ".join(one.nicknames), words("yes") if one.demo else words("no")]
        for one in students
    ]
    titles = [words.of(sheet_title(sheet.key, sheet.homework)) for sheet in sheets]
    quiz_titles = told_apart((quiz.title for quiz in quizzes), taken=titles)
    for title, (names, cells) in (
        *zip(titles, map(_totals, sheets), strict=True),
        *zip(quiz_titles, (_quiz_totals(quiz, students) for quiz in quizzes), strict=True),
        *zip(titles, (_answers(sheet, words) for sheet in sheets), strict=True),
    ):
        headings += [words("{lesson}: {column}", lesson=title, column=name) for name in names]
        blank = [None] * len(names)
        for row, identity in zip(rows, identities, strict=True):
            row += cells.get(identity, blank)
    return [[*headings], *rows]


def _quiz_totals(quiz: ScoreColumn, students: Sequence[Student]) -> _Columns:
    scores = quiz.by_student(students).scores.items()
    return _QUIZ_TOTALS, {one.identity: [as_written(score), as_written(quiz.out_of)] for one, score in scores}


def _totals(sheet: MarkSheet) -> _Columns:
    return _TOTALS, {
        student.identity: [sheet.right(student), sheet.right_first_time(student), sheet.out_of(student)]
        for student in sheet.rows
        if sheet.took_part(student)
    }


def _answers(sheet: MarkSheet, words: Words) -> _Columns:
    names = [name for label in sheet.labels for name in (label, message("{label}, answer", label=label))]
    said = {result: words.of(result_text(*result)) for result in product(Standing, (False, True))}
    rows: dict[str, list[object]] = {}
    for student, cells in sheet.rows.items():
        row = rows[student.identity] = []
        for cell in cells:
            row += said[cell.standing, cell.followed], words.of(cell.answers[-1]) if cell.answers else ""
    return names, rows
