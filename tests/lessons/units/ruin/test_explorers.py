import numpy as np

from roulette.lessons import Lesson
from roulette.lessons.widgets.explorer import Display
from tests.lessons.reading import of_kind, press, slide


def test_flat_play_ends_in_one_smooth_hump():
    piece = Lesson(5).explore("systems")
    press(piece, "Flat")
    slide(piece, 500)
    (bars,) = of_kind(piece, Display)[0].plots.children[0].figure["data"]
    heights = [height for cash, height in sorted(zip(bars["x"], bars["y"], strict=True)) if cash > 5]
    assert np.count_nonzero(np.diff(np.sign(np.diff(heights)))) == 1
