import sys

import ipywidgets as widgets
import pytest
from scipy import stats

from roulette.lessons import Lesson
from roulette.lessons.catalogue import find
from roulette.lessons.units.fair_wheel.inspection import Suspect
from roulette.lessons.units.fair_wheel.explorers import Inspection
from roulette.lessons.worksheets.pages import set_sheet
from roulette.rules.table import Rules
from tests.lessons.reading import of_kind, press, said


def test_the_inspected_wheel_keeps_its_secret_until_it_is_called():
    piece = Lesson(1, seed=1).explore("inspection")
    (inspection,) = of_kind(piece, Inspection)
    while not inspection.suspect.favoured:
        press(piece, "Another wheel")
    assert "favours" not in said(piece)
    press(piece, "It is fair")
    press(piece, "It is biased")
    assert f"You were misled: this wheel favours {inspection.suspect.favoured}," in said(piece)


def test_about_half_of_the_suspects_are_biased_as_they_say():
    suspects = [Suspect(Rules.load("american"), str(seed)) for seed in range(100)]
    biased = [suspect for suspect in suspects if suspect.favoured]
    for suspect in biased:
        suspect.spin(38_500)
    assert 35 < len(biased) < 65
    assert all(abs(suspect.counts[suspect.favoured] - 1500) < 160 for suspect in biased)


def test_both_calls_go_grey_once_one_is_made():
    piece = Lesson(6, seed=1).explore("inspection")
    calls = [button for button in of_kind(piece, widgets.Button) if button.description.startswith("It is")]
    press(piece, "It is fair")
    press(piece, "It is biased")
    assert ["r-off" in call._dom_classes for call in calls] == [True, True] and " of 1." in said(piece)
    press(piece, "Another wheel")
    assert ["r-off" in call._dom_classes for call in calls] == [False, False]


def test_the_decision_in_the_practice_is_a_choice():
    piece = Lesson(6).practice()
    press(piece, "Show the questions")
    press(piece, "Do not reject it")
    assert "Correct." in said(piece) and "does not prove" in said(piece)


@pytest.mark.parametrize(("weights", "decision"), [({}, "Do not reject it"), ({"0": 9}, "Reject it")])
def test_the_decision_follows_the_statistic(weights, decision):
    _, statistic, question, *_ = set_sheet(find(6), Rules.load("american", weights=weights), 0).questions
    assert question.answer_text == decision
    assert (stats.chi2.sf(statistic.answer, 2) < 0.05) == (decision == "Reject it")


def test_a_missing_scipy_is_said_plainly(monkeypatch):
    monkeypatch.setitem(sys.modules, "scipy.special", None)
    assert "needs SciPy" in said(Lesson(6).explore("chi-square"))
