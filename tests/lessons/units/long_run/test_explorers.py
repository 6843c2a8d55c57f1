import pytest

from roulette.errors import RouletteError
from roulette.lessons.blocks.block import Action
from roulette.lessons.units.long_run.explorers import Tally, red_counter
from tests.lessons.driving import explorer


def test_the_tally_counts_the_reds_that_it_shows():
    tally = explorer("tally")
    tally.press("Spin 10 times")
    reds = len(tally.soup.select(".r-recent .r-red"))
    assert tally.figures["Reds"] == str(reds) and f"Red in {reds} of those 10." in tally.text


def test_the_long_run_tells_a_screen_reader_where_the_runs_end():
    proportions, differences = explorer("long run").charts
    assert proportions.startswith("After 50 spins") and "ends between" in differences


def test_the_tally_waits_for_the_wheel():
    tally = explorer("tally")
    tally.press("Spin 10 times")
    before = tally.figures, tally.charts, tally.soup.select_one(".r-recent")
    tally.press("Spin")
    tally.press("Spin 10 times")
    tally.send("stopped", turn="10")
    assert (tally.figures, tally.charts, tally.soup.select_one(".r-recent")) == before
    assert tally.soup.select_one("[role=status]").get_text() == ""
    tally.send("stopped", turn="11")
    assert tally.figures["Spins"] == "11"
    assert tally.soup.select_one("[role=status]").get_text() == f"{tally.soup.li.get_text()}."


def test_the_tally_stops_at_1000_spins():
    state = Tally(bytes(990), 10)
    state = red_counter.update(state, Action("spin ten", seed="1"))
    with pytest.raises(RouletteError, match="enough by hand"):
        red_counter.update(state, Action("spin", seed="2"))
    assert len(state.places) == 1000
