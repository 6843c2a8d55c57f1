import re

import pytest

from roulette import RouletteError
from roulette.lessons.diagrams.diagram import Diagram
from roulette.text.words import Words


def test_intervals_and_their_line_share_one_scale():
    html = Diagram.read("intervals", "", "A | 10 | 20\n*B | 15 | 30\nTruth | 50").html(Words())
    assert re.findall(r"--from:(\S+?);--to:([\d.%]+)", html) == [("0.0%", "25.0%"), ("12.5%", "50.0%")]
    assert set(re.findall(r"left:([\d.%]+)", html)) == {"100.0%"}


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("A | 2 | 1", "lower end"),
        ("A | 1 | 1", "lower end"),
        ("Truth | 1", "lower end"),
        ("A | 1 | 2\nB | 1\nC | 2", "Only one row"),
        ("A | low | 2", "needs a number"),
        ("A", "needs 3"),
    ],
)
def test_rows_that_make_no_intervals_are_refused(rows, cause):
    with pytest.raises(RouletteError, match=cause):
        Diagram.read("intervals", "", rows)
