import re
from fractions import Fraction
from itertools import product

import pytest
from scipy import stats

from roulette import chance_of
from roulette.lessons.blocks.block import Action
from roulette.lessons.units.conditional.bayes import MOST_SPINS, HiddenWheel, posteriors
from roulette.lessons.units.conditional.board import EVENTS, EventAndClue
from roulette.lessons.units.conditional.explorers import clue_board, which_wheel
from roulette.text.words import Words
from tests.lessons.driving import explorer
from tests.lessons.units.conditional.figures import COLUMN_3, REDS


def test_a_clue_fades_what_it_rules_out_and_can_be_swapped():
    board = explorer("layout")
    assert "Choose a clue first" in board.press("Swap them")
    heard = board.fill("Given", "column 3")
    assert "P(red | column 3) 8/12 ≈ 66.7%" in heard
    assert "column 3 8 4 12 not column 3 10 16 26 Total 18 20 38" in heard
    assert {int(cell.text) for cell in board.soup.select(".r-wanted")} == REDS & COLUMN_3
    assert {int(cell.text) for cell in board.soup.select(".r-clue-board > :not(.r-ruled-out)")} == COLUMN_3
    assert "P(column 3 | red) 8/18 ≈ 44.4%" in board.press("Swap them")


@pytest.mark.parametrize(
    ("clue", "no_zeros", "verdict"),
    [
        ("low", True, "are independent"),
        ("low", False, "has risen"),
        ("odd", True, "has risen"),
        ("even", True, "has fallen"),
        ("black", False, "mutually exclusive"),
    ],
)
def test_the_verdict_on_red(clue, no_zeros, verdict):
    board = explorer("layout")
    board.fill("Given", clue)
    assert verdict in board.fill("Remove the zeros", no_zeros)


def test_the_board_and_the_library_agree_on_every_pair():
    for event, clue in product(EVENTS, EVENTS):
        counted = re.search(
            r"\| [^)]*\)</dt><dd>(\d+/\d+)", clue_board.view(EventAndClue(event, clue), Words())
        )
        assert Fraction(counted[1]) == chance_of("american", event, given=clue)


@pytest.mark.parametrize(
    ("button", "chance"),
    [("Keep column 3", 8 / 12), ("Keep column 2", 4 / 12), ("Keep spins that follow a red", 18 / 38)],
)
def test_the_kept_spins_settle_on_the_conditional_chance(button, chance):
    piece = explorer("sieve")
    piece.press(button)
    share = re.search(r"Red among those kept ([\d.]+)%", piece.fill("Spins", 100_000))[1]
    assert float(share) / 100 == pytest.approx(chance, abs=0.01)


def test_spin_by_spin_gives_the_posterior_of_all_the_spins_at_once():
    colours = ["red"] * 9 + ["black"] * 4 + ["green"]
    repainted, ordinary = (
        stats.multinomial.pmf([9, 4, 1], 14, [reds / 38, (36 - reds) / 38, 2 / 38]) for reds in (24, 18)
    )
    assert posteriors(Fraction(1, 10), colours)[-1] == pytest.approx(repainted / (repainted + 9 * ordinary))


def test_the_posterior_is_calibrated():
    """Of the wheels that it puts near one half, about half are repainted."""
    judged = []
    for seed in range(1500):
        wheel = HiddenWheel.drawn(Fraction(1, 4), str(seed)).spun(15, str(seed))
        judged.append((float(posteriors(wheel.prior, wheel.colours)[-1]), wheel.repainted))
    for low, high in ((0, 0.15), (0.15, 0.4), (0.4, 1)):
        chances, truths = zip(*(each for each in judged if low <= each[0] < high), strict=True)
        assert stats.binomtest(sum(truths), len(truths), sum(chances) / len(chances)).pvalue > 0.001


def test_the_view_is_the_same_for_either_wheel_until_the_student_looks():
    state = which_wheel.update(which_wheel.start("1"), Action("spin", {"value": "1"}, "2"))
    either = [state._replace(wheel=state.wheel._replace(repainted=truth)) for truth in (False, True)]
    assert len({which_wheel.view(each, Words()) for each in either}) == 1
    for each, truth in zip(either, ("ordinary", "repainted"), strict=True):
        assert f"This wheel is {truth}." in which_wheel.view(
            which_wheel.update(each, Action("look")), Words()
        )


def test_spins_run_out_and_the_verdict_keeps_the_chance_at_the_first_look():
    piece = explorer("which wheel")
    piece.press("Look behind the curtain")
    for _ in range(MOST_SPINS // 10):
        piece.send("spin", value="1")
    assert "enough spins" in piece.press("Spin once")
    assert sum(int(piece.figures[colour]) for colour in ("red", "black", "green")) == MOST_SPINS
    assert "stood at 10.0%" in piece.press("Look behind the curtain")
    heard = piece.fill("Wheels that are repainted", "1 in 100")
    assert "1.0%" in heard and "This wheel is" not in heard
