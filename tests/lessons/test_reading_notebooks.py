"""A teacher's notebook becomes a `Document`."""

import json
from pathlib import Path

import nbformat
import pytest
from bs4 import BeautifulSoup

from roulette import RouletteError
from roulette.lessons.catalogue import find
from roulette.lessons.notebooks import files, reading
from roulette.lessons.notebooks.building import build_document
from roulette.lessons.notebooks.reading import read_document
from roulette.settings import SETTINGS_VARIABLE, Settings
from roulette.text.words import Words
from tests.lessons.driving import on_page, student_copy, text_of
from tests.lessons.reading import write_notebook

START = 'from roulette.lessons import Lesson\nlesson = Lesson(title="Casino night")'


def test_a_teachers_notebook_in_order(tmp_path):
    (tmp_path / "sides.txt").write_text("6")
    path = write_notebook(
        tmp_path / "my.ipynb",
        "# Dice\n\nA **fair** one.",
        f"%matplotlib inline\n{START}\nlesson.banner()",
        'lesson.exercise("Sides?", int(open("sides.txt").read()))',
        'for n in (1, 2):\n    display(lesson.choose(f"Is {n} odd?", ["Yes", "No"], "Yes"))',
        'import ipywidgets\nipywidgets.VBox([lesson.write("Why?"), lesson.explore("tally")])',
        'print("<b>")\n6 * 7',
    )
    before = Path.cwd()
    found = build_document(path)
    kinds = "prose banner number choice choice written explorer output output"
    assert [block.kind for block in found.blocks] == kinds.split()
    assert [text_of(block.html) for block in found.blocks[-2:]] == ["<b>", "42"]
    assert (found.key.title, found.key.number, found.key.questions[0].answer) == ("Casino night", None, 6)
    assert Path.cwd() == before


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        (
            [START, "# Prose", "x = 1\n1 / 0"],
            "Cell 3 of my.ipynb failed. It begins “x = 1”. ZeroDivisionError",
        ),
        ([START, "lesson.exercise('?', 'six')"], "Cell 2 .* An answer must be a number"),
        ([START, "def ("], "Cell 2 .* SyntaxError"),
        ([START, "raise SystemExit"], "Cell 2 .* SystemExit"),
        ([START, *["lesson.write('Why?')"] * 2], "Cell 3 of my.ipynb repeats a question of cell 2"),
        (
            [START, "lesson.write('A?', id='a')", "lesson.write('B?', id='a')"],
            "Cell 3 .* repeats the id a of cell 2",
        ),
        (["1 + 1"], "makes no Lesson"),
    ],
)
def test_a_notebook_that_fails_says_where(cells, cause, tmp_path):
    with pytest.raises(RouletteError, match=cause):
        build_document(write_notebook(tmp_path / "my.ipynb", *cells))


@pytest.mark.parametrize(
    "content", [b"", b"\xff\xfe\x00", b"[]", b'{"cells": [1]}', b'{"cells": [{"source": 1}]}']
)
def test_what_is_no_notebook_is_refused(content, tmp_path):
    (tmp_path / "my.ipynb").write_bytes(content)
    with pytest.raises(RouletteError, match="is not a Jupyter notebook"):
        files.read(tmp_path / "my.ipynb")


def test_a_notebook_of_50_megabytes_is_read_and_one_byte_more_is_refused(tmp_path):
    path = write_notebook(tmp_path / "my.ipynb", "# Dice")
    path.write_bytes(path.read_bytes().ljust(50 * 2**20))
    assert files.read(path)["cells"][0]["source"] == "# Dice"
    with path.open("ab") as file:
        file.write(b" ")
    with pytest.raises(RouletteError, match="is over 50 MB"):
        files.read(path)
    path.unlink()


def test_a_document_from_another_process_is_the_same(monkeypatch):
    path, settings = files.path_of(find(2)), Settings(neutral=True)
    found = read_document(path, settings)
    monkeypatch.setenv(SETTINGS_VARIABLE, settings.to_environment()[SETTINGS_VARIABLE])
    assert found == build_document(path) and "1 point" in found.key.questions[0].text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ("while True: pass", "Cell 2 of my.ipynb was still running"),
        ("import os; os._exit(1)", "Python stopped in cell 2"),
        ("input()", "Cell 2 of my.ipynb failed"),
    ],
)
def test_a_cell_that_never_returns_is_named(cell, cause, tmp_path, monkeypatch):
    monkeypatch.setattr(reading, "MOST_SECONDS", 12 if "while" in cell else 120)
    with pytest.raises(RouletteError, match=cause):
        read_document(write_notebook(tmp_path / "my.ipynb", "1", cell))


def test_in_an_edited_copy_only_our_paragraphs_are_reworded():
    text = "# Is this wheel fair?\n\nMy own wheel, from the casino.\n\nRoulette"
    assert files.worded(text, find(6), Words(True)) == text.replace("this wheel", "this spinner")
    assert files.worded(text, None, Words(True)) == text


