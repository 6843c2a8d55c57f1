"""A Hand in file of version 2, as a page saved it. Its numbers and its marks must never change."""

import json

from roulette.classroom.marks.sheet import MarkSheet, Student
from roulette.lessons.homework import mark_pile, read_paths
from roulette.text.words import Words
from tests.lessons.driving import document
from tests.store.make_fixture import FIXTURES

FILE = FIXTURES / "hand-in-2.json"


def test_it_earns_the_marks_that_its_page_gave():
    key = document(1).key
    (homework,), problems = mark_pile(read_paths([FILE]), key, Words())
    sheet = MarkSheet.of_homework(key, {(student := Student(homework.name)): homework})
    signs = {exercise: sheet.rows[student][place].sign for exercise, (place,) in sheet.counted.items()}
    in_the_file = [each["id"] for each in json.loads(FILE.read_bytes())["work"].values()]
    assert "".join(signs[id_] for id_ in in_the_file if id_ in signs) == "✓↻△✗↳◉·✓"
    assert (student.name, sheet.right(student), problems) == ("Zoë Ito", 4, [])
