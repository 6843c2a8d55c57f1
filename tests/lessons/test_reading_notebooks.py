from pathlib import Path

import pytest

from roulette import RouletteError
from roulette.lessons import keys, notebooks
from roulette.lessons.catalogue import find
from roulette.lessons.outline import outline
from roulette.settings import SETTINGS_VARIABLE, Settings
from roulette.text.words import Words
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
    found = outline(path)
    kinds = [section.kind for section in found.sections]
    assert kinds == ["banner", "exercise", "choose", "choose", "write", "explore", "output", "output"]
    assert [section.output for section in found.sections[-2:]] == [
        {"text/plain": "<b>\n"},
        {"text/plain": "42"},
    ]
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
        (["1 + 1"], "makes no Lesson"),
    ],
)
def test_a_notebook_that_fails_says_where(cells, cause, tmp_path):
    with pytest.raises(RouletteError, match=cause):
        outline(write_notebook(tmp_path / "my.ipynb", *cells))


@pytest.mark.parametrize(
    "content", [b"", b"\xff\xfe\x00", b"[]", b'{"cells": [1]}', b'{"cells": [{"source": 1}]}']
)
def test_what_is_no_notebook_is_refused(content, tmp_path):
    (tmp_path / "my.ipynb").write_bytes(content)
    with pytest.raises(RouletteError, match="is not a Jupyter notebook"):
        notebooks.read(tmp_path / "my.ipynb")


def test_a_notebook_of_50_megabytes_is_read_and_one_byte_more_is_refused(tmp_path):
    path = write_notebook(tmp_path / "my.ipynb", "# Dice")
    path.write_bytes(path.read_bytes().ljust(50 * 2**20))
    assert notebooks.read(path)["cells"][0]["source"] == "# Dice"
    with path.open("ab") as file:
        file.write(b" ")
    with pytest.raises(RouletteError, match="is over 50 MB"):
        notebooks.read(path)
    path.unlink()


def test_a_key_from_another_process_is_the_same(monkeypatch):
    path, settings = notebooks.path_of(find(2)), Settings(neutral=True)
    key = keys.answer_key(path, settings)
    monkeypatch.setenv(SETTINGS_VARIABLE, settings.to_environment()[SETTINGS_VARIABLE])
    assert key == outline(path, questions_only=True).key and "1 point" in key.questions[0].text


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
    monkeypatch.setattr(keys, "MOST_SECONDS", 12 if "while" in cell else 120)
    with pytest.raises(RouletteError, match=cause):
        keys.answer_key(write_notebook(tmp_path / "my.ipynb", "1", cell))


def test_in_an_edited_copy_only_our_paragraphs_are_reworded():
    text = "# Is this wheel fair?\n\nMy own wheel, from the casino.\n\nRoulette"
    assert notebooks.worded(text, find(6), Words(True)) == text.replace("this wheel", "this spinner")
    assert notebooks.worded(text, None, Words(True)) == text


def test_a_neutral_copy_stays_neutral_without_the_flag(tmp_path):
    (tmp_path / "copy.ipynb").write_bytes(notebooks.copy_of(find(5), Words(True)))
    found = outline(tmp_path / "copy.ipynb", questions_only=True)
    assert "Running out, and strategies" in notebooks.read(tmp_path / "copy.ipynb")["cells"][0]["source"]
    assert "100 points" in found.key.questions[0].text
