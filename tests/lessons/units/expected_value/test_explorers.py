import pytest

from roulette.rules.describe import POCKET_PAINT
from tests.lessons.driving import explorer


def test_the_picture_and_its_finding_hold_only_the_sizes_that_were_tried():
    piece = explorer("wheel size")
    for numbers in (40, 30, 40):
        piece.fill("Numbers, besides 0 and 00", numbers)
    piece.press("One more")
    finding, chart = list(piece.charts.items())[1]
    _, tried, now = chart["data"]
    assert tried["x"] == [20, 30, 40, 41] and now["x"] == [41]
    assert tried["y"] == pytest.approx([36 / (numbers + 2) - 1 for numbers in tried["x"]], abs=1e-5)
    assert finding.endswith(": 0.6364 at 20; 0.1250 at 30; −0.1429 at 40; −0.1628 at 41.")


def test_the_finding_of_the_averages_leaves_the_expected_value_to_the_student():
    piece = explorer("averages")
    piece.fill("Spins", 100_000)
    ((finding, chart),) = piece.charts.items()
    *runs, _ = chart["data"]
    ends = [run["y"][-1] for run in runs]
    low, high = (float(word.strip(".").replace("−", "-")) for word in finding.split() if "0.0" in word)
    assert (low, high) == pytest.approx((min(ends), max(ends)), abs=1e-4) and low < -1 / 19 < high


@pytest.mark.parametrize("numbers", [20, 36])
def test_the_resized_wheel_has_green_zeros_as_the_exercises_do(numbers):
    piece = explorer("wheel size")
    piece.fill("Numbers, besides 0 and 00", numbers)
    pockets, *_ = next(iter(piece.charts.values()))["data"]
    assert pockets["marker"]["color"].count(POCKET_PAINT["green"][0]) == 2
