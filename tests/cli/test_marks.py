import csv
import json

import pytest
from click.testing import CliRunner

from roulette.classroom.marks.gradebook import gradebook_rows
from roulette.cli import main
from roulette.cli import marks as marks_module
from roulette.lessons.document import Document
from roulette.lessons.homework import read_paths
from roulette.lessons.notebooks.reading import read_document
from roulette.text.spreadsheet import to_csv
from roulette.text.words import Words
from tests.classroom.marks.importers import canvas_import
from tests.classroom.marks.lesson import KEY, handed_in, sheets, take, worked
from tests.classroom.marks.rosters import CANVAS, roster_file, rostered
from tests.text.pseudo import english_words


def marks(*arguments):
    return CliRunner().invoke(main, ["marks", *map(str, arguments)], catch_exceptions=False)


def saved(folder, *files):
    folder.mkdir(exist_ok=True)
    for name, content in files:
        (folder / name).write_bytes(content)
    return [folder / name for name, _ in files]


@pytest.fixture
def mine(tmp_path, monkeypatch):
    """The flags for a notebook whose key takes no time to find."""
    monkeypatch.setattr(
        marks_module, "read_document", lambda *_: Document(KEY.lesson, KEY.title, KEY.questions)
    )
    return "--lesson", *saved(tmp_path, ("mine.ipynb", b'{"cells": []}'))


def test_it_prints_the_grid_and_writes_the_file_that_the_console_would(tmp_path, mine):
    ada, bo = handed_in("Ada", half=("2", "1/2"), why=("=1",)), handed_in("Bo", half=("2",), pick=("1",))
    files = saved(tmp_path / "in", ada, ("bad\x1b.json", b"{"), bo)
    result = marks(*files, tmp_path / "missing.json", *mine, "-o", tmp_path / "marks.csv")
    assert result.exit_code == 0
    assert "  ·  ↻  ·  ✎  1 of 2  Ada\n  ·  ✗  ✓  ·  1 of 2  Bo\n" in result.stdout
    assert "2 answered “2”. Ανάποδα." in result.stdout and "practice and not an exam" in result.stdout
    assert "bad .json is damaged" in result.stderr and "missing.json" in result.stderr
    book, _ = worked(tmp_path / "data")
    book.homework.take(read_paths(files), KEY, Words())
    assert (tmp_path / "marks.csv").read_bytes() == to_csv(gradebook_rows(sheets(book), Words()))
    assert "exists" in marks(*files, *mine, "-o", tmp_path / "marks.csv").stderr


def test_two_files_from_one_student_are_told_apart_and_the_first_is_marked(tmp_path, mine):
    (first,) = saved(tmp_path / "monday", handed_in("Ada", half=("2",)))
    (second,) = saved(tmp_path / "tuesday", handed_in("Ada", half=("0.5",)))
    result = marks(tmp_path / "monday", tmp_path / "tuesday", *mine)
    assert "0 of 2  Ada" in result.stdout and "1 of 2  Ada" not in result.stdout
    assert f"{first} is marked (0 of 2), and {second} is not (1 of 2)." in result.stderr


def test_with_a_roster_it_writes_the_file_for_the_schools_gradebook(tmp_path, mine):
    files = [handed_in(name, half=("0.5",)) for name in ("007124", "Zoë Ito", "Sam Lee", "Cy")]
    saved(tmp_path / "in", *files, handed_in("zito", half=("2",)))
    output = tmp_path / "marks.csv"
    result = marks(tmp_path / "in", *mine, "--roster", roster_file(tmp_path, CANVAS), "-o", output)
    assert canvas_import(output.read_bytes(), {"52", "17", "33"}) == {
        "Μισά": (2, {"52": None, "17": 1, "33": 1})
    }
    assert (
        "–  Lee, Sam (52)\n" in result.stdout and "1 of 2  Cy  [not matched to the roster]" in result.stdout
    )
    for said in ("“Cy”, which is not on", "“Sam Lee”, which fits 2", "Two files are from Ito, Zoë,"):
        assert said in result.stderr
    book, _ = rostered(tmp_path / "data")
    take(book, *files)
    assert output.read_bytes() == book.school_file().as_csv(Words())


def test_a_folder_is_read_to_its_depth_without_its_hidden_files(tmp_path, mine):
    saved(tmp_path / "in", handed_in("Ada"), (".DS_Store", b""))
    saved(tmp_path / "in" / "Bo", handed_in("Bo"))
    result = marks(tmp_path / "in", *mine)
    assert (result.stdout.count("0 of 2"), result.stderr) == (2, "")


def test_a_file_cannot_name_a_notebook_to_run(tmp_path, mine):
    result = marks(
        *saved(tmp_path, ("a.json", handed_in("Ada", str(mine[1]))[1])), "-o", tmp_path / "out.csv"
    )
    assert result.exit_code == 1 and not (tmp_path / "out.csv").exists()
    assert "a.json is for another lesson" in result.stderr and "add --lesson" in result.stderr


def test_no_text_bypasses_the_catalogue(tmp_path, mine, pseudo_locale):
    printed = marks(*saved(tmp_path, handed_in("Ω", half=("2",))), *mine).stdout
    assert "Ανάποδα" in printed and english_words(printed) == []


@pytest.mark.slow
def test_a_teachers_own_notebook_marks_its_homework(tmp_path):
    source = 'from roulette.lessons import Lesson\nLesson(title="Dice").exercise("Faces of a die?", 6)'
    notebook = json.dumps({"cells": [{"cell_type": "code", "source": source}]})
    (path,) = saved(tmp_path, ("dice.ipynb", notebook.encode()))
    key = read_document(path).key
    files = [
        handed_in(name, key.lesson, key, **{key.questions[0].id: (typed,)}) for name, typed in ("A6", "B5")
    ]
    marks(*saved(tmp_path, *files), "--lesson", path, "-o", tmp_path / "marks.csv")
    with (tmp_path / "marks.csv").open(encoding="utf-8-sig") as file:
        assert [row["Dice (homework): right"] for row in csv.DictReader(file)] == ["1", "0"]
