import math
import re

import numpy as np
import pytest
from scipy import stats

from roulette import RouletteError, Rules
from roulette.lessons.catalogue import find
from roulette.lessons.units.sampling.explorers import intervals, p_value, samples
from roulette.lessons.worksheets.pages import set_sheet
from roulette.settings import Settings
from roulette.ui.context import Context
from tests.lessons.reading import press, said, slide
from tests.lessons.units.sampling.figures import margin
from tests.lessons.textbook import ONE, RED, tail


@pytest.fixture
def context():
    return Context(Settings(seed=1))


def test_one_then_ten_then_a_thousand(context):
    piece = samples(context)
    for button, drawn in (("Draw 1", "1"), ("Draw 10", "11"), ("Draw 1,000", "1,011")):
        press(piece, button)
        assert f"of {drawn} so far" in piece.tally.text
    piece.cut_off.value = "60%"
    count = sum(times for reds, times in piece.sampler.counts.items() if reds >= 15)
    assert piece.tally.text == (
        f"At least 0.6: {count} of 1,011 so far, which is {count / 1011:.1%}. "
        f"The exact chance is {tail(15, 25, RED):.2%}."
    )
    piece.size.value = "26"
    assert piece.sampler.counts == {}


def test_larger_samples_are_drawn_on_the_same_axis_until_it_is_cleared(context):
    piece = samples(context)

    def axis():
        return [piece.sampler.value(piece.plot.picture[end]) for end in ("low", "high")]

    low, high = axis()
    piece.size.value = "400"
    assert axis() == [low, high]
    press(piece, "Clear")
    assert axis() == pytest.approx(stats.binom.ppf([1e-4, 1 - 1e-4], 400, RED) / 400)


def test_the_p_value_of_the_lesson(context):
    piece = p_value(context)
    press(piece, "Draw 1")
    press(piece, "Both tails")
    piece.plot.cut = 58
    assert piece.cut_off.value == "0.58" and "At most 0.36 or at least 0.58" in piece.tally.text
    assert f"{stats.binom.cdf(36, 100, RED) + tail(58, 100, RED):.2%}" in piece.tally.text
    piece.cut_off.value = "1"
    assert "At least 1: 0 of 1" in piece.tally.text and "under 1 in a trillion" in piece.tally.text
    piece.plot.cut = -(10**30)
    assert piece.plot.picture["label"] == piece.cut_off.value


@pytest.mark.parametrize(
    ("field", "text", "cause"),
    [
        ("bet", "purple", "purple"),
        ("bet", "", "Type a bet"),
        ("size", "0", "sample size"),
        ("size", "5000", "1,000"),
    ],
)
def test_nothing_is_drawn_from_settings_that_were_refused(context, field, text, cause):
    piece = samples(context)
    getattr(piece, field).value = text
    press(piece, "Draw 10")
    assert piece.sampler is None and cause in piece.alert.text


def test_a_box_of_tickets(context):
    piece = samples(context)
    piece.statistic.index, piece.tickets.value = 3, "35, 37 of -1"
    assert "38 tickets: 37 marked −1 and 1 marked 35" in said(piece)
    assert f"in theory {36 * stats.binom.std(25, ONE):.4f}" in said(piece)


@pytest.mark.parametrize(
    ("bet", "chance", "size", "level"), [("red", RED, 100, 95), ("17", ONE, 50, 95), ("red", RED, 400, 80)]
)
def test_the_intervals_and_their_coverage(context, bet, chance, size, level):
    piece, z = intervals(context), stats.norm.ppf(0.5 + level / 200)
    press(piece, f"Estimate {bet}")
    heard = slide(piece, size, level)

    def catches(shares):
        return abs(shares - chance) <= z * np.sqrt(shares * (1 - shares) / size)

    counts = np.arange(size + 1)
    assert f"exactly {stats.binom.pmf(counts, size, chance)[catches(counts / size)].sum():.1%}" in heard
    caught, missed, _ = piece.display.plots.children[0].figure["data"]
    assert catches(np.array(caught["y"])).all() and not catches(np.array(missed["y"])).any()
    assert f"{len(caught['y'])} of 100" in heard and len(caught["y"]) + len(missed["y"]) == 100


def test_the_worksheet_against_scipy():
    decisions = set()
    for seed in range(12):
        questions = set_sheet(find(9), Rules.load("european"), seed).questions
        reds, spins = map(int, re.findall(r"\d+", questions[2].text)[:2])
        sd = stats.binom.std(spins, 18 / 37) / spins
        z, target = (reds / spins - 18 / 37) / sd, float(questions[6].text.split()[-1][:-1])
        kept = stats.binomtest(reds, spins, 18 / 37).pvalue >= 0.05
        truth = [
            sd,
            margin(reds, spins),
            z,
            2 * stats.norm.sf(abs(round(z, 2))),
            kept,
            math.ceil((0.98 / target) ** 2),
        ]
        assert [question.answer for question in questions[1:]] == pytest.approx(
            list(map(float, truth)), rel=1e-4
        )
        decisions.add(kept)
    assert len(decisions) == 2


def test_a_wheel_with_too_few_reds_for_the_normal_curve_is_refused():
    with pytest.raises(RouletteError, match="too rare or too common"):
        set_sheet(find(9), Rules.load("european", weights={"0": 1000}), 0)
