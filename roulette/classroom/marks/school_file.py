"""`SchoolFile`: Marks for the gradebook, which a school's platform imports as it is.

It has the roster's own columns and rows, and a score for each lesson or quiz. For a roster from Canvas it
follows the rules of that importer (lib/gradebook_importer.rb), and otherwise Moodle's (grade/import/csv).
"""

import re
from collections.abc import Iterable

from roulette.classroom.marks.register import Register
from roulette.classroom.marks.scores import StudentScores, as_written, told_apart
from roulette.classroom.marks.sheet import Student, in_register_order
from roulette.errors import RouletteError, refused
from roulette.text.messages import Message, joined, message
from roulette.text.spreadsheet import Verbatim, to_csv
from roulette.text.words import Words

# Canvas looks for these very words, in any language. Moodle would stop at the row, as at an unknown student.
POINTS_POSSIBLE = "Points Possible"
# Canvas passes over a column whose heading holds one of these.
_CANVAS_TOTAL = re.compile(r"(?:Current|Final|Override) (?:Score|Points|Grade|Status)")
# It takes "(12)" at the end of a heading for an assignment's id, and would overwrite that assignment.
_CANVAS_ID = re.compile(r"(?<=\s)\((\d+)\)\Z")


class SchoolFile:
    """The file for one roster. It is refused if there is no roster, or nobody on it has a score."""

    def __init__(self, register: Register, columns: Iterable[StudentScores]) -> None:
        if not register.roster:
            raise refused(
                "This file gives a roster back with its marks, and this class has no roster. "
                "Load your school’s list of students under “Students”, or press “Download marks”."
            )
        self._headings, self._enrolled = register.roster.headings, dict(register.enrolled)
        self.is_for_canvas = register.roster.is_from_canvas
        # A row with no id would stop Moodle. One from the middle of the roster is kept even so, since a
        # teacher may copy a column of scores into that same list.
        self._without_id = [] if self.is_for_canvas else register.roster.added_without_id()
        for each in self._without_id:
            del self._enrolled[each]
        listed = set(self._enrolled.values())
        self._columns, self._off_roster = [], set[Student]()
        for column in (each for each in columns if each.out_of):
            real = {student: score for student, score in column.scores.items() if not student.demo}
            self._off_roster |= {student for student in real if student.off_roster}
            if scores := {student: score for student, score in real.items() if student in listed}:
                self._columns.append(column._replace(scores=scores))
        if not self._columns:
            nothing = message("Nobody on the roster has a score yet, so no file was made.")
            raise RouletteError(joined([nothing, *self.who_is_left_out()]))

    def rows(self, words: Words) -> list[list[object]]:
        """Every student of the roster has a row. One with no score has an empty cell, and not a 0."""
        # Canvas would make an assignment of any column after Section.
        own = self._headings[: self._headings.index("Section") + 1] if self.is_for_canvas else self._headings
        headings = told_apart((self._heading(column, words) for column in self._columns), taken=own)
        rows: list[list[object]] = [list(map(Verbatim, [*own, *headings]))]
        if self.is_for_canvas:
            totals = (as_written(column.out_of) for column in self._columns)
            rows.append([POINTS_POSSIBLE, *[""] * (len(own) - 1), *totals])
        for enrolled, student in self._enrolled.items():
            scores = (column.scores.get(student) for column in self._columns)
            rows.append(
                [
                    *map(Verbatim, enrolled.cells[: len(own)]),
                    *(None if score is None else as_written(score) for score in scores),
                ]
            )
        return rows

    def as_csv(self, words: Words) -> bytes:
        """Canvas compares its first heading with "LastName", which a byte-order mark would spoil."""
        return to_csv(self.rows(words), byte_order_mark=not self.is_for_canvas)

    def what_it_holds(self) -> list[Message]:
        """A sentence on each column."""
        return [
            message(
                "{title} is out of {most}. Students with a score: {scored:,} of {listed:,}.",
                title=column.title,
                most=as_written(column.out_of),
                scored=len(column.scores),
                listed=len(self._enrolled),
            )
            for column in self._columns
        ]

    def who_is_left_out(self) -> list[Message]:
        """Sentences that name those who have no row, and say why."""
        said = []
        if names := [student.called for student in in_register_order(self._off_roster)]:
            said.append(
                message("Left out, as they are not matched to the roster: {names}.", names="; ".join(names))
            )
        if names := [each.name for each in self._without_id]:
            said.append(
                message(
                    "Left out, as they have no id for the platform to go by: {names}.", names="; ".join(names)
                )
            )
        return said

    def _heading(self, column: StudentScores, words: Words) -> str:
        """Canvas finds an assignment again by its heading, so there it has no total, which may change."""
        title = " ".join(column.title.replace("\\", "/").split())  # to Moodle, a backslash escapes a quote
        if not self.is_for_canvas:
            heading = message("{title} (out of {most})", title=title, most=as_written(column.out_of))
            return words.for_files.of(heading)
        return _CANVAS_ID.sub(r"[\1]", _CANVAS_TOTAL.sub(lambda found: found[0].capitalize(), title))
