from tests.lessons.driving import explorer


def test_the_tally_counts_the_reds_that_it_shows():
    tally = explorer("tally")
    tally.press("Spin 10 times")
    reds = len(tally.soup.select(".r-recent .r-red"))
    assert tally.figures["Reds"] == str(reds) and f"Red in {reds} of those 10." in tally.text


def test_the_long_run_tells_a_screen_reader_where_the_runs_end():
    proportions, differences = explorer("long run").charts
    assert proportions.startswith("After 50 spins") and "ends between" in differences