def test_a_neutral_copy_stays_neutral_without_the_flag(tmp_path):
    (tmp_path / "copy.ipynb").write_bytes(files.copy_of(find(5), Words(True)))
    found = build_document(tmp_path / "copy.ipynb")
    assert "Running out, and strategies" in files.read(tmp_path / "copy.ipynb")["cells"][0]["source"]
    assert "100 points" in found.key.questions[0].text


def test_an_answer_follows_its_question_through_rewording_and_moving(tmp_path):
    cells = (
        START,
        'lesson.exercise("Sides?", 6)',
        'lesson.exercise("Corners?", 8)',
        'lesson.exercise("Edges?", 12)',
    )
    path = write_notebook(tmp_path / "my.ipynb", *cells)
    copy = student_copy(before := build_document(path))
    for block, typed in zip(before.blocks, ("6", "8", "12"), strict=True):
        on_page(copy, block).answer(typed)

    edited = nbformat.read(path, as_version=4)
    start, sides, corners, edges = edited.cells
    sides.source = 'print("A die.")\nlesson.exercise("How many faces?", 6)'
    edges.source = 'lesson.exercise("Spots?", 21)'
    edited.cells = [nbformat.v4.new_markdown_cell("Dice"), start, corners, sides, edges]
    nbformat.write(edited, path)
    copy.revise(after := build_document(path))

    assert [each.id for each in after.key.questions] == [before.blocks[place].id for place in (1, 0, 2)]
    assert {
        each.text: copy.attempts[each.id].last for each in after.key.questions if each.id in copy.attempts
    } == {
        "Corners?": "8",
        "How many faces?": "6",
    }


def test_a_given_id_outlasts_its_cell(tmp_path):
    for text in ("Sides?", "Faces?"):  # each notebook has new ids for its cells
        path = write_notebook(tmp_path / "my.ipynb", START, f'lesson.exercise("{text}", 6, id="die")')
        assert [block.id for block in build_document(path).blocks] == ["die"]


@pytest.mark.parametrize("cell_id", [None, "copied"])
def test_cells_with_no_id_of_their_own_still_give_each_block_one(cell_id, tmp_path):
    path = write_notebook(
        tmp_path / "my.ipynb", START, "# A", "# B", 'lesson.write("A?")', 'lesson.write("B?")'
    )
    content = json.loads(path.read_bytes())
    content["cells"] = [cell | {"id": cell_id} for cell in content["cells"]]
    path.write_text(json.dumps(content))
    assert len({block.id for block in build_document(path).blocks}) == 4


OUTPUTS = {
    "import matplotlib.pyplot as plt\nplt.plot([1, 2])": ["picture"],
    "figure, axes = plt.subplots()\naxes.bar([1], [2])\nplt.show()\nprint('After')": ["picture", "After"],
    "import plotly.graph_objects as go\nchart = go.Figure(go.Bar(y=[1, 2]))\nchart": ["chart"],
    "print('Before')\nchart.show()": ["Before", "chart"],
    "import pandas\npandas.DataFrame({'side': [6]})": ["side 0 6"],
    "from IPython.display import *\ndisplay(Markdown('**A** $x^2$'), HTML('<i>B</i>'))": ["A x 2", "B"],
    "for n in range(3):\n    clear_output(wait=True)\n    display(n)": ["2"],
    "SVG('<svg xmlns=\"http://www.w3.org/2000/svg\"/>')": ["picture"],
    "6 * 7;": [],
    "HTML('<button onclick=\"this.remove()\">Go</button>')": ["frame"],
    "HTML('<script>document.write(`<img src=a>`)</script>')": ["frame"],
    "IFrame('video.html', 100, 100)": ["left out"],
    "HTML('<script src=\"library.js\"></script>')": ["left out"],
    "go.Figure(go.Scattergeo())": ["left out"],
    "from ipywidgets import interact\n@interact(n=3)\ndef draw(n):\n    plt.plot([n])\n    print(n)": [
        "widget"
    ],
}
FORMS = {"img": "picture", "r-plot": "chart", "r-output-frame": "frame", ".r-left-out": "left out"}


@pytest.mark.slow
def test_each_form_of_output_is_shown_or_said_to_be_missing(tmp_path):
    copy = student_copy(read_document(write_notebook(tmp_path / "my.ipynb", START, *OUTPUTS)))
    found = {source: [] for source in OUTPUTS}
    for block in copy.document.blocks:
        view = BeautifulSoup(copy.view(block), "html.parser")
        form = next((name for selector, name in FORMS.items() if view.select(selector)), text_of(str(view)))
        cell, form = (block.cells[-1], "widget") if block.kind == "widget" else (block.cell, form)
        found[list(OUTPUTS)[cell - 2]].append(form)
    assert found == OUTPUTS
