import re
from fractions import Fraction
from itertools import product

import pytest
from scipy import stats

from roulette import Rules, chance_of
from roulette.lessons.catalogue import find
from roulette.lessons.units.conditional.bayes import MOST_SPINS, HiddenWheel, posteriors
from roulette.lessons.units.conditional.board import EVENTS
from roulette.lessons.units.conditional.explorers import ClueBoard, WhichWheel, sieve
from roulette.lessons.worksheets.pages import set_sheet
from roulette.settings import Settings
from roulette.ui.context import Context
from tests.lessons.units.conditional.figures import COLUMN_3, ODD, REDS
from tests.lessons.reading import press, said, slide


@pytest.fixture
def context():
    return Context(Settings(seed=1))


def test_a_clue_fades_what_it_rules_out_and_can_be_swapped(context):
    board = ClueBoard(context)
    press(board, "Swap them")
    assert "Choose a clue first" in said(board) and board.clue.label == "no clue yet"
    board.clue.value = "column 3"
    assert "P(red | column 3) 8/12 ≈ 66.7%" in said(board)
    assert "column 3 8 4 12 not column 3 10 16 26 Total 18 20 38" in said(board)
    cells = re.findall(r'class="r-\w+ ([\w-]*)" style[^>]*>(\d+)<', board._board.value)
    assert {int(number) for state, number in cells if state == "r-wanted"} == REDS & COLUMN_3
    assert {int(number) for state, number in cells if state != "r-ruled-out"} == COLUMN_3
    press(board, "Swap them")
    assert "P(column 3 | red) 8/18 ≈ 44.4%" in said(board)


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
def test_the_verdict_on_red(context, clue, no_zeros, verdict):
    board = ClueBoard(context)
    board.clue.value, board.no_zeros.value = clue, no_zeros
    assert verdict in board.verdict.text


def test_the_board_and_the_library_agree_on_every_pair(context):
    board = ClueBoard(context)
    for event, clue in product(EVENTS, EVENTS):
        board.event.value, board.clue.value = event, clue
        counted = re.search(r"\| [^)]*\) (\d+/\d+)", said(board))[1]
        assert Fraction(counted) == chance_of("american", event, given=clue)


@pytest.mark.parametrize(
    ("button", "chance"),
    [("Keep column 3", 8 / 12), ("Keep column 2", 4 / 12), ("Keep spins that follow a red", 18 / 38)],
)
def test_the_kept_spins_settle_on_the_conditional_chance(context, button, chance):
    piece = sieve(context)
    press(piece, button)
    share = re.search(r"Red among those kept ([\d.]+)%", slide(piece, 100_000))[1]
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
        wheel = HiddenWheel(Fraction(1, 4), str(seed))
        wheel.spin(15)
        judged.append((float(posteriors(wheel.prior, wheel.colours)[-1]), wheel.repainted))
    for low, high in ((0, 0.15), (0.15, 0.4), (0.4, 1)):
        chances, truths = zip(*(each for each in judged if low <= each[0] < high), strict=True)
        assert stats.binomtest(sum(truths), len(truths), sum(chances) / len(chances)).pvalue > 0.001


def test_the_wheel_stays_hidden_until_the_student_looks_and_spins_run_out(context):
    piece = WhichWheel(context)
    for _ in range(MOST_SPINS // 10 + 1):
        press(piece, "Spin 10 more")
    assert len(piece.wheel.colours) == MOST_SPINS and "enough spins" in said(piece)
    assert "This wheel is" not in said(piece)
    press(piece, "Look behind the curtain")
    assert ("This wheel is repainted" in said(piece)) == piece.wheel.repainted
    piece.prior.value = Fraction(1, 100)
    assert "1.0%" in said(piece) and "This wheel is" not in said(piece)


@pytest.mark.parametrize("seed", range(6))
def test_the_worksheet_by_counting(seed):
    sheet = set_sheet(find(7), Rules.load("european"), seed)
    clue = ODD if "odd" in sheet.questions[1].text else COLUMN_3
    odd_spins = [int(pocket) for pocket in sheet.record if int(pocket) in ODD]
    many, crooked = map(
        float,
        re.search(
            r"in (\d+) is crooked, and gives red with chance ([\d.]+)\. ", sheet.questions[5].text
        ).groups(),
    )
    red = (crooked + (many - 1) * 18 / 37) / many
    assert [float(question.answer) for question in sheet.questions] == pytest.approx(
        [
            sum(number in REDS for number in odd_spins) / len(odd_spins),
            len(REDS & clue) / 37,
            len(REDS & clue) / len(clue),
            1,
            len(REDS | clue) / 37,
            red,
            crooked / many / red,
        ]
    )
