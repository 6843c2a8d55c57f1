"""Three students as each platform exports them. Two of them have one name."""

from roulette.classroom.marks.markbook import Markbook
from roulette.classroom.roster import ClassRoster
from roulette.roster import read_roster
from tests.classroom.marks.lesson import worked

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Essay (4411),Current Score
    Points Possible,,,,,10.00,(read only)
"Lee, Sam",52,007123,slee,Period 3,7.00,70
"Ito, Zoë",17,1e5,zito,Period 3,9.00,90
"Lee, Sam",33,007124,slee2,Period 3,,
"""
MOODLE = """\
First name;Last name;ID number;Institution;Department;Email address;Course total (Real)
Sam;Lee;007123;;-;sam@example.org;7
Zoë;Ito;1e5;;-;zoe@example.org;9
Sam;Lee;007124;;-;sam2@example.org;-
"""


def roster_file(folder, text):
    (path := folder / "roster.csv").write_text(text, encoding="utf-8")
    return path


def load(book, text):
    """Gives each student's first seat, in the roster's order."""
    change = ClassRoster(book.room).take(read_roster(roster_file(book.room.database.path.parent, text)))
    seats = {student: seat for seat, student in reversed(ClassRoster(book.room).by_seat().items())}
    return [seats[student] for student in change.roster.students]


def rostered(folder, text=CANVAS) -> tuple[Markbook, list[int]]:
    book, _ = worked(folder)
    return book, load(book, text)
