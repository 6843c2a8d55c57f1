import random
from fractions import Fraction
from itertools import product

import pytest

from roulette import RouletteError
from roulette.lessons import Lesson
from roulette.lessons.units.streaks.sequences import Case, read
from roulette.lessons.widgets.explorer import Display
from tests.lessons.reading import of_kind, slide


def test_red_is_never_due():
    piece = Lesson(1, seed=1).explore("after a run")
    slide(piece, 10)
    (trace,) = of_kind(piece, Display)[0].plots.children[0].figure["data"]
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
        Case(read(text))
