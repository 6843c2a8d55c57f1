"""Rosters to test with. The files follow each platform's documented export, and their people are made up."""

from pathlib import Path

from roulette.roster.reading import read_unasked
from roulette.roster.sheets import sheets_of

FILES = Path(__file__).with_name("files")
CANVAS, MOODLE, CLASSROOM = (FILES / f"{name}.csv" for name in ("canvas", "moodle", "classroom"))


def reading(content):
    return read_unasked(sheets_of(content.encode() if isinstance(content, str) else content))


def roster_of(content):
    return reading(content).roster


def names(roster):
    return [student.name for student in roster.students]


def crowd(count):
    return "Name,ID\n" + "".join(f"Pupil Number{n},{n:06}\n" for n in range(1, count + 1))
