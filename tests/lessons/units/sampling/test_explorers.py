import json

import numpy as np
import pytest
from scipy import stats

from roulette import RouletteError
from roulette.lessons.blocks.block import Action
from roulette.lessons.units.sampling.explorer import MOST_SAMPLES
from roulette.lessons.units.sampling.explorers import samples
from tests.lessons.driving import explorer
from tests.lessons.textbook import ONE, RED, tail


def dot_plot(piece):
    return json.loads(piece.soup.select_one("r-dot-plot")["data-json"])


def test_one_then_ten_then_a_thousand():
    piece = explorer("samples")
    for button, drawn in (("Draw 1", "1"), ("Draw 10", "11"), ("Draw 1,000", "1,011")):
        assert f"of {drawn} so far" in piece.press(button)
    heard = piece.fill("Cut-off", "60%")
    count = sum(rest + in_tail for reds, rest, in_tail in dot_plot(piece)["columns"] if reds >= 15)
    assert (
        f"At least 0.6: {count} of 1,011 so far, which is {count / 1011:.1%}. "
        f"The exact chance is {tail(15, 25, RED):.2%}."
    ) in heard
    assert "1,011 samples. The median is 0.48," in dot_plot(piece)["finding"]
    piece.fill("Sample size", "26")
    assert piece.figures["Samples"] == "0" and dot_plot(piece)["columns"] == []


def test_the_samples_run_out():
    full = samples.update(samples.start("1")._replace(drawn=MOST_SAMPLES - 1), Action("draw", {"value": "0"}))
    assert full.samples.counts.total() == MOST_SAMPLES
    with pytest.raises(RouletteError, match="plenty"):
        samples.update(full, Action("draw", {"value": "0"}))


def test_larger_samples_are_drawn_on_the_same_axis_until_it_is_cleared():
    piece = explorer("samples")

    def axis(size):
        return [dot_plot(piece)[end] / size for end in ("low", "high")]

    before = axis(25)
    piece.fill("Sample size", "400")
    assert axis(400) == before
    piece.press("Clear")
    assert axis(400) == pytest.approx(stats.binom.ppf([1e-4, 1 - 1e-4], 400, RED) / 400)


def test_the_p_value_of_the_lesson():
    piece = explorer("p-value")
    piece.press("Draw 1")
    piece.press("Both tails")
    heard = piece.send("move cut", place="58")
    assert piece.control("Cut-off")["value"] == "0.58" and "At most 0.36 or at least 0.58" in heard
    assert f"{stats.binom.cdf(36, 100, RED) + tail(58, 100, RED):.2%}" in heard
    heard = piece.fill("Cut-off", "1")
    assert "At least 1: 0 of 1" in heard and "under 1 in a trillion" in heard
    piece.send("move cut", place="-999999")
    assert dot_plot(piece)["cut"] == dot_plot(piece)["low"]


@pytest.mark.parametrize(
    ("field", "text", "cause"),
    [
        ("Bet to sample", "purple", "purple"),
        ("Bet to sample", "", "Type a bet"),
        ("Sample size", "0", "sample size"),
        ("Sample size", "1001", "1,000"),
    ],
)
def test_nothing_is_drawn_from_settings_that_were_refused(field, text, cause):
    piece = explorer("samples")
    piece.press("Draw 10")
    piece.fill(field, text)
    piece.press("Draw 10")
    assert piece.figures == {} and cause in piece.soup.select_one("[data-standing]").text


def test_a_box_of_tickets_and_the_bet_each_keep_their_text():
    piece = explorer("samples")
    piece.fill("Bet to sample", "17")
    piece.fill("Statistic", "Sum of tickets from a box")
    heard = piece.fill("Tickets in the box", "35, 37 of -1")
    assert "38 tickets: 37 marked −1 and 1 marked 35" in heard
    assert f"in theory {36 * stats.binom.std(25, ONE):.4f}" in heard
    assert "37 marked −1 and 1 marked 35" in piece.fill("Statistic", "A bet's mean net")


@pytest.mark.parametrize(
    ("bet", "chance", "size", "level"), [("red", RED, 100, 95), ("17", ONE, 50, 95), ("red", RED, 400, 80)]
)
def test_the_intervals_and_their_coverage(bet, chance, size, level):
    piece, z = explorer("intervals"), stats.norm.ppf(0.5 + level / 200)
    piece.press(f"Estimate {bet}")
    piece.fill("Sample size", size)
    heard = piece.fill("Confidence level, %", level)

    def catches(shares):
        return abs(shares - chance) <= z * np.sqrt(shares * (1 - shares) / size)

    counts = np.arange(size + 1)
    assert f"exactly {stats.binom.pmf(counts, size, chance)[catches(counts / size)].sum():.1%}" in heard
    (chart,) = piece.charts.values()
    caught, missed, _ = chart["data"]
    assert catches(np.array(caught["y"])).all() and not catches(np.array(missed["y"])).any()
    assert f"{len(caught['y'])} of 100" in heard and len(caught["y"]) + len(missed["y"]) == 100
