import pytest
from bs4 import BeautifulSoup

from roulette import RouletteError
from roulette.lessons.diagrams.diagram import Diagram
from roulette.text.words import Words


def walk(*states):
    rows = "\n".join(["p | q", *(f"{state} |" for state in states)])
    return BeautifulSoup(Diagram.read("states", "", rows).html(Words()), "html.parser")


def test_no_arrow_leaves_an_end_or_the_states_that_are_left_out():
    drawn = walk(0, 1, "…", 9, 10)
    assert [each.get_text() for each in drawn.select(".r-rightwards, .r-leftwards")] == ["p", "q"] * 2
    assert [each.get_text(strip=True) for each in drawn.select(".r-end")] == ["0", "10"]


def test_a_walk_has_from_three_to_seven_states():
    assert [len(walk(*range(count)).select(".r-state")) for count in (3, 7)] == [3, 7]
    for count in (0, 2, 8):
        with pytest.raises(RouletteError, match="from 3 to 7 states"):
            walk(*range(count))
