import random
import re
from fractions import Fraction
from itertools import product

import numpy as np
import pytest

from roulette import RouletteError
from roulette.lessons.units.streaks.explorers import longest_runs, reds_after_blacks
from roulette.lessons.units.streaks.sequences import MOST, Case, read
from roulette.text.words import Words
from tests.lessons.driving import explorer

SEQUENCE = "Your sequence of R and B"


def test_runs_are_counted_as_in_a_written_record():
    colours = np.random.default_rng(1).choice(list("RBG"), (60, 40), p=[0.45, 0.45, 0.1])
    records = ["".join(column) for column in colours.T]
    assert longest_runs(colours == "R").tolist() == [
        max(map(len, re.findall("R*", each))) for each in records
    ]
    record = np.array(list(text := "".join(records)))
    following = [re.findall(f"(?<=B{{{blacks}}}).", text) for blacks in range(6)]
    assert reds_after_blacks(record == "R", record == "B", 5) == [
        (each.count("R"), len(each)) for each in following
    ]


def test_an_examination_follows_the_text_until_it_is_cleared():
    piece = explorer("detective")
    piece.fill(SEQUENCE, "rb" * 24 + " red")
    assert "That is only 49" in piece.press("Examine it")
    assert "Made up" in piece.press("Black") and piece.figures["Your runs"] == "50"
    assert "not 'X'" in piece.fill(SEQUENCE, "rbx") and piece.charts == {}
    assert "Made up" in piece.fill(SEQUENCE, "R" * MOST)
    assert "keep to 500" in piece.press("Red")
    piece.press("Clear")
    assert "Made up" not in piece.fill(SEQUENCE, "RB" * 30)
    assert "100 so far" in piece.press("Use real spins") and len(piece.charts) == 2


def test_quick_taps_all_count_although_each_carries_the_field_as_it_was():
    piece = explorer("detective")
    for colour in ("Red", "Black", "Black"):
        piece.press(colour, sequence="")
    assert piece.control(SEQUENCE)["value"] == "RBB"


def test_red_is_never_due():
    piece = explorer("after a run")
    piece.fill("Blacks in a row", 10)
    (chart,) = piece.charts.values()
    (trace,) = chart["data"]
    assert len(trace["y"]) == 11
    assert all(
        abs(y - 18 / 38) < 2 * bar for y, bar in zip(trace["y"], trace["error_y"]["array"], strict=True)
    )


@pytest.mark.parametrize(
    ("letters", "clue"),
    [
        ("RBRRBRBBRB" * 8, "so often"),
        ("R" * 30 + "B" * 30, "so seldom"),
        ("RRRBBBRRBBRB" * 9, "longer than 3"),
    ],
)
def test_the_detective_names_its_clue(letters, clue):
    assert Case(letters).verdict.startswith("Made up") and clue in Case(letters).verdict


def test_the_detective_accuses_real_spins_less_than_one_time_in_ten():
    coin = random.Random(1)
    accused = sum(Case("".join(coin.choices("RB", k=100))).verdict.startswith("Made") for _ in range(400))
    assert 0 < accused < 40


def test_the_detectives_distributions_match_a_full_count(monkeypatch):
    monkeypatch.setattr("roulette.lessons.units.streaks.sequences.FEWEST", 1)
    cases = [Case("".join(letters)) for letters in product("RB", repeat=8)]
    for size in range(1, 9):
        assert cases[0].real_runs.cdf(size) == Fraction(sum(case.runs <= size for case in cases), 256)
        assert cases[0].real_longest.cdf(size) == pytest.approx(sum(c.longest <= size for c in cases) / 256)


@pytest.mark.parametrize(
    ("text", "cause"), [("RBG", "not 'G'"), ("R" * 501, "keep to 500"), ("RB", "Add 48")]
)
def test_the_detective_explains_what_it_cannot_use(text, cause):
    with pytest.raises(RouletteError, match=cause):
        Case(read(text, Words()))
