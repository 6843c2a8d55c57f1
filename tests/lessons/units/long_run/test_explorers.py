from roulette.lessons import Lesson
from roulette.lessons.units.long_run.explorers import RedCounter
from roulette.rules.table import Rules
from tests.lessons.reading import of_kind, press, said


def test_the_tally_waits_for_the_wheel():
    piece = Lesson(1, seed=1).explore("tally")
    (tally,) = of_kind(piece, RedCounter)
    press(piece, "Spin 10 times")
    reds = sum(Rules.load("american").colours[pocket] == "red" for pocket in tally.pockets)
    press(piece, "Spin")
    press(piece, "Spin 10 times")
    assert f"Spins 10 Reds {reds} " in said(piece) and len(tally.pockets) == 11
