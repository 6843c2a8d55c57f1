"""Each shape draws what its rows say, and refuses rows that do not suit it."""

import re
from itertools import pairwise

import pytest
from bs4 import BeautifulSoup
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import norm

from roulette.errors import RouletteError
from roulette.lessons import Lesson
from roulette.lessons.diagrams.diagram import MAX_CELL, MOST_CELLS_IN_A_ROW, MOST_ROWS, Diagram, shapes
from roulette.text.words import Words
from tests.lessons.driving import in_widget


def drawn(shape, rows, caption=""):
    return BeautifulSoup(Diagram.read(shape, caption, rows).html(Words()), "html.parser")


def texts(soup, selector):
    return [each.get_text().strip() for each in soup.select(selector)]


@pytest.mark.parametrize("shape", shapes())
def test_its_example_can_be_put_in_a_lesson_and_its_text_stays_text(shape):
    shown = in_widget(Lesson(title="Pictures").diagram(shape, "<b>1 < 2", shapes()[shape].EXAMPLE))
    assert shown.soup.figcaption.get_text() == "<b>1 < 2"


def test_a_table_has_headings_and_keeps_a_conditional_probability_in_one_cell():
    soup = drawn("table", "| P(A | B) | <i>\n\n  x | *1/2 | ?  ")
    assert texts(soup, "th") == ["P(A | B)", "<i>", "x"] and texts(soup, ".r-marked") == ["1/2"]
    assert len(soup.select(".r-blank")) == 1 and not soup.i


def test_a_tree_shares_a_branch_whether_it_is_repeated_or_left_empty():
    rows = "H | 0.5 | H | 0.4\n{} | T | 0.6\nT | 0.5 | H | 0.3\n | | T | 0.7"
    soup = drawn("tree", rows.format(" | "))
    assert soup == drawn("tree", rows.format("H | 0.5"))
    assert texts(soup, ".r-branch") == ["0.5", "0.4", "0.6", "0.5", "0.3", "0.7"]
    spans = [re.search(r"(\d)/\d/(\d)", each["style"]).groups() for each in soup.select(".r-node")]
    assert ["".join(span) for span in spans] == ["13", "12", "23", "35", "34", "45"]


def test_a_venn_diagram_names_each_region_for_a_screen_reader():
    soup = drawn("venn", "Cat | 5\nDog | 7\nBoth | 2\nNeither | 9")
    assert texts(soup, ".r-region") == ["Only Cat: 5", "Only Dog: 7", "Both: 2", "Neither: 9"]


def test_bars_stand_in_proportion_however_their_heights_are_written():
    soup = drawn("bars", "x | P\n0 | 1/8\n1 | 50%\n2 | 0.375\n3 | 0")
    assert [float(bar["style"].split(":")[1]) for bar in soup.select("i")] == [0.25, 1, 0.75, 0]


def test_a_shaded_part_of_the_curve_has_the_area_that_the_normal_distribution_gives():
    def area(path):
        points = [(float(x), 1 - float(y)) for x, y in re.findall(r"L(\S+) ([\d.]+)", path["d"])]
        return sum((x2 - x1) * (y1 + y2) / 2 for (x1, y1), (x2, y2) in pairwise(points))

    whole, shaded, *_ = drawn("curve", "*0.5 | a\n1.7 | b").select("path")
    assert area(shaded) / area(whole) == pytest.approx(norm.cdf(1.7) - norm.cdf(0.5), abs=1e-3)


def test_there_is_a_dot_for_each_thing():
    soup = drawn("dots", "Red | 18 | Red\nGreen | 2")
    assert [len(row.select("i")) for row in soup.select(".r-dot-row")] == [18, 2]


@pytest.mark.parametrize(
    ("shape", "rows", "cause"),
    [
        ("pie", "a | 1", "no diagram 'pie'"),
        ("table", " \n", "from 1 to"),
        ("table", "a | b\nc", "Row 2"),
        ("table", "a\n" * (MOST_ROWS + 1), "from 1 to"),
        ("table", "|" * MOST_CELLS_IN_A_ROW, "cells each"),
        ("table", "a" * (MAX_CELL + 1), "characters"),
        ("tree", "H | 0.5 | H | 0.5\nH | 0.4 | T | 0.5", "second chance"),
        ("venn", "A | 1\nB | 2", "four rows"),
        ("bars", "x | P\n1 | tall", "'tall'"),
        ("bars", "x | P\n1 | -1\n2 | 3", "0 or more"),
        ("curve", "1 | a\n0 | b", "rising order"),
        ("dots", "a | 201", "no more than 200"),
        ("dots", 'a | 2 | "><b', "can be red"),
    ],
)
def test_a_fault_is_refused_with_its_cause(shape, rows, cause):
    with pytest.raises(RouletteError, match=cause):
        Diagram.read(shape, "", rows)


def test_the_largest_table_is_drawn():
    row = " | ".join(["a" * MAX_CELL] * MOST_CELLS_IN_A_ROW)
    assert len(drawn("table", "\n".join([row] * MOST_ROWS)).select("tr")) == MOST_ROWS


_CELLS = st.sampled_from(["", "?", "*", "*?", "0", "1", "-2", "1/3", "1e99", "A", "<script>", "red"])


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.sampled_from(list(shapes())), st.integers(1, 7), st.integers(1, 5), st.data())
def test_any_rows_are_drawn_or_refused(shape, width, height, data):
    rows = "\n".join(" | ".join(data.draw(_CELLS) for _ in range(width)) for _ in range(height))
    try:
        assert not drawn(shape, rows).script
    except RouletteError as error:
        assert str(error).endswith(".")
