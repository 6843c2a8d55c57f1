import numpy as np
from scipy import stats

from roulette import Experiment, systems
from roulette.lessons.units.ruin.explorers import fair_game_cash
from tests.lessons.driving import explorer


def test_flat_play_ends_in_one_smooth_hump():
    piece = explorer("systems")
    piece.press("Flat")
    piece.fill("Spins", 500)
    (chart,) = piece.charts.values()
    (bars,) = chart["data"]
    heights = [height for cash, height in sorted(zip(bars["x"], bars["y"], strict=True)) if cash > 5]
    assert np.count_nonzero(np.diff(np.sign(np.diff(heights)))) == 1


def test_the_players_in_the_fair_game_follow_the_exact_engine():
    exact = Experiment("fair", systems.Flat("even"), 100, spins=100).exact(progress=False)
    cash = np.hstack([fair_game_cash(100, str(seed)) for seed in range(100)])
    assert (abs(np.diff(cash, axis=0)) == np.where(cash[:-1] > 0, 10, 0)).all()
    for level in (0, 100, 200):
        at_most = int((cash[-1] <= level).sum())
        assert stats.binomtest(at_most, cash.shape[1], float(exact.final.cdf(level))).pvalue > 0.001


def test_each_path_runs_to_ruin_or_to_the_last_spin():
    piece = explorer("fair ruin")
    piece.fill("Spins", 2000)
    (chart,) = piece.charts.values()
    ruined = [path for path in chart["data"] if path["name"] == "Ruined"]
    assert piece.figures["Ruined in this simulation"] == f"{len(ruined)} of {len(chart['data'])}"
    for path in chart["data"]:
        assert path["y"][0] == 100 and all(path["y"][:-1])
        assert path["y"][-1] == 0 if path in ruined else path["dx"] * (len(path["y"]) - 1) == 2000
