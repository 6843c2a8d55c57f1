"""A Hand in file of version 2, as a page saved it. Its numbers and its marks must never change."""

from roulette.classroom.marks.sheet import MarkSheet, Student
from roulette.lessons.homework import mark_pile, read_paths
from roulette.text.words import Words
from tests.lessons.driving import document
from tests.store.make_fixture import FIXTURES


def test_it_earns_the_marks_that_its_page_gave():
    key = document(1).key
    (homework,), problems = mark_pile(read_paths([FIXTURES / "hand-in-2.json"]), key, Words())
    sheet = MarkSheet.of_homework(key, {(student := Student(homework.name)): homework})
    signs = "".join(sheet.rows[student][place].sign for (place,) in sheet.counted.values())
    assert (student.name, signs, sheet.score(student), problems) == ("Zoë Ito", "✓↻△✗↳◉·✓", "4 of 8", [])
