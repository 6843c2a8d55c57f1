"""Reads and writes lesson notebooks, and reads the sums in their words."""

import math
import re

import nbformat
import pytest

from roulette.lessons.catalogue import LESSONS, find
from roulette.text.notebooks import NOTEBOOKS

_ARITHMETIC = re.compile(r"[-+×÷−/^²√½(), .\d]+")

every_lesson = pytest.mark.parametrize("number", [lesson.number for lesson in LESSONS])


def notebook(number):
    return nbformat.read(NOTEBOOKS / "lessons" / find(number).filename, as_version=4)


def write_notebook(path, *cells):
    """A cell that starts with "#" is prose."""
    made = [
        (nbformat.v4.new_markdown_cell if cell[0] == "#" else nbformat.v4.new_code_cell)(cell)
        for cell in cells
    ]
    nbformat.write(nbformat.v4.new_notebook(cells=made), path)
    return path


def opening_sum(working):
    """The first sentence of a working and its value, if that sentence is nothing but arithmetic."""
    sentence = re.split(r"\.(?: |$)", working)[0]
    if not _ARITHMETIC.fullmatch(sentence):
        return None
    python = sentence.translate(
        str.maketrans({"×": "*", "÷": "/", "−": "-", "^": "**", "²": "**2", "½": ".5"})
    )
    python = re.sub(r"√(\d+)", r"sqrt(\1)", python.replace(",", ""))
    return sentence, eval(python, {"sqrt": math.sqrt})
