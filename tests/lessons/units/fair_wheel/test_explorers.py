import sys

import pytest

from roulette import RouletteError, Rules
from roulette.lessons.blocks.block import Action
from roulette.lessons.units.fair_wheel.explorers import inspection
from roulette.lessons.units.fair_wheel.suspect import MOST_SPINS, Inspected, Suspect
from roulette.text.words import Words
from tests.lessons.driving import explorer

POCKETS = Rules.load("american").pockets


def test_the_inspected_wheel_keeps_its_secret_until_it_is_called():
    counts = inspection.start("1").suspect.counts
    fair, biased = (Inspected(Suspect(favoured, counts)) for favoured in (None, "17"))
    assert inspection.view(fair, Words()) == inspection.view(biased, Words())
    for state, truth in (
        (fair, "You are right: this wheel is fair."),
        (biased, "misled: this wheel favours 17,"),
    ):
        assert truth in inspection.view(inspection.update(state, Action("call", {"value": "0"})), Words())


def test_about_half_of_the_suspects_are_biased_as_they_say():
    suspects = [Suspect.drawn(str(seed)).spun(38_500, str(seed)) for seed in range(100)]
    favoured = [suspect.counts[POCKETS.index(suspect.favoured)] for suspect in suspects if suspect.favoured]
    assert 35 < len(favoured) < 65
    assert all(abs(count - 1500) < 160 for count in favoured)


def test_the_spins_run_out():
    suspect = Suspect(None).spun(MOST_SPINS - 1, "1").spun(1, "2")
    assert sum(suspect.counts) == MOST_SPINS
    with pytest.raises(RouletteError, match="more than enough"):
        suspect.spun(1, "3")


def test_only_the_first_call_on_a_wheel_counts_and_then_both_go_grey():
    piece = explorer("inspection")
    first = piece.press("It is fair")
    assert piece.press("It is biased") == first and " of 1." in first
    assert [button.text for button in piece.soup.select("[aria-disabled]")] == ["It is fair", "It is biased"]
    piece.press("Another wheel")
    assert piece.soup.select("[aria-disabled]") == []
    assert " of 2." in piece.press("It is biased")


def test_a_missing_scipy_is_said_plainly(monkeypatch):
    monkeypatch.setitem(sys.modules, "scipy.special", None)
    assert "needs SciPy" in explorer("chi-square").text
