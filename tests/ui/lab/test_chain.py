"""The Lab's Markov chain, as far as Python takes it. tests/browser/test_lab.py plays it."""

import pytest

from roulette.rules.table import PRESETS
from roulette.ui.lab.chain.flow import ChanceFlow
from tests.experiments.own_systems import BlackAfterReds
from tests.text.pseudo import english_words
from tests.ui.lab.page import Page
from tests.wording_check import casino_words


@pytest.fixture(autouse=True)
def no_comparison(monkeypatch):
    """The Lab's first view would simulate 100,000 runs as it opens."""
    monkeypatch.setattr("roulette.ui.lab.systems.SystemsView.draw", lambda _: None)


def chain_page(*arguments, **settings):
    page = Page(*arguments, **settings)
    page.click("Markov chain")
    return page


def flow(page):
    return page.shown(ChanceFlow)[0].data


def flow_text(page):
    data = flow(page)
    endings = [ending[key] for ending in data["endings"] for key in ("name", "heading", "limit")]
    labels = [state["label"] for state in data["states"]]
    return " ".join(
        [*endings, *labels, *data["lanes"], *data["directions"].values(), *data["texts"].values()]
    )


def test_flat_play_drains_as_the_gamblers_ruin_says():
    page = chain_page()
    page.fill(System="Flat")
    goal = 1 / (1 + (19 / 18) ** 5)
    assert [ending["limit"] for ending in flow(page)["endings"]] == [
        f"in the end {chance:.2%}" for chance in (1 - goal, goal)
    ]


def test_a_large_chain_is_refused_and_the_smaller_one_is_a_click_away():
    page = chain_page()
    page.fill(System="Flat", Goal="199")
    assert len(flow(page)["states"]) == 200
    page.fill(Goal="200")
    assert "more than 200 states" in page.alert and "from $5 to $20" in page.alert
    assert page.shown(ChanceFlow) == []
    page.click("Show the smaller chain")
    assert (page.alert, page.control("Goal").value, len(flow(page)["states"])) == ("", "20", 21)


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"Starting_cash": "lots"}, "starting cash"),
        ({"Goal": "3"}, "above the starting cash"),
        ({"System": None}, "Choose something under “System”"),
        ({"Short_of_cash": "quit", "Unit": "6"}, "No bet fits"),
    ],
)
def test_a_refusal_takes_the_place_of_the_picture(fields, said):
    page = chain_page()
    page.fill(**fields)
    assert said in page.alert and page.shown(ChanceFlow) == []


def test_a_students_own_system_from_python_or_from_the_form():
    page = chain_page(systems=[BlackAfterReds()])
    assert "sits out, memory 1" in flow(page)["lanes"]
    page.fill(System="Your own", Your_bets="1 on red, 1 on odd", After_a_loss="keep", Most_spins="2")
    assert flow(page)["lanes"][0] == "spin 1, stakes $2"
    assert [ending["key"] for ending in flow(page)["endings"]] == ["quit", "playing"]  # $1 is too little


@pytest.mark.slow
@pytest.mark.parametrize("table", PRESETS)
def test_every_table_has_a_first_chain_in_neutral_words(table):
    page = chain_page(table, neutral=True)
    assert page.alert == "" and casino_words(page.prose + flow_text(page)) == []


def test_no_text_bypasses_the_catalogue(pseudo_locale):
    page = Page()
    page.press("Markov chain")
    assert english_words(page.prose + flow_text(page), "2 on red, 1 on 0") == []
